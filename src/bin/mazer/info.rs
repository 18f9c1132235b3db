//! `mazer info`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use mazer::{FlagSet, Need, Survey, Topic};

use crate::console::{Console, Status};
use crate::flags::{Medium, Naming, OptionFlags, OutputFlags, TakesOptions};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::guarded;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// For reading
    Table,
    /// One object a line
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// Maze files; - or none is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What to print; table by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = FlagSet::new(
        &[Topic::Ends, Topic::Movement, Topic::Reading, Topic::Pictures, Topic::Points],
        &["weights", "cases", "threads"],
    );
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.output.format(args.format, "json")?.unwrap_or(Format::Table);
    let inputs = Input::all(&args.files)?;
    let reader = MazeReader::new(&args.options, Need::EndsIfAny);
    let output = args.output.open(
        Medium::Data,
        Naming::always_if(format == Format::Json),
        &inputs,
        console,
    )?;
    output.answer_each_maze(&inputs, &reader, console, |input, reading, output, console| {
        let surveyed = guarded(|| {
            let reading = reading?;
            Ok((reading, Survey::of_reading(reading, args.options.search())?))
        });
        let out = &mut output.writer;
        match (&surveyed, format) {
            (Ok((reading, survey)), Format::Json) => {
                input.json(out).survey(survey).settings(reading).end()?;
            }
            (Ok((_, survey)), Format::Table) => {
                if args.output.names(input, &inputs) {
                    writeln!(out, "{}", input.name)?;
                }
                write!(out, "{survey}")?;
            }
            (Err(error), _) => {
                console.report(Status::Error, &input.name, error);
                if format == Format::Json {
                    input.write_json_error(error, out)?;
                }
            }
        }
        Ok(surveyed.is_ok())
    })
}
