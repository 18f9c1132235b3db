//! Everything that goes to stderr, and the exit status earned so far.

use std::fmt::Write as _;
use std::io::{self, Write as _};

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::wording::for_shell;
use crate::parse::{Diagnostic, Offer, Place};

/// The highest that any file earns is the run's.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Yes,
    No,
    Error,
}

/// A fault in one file that ends the whole run.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {diagnostic}")]
pub struct FileError {
    pub name: String,
    pub diagnostic: Diagnostic,
}

#[derive(Default)]
pub struct Console {
    status: Status,
    pub is_quiet: bool,
}

impl Console {
    pub fn status(&self) -> Status {
        self.status
    }

    pub fn earn(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// `name` is the file that it is about, or empty.
    pub fn note(&self, name: &str, note: &Diagnostic) {
        if !self.is_quiet {
            say(name, "note: ", note);
        }
    }

    /// Explains an answer of no.
    pub fn no(&mut self, name: &str, why: &Diagnostic) {
        self.earn(Status::No);
        if !self.is_quiet {
            say(name, "", why);
        }
    }

    pub fn error(&mut self, name: &str, error: &Diagnostic) {
        self.earn(Status::Error);
        say(name, "", error);
    }

    pub fn report_fatal(&mut self, error: &anyhow::Error) {
        match (error.downcast_ref::<FileError>(), error.downcast_ref::<io::Error>()) {
            (Some(FileError { name, diagnostic }), _) => self.error(name, diagnostic),
            // Failed reads are reported with their file, so this one is a write.
            (_, Some(_)) => self.error("", &Diagnostic::new(format!("can't write: {error:#}"))),
            _ => self.error("", &Diagnostic::new(format!("{error:#}"))),
        }
    }

    pub fn report_usage(&mut self, error: &clap::Error) -> Result<()> {
        if error.use_stderr() {
            self.earn(Status::Error);
        }
        if !error.use_stderr()
            || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        {
            return Ok(error.print()?);
        }
        if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
            && (word.contains(['.', '/']) || word == "-" || std::path::Path::new(word).is_file())
        {
            let hint =
                format!("to solve it, run: mazer solve {}", for_shell(std::slice::from_ref(word)));
            say("", "", &Diagnostic::new(format!("{word} is no command")).hint(hint));
            return Ok(());
        }
        // It quotes the arguments, and those may be any file's name.
        let lines: Vec<String> = error.to_string().lines().map(escaped).collect();
        print_error(&format!("mazer: {}\n", lines.join("\n").trim_start_matches("error: ")));
        Ok(())
    }
}

fn say(name: &str, label: &str, diagnostic: &Diagnostic) {
    let about = match diagnostic.place {
        Some(Place { line, column }) => format!("{name}:{line}:{column}: "),
        None if name.is_empty() => String::new(),
        None => format!("{name}: "),
    };
    let mut text = escaped(&format!("mazer: {about}{label}{}", diagnostic.message));
    if let Some(hint) = &diagnostic.hint {
        _ = write!(text, "\n  hint: {}", escaped(hint));
    }
    let flags = |offer: &Offer| escaped(&for_shell(&offer.flags));
    let width =
        diagnostic.readings.iter().map(|it| flags(it).chars().count().min(60)).max().unwrap_or(0);
    for offer in &diagnostic.readings {
        _ = write!(text, "\n    {:width$}  # {}", flags(offer), offer.outcome);
    }
    print_error(&(text + "\n"));
}

fn print_error(text: &str) {
    // If stderr is gone, there is nobody left to tell.
    _ = io::stderr().write_all(text.as_bytes());
}

/// With every control character spelled out, so that it can't steer a terminal or split a column.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}
