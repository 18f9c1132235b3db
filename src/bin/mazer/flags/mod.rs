//! The flags that several commands share.

mod answer;
mod drawing;
mod making;
mod medium;
mod options;
mod output;

pub use answer::AnswerFlags;
pub use drawing::{PictureFlags, StyleFlag, TOO_WIDE};
pub use making::{Size, fresh_seed};
pub use medium::{Medium, Use};
pub use options::{OptionFlags, TakesOptions, offer_every_option, require_four_directions};
pub use output::{JsonFlag, Naming, OutputFlags};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// One value of a flag: its name, what it stands for, and its help.
pub type Choice<T> = (&'static str, T, &'static str);

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [Choice<T>],
) -> impl TypedValueParser<Value = T> {
    let values = choices.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    let meaning = |name: String| choices.iter().find(|it| it.0 == name).map(|it| it.1);
    PossibleValuesParser::new(values).try_map(move |name| meaning(name).ok_or("no such value"))
}
