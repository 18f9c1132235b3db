//! `mazer convert`

use std::path::PathBuf;

use anyhow::Result;

use crate::console::Console;
use crate::flags::EndFlags;
use crate::input::Input;
use crate::save::{Format, SaveFlags, loss_note};
use mazer::{ImageFormat, Need};

#[derive(clap::Args)]
#[command(mut_args = crate::flags::only_in_long_help)]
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
    let reader = args.ends.read.reader(args.ends.options(&args.save.output).need(Need::EndsIfAny));
    let reading = input.read(&reader, console).map_err(|error| input.fatal(error))?;
    if reading.is_traced() && matches!(format, Format::Png | Format::Svg) {
        let is_png = format == Format::Png;
        output.refuse_terminal_for(is_png.then_some("png"))?;
        args.save.refuse_scale()?;
        reading.write_tracing(
            if is_png { ImageFormat::Png } else { ImageFormat::Svg },
            &mut output.writer,
        )?;
        return output.commit();
    }
    // Only a refused mark or field has a place in the file, and it is about to be left out.
    if let Some(why) = reading.puzzle().err().filter(|why| why.line().is_some()) {
        console.note(&input.name, &why.into());
    }
    args.save.save(&reading.scene(), output, |loss| console.note(&input.name, &loss_note(loss)))
}
