//! Turns the library's table of options into the flags of a command.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};
use mazer::{Flag, FlagSet, Grid, Movement, Options, Topic};

use crate::message::Message;

/// Says which of the library's options a command takes.
pub trait TakesOptions {
    const FLAGS: FlagSet;
}

/// Building the flags that nobody has typed would take a tenth of a short run, so at first only
/// those are offered that may be on the command line.
static OFFERS_EVERY_OPTION: AtomicBool = AtomicBool::new(false);

/// Help, completions and the suggestions in an error need them all.
pub fn offer_every_option() {
    OFFERS_EVERY_OPTION.store(true, Relaxed);
}

fn offered(taken: FlagSet) -> impl Iterator<Item = &'static Flag> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.filter(|word| word.starts_with('-')).collect();
    let may_name = |word: &str, flag: &Flag| match word.strip_prefix("--") {
        Some(long) => {
            long.starts_with(flag.name) || flag.alias.is_some_and(|it| long.starts_with(it))
        }
        None => flag.short.is_some_and(|letter| word.contains(letter)),
    };
    taken.flags().filter(move |flag| {
        OFFERS_EVERY_OPTION.load(Relaxed) || words.iter().any(|word| may_name(word, flag))
    })
}

pub struct OptionFlags<C>(Options, PhantomData<C>);

impl<C> Deref for OptionFlags<C> {
    type Target = Options;

    fn deref(&self) -> &Options {
        &self.0
    }
}

/// Refuses the format `udlr` where a step may be diagonal, whether or not this path has one.
pub fn require_four_directions(options: &Options, grid: &Grid) -> Result<(), Message> {
    if options.movement_on(grid) == Movement::Four {
        return Ok(());
    }
    Err(Message::new("-f udlr has no letters for diagonal steps").hint("use -f moves, or -d 4"))
}

fn heading(topic: Topic) -> &'static str {
    match topic {
        Topic::Movement => "Movement",
        Topic::Reading => "Reading the maze",
        Topic::Pictures => "Reading a picture",
        Topic::Points => "Points (but not in JSON or .scen files)",
        Topic::Costs => "Costs",
        Topic::Rules => "Rules",
        _ => "Searching",
    }
}

fn argument(flag: &'static Flag) -> Arg {
    let argument = Arg::new(flag.name)
        .long(flag.name)
        .short(flag.short)
        .visible_aliases(flag.alias)
        .help(flag.help.lines().next())
        .long_help(flag.help)
        .help_heading((!flag.is_common).then(|| heading(flag.topic)));
    let Some(value_name) = flag.value_name else { return argument.action(ArgAction::SetTrue) };
    let action = if flag.is_repeatable { ArgAction::Append } else { ArgAction::Set };
    argument.value_name(value_name).action(action).allow_hyphen_values(true)
}

impl<C: TakesOptions> clap::Args for OptionFlags<C> {
    fn augment_args(command: Command) -> Command {
        command.args(offered(C::FLAGS).map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: TakesOptions> clap::FromArgMatches for OptionFlags<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Options::default(), PhantomData);
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let refuse = |error| clap::Error::raw(ErrorKind::ValueValidation, error);
        let is_given = |it: &&Flag| matches.value_source(it.name) == Some(ValueSource::CommandLine);
        for flag in offered(C::FLAGS).filter(is_given) {
            for value in matches.get_raw(flag.name).into_iter().flatten() {
                self.0.set(flag.name, &value.to_string_lossy()).map_err(refuse)?;
            }
        }
        self.0.check().map_err(refuse)
    }
}
