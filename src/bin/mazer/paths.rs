//! `mazer paths`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::console::{Console, Status};
use crate::flags::require_four_directions;
use crate::flags::{Medium, Naming, OptionFlags, OutputFlags, StyleFlag, TOO_WIDE, TakesOptions};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::Message;
use mazer::{FlagSet, Json, Need, PathFormat, PathWriter, Scene, Topic};

/// On a larger maze the next path may be a while coming, so each is passed on at once.
const MOST_CELLS_BUFFERED: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// (0, 0) -> (0, 1)
    Chain,
    /// E S SW
    Moves,
    /// RRDD, for four directions
    Udlr,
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
    /// Stop after N paths
    #[arg(short = 'n', long, value_name = "N")]
    limit: Option<usize>,
    /// What to print; chain by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
    #[command(flatten)]
    style: StyleFlag,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = {
        use Topic::{Costs, Ends, Movement, Pictures, Points, Reading};
        FlagSet::new(
            &[Ends, Movement, Reading, Pictures, Points, Costs],
            &["shortest", "order", "moves", "facing", "threads"],
        )
    };
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.output.format(args.format, "json")?.unwrap_or(Format::Chain);
    let medium = if format == Format::Grid { Medium::Characters } else { Medium::Data };
    let naming = if format == Format::Json { Naming::Never } else { Naming::Optional };
    args.style.check(medium)?;
    let input = Input::one(args.file.as_ref())?;
    let mut output = args.output.open(medium, naming, [&input], console)?;
    let reader = MazeReader::new(&args.options, Need::Ends);
    let reading = reader.read(&input, console).map_err(|error| input.fatal(error))?;
    let maze = reading.maze()?;
    let grid = maze.grid();
    if format == Format::Udlr {
        require_four_directions(&args.options, grid).map_err(|error| input.fatal(error))?;
    }
    let paths = args.options.solver().paths(maze).map_err(|error| input.fatal(error))?;
    let mut paths = paths.peekable();
    if paths.peek().is_none() {
        console.report(Status::No, &input.name, &Message::new("no path; 'mazer info' says why"));
    }

    let prefix = args.output.prefix(&input, &[]);
    let lines = PathWriter::new(maze.notation(), &prefix);
    let is_buffered = grid.rows() * grid.cols() <= MOST_CELLS_BUFFERED;
    let limit = if output.is_discarded() { 0 } else { args.limit.unwrap_or(usize::MAX) };
    for (number, path) in (1u64..).zip(paths.take(limit)) {
        let out = &mut output.writer;
        match format {
            Format::Chain => lines.write(&path, PathFormat::Chain, out)?,
            Format::Moves => lines.write(&path, PathFormat::Moves, out)?,
            Format::Udlr => lines.write(&path, PathFormat::Udlr, out)?,
            Format::Turns => {
                lines.write(&path, PathFormat::Turns(args.options.facing()), out)?;
            }
            Format::Json => Json::new(out).path(&path, maze.notation()).end()?,
            Format::Grid => {
                let fits =
                    args.style.draw_if_it_fits(&Scene::new(maze).path(&path), &mut output)?;
                let hint = if fits { String::new() } else { format!("; {TOO_WIDE}") };
                writeln!(output.writer, "{prefix}path {number}: {:#}{hint}", path.length())?;
            }
        }
        if !is_buffered {
            output.writer.flush()?;
        }
    }
    output.commit()
}
