//! The flags that say which steps are allowed and what they cost.

use clap::ValueEnum;

use super::OutputFlags;
use crate::maze::{Corners, Cost, Grid, Movement, Units};
use crate::parse::Diagnostic;
use crate::solve::SearchOptions;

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

#[derive(clap::Args, Default)]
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
    pub cost: Option<CostRule>,
}

impl MoveFlags {
    pub fn corners(&self, grid: &Grid) -> Corners {
        self.corners_or(grid.default_rules().movement)
    }

    fn corners_or(&self, usual: Movement) -> Corners {
        match (self.corners, usual) {
            (Some(CornerRule::Graze), _) => Corners::Graze,
            (Some(CornerRule::Avoid), _) => Corners::Avoid,
            (None, Movement::Eight(usual)) => usual,
            (Some(CornerRule::Squeeze) | None, _) => Corners::Squeeze,
        }
    }

    /// The movement that is asked for, as it is on a grid with no rules of its own.
    pub fn before_reading(&self) -> SearchOptions {
        match self.directions {
            Some(DirectionCount::Eight) => {
                SearchOptions::new().movement(Movement::Eight(self.corners_or(Movement::Four)))
            }
            _ => SearchOptions::new(),
        }
    }

    pub fn options(&self, grid: &Grid, output: &OutputFlags) -> Result<SearchOptions, Diagnostic> {
        let usual = grid.default_rules();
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
