//! Solves one file, and writes the answer in the format that was asked for.

use std::io::{self, Write};

use anyhow::Result;

use super::caption::Solved;
use super::{Args, Format, film};
use crate::cli::animate;
use crate::cli::console::{Console, Status};
use crate::cli::flags::{Loaded, TOO_WIDE};
use crate::cli::input::Input;
use crate::cli::json::{self, Record};
use crate::cli::output::Output;
use crate::cli::picture::write_picture;
use crate::cli::search::Search;
use crate::maze::Movement;
use crate::parse::Diagnostic;
use crate::render::overlay::Encoding;
use crate::render::steps::Lines;
use crate::render::{Scene, Summary};
use crate::solve::{Algorithm, CostError, Outcome};
use clap::ValueEnum;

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
            Format::Summary => {
                let cost = if self.args.costs.costs.shows_cost() { "\t-" } else { "" };
                writeln!(out, "{}\t{}{cost}", self.input.name, Summary::Error)
            }
            Format::Json => Record::about(self.input, out)?.end_with_error(error),
            _ => Ok(()),
        }
    }

    /// The inner error is about this file alone.
    pub fn solve(&mut self, loaded: &Loaded) -> Result<Result<(), Diagnostic>> {
        let algorithm = self.args.algorithm(self.format, loaded.is_traced());
        let (maze, flags) = (loaded.maze(), &self.args.maze);
        let board = loaded.options.board(maze.grid());
        if matches!(algorithm, Algorithm::LeftHand | Algorithm::RightHand)
            && board.movement() != Movement::Four
        {
            return Ok(Err(
                Diagnostic::new("a wall follower moves in four directions").hint("use -d 4")
            ));
        }
        let prefix = &flags.output.prefix(self.input, self.inputs);
        let lines = Lines { prefix, notation: loaded.notation };
        let search = Search::new(loaded, &self.args.costs, algorithm)?;
        let outcome = match self.search(loaded, &search, algorithm, lines)? {
            Ok(outcome) => outcome,
            Err(error) => return Ok(Err(Diagnostic::new(error))),
        };
        self.console.earn(if outcome.path.is_some() { Status::Yes } else { Status::No });
        if outcome.path.is_none() && !outcome.has_given_up {
            loaded.note_no_path(&self.input.name, self.console);
        }
        if self.output.is_discarded() {
            return Ok(Ok(()));
        }

        let cost = self
            .args
            .costs
            .costs
            .shows_cost()
            .then(|| outcome.path.as_ref().and_then(|path| search.cost_of(path)));
        let solved = Solved {
            args: self.args,
            loaded,
            board,
            algorithm,
            outcome: &outcome,
            cost: cost.flatten(),
        };
        let (name, out) = (&self.input.name, &mut self.output.writer);
        match (self.format, &outcome.path) {
            (Format::Summary, _) => {
                let cost = cost.map(|cost| cost.map_or("\t-".into(), |cost| format!("\t{cost}")));
                writeln!(out, "{name}\t{}{}", solved.summary(), cost.unwrap_or_default())?;
            }
            (Format::Json, _) => self.json(&solved)?,
            (Format::Coords, Some(path)) => lines.coords(out, path)?,
            (Format::Chain, Some(path)) => lines.chain(out, path)?,
            (Format::Moves, Some(path)) => lines.moves(out, path)?,
            (Format::Turns, Some(path)) => lines.turns(out, path, loaded.options.facing)?,
            (Format::Grid | Format::Png | Format::Jpg | Format::Svg | Format::Gif, _) => {
                self.draw(&solved, &search)?;
            }
            (Format::Trace, _) | (_, None) => {}
        }
        let is_told = matches!(self.format, Format::Summary | Format::Json | Format::Trace)
            && !outcome.has_given_up;
        if outcome.path.is_none() && self.format != Format::Grid && !is_told {
            self.console.no(&self.input.name, &Diagnostic::new(solved.caption()));
        }
        Ok(Ok(()))
    }

    /// Traced or animated as it goes, if that was asked for.
    fn search(
        &mut self,
        loaded: &Loaded,
        search: &Search,
        algorithm: Algorithm,
        lines: Lines,
    ) -> Result<Result<Outcome, CostError>> {
        if self.format == Format::Trace {
            let out = &mut self.output.writer;
            return Ok(search.watch(&mut |event| lines.event(out, event))?);
        }
        match self.args.animate.then(|| self.output.terminal_size()).flatten() {
            Some(size) => {
                animate::play(loaded, search, algorithm, self.args.style.look(self.output), size)
            }
            None => Ok(search.run(!self.console.is_quiet)),
        }
    }

    fn draw(&mut self, solved: &Solved, search: &Search) -> Result<()> {
        let Solved { loaded, board, algorithm, outcome, .. } = *solved;
        let scene =
            Scene { path: outcome.path.as_ref(), is_answer: true, ..loaded.terrain.scene() };
        let (scene, what) =
            (self.args.picture.apply(scene), (board, loaded.maze().start(), algorithm));
        if self.format == Format::Gif {
            return Ok(self.output.writer.write_all(&film::record(search, what, &scene)?)?);
        }
        let has_order =
            self.args.explored && algorithm != Algorithm::Shortest && self.format != Format::Grid;
        let replay = has_order.then(|| film::replay(search, what, |_| Ok(()))).transpose()?;
        let explored = (self.args.explored && !has_order).then(|| outcome.visited(&board));
        let scene = Scene { explored: explored.as_ref(), replay: replay.as_ref(), ..scene };
        let encoding = match self.format {
            Format::Png => Encoding::Png,
            Format::Jpg => Encoding::Jpeg,
            Format::Svg => Encoding::Svg,
            _ => return Ok(self.draw_text(&scene, loaded, &solved.caption())?),
        };
        write_picture(
            scene,
            loaded.picture.as_deref(),
            self.args.picture.is_given(),
            encoding,
            &mut self.output.writer,
        )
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

    fn json(&mut self, solved: &Solved) -> io::Result<()> {
        let (Solved { board, algorithm, outcome, .. }, maze) = (*solved, solved.loaded.maze());
        let assumed = maze.ends().assumed;
        let assumed = [assumed.start.then_some("start"), assumed.goal.then_some("goal")];
        let name = match (algorithm, self.args.algorithm.and_then(|it| it.to_possible_value())) {
            (_, Some(named)) => named.get_name().to_owned(),
            (Algorithm::DepthFirst, _) => "dfs".into(),
            (Algorithm::AStar, _) => "astar".into(),
            _ => "shortest".into(),
        };
        let mut record = Record::about(self.input, &mut self.output.writer)?;
        record.add("status", solved.summary().status())?;
        record.add("rows", maze.grid().rows())?;
        record.add("cols", maze.grid().cols())?;
        record.add("start", json::point(maze.start()))?;
        record.add("assumed", assumed.into_iter().flatten().collect::<Vec<_>>())?;
        record.add("algorithm", name)?;
        record.add("directions", board.movement().directions().len())?;
        record.add(
            "visited",
            (algorithm != Algorithm::Shortest).then(|| outcome.visited_count(&board)),
        )?;
        let is_depth_first = algorithm == Algorithm::DepthFirst;
        let expanded = is_depth_first.then(|| outcome.visited_count(&board)).or(outcome.expanded);
        record.add("expanded", expanded.filter(|_| algorithm != Algorithm::Shortest))?;
        if let Some(cost) = solved.cost {
            record.add_number("cost", cost)?;
        }
        if let Some(path) = &outcome.path {
            record.add("goal", json::point(path.end()))?;
            record.add_path(path)?;
        }
        record.end()
    }
}
