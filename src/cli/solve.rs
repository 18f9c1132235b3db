//! `mazer solve`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::animate;
use super::caption::Caption;
use super::console::{Console, Status};
use super::draw::{ScaleFlag, StyleFlag, TOO_WIDE};
use super::flags::{CostRule, MazeFlags, OrderFlag};
use super::input::Input;
use super::json::{self, Record};
use super::output::Output;
use crate::parse::Diagnostic;
use crate::render::steps::Lines;
use crate::solve::{Outcome, Task};
use crate::{Algorithm, Maze, Scene, SearchOptions};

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
    /// A picture
    Png,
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

    fn check(&self, format: Format, inputs: &[Input]) -> Result<()> {
        let ignores_cost =
            matches!(self.algorithm(), Algorithm::DepthFirst | Algorithm::BreadthFirst);
        if ignores_cost && self.maze.moves.cost == Some(CostRule::Distance) {
            bail!("dfs and bfs don't minimise distance; add --shortest or -a astar");
        } else if self.shortest && format == Format::Trace {
            bail!("--shortest has no trace; use -a bfs or -a astar");
        } else if self.animate && (format == Format::Trace || inputs.len() > 1) {
            bail!("--animate takes one maze, and no trace");
        } else if matches!(format, Format::Png | Format::Svg) && inputs.len() > 1 {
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
    if format == Format::Png {
        output.refuse_terminal_for_png()?;
    }
    if args.animate && output.terminal_size().is_none() {
        bail!("--animate needs a terminal; -f trace prints the same search");
    }
    output.answer_each(&inputs, |input, output| {
        let loaded = args.maze.load(input, console).and_then(|loaded| args.order.apply(loaded));
        let mut report = Report { args, format, input, inputs: &inputs, output, console };
        match loaded {
            Ok((maze, options)) => {
                report.solve(&maze, &options.algorithm(args.algorithm())).map(|()| true)
            }
            Err(error) => Ok(report.error(&error).map(|()| false)?),
        }
    })
}

/// The answer for one file.
struct Report<'a> {
    args: &'a Args,
    format: Format,
    input: &'a Input<'a>,
    inputs: &'a [Input<'a>],
    output: &'a mut Output,
    console: &'a mut Console,
}

impl Report<'_> {
    fn error(&mut self, error: &Diagnostic) -> io::Result<()> {
        self.console.error(&self.input.name, error);
        let out = &mut self.output.writer;
        match self.format {
            Format::Summary => writeln!(out, "{}\terror\t-\t-", self.input.name),
            Format::Json => Record::about(self.input, out)?.end_with_error(error),
            _ => Ok(()),
        }
    }

    fn solve(&mut self, maze: &Maze, options: &SearchOptions) -> Result<()> {
        let task = Task::new(maze, options);
        let prefix = self.args.maze.output.prefix(self.input, self.inputs);
        let lines = Lines { prefix: &prefix, notation: self.args.maze.notation() };
        let out = &mut self.output.writer;
        let outcome = if self.format == Format::Trace {
            task.solve_observed(options.algorithm, &mut |event| lines.event(out, event))?
        } else if let Some(size) = self.output.terminal_size().filter(|_| self.args.animate) {
            let look = self.args.style.look(self.output);
            animate::play(maze, &task, options.algorithm, look, size)?
                .unwrap_or_else(|| task.solve(options.algorithm))
        } else {
            task.solve(options.algorithm)
        };
        self.console.earn(if outcome.path.is_some() { Status::Yes } else { Status::No });
        if self.output.is_discarded() {
            return Ok(());
        }

        let corners = self.args.maze.moves.corners(maze.grid());
        let caption = Caption { maze, options, notation: lines.notation, corners };
        let caption = || match &outcome.path {
            Some(path) => caption.solved(path),
            None => caption.no_path(outcome.visited_count(&task.board)),
        };
        let (name, out) = (&self.input.name, &mut self.output.writer);
        match (self.format, &outcome.path) {
            (Format::Summary, Some(path)) => {
                writeln!(out, "{name}\tsolved\t{}\t{}", path.steps(), path.length())?;
            }
            (Format::Summary, None) => writeln!(out, "{name}\tno-path\t-\t-")?,
            (Format::Json, _) => self.json(maze, &task, &outcome)?,
            (Format::Trace, _) => {}
            (Format::Coords, Some(path)) => lines.coords(out, path)?,
            (Format::Chain, Some(path)) => lines.chain(out, path)?,
            (Format::Moves, Some(path)) => lines.moves(out, path)?,
            (Format::Coords | Format::Chain | Format::Moves, None) => {
                self.console.no(name, &Diagnostic::new(caption()));
            }
            (Format::Grid | Format::Png | Format::Svg, _) => {
                self.draw(maze, &task, &caption(), outcome)?;
            }
        }
        Ok(())
    }

    fn draw(
        &mut self,
        maze: &Maze,
        task: &Task,
        caption: &str,
        outcome: Outcome,
    ) -> io::Result<()> {
        let explored = self.args.explored.then(|| outcome.visited(&task.board));
        let path = outcome.path;
        let scene = Scene { path: path.as_ref(), explored: explored.as_ref(), ..Scene::new(maze) };
        let scene = self.args.scale.apply(scene);
        if self.format == Format::Grid {
            if self.args.maze.output.names_files(self.inputs) {
                writeln!(self.output.writer, "{}", self.input.name)?;
            }
            let fits = self.args.style.draw_if_it_fits(&scene, self.output)?;
            writeln!(self.output.writer, "{caption}")?;
            return if fits { Ok(()) } else { writeln!(self.output.writer, "{TOO_WIDE}") };
        }
        if path.is_none() {
            self.console.no(&self.input.name, &Diagnostic::new(caption));
        }
        let out = &mut self.output.writer;
        if self.format == Format::Png { scene.write_png(out) } else { scene.write_svg(out) }
    }

    fn json(&mut self, maze: &Maze, task: &Task, outcome: &Outcome) -> io::Result<()> {
        let assumed = maze.ends().assumed;
        let assumed = [assumed.start.then_some("start"), assumed.goal.then_some("goal")];
        let algorithm = match self.args.algorithm() {
            Algorithm::DepthFirst => "dfs",
            Algorithm::BreadthFirst => "bfs",
            Algorithm::AStar => "astar",
            Algorithm::Shortest => "shortest",
        };
        let mut record = Record::about(self.input, &mut self.output.writer)?;
        record.add("status", if outcome.path.is_some() { "solved" } else { "no-path" })?;
        record.add("rows", maze.grid().rows())?;
        record.add("cols", maze.grid().cols())?;
        record.add("start", json::point(maze.start()))?;
        record.add("assumed", assumed.into_iter().flatten().collect::<Vec<_>>())?;
        record.add("algorithm", algorithm)?;
        record.add("directions", task.board.movement().directions().len())?;
        record.add("visited", (!self.args.shortest).then(|| outcome.visited_count(&task.board)))?;
        if let Some(path) = &outcome.path {
            record.add("goal", json::point(path.end()))?;
            record.add_path(path)?;
        }
        record.end()
    }
}
