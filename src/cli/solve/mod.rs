//! `mazer solve`

mod caption;
mod report;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;

use report::Report;

use super::console::Console;
use super::flags::{CostRule, Loaded, MazeFlags, OrderFlag, ScaleFlag, StyleFlag};
use super::input::Input;
use crate::Algorithm;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Method {
    /// Depth-first: some path, with a stack
    Dfs,
    /// Breadth-first: the fewest steps, with a queue
    Bfs,
    /// A*: the least --cost
    Astar,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// The maze with arrows, and a caption
    Grid,
    /// Row and column with a tab between, a line a cell
    Coords,
    /// (0, 0) -> (0, 1) on one line
    Chain,
    /// E S SW on one line
    Moves,
    /// File, status, steps and distance with tabs between
    Summary,
    /// One object a line
    Json,
    /// Every push and pop of the search
    Trace,
    /// A picture; of a maze that came as one, drawn on that
    Png,
    /// The same, for a maze that came as a picture
    #[value(alias = "jpeg")]
    Jpg,
    /// A picture that scales and prints
    Svg,
}

#[derive(clap::Args)]
pub struct Args {
    /// Maze files; - or none is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Find a shortest path, by the fastest exact method
    #[arg(short, long, conflicts_with = "algorithm")]
    shortest: bool,
    /// How to search; dfs by default
    #[arg(short, long, value_name = "NAME")]
    algorithm: Option<Method>,
    /// What to print; grid by default
    #[arg(short, long)]
    format: Option<Format>,
    /// Also show the cells that the search visited
    #[arg(long)]
    explored: bool,
    /// Play the search in the terminal
    #[arg(long, conflicts_with_all = ["shortest", "output", "quiet"])]
    animate: bool,
    #[command(flatten)]
    order: OrderFlag,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    scale: ScaleFlag,
    #[command(flatten)]
    maze: MazeFlags,
}

impl Args {
    fn algorithm(&self) -> Algorithm {
        match self.algorithm {
            _ if self.shortest => Algorithm::Shortest,
            None | Some(Method::Dfs) => Algorithm::DepthFirst,
            Some(Method::Bfs) => Algorithm::BreadthFirst,
            Some(Method::Astar) => Algorithm::AStar,
        }
    }

    /// Among pixels, a depth-first search would scribble over the whole width of each corridor.
    fn algorithm_for(&self, loaded: &Loaded, format: Format) -> Algorithm {
        let is_free = self.algorithm.is_none()
            && !self.order.is_given()
            && !self.animate
            && format != Format::Trace;
        if is_free && loaded.is_traced() { Algorithm::Shortest } else { self.algorithm() }
    }

    fn check(&self, format: Format, inputs: &[Input]) -> Result<()> {
        let ignores_cost =
            matches!(self.algorithm(), Algorithm::DepthFirst | Algorithm::BreadthFirst);
        if ignores_cost && self.maze.moves.cost == Some(CostRule::Distance) {
            bail!("dfs and bfs don't minimise distance; add --shortest or -a astar");
        } else if self.shortest && format == Format::Trace {
            bail!("--shortest has no trace; use -a bfs or -a astar");
        } else if self.animate && (format == Format::Trace || inputs.len() > 1) {
            bail!("--animate takes one maze, and no trace");
        } else if matches!(format, Format::Png | Format::Jpg | Format::Svg) && inputs.len() > 1 {
            bail!("a picture takes one maze, not {}", inputs.len());
        }
        Ok(())
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.maze.output.format(args.format, "json")?.unwrap_or(Format::Grid);
    let inputs = Input::all(&args.files)?;
    args.check(format, &inputs)?;
    let output = args.maze.output.open(&inputs, console)?;
    match format {
        Format::Png => output.refuse_terminal_for("png")?,
        Format::Jpg => output.refuse_terminal_for("jpg")?,
        _ => {}
    }
    if args.animate && output.terminal_size().is_none() {
        bail!("--animate needs a terminal; -f trace prints the same search");
    }
    output.answer_each(&inputs, |input, output| {
        let loaded = args.maze.load(input, console).and_then(|loaded| args.order.apply(loaded));
        let mut report = Report { args, format, input, inputs: &inputs, output, console };
        match &loaded {
            Ok(loaded) => report.solve(loaded)?,
            Err(error) => report.error(error)?,
        }
        Ok(loaded.is_ok())
    })
}
