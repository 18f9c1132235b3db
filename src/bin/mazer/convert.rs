//! `mazer convert`

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::console::Console;
use crate::flags::{OptionFlags, TakesOptions};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::save::{Format, SaveFlags, loss_note};
use mazer::{FlagSet, ImageFormat, Need, Topic};

#[derive(clap::Args)]
pub struct Args {
    /// A maze file; - or none is stdin
    file: Option<PathBuf>,
    #[command(flatten)]
    save: SaveFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet =
        FlagSet::new(&[Topic::Ends, Topic::Reading, Topic::Pictures, Topic::Points], &["threads"]);
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let input = Input::one(args.file.as_ref())?;
    let format = args.save.format(false)?;
    let mut output = args.save.open(format, Some(&input), console)?;
    let reader = MazeReader::new(&args.options, Need::EndsIfAny);
    let reading = reader.read(&input, console).map_err(|error| input.fatal(error))?;
    if reading.is_traced() && matches!(format, Format::Png | Format::Svg) {
        ensure!(
            args.save.picture.are_unused(),
            "a traced picture is drawn as it was seen; leave out --scale, --walls and --title"
        );
        let format = if format == Format::Png { ImageFormat::Png } else { ImageFormat::Svg };
        reading.write_tracing(format, &mut output.writer)?;
        return output.commit();
    }
    // An error with a place is about a mark or a field in the file, which the output will lack.
    if let Some(why) = reading.maze().err().filter(|why| why.diagnostic().place.is_some()) {
        console.note(&input.name, &why.into());
    }
    let note = |loss| console.note(&input.name, &loss_note(loss));
    args.save.save(&reading.scene(), format, &mut output, note)?;
    output.commit()
}
