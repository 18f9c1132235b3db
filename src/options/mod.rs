//! Options by name, as the command line and Python give them.
//!
//! `flags` is the one table of their names, values and help. `values` parses what a user types, and
//! `choices` holds it until a [`Reader`] or a [`Solver`] is wanted.

mod choices;
mod flag;
mod flag_set;
mod flags;
mod values;

pub use flag::{Flag, Topic};
pub use flag_set::FlagSet;

use std::num::NonZeroUsize;

use crate::maze::{Direction, Directions, Grid, Movement, Notation, Order};
use crate::read::{Need, Reader};
use crate::solve::{Algorithm, Charge, SearchOptions, Solver};
use choices::Choices;

/// Why an option can't be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum OptionError {
    #[error("there is no option --{0}")]
    Unknown(String),
    #[error("invalid value '{value}' for --{name}: {expected}")]
    Invalid { name: &'static str, value: String, expected: String },
    #[error("--{0} cannot be used with --{1}")]
    Conflict(&'static str, &'static str),
    #[error("--{0} needs --{1}")]
    Lacks(&'static str, &'static str),
    #[error("--order must name each of the {count} directions once, as in --order {example}")]
    IncompleteOrder { count: usize, example: String },
    #[error("--corners is for diagonal steps, and this search takes none; they come with -d 8")]
    NoDiagonals,
}

/// How to read and search mazes, set by the names of the command's flags.
///
/// ```
/// use mazer::{Need, Options};
///
/// let mut options = Options::default();
/// options.set("wall", "0")?;
/// options.set("directions", "8")?;
/// options.set("shortest", "")?;
/// options.check()?;
/// let maze = options.reader(Need::Ends).read("10\n01".as_bytes())?.into_maze()?;
/// assert_eq!(options.solver().solve(&maze)?.path().map(|path| path.steps()), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    choices: Choices,
    given: Vec<&'static Flag>,
}

impl Options {
    /// Every option that there is.
    pub fn flags() -> &'static [Flag] {
        flags::FLAGS
    }

    /// Sets an option by its name without the dashes. A switch ignores `value`.
    ///
    /// # Errors
    ///
    /// If there is no such option, or the value doesn't suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let flag = Self::flags().iter().find(|it| it.name == name || it.alias == Some(name));
        let flag = flag.ok_or_else(|| OptionError::Unknown(name.into()))?;
        flag.apply(&mut self.choices, value).map_err(|expected| OptionError::Invalid {
            name: flag.name,
            value: value.into(),
            expected,
        })?;
        self.given.push(flag);
        Ok(())
    }

    /// Whether that option has been set.
    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|flag| flag.name == name)
    }

    /// Checks the options against each other, once all have been set.
    ///
    /// # Errors
    ///
    /// If two of them can't be combined, or one lacks another.
    pub fn check(&self) -> Result<(), OptionError> {
        for flag in &self.given {
            if let Some(other) = flag.conflicts.iter().find(|other| self.has(other)) {
                return Err(OptionError::Conflict(flag.name, other));
            } else if let Some(other) = flag.requires.filter(|other| !self.has(other)) {
                return Err(OptionError::Lacks(flag.name, other));
            }
        }
        Ok(())
    }

    /// Checks the options that depend on how a grid is searched.
    ///
    /// # Errors
    ///
    /// If an order leaves out a direction, or there is a rule for corners and no diagonal step. A
    /// [`Solver`] accepts both, but in something that a user has typed they are more likely a slip.
    pub fn check_for(&self, grid: &Grid) -> Result<(), OptionError> {
        if self.has("corners") && self.movement_on(grid) == Movement::Four {
            return Err(OptionError::NoDiagonals);
        }
        let Some(Order::List(listed)) = &self.search().order else { return Ok(()) };
        let all = self.movement_on(grid).directions();
        let allowed = self.choices.costs.moves.unwrap_or(all);
        let given: Directions = listed.iter().copied().collect();
        if given.len() == listed.len() && (given == allowed || given == all) {
            return Ok(());
        }
        let names: Vec<_> = allowed.iter().map(|it| it.name().to_lowercase()).collect();
        Err(OptionError::IncompleteOrder { count: names.len(), example: names.join(",") })
    }

    /// Which steps these options allow on a grid.
    pub fn movement_on(&self, grid: &Grid) -> Movement {
        self.search().movement_on(grid)
    }

    /// A reader under these options.
    pub fn reader(&self, need: Need) -> Reader {
        Reader::new(self.choices.read_options())
            .need(need)
            .guess(self.choices.guesses)
            .strict(self.choices.is_strict)
            .movement_of(self.search().clone())
    }

    /// A solver under these options.
    pub fn solver(&self) -> Solver {
        let solver = if self.has_costs() {
            Solver::with_costs(self.choices.costs.clone())
        } else {
            Solver::new(self.search().clone())
        };
        let solver = match self.choices.costs.moves {
            Some(moves) => solver.moves(moves.iter()),
            None => solver,
        };
        if self.choices.straightens { solver.straighten() } else { solver }
    }

    /// The options that say how to move and search.
    pub fn search(&self) -> &SearchOptions {
        &self.choices.costs.rules
    }

    /// How points are written.
    pub fn notation(&self) -> Notation {
        self.choices.notation
    }

    /// The most threads to use, if a limit was given.
    pub fn threads(&self) -> Option<NonZeroUsize> {
        self.search().threads.0
    }

    /// The heading at the start, if one was given.
    pub fn facing(&self) -> Option<Direction> {
        self.search().facing
    }

    /// Whether answers have a cost besides their length.
    pub fn shows_cost(&self) -> bool {
        self.has_weights() || self.choices.costs.turn_cost.is_some()
    }

    /// Whether the search finds a best path, and not just some path.
    pub fn finds_best(&self) -> bool {
        use Algorithm::{AStar, BreadthFirst, Dijkstra, Shortest};
        self.has_costs()
            || matches!(self.search().algorithm, Some(Shortest | BreadthFirst | AStar | Dijkstra))
    }

    /// Whether the search would find a path, and as good a one, with the ends swapped.
    pub fn is_symmetric(&self) -> bool {
        let costs = &self.choices.costs;
        let counts_turns = costs.turn_cost.is_some() || costs.wants_fewest_turns;
        let follows_wall =
            matches!(self.search().algorithm, Some(Algorithm::LeftHand | Algorithm::RightHand));
        !(self.has_weights() && costs.charge != Charge::Mean
            || counts_turns && self.facing().is_some()
            || self.given.iter().any(|flag| flag.topic == Topic::Rules)
            || costs.moves.is_some()
            || self.choices.straightens
            || follows_wall)
    }

    fn has_weights(&self) -> bool {
        self.has("weights") || self.has("weight")
    }

    fn has_costs(&self) -> bool {
        self.given.iter().any(|flag| matches!(flag.topic, Topic::Costs | Topic::Rules))
    }
}
