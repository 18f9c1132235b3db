//! The flags that several commands share. Each group is resolved once, into the library's options.

mod costs;
mod drawing;
mod moves;
mod order;
mod output;
mod reading;
mod rules;

pub use costs::{CostFlags, TourFlags};
pub use drawing::{PictureFlags, StyleFlag, TOO_WIDE};
pub use moves::{MoveFlags, StraightenFlag};
pub use order::OrderFlag;
pub use output::{JsonFlag, OutputFlags};
pub use reading::{CasesFlag, EndFlags, ReadFlags};

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazer::{Algorithm, Need, ReadOptions, Reader, SearchOptions};

/// One value of a flag: its name, what it stands for, and its help.
pub type Choice<T> = (&'static str, T, &'static str);

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [Choice<T>],
) -> impl TypedValueParser<Value = T> {
    let values = choices.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    let meaning = |name: String| choices.iter().find(|it| it.0 == name).map(|it| it.1);
    PossibleValuesParser::new(values).try_map(move |name| meaning(name).ok_or("no such value"))
}

/// `MIN:MAX`, where an end that is left out is that of `widest`.
pub fn bounds<T: FromStr + PartialOrd + Copy>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, &'static str> {
    let end = |text: &str, or: &T| if text.is_empty() { Some(*or) } else { text.parse().ok() };
    let ends =
        text.split_once(':').and_then(|it| end(it.0, widest.start()).zip(end(it.1, widest.end())));
    let ends = ends.filter(|(min, max)| widest.contains(min) && min <= max);
    ends.map(|(min, max)| min..=max)
        .ok_or("expected MIN:MAX with the smaller first, such as 3:12, 3: or :12")
}

// All that a command needs to read a maze and move in it. (A doc comment would end up in --help.)
#[derive(clap::Args)]
pub struct MazeFlags {
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    ends: EndFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl MazeFlags {
    pub fn rules(&self) -> SearchOptions {
        self.moves.rules(&self.output)
    }

    /// The rules of a command whose only choice of algorithm is `--shortest`.
    pub fn rules_for(&self, shortest: bool) -> SearchOptions {
        if shortest { self.rules().algorithm(Algorithm::Shortest) } else { self.rules() }
    }

    pub fn reader(&self, need: Need, costs: Option<&CostFlags>) -> Reader {
        self.reader_with(self.options(need), costs)
    }

    /// For a command that answers for each case, and the same in both directions unless `costs` don't.
    pub fn reader_of_cases(
        &self,
        need: Need,
        costs: Option<&CostFlags>,
        cases: &CasesFlag,
    ) -> Reader {
        let options = cases.add_to(self.options(need));
        let is_symmetric = !costs.is_some_and(CostFlags::depend_on_direction);
        self.reader_with(options, costs).one_maze(false).either_direction(is_symmetric)
    }

    /// For a command that describes each case, with or without its ends.
    pub fn reader_of_walls(&self, has_weights: bool, cases: &CasesFlag) -> Reader {
        let options = cases.add_to(self.options(Need::EndsIfAny));
        let options = if has_weights { options.weights() } else { options };
        self.reader_with(options, None).one_maze(false).either_direction(true)
    }

    /// For a command that follows rules, and answers for each case if it has that flag.
    pub fn reader_of_walks(&self, tour: &TourFlags, cases: Option<&CasesFlag>) -> Reader {
        let options = tour.rules.add_to(self.options(Need::Ends));
        let options = cases.into_iter().fold(options, |options, cases| cases.add_to(options));
        let is_symmetric = !tour.costs.depend_on_direction() && !tour.rules.are_any();
        (self.reader_with(options, Some(&tour.costs)))
            .either_direction(cases.is_some() && is_symmetric)
            .offer_rules(!tour.all_goals)
    }

    fn options(&self, need: Need) -> ReadOptions {
        self.ends.options(&self.output).need(need)
    }

    fn reader_with(&self, options: ReadOptions, costs: Option<&CostFlags>) -> Reader {
        let options = costs.into_iter().fold(options, |options, costs| costs.add_to(options));
        self.ends.read.reader(options).rules(self.rules())
    }
}
