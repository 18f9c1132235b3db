//! `mazer info`

mod record;
mod survey;
mod table;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use survey::Survey;

use super::console::Console;
use super::flags::MazeFlags;
use super::input::Input;
use super::json::Record;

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
    maze: MazeFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.maze.output.format(args.format, "json")?.unwrap_or(Format::Table);
    let inputs = Input::all(&args.files)?;
    args.maze.output.open(&inputs, console)?.answer_each(&inputs, |input, output| {
        let (survey, out) = (Survey::take(&args.maze, input, console), &mut output.writer);
        match (&survey, format) {
            (Ok(survey), Format::Json) => record::write(survey, Record::about(input, out)?)?,
            (Ok(survey), Format::Table) => {
                if args.maze.output.names_files(&inputs) {
                    writeln!(out, "{}", input.name)?;
                }
                table::write(survey, out)?;
            }
            (Err(error), _) => {
                console.error(&input.name, error);
                if format == Format::Json {
                    Record::about(input, out)?.end_with_error(error)?;
                }
            }
        }
        Ok(survey.is_ok())
    })
}
