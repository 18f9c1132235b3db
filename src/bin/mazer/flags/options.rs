//! Turns the library's table of options into the flags of a command.

use std::marker::PhantomData;
use std::ops::Deref;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};
use mazer::{Flag, FlagSet, Grid, Movement, Options, Topic};

use crate::message::Message;

/// Says which of the library's options a command takes.
pub trait TakesOptions {
    const FLAGS: FlagSet;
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
        command.args(C::FLAGS.flags().map(argument))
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
        for flag in C::FLAGS.flags().filter(is_given) {
            for value in matches.get_raw(flag.name).into_iter().flatten() {
                self.0.set(flag.name, &value.to_string_lossy()).map_err(refuse)?;
            }
        }
        self.0.check().map_err(refuse)
    }
}
