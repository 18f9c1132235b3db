//! `mazer solve`

mod caption;
mod film;
mod report;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;

use report::Report;

use super::console::Console;
use super::flags::{CostRule, MazeFlags, OrderFlag, PictureFlags, StyleFlag, TourFlags};
use super::input::Input;
use super::memory::guarded;
use crate::solve::Algorithm;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Method {
    /// Depth-first: some path, with a stack
    Dfs,
    /// Breadth-first: the fewest steps, with a queue
    Bfs,
    /// A*: the least --cost
    Astar,
    /// Dijkstra's search: the least --cost
    Dijkstra,
    /// Always on from the cell nearest a goal
    Greedy,
    /// The whole walk, with the left hand on the wall
    LeftHand,
    /// The same with the right hand
    RightHand,
    /// The whole walk, no passage more than twice
    Tremaux,
    /// Fills the dead ends, then a shortest path
    DeadEnd,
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
    /// F R F L45: a robot's commands
    Turns,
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
    /// The search as an animation
    Gif,
}

#[derive(clap::Args, Default)]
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
    maze: MazeFlags,
    #[command(flatten)]
    order: OrderFlag,
    #[command(flatten)]
    costs: TourFlags,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    picture: PictureFlags,
}

impl Args {
    fn is_watched(&self, format: Format) -> bool {
        self.animate || matches!(format, Format::Trace | Format::Gif)
    }

    /// Among pixels, a depth-first search would scribble over the whole width of each corridor.
    fn algorithm(&self, format: Format, is_traced: bool) -> Algorithm {
        let wants_least = self.costs.is_given()
            || is_traced && !self.order.is_given() && !self.animate && format != Format::Trace;
        match self.algorithm {
            None if wants_least && self.is_watched(format) => Algorithm::AStar,
            None if wants_least || self.shortest => Algorithm::Shortest,
            None | Some(Method::Dfs) => Algorithm::DepthFirst,
            Some(Method::Bfs) => Algorithm::BreadthFirst,
            Some(Method::Astar) => Algorithm::AStar,
            Some(Method::Dijkstra) => Algorithm::Dijkstra,
            Some(Method::Greedy) => Algorithm::Greedy,
            Some(Method::LeftHand) => Algorithm::LeftHand,
            Some(Method::RightHand) => Algorithm::RightHand,
            Some(Method::Tremaux) => Algorithm::Tremaux,
            Some(Method::DeadEnd) => Algorithm::DeadEnd,
        }
    }

    fn check(&self, format: Format, inputs: &[Input]) -> Result<()> {
        use Algorithm::{AStar, DeadEnd, Dijkstra, LeftHand, RightHand, Shortest};
        let algorithm = self.algorithm(format, false);
        let can_weigh = matches!(algorithm, Shortest | AStar | Dijkstra);
        let is_picture = matches!(format, Format::Png | Format::Jpg | Format::Svg | Format::Gif);
        if !can_weigh && self.costs.is_given() {
            bail!(
                "this algorithm can't weigh steps or turns; leave out -a, or use astar or dijkstra"
            );
        } else if !can_weigh
            && algorithm != DeadEnd
            && self.maze.moves.cost == Some(CostRule::Distance)
        {
            bail!("this algorithm doesn't minimise distance; add --shortest or -a astar");
        } else if matches!(algorithm, LeftHand | RightHand) && self.order.is_given() {
            bail!("a wall follower has an order of its own; leave out --order");
        } else if self.shortest && self.is_watched(format) {
            bail!("--shortest has no trace; use -a bfs or -a astar");
        } else if self.costs.all_goals && (self.is_watched(format) || self.explored) {
            bail!("--all-goals is many searches, so it has no trace, animation or --explored");
        } else if self.animate && (format == Format::Trace || inputs.len() > 1) {
            bail!("--animate takes one maze, and no trace");
        } else if is_picture && inputs.len() > 1 {
            bail!("a picture takes one maze, not {}", inputs.len());
        }
        self.picture.expect_picture(is_picture)
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.maze.output.format(args.format, "json")?.unwrap_or(Format::Grid);
    let inputs = Input::all(&args.files)?;
    args.check(format, &inputs)?;
    let output = args.maze.output.open(&inputs, console)?;
    match format {
        Format::Png => output.refuse_terminal_for("png")?,
        Format::Gif => output.refuse_terminal_for("gif")?,
        Format::Jpg => output.refuse_terminal_for("jpg")?,
        _ => {}
    }
    if args.animate && output.terminal_size().is_none() {
        bail!("--animate needs a terminal; -f trace prints the same search");
    }
    output.answer_each(&inputs, |input, output| {
        let loaded = args
            .maze
            .load_priced(&args.costs.costs, None, input, console)
            .and_then(|loaded| args.order.apply(loaded));
        let mut report = Report { args, format, input, inputs: &inputs, output, console };
        let solved = match loaded {
            Ok(loaded) => {
                guarded(|| report.solve(&loaded)).unwrap_or_else(|error| Ok(Err(error)))?
            }
            Err(error) => Err(error),
        };
        solved.as_ref().err().map_or(Ok(()), |error| report.error(error))?;
        Ok(solved.is_ok())
    })
}
