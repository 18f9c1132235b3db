//! The flags that say which steps are allowed and what they cost.

use clap::ValueEnum;

use super::OutputFlags;
use mazer::{Corners, Cost, SearchOptions};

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
enum CostRule {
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
    /// A diagonal may pass between two walls (squeeze), beside one (graze) or none (avoid)
    /// [default: squeeze; Moving AI maps: avoid]
    #[arg(
        long,
        value_name = "RULE",
        hide_possible_values = true,
        help_heading = "Movement",
        hide_short_help = true
    )]
    corners: Option<CornerRule>,
    /// What "shortest" minimises [default: steps; Moving AI maps: distance]
    #[arg(
        long,
        value_name = "steps|distance",
        hide_possible_values = true,
        help_heading = "Movement",
        hide_short_help = true
    )]
    cost: Option<CostRule>,
}

impl MoveFlags {
    /// Whatever is not given stays as each maze has it.
    pub fn rules(&self, output: &OutputFlags) -> SearchOptions {
        let has_diagonals = self.directions.map(|count| count == DirectionCount::Eight);
        let corners = self.corners.map(|rule| match rule {
            CornerRule::Squeeze => Corners::Squeeze,
            CornerRule::Graze => Corners::Graze,
            CornerRule::Avoid => Corners::Avoid,
        });
        let cost = self
            .cost
            .map(|rule| if rule == CostRule::Steps { Cost::Steps } else { Cost::Distance });
        let rules = has_diagonals.into_iter().fold(SearchOptions::new(), SearchOptions::diagonals);
        let rules = corners.into_iter().fold(rules, SearchOptions::corners);
        let rules = cost.into_iter().fold(rules, SearchOptions::cost);
        output.threads.into_iter().fold(rules, SearchOptions::threads)
    }
}
