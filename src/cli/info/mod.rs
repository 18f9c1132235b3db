//! `mazer info`

mod record;
mod report;
mod table;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use report::Report;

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
        let (report, out) = (
            super::memory::guarded(|| Report::take(&args.maze, input, console)).flatten(),
            &mut output.writer,
        );
        match (&report, format) {
            (Ok(report), Format::Json) => record::write(report, Record::about(input, out)?)?,
            (Ok(report), Format::Table) => {
                if args.maze.output.names_files(&inputs) {
                    writeln!(out, "{}", input.name)?;
                }
                table::write(report, out)?;
            }
            (Err(error), _) => {
                console.error(&input.name, error);
                if format == Format::Json {
                    Record::about(input, out)?.end_with_error(error)?;
                }
            }
        }
        Ok(report.is_ok())
    })
}
