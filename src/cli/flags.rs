//! The flags that several commands share, and what they come to.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use clap::ValueEnum;

use super::console::Console;
use super::input::Input;
use super::output::OutputFlags;
use crate::maze::{Notation, Units};
use crate::parse::Diagnostic;
use crate::threads::Threads;
use crate::{Corners, Cost, Direction, Grid, Maze, Movement, Order, ReadOptions, SearchOptions};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the maze")]
pub struct ReadFlags {
    /// A symbol that means wall (repeatable); without --open, all others are open
    #[arg(long, value_name = "SYM", allow_hyphen_values = true, hide_short_help = true)]
    wall: Vec<String>,
    /// A symbol that means open (repeatable); without --wall, all others are wall
    #[arg(long, value_name = "SYM", allow_hyphen_values = true, hide_short_help = true)]
    open: Vec<String>,
    /// A symbol that marks the start, in place of S and A (repeatable)
    #[arg(long, value_name = "SYM", allow_hyphen_values = true, hide_short_help = true)]
    start_mark: Vec<String>,
    /// A symbol that marks a goal, in place of 2, G, F, E, T and B (repeatable)
    #[arg(long, value_name = "SYM", allow_hyphen_values = true, hide_short_help = true)]
    goal_mark: Vec<String>,
    /// The lines that are the grid, counted from 1; either end may be left out
    #[arg(long, value_name = "FIRST:LAST", value_parser = line_range, hide_short_help = true)]
    line_range: Option<RangeInclusive<usize>>,
    /// The pixels a cell in a PNG [default: measured]
    #[arg(long, value_name = "N", hide_short_help = true)]
    cell_size: Option<NonZeroUsize>,
    /// Read and print points with the column first (JSON and .scen files excepted)
    #[arg(long, hide_short_help = true)]
    xy: bool,
    /// Read and print points counted from 1 (JSON and .scen files excepted)
    #[arg(long, hide_short_help = true)]
    one_based: bool,
}

impl ReadFlags {
    pub fn notation(&self) -> Notation {
        Notation { xy: self.xy, one_based: self.one_based }
    }

    pub fn options(&self, output: &OutputFlags) -> ReadOptions {
        let mut options = ReadOptions::new();
        (options.notation, options.threads) = (self.notation(), Threads(output.threads));
        options = self.wall.iter().fold(options, |options, symbol| options.wall(symbol));
        options = self.open.iter().fold(options, |options, symbol| options.open(symbol));
        options =
            self.start_mark.iter().fold(options, |options, symbol| options.start_mark(symbol));
        options = self.goal_mark.iter().fold(options, |options, symbol| options.goal_mark(symbol));
        options = self.line_range.iter().cloned().fold(options, ReadOptions::line_range);
        self.cell_size.into_iter().fold(options, ReadOptions::cell_size)
    }
}

fn line_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let end = |text: &str, default| if text.is_empty() { Some(default) } else { text.parse().ok() };
    let range = text
        .split_once(':')
        .and_then(|(first, last)| Some(end(first, 1)?..=end(last, usize::MAX)?));
    range
        .filter(|range| *range.start() > 0 && !range.is_empty())
        .ok_or("expected lines counted from 1, such as 3:12, 3: or :12")
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct EndFlags {
    /// Where to start [default: the mark S, else assumed]
    #[arg(long, value_name = "ROW,COL", value_parser = number_pair)]
    start: Option<[usize; 2]>,
    /// A goal (repeatable) [default: the marks, else assumed]
    #[arg(long, value_name = "ROW,COL", value_parser = number_pair)]
    goal: Vec<[usize; 2]>,
    #[command(flatten)]
    pub read: ReadFlags,
}

impl EndFlags {
    pub fn options(&self, output: &OutputFlags) -> ReadOptions {
        let point = |numbers: &[usize; 2]| self.read.notation().point(*numbers);
        let options =
            self.start.iter().map(point).fold(self.read.options(output), ReadOptions::start);
        self.goal.iter().map(point).fold(options, ReadOptions::goal)
    }
}

