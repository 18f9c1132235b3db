//! `mazer convert`

use std::path::PathBuf;

use anyhow::Result;

use super::console::Console;
use super::flags::EndFlags;
use super::input::Input;
use super::save::SaveFlags;
use crate::parse::MissingEnds;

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
    let output = args.save.output.open([&input], console)?;
    let options = args.ends.options(&args.save.output);
    let reading = input.read(&options, console).map_err(|error| input.fatal(error))?;
    let ends = match reading.ends {
        Ok(ends) => ends.into(),
        Err(MissingEnds { known, why }) => {
            // Only a refused mark has a place in the file, and it is about to be left out.
            if why.place.is_some() {
                console.note(&input.name, &why);
            }
            known
        }
    };
    args.save.save(reading.grid, ends, &input.name, output, console)
}
