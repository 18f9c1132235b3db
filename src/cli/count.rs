//! `mazer count`

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::console::{Console, Status};
use super::flags::MazeFlags;
use super::input::Input;
use super::progress::Progress;
use crate::parse::Diagnostic;
use crate::paths::{count_all, count_shortest};
use crate::{Count, CountError};

#[derive(clap::Args)]
pub struct Args {
    /// Maze files; - or none is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only the paths of the least --cost
    #[arg(short, long)]
    shortest: bool,
    /// Stop with an error past this much memory, such as 512M or 8G
    #[arg(long, value_name = "SIZE", default_value = "4G", value_parser = byte_size)]
    memory: usize,
    #[command(flatten)]
    maze: MazeFlags,
}

fn byte_size(text: &str) -> Result<usize, &'static str> {
    let upper = text.to_ascii_uppercase();
    let (number, unit) = upper.split_at(upper.find(char::is_alphabetic).unwrap_or(upper.len()));
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|&name| name == unit.trim_end_matches('B').trim_end_matches('I'));
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| (number * (1u64 << (10 * power)) as f64) as usize);
    bytes
        .filter(|&bytes| bytes >= 1 << 20)
        .ok_or("expected a size of at least 1M, such as 512M or 8G")
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Input::all(&args.files)?;
    args.maze.output.open(&inputs, console)?.answer_each(&inputs, |input, output| {
        match count(args, input, console) {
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
    let (maze, options) = args.maze.load(input, console)?;
    let options =
        options.memory_limit(spare_memory().map_or(args.memory, |spare| spare.min(args.memory)));
    let progress = Progress::new("counting", !console.is_quiet);
    let count = if args.shortest { count_shortest } else { count_all };
    let counted = count(&maze, &options, &|done, total| progress.show(done, Some(total)));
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

/// What Linux would grant without killing the process later, in a container too.
fn spare_memory() -> Option<usize> {
    let number_after = |file, label| {
        fs::read_to_string(file)
            .ok()?
            .split_once(label)?
            .1
            .split_whitespace()
            .next()?
            .parse::<usize>()
            .ok()
    };
    let free = number_after("/proc/meminfo", "MemAvailable:").map(|kib| kib.saturating_mul(1024));
    free.into_iter()
        .chain(number_after("/sys/fs/cgroup/memory.max", ""))
        .min()
        .map(|bytes| bytes / 4 * 3)
}
