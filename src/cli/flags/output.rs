//! The flags that every command has: where results go, how they are labelled, and the threads.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{ColorChoice, ValueEnum};

use crate::cli::console::Console;
use crate::cli::input::Input;
use crate::cli::output::Output;
use crate::cli::sink::Sink;

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct OutputFlags {
    /// Write to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print only errors; the exit status is the answer
    #[arg(short, long)]
    quiet: bool,
    /// Name the file in each result, even if there is only one
    #[arg(short = 'H', long, overrides_with = "no_filename", hide_short_help = true)]
    with_filename: bool,
    /// Don't name the file, even if there are several
    #[arg(long, overrides_with = "with_filename", hide_short_help = true)]
    no_filename: bool,
    /// When to use colour; auto means on a terminal, unless `NO_COLOR` is set
    #[arg(long, value_name = "WHEN", default_value = "auto", hide_short_help = true)]
    color: ColorChoice,
    /// Use at most N threads; results never depend on it [default: all cores]
    #[arg(short = 'j', long, value_name = "N", hide_short_help = true)]
    pub threads: Option<NonZeroUsize>,
}

impl OutputFlags {
    /// `given`, else the format that the output file's extension names, else `None`.
    /// `json` is the name of the command's JSON format.
    pub fn format<F: ValueEnum>(&self, given: Option<F>, json: &str) -> Result<Option<F>> {
        let extension = self.output.as_deref().and_then(Path::extension).and_then(OsStr::to_str);
        let extension = extension.unwrap_or_default().to_ascii_lowercase();
        let name = match &*extension {
            _ if given.is_some() => return Ok(given),
            "png" | "svg" | "csv" | "npy" => &extension,
            "json" => json,
            "map" => "movingai",
            _ => return Ok(None),
        };
        let refusal = || format!("this command writes no .{extension} files; choose a --format");
        F::from_str(name, false).ok().with_context(refusal).map(Some)
    }

    pub fn names_files(&self, inputs: &[Input]) -> bool {
        self.with_filename || inputs.len() > 1 && !self.no_filename
    }

    /// What begins a line about `input`, which is one of `inputs`.
    pub fn prefix(&self, input: &Input, inputs: &[Input]) -> String {
        if self.names_files(inputs) { format!("{}\t", input.name) } else { String::new() }
    }

    pub fn open<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a Input<'a>>,
        console: &mut Console,
    ) -> Result<Output> {
        console.is_quiet = self.quiet;
        let sink = match self.output.as_deref().filter(|path| path.as_os_str() != "-") {
            Some(path) => Sink::open(path, inputs)?,
            None if self.quiet => Sink::Nowhere,
            None => Sink::Stdout(std::io::stdout()),
        };
        Ok(Output::new(sink, self.color))
    }
}
