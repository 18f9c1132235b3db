//! The `mazer` command: flags, files, the terminal and the exit status, on the library's public API.

mod animate;
mod check;
mod columns;
mod console;
mod convert;
mod count;
mod distances;
mod examples;
mod flags;
mod generate;
mod help;
mod info;
mod input;
mod judge;
mod manual;
mod maze_reader;
mod message;
mod output;
mod paths;
mod pick;
mod progress;
mod route;
mod save;
mod screen;
mod signals;
mod sink;
mod solve;
mod whole_file;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use console::{Console, Status};

/// Solves mazes: reads the file you already have, and finds a path, the best, or all of them
#[derive(Parser)]
#[command(name = "mazer", version, after_long_help = examples::MAIN)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
// Building the flags of only the command that runs shortens start-up.
#[command(defer = true)]
enum Command {
    /// Find a path from the start to a goal
    #[command(after_long_help = examples::SOLVE)]
    Solve(solve::Args),
    /// Answer many shortest-path queries on one map
    #[command(after_long_help = examples::ROUTE)]
    Route(route::Args),
    /// Print the least cost from every cell to a goal
    #[command(after_long_help = examples::DISTANCES)]
    Distances(distances::Args),
    /// List every path, as they are found
    #[command(after_long_help = examples::PATHS)]
    Paths(paths::Args),
    /// Count the paths exactly, without listing them
    #[command(after_long_help = examples::COUNT)]
    Count(count::Args),
    /// Judge somebody's path
    #[command(after_long_help = examples::CHECK)]
    Check(check::Args),
    /// Test a solver on many mazes, and find the smallest that breaks it
    #[command(after_long_help = examples::JUDGE)]
    Judge(judge::Args),
    /// Describe a maze, and say why if it has no path
    #[command(after_long_help = examples::INFO)]
    Info(info::Args),
    /// Make a maze
    #[command(after_long_help = examples::GENERATE)]
    Generate(generate::Args),
    /// Write a maze in another format
    #[command(after_long_help = examples::CONVERT)]
    Convert(convert::Args),
    /// Print completions for a shell
    Completions {
        /// The shell that will load them
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

impl Command {
    fn run(self, console: &mut Console) -> Result<()> {
        match self {
            Self::Solve(args) => solve::run(&args, console),
            Self::Route(args) => route::run(&args, console),
            Self::Distances(args) => distances::run(&args, console),
            Self::Paths(args) => paths::run(&args, console),
            Self::Count(args) => count::run(&args, console),
            Self::Check(args) => check::run(&args, console),
            Self::Judge(args) => judge::run(&args, console),
            Self::Info(args) => info::run(&args, console),
            Self::Generate(args) => generate::run(&args, console),
            Self::Convert(args) => convert::run(&args, console),
            Self::Completions { shell } => Ok(manual::completions(shell)?),
            Self::Man => Ok(manual::man()?),
        }
    }
}

fn main() -> ExitCode {
    let mut console = Console::default();
    let result = match Cli::try_parse() {
        Ok(Cli { command }) => mazer::OutOfMemory::catch(|| command.run(&mut console))
            .unwrap_or_else(|error| Err(error.into())),
        Err(error) => help::report(error, &mut console),
    };
    if let Err(error) = result {
        let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
        if !error.downcast_ref().is_some_and(is_closed_pipe) {
            console.report_fatal(&error);
        }
    }
    match console.status() {
        Status::Yes => ExitCode::SUCCESS,
        Status::No => ExitCode::from(1),
        Status::Error => ExitCode::from(2),
    }
}
