//! The flags that say which steps are allowed and what they cost.

use super::OutputFlags;
use mazer::{Corners, Cost, SearchOptions, Solver};

use super::{Choice, one_of};

const HAS_DIAGONALS: &[Choice<bool>] =
    &[("4", false, "Straight steps"), ("8", true, "Diagonal steps too")];
const CORNERS: &[Choice<Corners>] = &[
    ("squeeze", Corners::Squeeze, "Both may be walls"),
    ("graze", Corners::Graze, "One may be a wall"),
    ("avoid", Corners::Avoid, "Neither may be a wall"),
];
const COSTS: &[Choice<Cost>] = &[
    ("steps", Cost::Steps, "Every step counts 1"),
    ("distance", Cost::Distance, "A diagonal step counts the square root of 2"),
];

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct MoveFlags {
    /// Step in 4 or 8 directions [default: 4; maps: 8]
    #[arg(short, long, value_name = "4|8", value_parser = one_of(HAS_DIAGONALS), hide_possible_values = true)]
    directions: Option<bool>,
    /// A diagonal may pass between two walls (squeeze), beside one (graze) or none (avoid)
    /// [default: squeeze; maps: avoid]
    #[arg(long, value_name = "RULE", value_parser = one_of(CORNERS), hide_possible_values = true, help_heading = "Movement")]
    corners: Option<Corners>,
    /// What "shortest" minimises [default: steps; maps: distance]
    #[arg(long, value_name = "steps|distance", value_parser = one_of(COSTS), hide_possible_values = true, help_heading = "Movement")]
    cost: Option<Cost>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Movement")]
pub struct StraightenFlag {
    /// Drop each waypoint whose neighbours see each other, and measure what is left
    #[arg(long)]
    pub straighten: bool,
}

impl StraightenFlag {
    pub fn add_to<'a>(&self, solver: Solver<'a>) -> Solver<'a> {
        if self.straighten { solver.straighten() } else { solver }
    }
}

impl MoveFlags {
    /// Whatever is not given stays as each maze has it.
    pub fn rules(&self, output: &OutputFlags) -> SearchOptions {
        let rules =
            self.directions.into_iter().fold(SearchOptions::new(), SearchOptions::diagonals);
        let rules = self.corners.into_iter().fold(rules, SearchOptions::corners);
        let rules = self.cost.into_iter().fold(rules, SearchOptions::cost);
        output.threads.into_iter().fold(rules, SearchOptions::threads)
    }
}
