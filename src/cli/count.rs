//! `mazer count`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::console::{Console, Status};
use super::flags::MazeFlags;
use super::input::Input;
use super::memory;
use super::progress::Progress;
use crate::parse::Diagnostic;
use crate::paths::{Count, CountError, count_all, count_shortest};

#[derive(clap::Args)]
pub struct Args {
    /// Maze files; - or none is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only the paths of the least --cost
    #[arg(short, long)]
    shortest: bool,
    /// Stop with an error past this much memory, such as 512M or 8G
    #[arg(long, value_name = "SIZE", default_value = "4G", value_parser = memory::parse_size)]
    memory: usize,
    #[command(flatten)]
    maze: MazeFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.maze.output.expect_text()?;
    let inputs = Input::all(&args.files)?;
    args.maze.output.open(&inputs, console)?.answer_each(&inputs, |input, output| {
        match memory::guarded(|| count(args, input, console)).flatten() {
            Ok(count) => {
                console.earn(if count.to_u128() == Some(0) { Status::No } else { Status::Yes });
                writeln!(output.writer, "{}{count}", args.maze.output.prefix(input, &inputs))?;
                Ok(true)
            }
            Err(error) => {
                console.error(&input.name, &error);
                Ok(false)
            }
        }
    })
}

fn count(args: &Args, input: &Input, console: &Console) -> Result<Count, Diagnostic> {
    let loaded = args.maze.load(input, console)?;
    let options = loaded
        .options
        .clone()
        .memory_limit(memory::spare().map_or(args.memory, |spare| spare.min(args.memory)));
    let progress = Progress::new("counting", !console.is_quiet);
    let count = if args.shortest { count_shortest } else { count_all };
    let counted = count(loaded.maze(), &options, &|done, total| progress.show(done, Some(total)));
    if counted.as_ref().is_ok_and(|count| count.to_u128() == Some(0)) {
        loaded.note_no_path(&input.name, console);
    }
    counted.map_err(|error| {
        Diagnostic::new(&error).hint(match error {
            _ if args.shortest => "allow more with --memory",
            CountError::OutOfMemory { limit } if limit == args.memory => {
                "count only the shortest paths with --shortest, or allow more with --memory"
            }
            CountError::OutOfMemory { .. } => {
                "that is all the memory that is free; count only the shortest paths with --shortest"
            }
            CountError::TooWide => "count only the shortest paths with --shortest",
        })
    })
}
