//! `mazer count`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::console::{Console, Status};
use crate::flags::{CasesFlag, CostFlags, MazeFlags};
use crate::input::Input;
use crate::memory;
use crate::message::{Message, guarded};
use crate::progress::Progress;
use mazer::{Count, CountError, Need, Reading};

#[derive(clap::Args)]
#[command(mut_args = crate::flags::only_in_long_help)]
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
    #[command(flatten)]
    cases: CasesFlag,
    #[command(flatten)]
    costs: CostFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.maze.output.expect_text()?;
    let inputs = Input::all(&args.files)?;
    let reader = args.maze.reader_of_cases(Need::Ends, Some(&args.costs), &args.cases);
    let output = args.maze.output.open(&inputs, console)?;
    output.answer_each_maze(&inputs, &reader, console, |input, reading, output, console| {
        match guarded(|| count(args, input, reading?, console)) {
            Ok(count) => {
                console.earn(if count.to_u128() == Some(0) { Status::No } else { Status::Yes });
                writeln!(output.writer, "{}{count}", args.maze.output.prefix(input, &inputs))?;
                Ok(true)
            }
            Err(error) => {
                console.report(Status::Error, &input.name, &error);
                Ok(false)
            }
        }
    })
}

fn count(
    args: &Args,
    input: &Input,
    reading: &Reading,
    console: &Console,
) -> Result<Count, Message> {
    let is_shortest = args.shortest || args.costs.are_any();
    let rules = args.maze.rules_for(is_shortest).memory_limit(memory::within_spare(args.memory));
    let solver = args.costs.solver(rules);
    let progress = Progress::new("counting", !console.is_quiet);
    let counted =
        solver.progress(&|done, all| progress.show(done, Some(all))).count(reading.puzzle()?);
    if counted.as_ref().is_ok_and(|count| count.to_u128() == Some(0)) {
        console.note_no_path(&input.name, reading);
    }
    counted.map_err(|error| {
        let hint = match error {
            CountError::Rules(error) => return error.into(),
            _ if is_shortest => "allow more with --memory",
            CountError::OutOfMemory { limit, .. } if limit == args.memory => {
                "count only the shortest paths with --shortest, or allow more with --memory"
            }
            CountError::OutOfMemory { .. } => {
                "that is all the memory that is free; count only the shortest paths with --shortest"
            }
            _ => "count only the shortest paths with --shortest",
        };
        Message::new(error).hint(hint)
    })
}
