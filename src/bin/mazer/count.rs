//! `mazer count`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use mazer::{Count, CountError, FlagSet, Need, Options, Reading, Topic};

use crate::console::{Console, Status};
use crate::flags::{JsonFlag, Medium, Naming, OptionFlags, OutputFlags, TakesOptions};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::{Message, guarded};
use crate::progress::ProgressBar;

#[derive(clap::Args)]
pub struct Args {
    /// Maze files; - or none is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = {
        use Topic::{Costs, Ends, Movement, Pictures, Points, Reading};
        FlagSet::new(
            &[Ends, Movement, Reading, Pictures, Points, Costs],
            &["shortest", "moves", "facing", "cases", "memory", "threads"],
        )
    };
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let is_json = args.json.is_set(&args.output)?;
    let inputs = Input::all(&args.files)?;
    let need = if args.options.is_symmetric() { Need::EndsInAnyOrder } else { Need::Ends };
    let reader = MazeReader::new(&args.options, need);
    let output = args.output.open(Medium::Data, Naming::always_if(is_json), &inputs, console)?;
    output.answer_each_maze(&inputs, &reader, console, |input, reading, output, console| {
        let counted = guarded(|| {
            let reading = reading?;
            Ok((reading, count(reading, &args.options, console)?))
        });
        let out = &mut output.writer;
        match &counted {
            Ok((reading, count)) => {
                console.earn(if count.to_u128() == Some(0) { Status::No } else { Status::Yes });
                if is_json {
                    input.json(out).count(count).settings(reading).end()?;
                } else {
                    writeln!(out, "{}{count}", args.output.prefix(input, &inputs))?;
                }
            }
            Err(error) => {
                console.report(Status::Error, &input.name, error);
                if is_json {
                    input.write_json_error(error, out)?;
                }
            }
        }
        Ok(counted.is_ok())
    })
}

fn count(reading: &Reading, options: &Options, console: &Console) -> Result<Count, Message> {
    let solver = ProgressBar::of(&options.solver(), "counting", console);
    solver.count(reading.maze()?).map_err(|error| {
        let hint = match error {
            CountError::Rules(error) => return error.into(),
            CountError::MovesCanCircle => "count only the shortest paths with --shortest",
            _ if options.finds_best() => "allow more with --memory, if more is free",
            CountError::OutOfMemory { .. } => {
                "count only the shortest paths with --shortest, or allow more with --memory if more is free"
            }
            _ => "count only the shortest paths with --shortest",
        };
        Message::new(error).hint(hint)
    })
}
