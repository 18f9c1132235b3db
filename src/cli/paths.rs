//! `mazer paths`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use super::console::Console;
use super::flags::{FacingFlag, MazeFlags, OrderFlag, StyleFlag, TOO_WIDE};
use super::input::Input;
use super::wording;
use crate::parse::Diagnostic;
use crate::render::Scene;
use crate::render::steps::{Lines, write_json_members};

/// On a larger maze the next path may be a while coming, so each is passed on at once.
const MOST_CELLS_BUFFERED: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// (0, 0) -> (0, 1)
    Chain,
    /// E S SW
    Moves,
    /// F R F L45: a robot's commands
    Turns,
    /// An object with steps, distance and path
    Json,
    /// The maze with arrows, and a caption
    Grid,
}

#[derive(clap::Args)]
pub struct Args {
    /// A maze file; - or none is stdin
    file: Option<PathBuf>,
    /// Only the paths of the least --cost
    #[arg(short, long)]
    shortest: bool,
    /// Stop after N paths
    #[arg(short = 'n', long, value_name = "N")]
    limit: Option<usize>,
    /// What to print; chain by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    order: OrderFlag,
    #[command(flatten)]
    facing: FacingFlag,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    maze: MazeFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.maze.output.format(args.format, "json")?.unwrap_or(Format::Chain);
    let input = Input::one(args.file.as_ref())?;
    let mut output = args.maze.output.open([&input], console)?;
    let loaded = args.maze.load(&input, console).and_then(|loaded| args.order.apply(loaded));
    let loaded = loaded.map_err(|error| input.fatal(error))?;
    let maze = loaded.maze();
    let options = args
        .facing
        .apply(loaded.options.clone(), maze.grid())
        .map_err(|error| input.fatal(error))?;
    let list = if args.shortest { crate::shortest_paths } else { crate::paths };
    let mut paths = list(maze, &options).peekable();
    if paths.peek().is_none() {
        console.no(&input.name, &Diagnostic::new("no path; 'mazer info' says why"));
        loaded.note_no_path(&input.name, console);
    }

    let prefix = args.maze.output.prefix(&input, &[]);
    let lines = Lines { prefix: &prefix, notation: loaded.notation };
    let is_buffered = maze.grid().rows() * maze.grid().cols() <= MOST_CELLS_BUFFERED;
    let limit = if output.is_discarded() { 0 } else { args.limit.unwrap_or(usize::MAX) };
    for (number, path) in (1u64..).zip(paths.take(limit)) {
        let out = &mut output.writer;
        match format {
            Format::Chain => lines.chain(out, &path)?,
            Format::Moves => lines.moves(out, &path)?,
            Format::Turns => lines.turns(out, &path, options.facing)?,
            Format::Json => {
                out.write_all(b"{")?;
                write_json_members(out, &path)?;
                out.write_all(b"}\n")?;
            }
            Format::Grid => {
                let fits =
                    args.style.draw_if_it_fits(&Scene::new(maze).path(&path), &mut output)?;
                let hint = if fits { String::new() } else { format!("; {TOO_WIDE}") };
                let length = wording::length(path.length());
                writeln!(output.writer, "{prefix}path {number}: {length}{hint}")?;
            }
        }
        if !is_buffered {
            output.writer.flush()?;
        }
    }
    output.commit()
}
