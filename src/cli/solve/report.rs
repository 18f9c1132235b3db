//! Solves one file, and writes the answer in the format that was asked for.

use std::io::{self, Write};

use anyhow::Result;

use super::caption::Caption;
use super::{Args, Format};
use crate::cli::animate;
use crate::cli::console::{Console, Status};
use crate::cli::flags::{Loaded, TOO_WIDE};
use crate::cli::input::Input;
use crate::cli::json::{self, Record};
use crate::cli::output::Output;
use crate::cli::picture::write_picture;
use crate::parse::Diagnostic;
use crate::render::Summary;
use crate::render::overlay::Encoding;
use crate::render::steps::Lines;
use crate::solve::{Outcome, Task};
use crate::{Algorithm, Maze, Path, Scene};

pub struct Report<'a> {
    pub args: &'a Args,
    pub format: Format,
    pub input: &'a Input<'a>,
    pub inputs: &'a [Input<'a>],
    pub output: &'a mut Output,
    pub console: &'a mut Console,
}

impl Report<'_> {
    pub fn error(&mut self, error: &Diagnostic) -> io::Result<()> {
        self.console.error(&self.input.name, error);
        let out = &mut self.output.writer;
        match self.format {
            Format::Summary => writeln!(out, "{}\t{}", self.input.name, Summary::Error),
            Format::Json => Record::about(self.input, out)?.end_with_error(error),
            _ => Ok(()),
        }
    }

    pub fn solve(&mut self, loaded: &Loaded) -> Result<()> {
        let Loaded { maze, options, .. } = loaded;
        let (task, flags) = (&Task::new(maze, options), &self.args.maze);
        let (prefix, notation) = (&flags.output.prefix(self.input, self.inputs), loaded.notation);
        let algorithm = self.args.algorithm_for(loaded, self.format);
        let lines = Lines { prefix, notation };
        let outcome = self.search(maze, task, algorithm, lines)?;
        self.console.earn(if outcome.path.is_some() { Status::Yes } else { Status::No });
        if outcome.path.is_none() {
            loaded.note_no_path(&self.input.name, self.console);
        }
        if self.output.is_discarded() {
            return Ok(());
        }

        let corners = flags.moves.corners(maze.grid());
        let caption = || Caption { maze, task, algorithm, notation, corners }.of(&outcome);
        let summary = Summary::of(outcome.path.as_ref().map(Path::length));
        let (name, out) = (&self.input.name, &mut self.output.writer);
        match (self.format, &outcome.path) {
            (Format::Summary, _) => writeln!(out, "{name}\t{summary}")?,
            (Format::Json, _) => self.json(maze, task, algorithm, &outcome, summary)?,
            (Format::Trace, _) => {}
            (Format::Coords, Some(path)) => lines.coords(out, path)?,
            (Format::Chain, Some(path)) => lines.chain(out, path)?,
            (Format::Moves, Some(path)) => lines.moves(out, path)?,
            (Format::Coords | Format::Chain | Format::Moves, None) => {
                self.console.no(name, &Diagnostic::new(caption()));
            }
            (Format::Grid | Format::Png | Format::Jpg | Format::Svg, _) => {
                self.draw(loaded, task, &caption(), outcome)?;
            }
        }
        Ok(())
    }

    /// Traced or animated as it goes, if that was asked for.
    fn search(
        &mut self,
        maze: &Maze,
        task: &Task,
        algorithm: Algorithm,
        lines: Lines,
    ) -> Result<Outcome> {
        if self.format == Format::Trace {
            let out = &mut self.output.writer;
            return Ok(task.solve_observed(algorithm, &mut |event| lines.event(out, event))?);
        }
        match self.args.animate.then(|| self.output.terminal_size()).flatten() {
            Some(size) => {
                animate::play(maze, task, algorithm, self.args.style.look(self.output), size)
            }
            None => Ok(task.solve(algorithm)),
        }
    }

    fn draw(
        &mut self,
        loaded: &Loaded,
        task: &Task,
        caption: &str,
        outcome: Outcome,
    ) -> Result<()> {
        let explored = self.args.explored.then(|| outcome.visited(&task.board));
        let path = outcome.into_path();
        let scene =
            Scene { path: path.as_ref(), explored: explored.as_ref(), ..Scene::new(&loaded.maze) };
        let encoding = match self.format {
            Format::Png => Encoding::Png,
            Format::Jpg => Encoding::Jpeg,
            Format::Svg => Encoding::Svg,
            _ => return Ok(self.draw_text(&scene, loaded, caption)?),
        };
        if path.is_none() {
            self.console.no(&self.input.name, &Diagnostic::new(caption));
        }
        let scene = self.args.scale.apply(scene);
        write_picture(scene, loaded.picture.as_deref(), encoding, &mut self.output.writer)
    }

    fn draw_text(&mut self, scene: &Scene, loaded: &Loaded, caption: &str) -> io::Result<()> {
        if self.args.maze.output.names_files(self.inputs) {
            writeln!(self.output.writer, "{}", self.input.name)?;
        }
        let hint = if loaded.is_traced() {
            Some("-o solved.png draws it on the picture")
        } else {
            (!self.args.style.draw_if_it_fits(scene, self.output)?).then_some(TOO_WIDE)
        };
        [Some(caption), hint]
            .into_iter()
            .flatten()
            .try_for_each(|line| writeln!(self.output.writer, "{line}"))
    }

    fn json(
        &mut self,
        maze: &Maze,
        task: &Task,
        algorithm: Algorithm,
        outcome: &Outcome,
        summary: Summary,
    ) -> io::Result<()> {
        let assumed = maze.ends().assumed;
        let assumed = [assumed.start.then_some("start"), assumed.goal.then_some("goal")];
        let name = match algorithm {
            Algorithm::DepthFirst => "dfs",
            Algorithm::BreadthFirst => "bfs",
            Algorithm::AStar => "astar",
            Algorithm::Shortest => "shortest",
        };
        let mut record = Record::about(self.input, &mut self.output.writer)?;
        record.add("status", summary.status())?;
        record.add("rows", maze.grid().rows())?;
        record.add("cols", maze.grid().cols())?;
        record.add("start", json::point(maze.start()))?;
        record.add("assumed", assumed.into_iter().flatten().collect::<Vec<_>>())?;
        record.add("algorithm", name)?;
        record.add("directions", task.board.movement().directions().len())?;
        record.add(
            "visited",
            (algorithm != Algorithm::Shortest).then(|| outcome.visited_count(&task.board)),
        )?;
        if let Some(path) = &outcome.path {
            record.add("goal", json::point(path.end()))?;
            record.add_path(path)?;
        }
        record.end()
    }
}
