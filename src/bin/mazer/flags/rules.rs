//! The flags of mazes with rules.

use std::ops::RangeInclusive;

use mazer::{CostOptions, ReadOptions, SearchOptions};

use crate::memory;

const SYMBOLS: [&str; 4] = ["keys", "all_keys", "portals", "arrows"];
const JUMPS_OR_BREAKS: [&str; 3] = ["portals", "floors", "breaks"];

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// A small letter is a key, its capital a door, and @ a start
    #[arg(long, conflicts_with_all = ["weights", "all_goals"])]
    keys: bool,
    /// The same, and every key must be taken; a goal is optional
    #[arg(long, conflicts_with_all = ["weights", "all_goals"])]
    all_keys: bool,
    /// A digit or letter that occurs twice joins its two cells
    #[arg(long, conflicts_with_all = ["weights", "all_goals"])]
    portals: bool,
    /// A cell ^ > v < can be left only that way
    #[arg(long, conflicts_with_all = ["weights", "all_goals"])]
    arrows: bool,
    /// Numbers or small letters are heights, which a step may change by so much
    #[arg(
        long,
        value_name = "MIN:MAX",
        value_parser = change,
        allow_hyphen_values = true,
        conflicts_with_all = SYMBOLS,
        conflicts_with_all = ["weights", "weight", "stairs", "breaks", "all_goals"]
    )]
    climb: Option<RangeInclusive<f64>>,
    /// A move goes on until it can't
    #[arg(long, conflicts_with_all = JUMPS_OR_BREAKS, conflicts_with_all = ["straight", "all_goals"])]
    slide: bool,
    /// Turn or end only after MIN steps in a line, turn after MAX, and never turn about
    #[arg(
        long,
        value_name = "MIN:MAX",
        value_parser = run,
        conflicts_with_all = JUMPS_OR_BREAKS,
        conflicts_with = "all_goals"
    )]
    straight: Option<RangeInclusive<usize>>,
    /// Up to K steps may enter a wall
    #[arg(long = "break", value_name = "K", conflicts_with = "all_goals")]
    breaks: Option<usize>,
    /// Blocks of equal size are floors, and points are FLOOR,ROW,COL
    #[arg(long, conflicts_with = "all_goals")]
    floors: bool,
    /// Floors change only between two cells of this symbol (repeatable)
    #[arg(long, value_name = "SYM", requires = "floors", allow_hyphen_values = true)]
    stairs: Vec<String>,
    /// Take the best of several starts, marked or given
    #[arg(long, conflicts_with = "all_goals")]
    any_start: bool,
    /// Refuse a search whose states pass this much memory [default: 4G]
    #[arg(long, value_name = "SIZE", value_parser = memory::parse_size)]
    memory: Option<usize>,
}

impl RuleFlags {
    pub fn are_any(&self) -> bool {
        let switches =
            [self.keys, self.all_keys, self.portals, self.arrows, self.floors, self.any_start];
        self.slide
            || self.straight.is_some()
            || self.breaks.is_some()
            || self.climb.is_some()
            || switches.contains(&true)
    }

    pub fn add_to(&self, options: ReadOptions) -> ReadOptions {
        let switches: [(_, fn(_) -> _); 6] = [
            (self.keys, ReadOptions::keys),
            (self.all_keys, ReadOptions::all_keys),
            (self.portals, ReadOptions::portals),
            (self.arrows, ReadOptions::arrows),
            (self.floors, ReadOptions::floors),
            (self.any_start, ReadOptions::any_start),
        ];
        let options = switches.iter().filter(|it| it.0).fold(options, |options, it| it.1(options));
        let options = self.stairs.iter().fold(options, |options, symbol| options.stairs(symbol));
        self.climb.clone().into_iter().fold(options, ReadOptions::climb)
    }

    pub fn add_motion(&self, options: CostOptions) -> CostOptions {
        let options = if self.slide { options.slide() } else { options };
        let options = self.straight.clone().into_iter().fold(options, CostOptions::straight);
        self.breaks.into_iter().fold(options, CostOptions::break_walls)
    }

    pub fn add_memory(&self, rules: SearchOptions) -> SearchOptions {
        let limit = self.memory.or(self.are_any().then_some(memory::USUAL_LIMIT));
        limit.map(memory::within_spare).into_iter().fold(rules, SearchOptions::memory_limit)
    }
}

fn change(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    super::bounds(text, f64::NEG_INFINITY..=f64::INFINITY)
}

fn run(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let steps = super::bounds(text, 0..=usize::MAX)?;
    (*steps.end() > 0).then_some(steps).ok_or("a line has at least one step")
}
