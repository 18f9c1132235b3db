//! `mazer solve`

mod args;
mod report;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use mazer::{OutOfMemory, Reading};

pub use args::Args;
use args::Format;
use report::Report;

use crate::console::Console;
use crate::flags::require_four_directions;
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::{Fatal, Message};
use crate::output::Output;
use crate::pick::pick;

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.output.format(args.format, "json")?.unwrap_or(Format::Grid);
    let inputs = Input::all(&args.files)?;
    let solver = args.solver(format);
    let validity = solver.validate(args.animate || format.shows_events());
    validity.map_err(|error| Fatal { name: String::new(), message: error.into() })?;
    let is_picture = format.is_picture();
    if args.animate && (format.shows_events() || inputs.len() > 1) {
        bail!("--animate takes one maze, and no trace");
    } else if args.pick && inputs.len() > 1 {
        bail!("--pick takes one maze, not {}", inputs.len());
    } else if is_picture && inputs.len() > 1 {
        bail!("a picture takes one maze, not {}", inputs.len());
    } else if (is_picture || args.animate) && args.options.has("cases") {
        bail!("a picture or an animation takes one maze; choose it with --line-range");
    }
    ensure!(
        !(args.options.has("straighten") && format.needs_steps()),
        "a straightened path has no steps to list; -f waypoints prints its points"
    );
    args.check(format)?;
    let output = args.output.open(
        args.shown_in(format),
        format.naming(),
        args.picture.font().iter().chain(&inputs),
        console,
    )?;
    let binary = format.to_possible_value().filter(|_| is_picture && format != Format::Svg);
    output.refuse_terminal_for(binary.as_ref().map(PossibleValue::get_name))?;
    if args.animate && output.terminal_size().is_none() {
        bail!("--animate needs a terminal; -f trace prints the same search");
    }
    let need = args.need(format, output.is_discarded());
    let reader = MazeReader::new(&args.options, need).offering_rules();
    let takes_cases = !is_picture && !args.animate && !args.pick;
    let answer = |input: &Input,
                  reading: Result<&Reading, Message>,
                  output: &mut Output,
                  console: &mut Console| {
        let reading = reading.and_then(|reading| {
            if format == Format::Udlr {
                require_four_directions(&args.options, reading.grid())?;
            }
            Ok(reading)
        });
        let mut report = Report { args, format, input, inputs: &inputs, output, console };
        let outcome = match reading {
            Ok(reading) => OutOfMemory::catch(|| report.solve(reading, &solver))
                .unwrap_or_else(|error| Ok(Err(Message::new(error))))?,
            Err(error) => Err(error),
        };
        outcome.as_ref().err().map_or(Ok(()), |error| report.error(error))?;
        Ok(outcome.is_ok())
    };
    if takes_cases {
        return output.answer_each_maze(&inputs, &reader, console, answer);
    }
    output.answer_each(&inputs, |input, output| {
        let reading = if args.pick {
            pick(input, &args.options, console)?
        } else {
            reader.read(input, console)
        };
        match reading {
            Ok(reading) => answer(input, Ok(&reading), output, console),
            Err(error) => answer(input, Err(error), output, console),
        }
    })
}
