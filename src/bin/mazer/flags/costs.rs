//! The flags that put a price on steps and turns.

use super::order::FacingFlag;
use super::rules::RuleFlags;
use mazer::{Charge, CostOptions, ReadOptions, SearchOptions, Solver};

use super::{Choice, one_of};

const CHARGES: &[Choice<Charge>] = &[
    ("entered", Charge::Entered, "The weight of the cell entered"),
    ("mean", Charge::Mean, "The mean of both cells"),
];

#[derive(clap::Args)]
#[command(next_help_heading = "Costs")]
pub struct CostFlags {
    /// The grid's numbers are what it costs to enter a cell
    ///
    /// Negative numbers, inf and nan are walls. A grey picture's numbers are its levels.
    #[arg(long, help_heading = None)]
    weights: bool,
    /// A symbol that is open and weighs N (repeatable); other open cells weigh 1
    #[arg(long, value_name = "SYM=N", value_parser = weighted, allow_hyphen_values = true)]
    weight: Vec<(String, f64)>,
    /// What a step pays: entered, the weight of the cell entered (default), or mean, that of both
    #[arg(long, value_name = "RULE", value_parser = one_of(CHARGES), hide_possible_values = true)]
    charge: Option<Charge>,
    /// Each 90 degrees of turning costs N more
    #[arg(long, value_name = "N", value_parser = amount, allow_negative_numbers = true)]
    turn_cost: Option<f64>,
    /// Of the least-cost paths, one with the fewest turns
    #[arg(long)]
    fewest_turns: bool,
    #[command(flatten)]
    pub facing: FacingFlag,
}

impl CostFlags {
    /// Whether results get a column or a key for their cost.
    pub fn shows_cost(&self) -> bool {
        self.weights || !self.weight.is_empty() || self.turn_cost.is_some()
    }

    /// Whether a path may cost something else when it is walked backwards.
    pub fn depend_on_direction(&self) -> bool {
        let has_weights = self.weights || !self.weight.is_empty();
        let counts_turns = self.turn_cost.is_some() || self.fewest_turns;
        has_weights && self.charge != Some(Charge::Mean)
            || counts_turns && self.facing.facing.is_some()
    }

    pub fn add_to(&self, options: ReadOptions) -> ReadOptions {
        let options = if self.weights { options.weights() } else { options };
        self.weight
            .iter()
            .fold(options, |options, (symbol, weight)| options.weight(symbol, *weight))
    }

    pub fn are_any(&self) -> bool {
        self.shows_cost() || self.charge.is_some() || self.fewest_turns
    }

    pub fn solver(&self, rules: SearchOptions) -> Solver<'static> {
        if self.are_any() {
            Solver::with_costs(self.options(rules))
        } else {
            Solver::new(self.facing.add_to(rules))
        }
    }

    fn options(&self, rules: SearchOptions) -> CostOptions {
        let options =
            CostOptions::new(self.facing.add_to(rules)).turn_cost(self.turn_cost.unwrap_or(0.0));
        let options = options.charge(self.charge.unwrap_or_default());
        if self.fewest_turns { options.fewest_turns() } else { options }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Costs")]
pub struct TourFlags {
    #[command(flatten)]
    pub costs: CostFlags,
    /// A least-cost walk that visits every goal, of at most 20
    #[arg(long, conflicts_with_all = ["turn_cost", "fewest_turns"])]
    pub all_goals: bool,
    /// With --all-goals: the walk ends back at the start
    #[arg(long, requires = "all_goals")]
    round_trip: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

impl TourFlags {
    pub fn solver(&self, rules: SearchOptions) -> Solver<'static> {
        let rules = self.rules.add_memory(rules);
        if !self.all_goals && !self.rules.are_any() {
            return self.costs.solver(rules);
        }
        let options = self.rules.add_motion(self.costs.options(rules));
        let options = if self.all_goals { options.all_goals() } else { options };
        Solver::with_costs(if self.round_trip { options.round_trip() } else { options })
    }
}

pub fn amount(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok().filter(|number| (0.0..f64::INFINITY).contains(number));
    number.map(f64::abs).ok_or("expected a number from 0 up")
}

fn weighted(text: &str) -> Result<(String, f64), &'static str> {
    let (symbol, weight) = text
        .rsplit_once('=')
        .filter(|it| !it.0.is_empty())
        .ok_or("expected a symbol and its weight, such as '~=5'")?;
    Ok((symbol.into(), amount(weight)?))
}
