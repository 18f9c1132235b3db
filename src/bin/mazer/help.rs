//! Prints the short and the long help, and says what is wrong with a command line.

use std::fmt::Write as _;
use std::io::Write as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, CommandFactory, Parser};

use crate::console::{Console, Status, print_error};
use crate::flags::offer_every_option;

/// Prints what clap has to say. It hands over help and the version as errors too.
pub fn report(error: clap::Error, console: &mut Console) -> anyhow::Result<()> {
    offer_every_option();
    let error = crate::Cli::try_parse().err().unwrap_or(error);
    if error.use_stderr() {
        console.earn(Status::Error);
    }
    match error.kind() {
        ErrorKind::DisplayHelp => {
            return Ok(write!(anstream::stdout(), "{}", asked_for().render_help().ansi())?);
        }
        ErrorKind::DisplayVersion | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            return Ok(error.print()?);
        }
        _ => {}
    }
    if let Some((typed, meant)) = mistaken_flag(&error) {
        print_error(&format!("mazer: there is no {typed}; you may mean {meant}\n"));
        return Ok(());
    }
    // The message quotes the arguments, and those may be any file's name.
    error.to_string().lines().for_each(|line| print_error(&(mazer::escaped(line) + "\n")));
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && (word.contains('.') || std::path::Path::new(word).is_file())
    {
        print_error(&format!("\nTo solve that file, run: mazer solve {}\n", mazer::escaped(word)));
    }
    Ok(())
}

/// The flag that was typed and the one that was meant, if it is a usual mistake and the command has
/// the right one.
fn mistaken_flag(error: &clap::Error) -> Option<(&'static str, &'static str)> {
    /// Each mistake, what to type, and the name of that flag.
    const MISTAKES: [(&str, &str, &str); 6] = [
        ("--from", "--start ROW,COL", "start"),
        ("--to", "--goal ROW,COL", "goal"),
        ("--end", "--goal ROW,COL", "goal"),
        ("--diagonal", "-d 8", "directions"),
        ("--diagonals", "-d 8", "directions"),
        ("--json", "-f json", "format"),
    ];
    let Some(ContextValue::String(unknown)) = error.get(ContextKind::InvalidArg) else {
        return None;
    };
    let (typed, meant, name) = MISTAKES.into_iter().find(|it| it.0 == unknown)?;
    let command = whole_command();
    let subcommand = command.find_subcommand(std::env::args_os().nth(1)?)?;
    let flag = subcommand.get_arguments().find(|it| it.get_long() == Some(name))?;
    let has_json = || flag.get_possible_values().iter().any(|it| it.get_name() == "json");
    (name != "format" || has_json()).then_some((typed, meant))
}

/// The command with every flag, as the manual page and the completions show it.
pub fn whole_command() -> Command {
    offer_every_option();
    let mut command = crate::Cli::command();
    command.build();
    command.mut_subcommands(|subcommand| {
        let useless = useless_to(subcommand.get_name());
        subcommand.mut_args(|flag| {
            let is_useless = flag.get_long().is_some_and(|name| useless.contains(&name));
            flag.hide(is_useless)
        })
    })
}

/// The command whose help was asked for, with its examples first and a line for each flag.
fn asked_for() -> Command {
    let whole = whole_command();
    let mut words = std::env::args_os().skip(1).filter(|word| word != "help");
    let command =
        words.next().and_then(|name| whole.find_subcommand(name)).unwrap_or(&whole).clone();
    let text = command.get_after_long_help().map(ToString::to_string).unwrap_or_default();
    let (examples, rest) = text.split_once("\n\n").unwrap_or((&text, ""));
    let command = command
        .help_template("{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}");
    let command = command
        .after_long_help(None)
        .mut_arg("help", |it| it.help("Print the usual flags, or with --help all"));
    if std::env::args_os().any(|word| word == "-h") {
        return short(command, examples);
    }
    let mut after: String = command.get_arguments().map(table_of_values).collect();
    after.push_str(rest);
    let with_all_its_help = |flag: Arg| {
        let help = flag
            .get_long_help()
            .filter(|_| flag.get_id() != "help")
            .map(|it| it.to_string().replace("\n\n", ". "));
        let has_table = !table_of_values(&flag).is_empty();
        let flag = if has_table { flag.hide_possible_values(true) } else { flag };
        help.into_iter().fold(flag, Arg::help)
    };
    command.before_help(examples.to_owned()).after_help(after).mut_args(with_all_its_help)
}

/// Fits one screen, since it has only the first examples, and no flag that stands under a heading.
fn short(command: Command, examples: &str) -> Command {
    const EXAMPLES: usize = 2;
    let examples: Vec<&str> = examples.lines().skip(1).take(EXAMPLES).collect();
    command.before_help(examples.join("\n")).mut_args(|flag| {
        let is_rare = flag.get_help_heading().is_some() || flag.is_hide_set();
        flag.hide(is_rare).hide_possible_values(true)
    })
}

/// Lists the values of a flag with their help, if it has such and doesn't hide them.
fn table_of_values(flag: &Arg) -> String {
    let values =
        if flag.is_hide_possible_values_set() { Vec::new() } else { flag.get_possible_values() };
    let mut table = String::new();
    for value in &values {
        value.get_help().inspect(|help| _ = writeln!(table, "  {:12} {help}", value.get_name()));
    }
    match flag.get_long() {
        Some(name) if !table.is_empty() => format!("Values of --{name}:\n{table}\n"),
        _ => String::new(),
    }
}

/// The flags that a command shares with others, but can't act on in any of its formats.
fn useless_to(command: &str) -> &'static [&'static str] {
    match command {
        "route" => &["color", "no-filename"],
        "distances" => &["color", "no-filename", "with-filename", "axes"],
        "paths" => &["no-filename"],
        "count" | "info" => &["color"],
        "check" => &["color", "no-filename", "with-filename"],
        "generate" | "convert" | "judge" => &["no-filename", "with-filename"],
        _ => &[],
    }
}
