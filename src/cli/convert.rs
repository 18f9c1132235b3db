//! `mazer convert`

use std::path::PathBuf;

use anyhow::Result;

use super::console::Console;
use super::flags::EndFlags;
use super::input::Input;
use super::save::{Format, SaveFlags};
use crate::parse::MissingEnds;
use crate::readings::Need;
use crate::render::Saved;
use crate::render::overlay::{self, Encoding};
use crate::solve::SearchOptions;

#[derive(clap::Args)]
pub struct Args {
    /// A maze file; - or none is stdin
    file: Option<PathBuf>,
    #[command(flatten)]
    save: SaveFlags,
    #[command(flatten)]
    ends: EndFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let input = Input::one(args.file.as_ref())?;
    let format = args.save.format()?;
    let mut output = args.save.output.open([&input], console)?;
    let loader = args.ends.loader(&args.save.output, SearchOptions::new(), Need::EndsIfAny);
    let reading = loader.read(&input, console).map_err(|error| input.fatal(error))?;
    if let (Format::Png | Format::Svg, Some(picture)) = (format, &reading.picture)
        && let Some(walls) = overlay::walls(picture, reading.grid.rows(), reading.grid.cols())
    {
        let encoding = if format == Format::Png { Encoding::Png } else { Encoding::Svg };
        if encoding == Encoding::Png {
            output.refuse_terminal_for("png")?;
        }
        args.save.refuse_scale()?;
        overlay::write(&walls, encoding, &mut output.writer)?;
        return output.commit();
    }
    let ends = match reading.ends {
        Ok(ends) => ends.into(),
        Err(MissingEnds { known, why }) => {
            // Only a refused mark or field has a place in the file, and it is about to be left out.
            if why.place.is_some() {
                console.note(&input.name, &why);
            }
            known
        }
    };
    args.save.save(
        Saved { grid: reading.grid, ends, policy: reading.policy },
        &input.name,
        output,
        console,
    )
}
