//! What the command says about arguments that it can't parse.

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::console::{Console, Status, escaped, print_error};
use crate::help::whole_command;
use crate::message::Message;
use crate::wording::for_shell;

/// So many letters may be wrong in a flag that is taken for a slip of the pen.
const MOST_SLIPS: usize = 2;

/// Prints help or a version, which clap hands over as errors, or explains a true one.
pub fn report(mut error: clap::Error, console: &mut Console) -> Result<()> {
    if error.use_stderr() {
        console.earn(Status::Error);
    }
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return Ok(whole_command().try_get_matches().err().unwrap_or(error).print()?);
    }
    let text_of = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        _ => String::new(),
    };
    let [word, flag, suggested] =
        [ContextKind::InvalidSubcommand, ContextKind::InvalidArg, ContextKind::SuggestedArg]
            .map(text_of);
    if word.contains(['.', '/']) || word == "-" || std::path::Path::new(&word).is_file() {
        let hint =
            format!("to solve it, run: mazer solve {}", for_shell(std::slice::from_ref(&word)));
        console.report(
            Status::Error,
            "",
            &Message::new(format!("{word} is no command")).hint(hint),
        );
        return Ok(());
    } else if error.kind() == ErrorKind::UnknownArgument && flag.starts_with("--") {
        let owners = commands_with(&flag[2..]);
        if !owners.is_empty() || !is_slip_for(&flag, &suggested) {
            // The usage line would repeat the suggestion.
            for kind in [ContextKind::SuggestedArg, ContextKind::Suggested, ContextKind::Usage] {
                error.remove(kind);
            }
        }
        if !owners.is_empty() {
            let tip = format!("that is a flag of {}", owners.join(", "));
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
    }
    // The message quotes the arguments, and those may be any file's name.
    let lines: Vec<String> = error.to_string().lines().map(escaped).collect();
    print_error(&format!("mazer: {}\n", lines.join("\n").trim_start_matches("error: ")));
    Ok(())
}

fn commands_with(flag: &str) -> Vec<String> {
    let has_it = |command: &&clap::Command| {
        command.get_arguments().any(|it| it.get_long() == Some(flag) && !it.is_hide_set())
    };
    whole_command().get_subcommands().filter(has_it).map(|it| it.get_name().into()).collect()
}

/// clap suggests any flag that has enough of the same letters.
fn is_slip_for(typed: &str, flag: &str) -> bool {
    let [typed, flag] = [typed, flag].map(|it| it.trim_start_matches('-'));
    let slips = strsim::damerau_levenshtein(typed, flag);
    !flag.is_empty()
        && (slips <= MOST_SLIPS.min(typed.len() / 4)
            || flag.starts_with(typed)
            || typed.starts_with(flag))
}