fn number_pair(text: &str) -> Result<[usize; 2], &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let pair =
        text.split_once(',').and_then(|(first, second)| Some([number(first)?, number(second)?]));
    pair.ok_or("expected two whole numbers, such as 3,4")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum DirectionCount {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

#[derive(Clone, Copy, ValueEnum)]
enum CornerRule {
    /// Both may be walls
    Squeeze,
    /// One may be a wall
    Graze,
    /// Neither may be a wall
    Avoid,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum CostRule {
    /// Every step counts 1
    Steps,
    /// A diagonal step counts the square root of 2
    Distance,
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct MoveFlags {
    /// Step in 4 or 8 directions [default: 4; Moving AI maps: 8]
    #[arg(short, long, value_name = "4|8", hide_possible_values = true)]
    directions: Option<DirectionCount>,
    /// The two cells that a diagonal step passes between [default: squeeze; Moving AI maps: avoid]
    #[arg(long, value_name = "RULE", hide_short_help = true)]
    corners: Option<CornerRule>,
    /// What "shortest" minimises [default: steps; Moving AI maps: distance]
    #[arg(long, hide_short_help = true)]
    pub cost: Option<CostRule>,
}

impl MoveFlags {
    pub fn corners(&self, grid: &Grid) -> Corners {
        match (self.corners, grid.customs().movement) {
            (Some(CornerRule::Graze), _) => Corners::Graze,
            (Some(CornerRule::Avoid), _) => Corners::Avoid,
            (None, Movement::Eight(usual)) => usual,
            (Some(CornerRule::Squeeze) | None, _) => Corners::Squeeze,
        }
    }

    pub fn options(&self, grid: &Grid, output: &OutputFlags) -> Result<SearchOptions, Diagnostic> {
        let usual = grid.customs();
        let movement = match (self.directions, usual.movement) {
            (Some(DirectionCount::Four), _) | (None, Movement::Four) => Movement::Four,
            _ if grid.units() == Units::Rooms => {
                return Err(Diagnostic::new("the rooms of a line maze have no diagonal steps")
                    .hint("leave out -d 8"));
            }
            _ => Movement::Eight(self.corners(grid)),
        };
        let cost = self.cost.map_or(usual.cost, |rule| match rule {
            CostRule::Steps => Cost::Steps,
            CostRule::Distance => Cost::Distance,
        });
        let options = SearchOptions::new().movement(movement).cost(cost);
        Ok(output.threads.into_iter().fold(options, SearchOptions::threads))
    }
}

// All that a command needs to read a maze and move in it. (A doc comment would end up in --help.)
#[derive(clap::Args)]
pub struct MazeFlags {
    #[command(flatten)]
    pub moves: MoveFlags,
    #[command(flatten)]
    pub ends: EndFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl MazeFlags {
    pub fn notation(&self) -> Notation {
        self.ends.read.notation()
    }

    pub fn load(
        &self,
        input: &Input,
        console: &Console,
    ) -> Result<(Maze, SearchOptions), Diagnostic> {
        let maze = input.read(&self.ends.options(&self.output), console)?.into_maze()?;
        let options = self.moves.options(maze.grid(), &self.output)?;
        Ok((maze, options))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct OrderFlag {
    /// The order in which neighbours are tried: ahead, or a list such as e,s,w,n
    ///
    /// With ahead, a search keeps its heading and otherwise turns clockwise. A list names each
    /// allowed direction once. [default: ahead; with 8 directions: nw,w,sw,n,s,ne,e,se]
    #[arg(long, value_parser = order, hide_short_help = true)]
    order: Option<Order>,
}

impl OrderFlag {
    pub fn apply(
        &self,
        (maze, options): (Maze, SearchOptions),
    ) -> Result<(Maze, SearchOptions), Diagnostic> {
        let allowed = options.board(maze.grid()).movement().directions();
        if let Some(Order::List(listed)) = &self.order
            && (listed.len() != allowed.len()
                || !allowed.iter().all(|direction| listed.contains(&direction)))
        {
            let example: Vec<_> =
                allowed.iter().map(|direction| direction.name().to_lowercase()).collect();
            let message =
                format!("--order must name each of the {} directions once", allowed.len());
            return Err(
                Diagnostic::new(message).hint(format!("for example --order {}", example.join(",")))
            );
        }
        Ok((maze, self.order.iter().cloned().fold(options, SearchOptions::order)))
    }
}

fn order(text: &str) -> Result<Order, &'static str> {
    if text == "ahead" {
        return Ok(Order::Ahead);
    }
    let listed: Option<_> = text.split(',').map(|name| Direction::from_name(name.trim())).collect();
    listed.map(Order::List).ok_or("expected ahead, or directions such as e,s,w,n")
}
