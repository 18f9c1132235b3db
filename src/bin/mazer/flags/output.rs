//! The flags that every command has: where results go, and how they are labelled.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ColorChoice, ValueEnum};

use super::{Medium, Use};
use crate::console::Console;
use crate::input::Input;
use crate::output::Output;
use crate::sink::Sink;

/// Whether somebody who names such a file expects a format of its own, and not mazer's plain text.
fn is_never_text(extension: &str) -> bool {
    const EXTENSIONS: &str = "png svg npy jpg jpeg jfif jxl jp2 gif bmp webp pbm pgm ppm pnm pam tif \
        tiff heic heif avif ico tga qoi apng psd xcf svgz emf wmf dxf pdf ps eps ai xps doc docx \
        odt odg ods odp rtf xls xlsx ppt pptx epub htm html mp4 webm npz num maz asc yaml yml";
    EXTENSIONS.split(' ').any(|it| it == extension)
}

/// Whether a file with that extension may hold that format. Other text may go under any name that
/// promises no picture or document.
fn agree(format: &str, extension: &str) -> bool {
    let own: &[&str] = match format {
        "jpg" => &["jpg", "jpeg", "jfif"],
        "svg" => &["svg", "htm", "html"],
        "json" | "matrix" | "graph" => &["json"],
        "movingai" => &["map"],
        "png" | "gif" | "pdf" | "npy" | "csv" => &[format],
        _ => return !is_never_text(extension),
    };
    let is_named = is_never_text(extension) || ["json", "csv", "map"].contains(&extension);
    own.contains(&extension) || !(is_named || extension == "txt" && is_never_text(format))
}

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
    #[arg(short = 'H', long, overrides_with = "no_filename", help_heading = "Output")]
    with_filename: bool,
    /// Don't name the file, even if there are several
    #[arg(long, overrides_with = "with_filename", help_heading = "Output")]
    no_filename: bool,
    /// When to use colour; auto means on a terminal, unless `NO_COLOR` is set
    #[arg(long, value_name = "WHEN", default_value_t, help_heading = "Output")]
    color: ColorChoice,
}

/// Whether the results of a command, in one of its formats, say which file they are about.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Never,
    /// They do if there are several files, unless a flag says otherwise.
    Optional,
    Always,
}

impl Naming {
    /// For a command whose JSON has a key for the file, and whose text may have a column for it.
    pub fn always_if(is_json: bool) -> Self {
        if is_json { Self::Always } else { Self::Optional }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TextFormat {
    /// Columns with tabs between
    Text,
    /// One object a line
    Json,
}

// For a command that prints only text. (A doc comment would end up in --help.)
#[derive(clap::Args)]
pub struct JsonFlag {
    /// What to print; text by default
    #[arg(short, long)]
    format: Option<TextFormat>,
}

impl JsonFlag {
    /// Whether to print JSON. The output's extension is ignored, since scripts may write text under
    /// any name.
    pub fn is_set(&self, output: &OutputFlags) -> Result<bool> {
        let extension = output.extension();
        ensure!(!is_never_text(&extension), "this command writes text, not .{extension} files");
        Ok(self.format.is_some() && output.format(self.format, "json")? == Some(TextFormat::Json))
    }
}

impl OutputFlags {
    /// The format that was `given`, or else the one that the output file's extension names. `json`
    /// is what this command calls its JSON format.
    pub fn format<F: ValueEnum>(&self, given: Option<F>, json: &str) -> Result<Option<F>> {
        let extension = self.extension();
        if let Some(given) = given {
            let value = given.to_possible_value().expect("no format is hidden");
            let name = value.get_name();
            ensure!(
                agree(name, &extension),
                "-f {name} writes no .{extension} file; change one or the other"
            );
            return Ok(Some(given));
        }
        let name = match &*extension {
            "jpeg" => "jpg",
            "json" => json,
            "map" => "movingai",
            own if own == "csv" || own == "c" || is_never_text(own) => own,
            _ => return Ok(None),
        };
        let refusal = || format!("this command writes no .{extension} files; choose a --format");
        F::from_str(name, false).ok().with_context(refusal).map(Some)
    }

    fn extension(&self) -> String {
        let extension = self.output.as_deref().and_then(Path::extension).and_then(OsStr::to_str);
        extension.unwrap_or_default().to_ascii_lowercase()
    }

    /// Whether results name `input`, which is one of `inputs` or a case in one.
    pub fn names(&self, input: &Input, inputs: &[Input]) -> bool {
        self.with_filename || (inputs.len() > 1 || input.is_case()) && !self.no_filename
    }

    /// What begins a line about `input`, which is one of `inputs`.
    pub fn prefix(&self, input: &Input, inputs: &[Input]) -> String {
        if self.names(input, inputs) { format!("{}\t", input.name) } else { String::new() }
    }

    /// Opens the output for results of that kind, unless a flag asks for what they can't show.
    pub fn open<'a>(
        &self,
        medium: Medium,
        naming: Naming,
        inputs: impl IntoIterator<Item = &'a Input<'a>>,
        console: &mut Console,
    ) -> Result<Output> {
        let Self { output, quiet, with_filename, no_filename, color } = self;
        let is_given = *color == ColorChoice::Always;
        medium.check([Use { flag: "--color always", is_given, media: &[Medium::Characters] }])?;
        ensure!(
            !(*with_filename && naming == Naming::Never),
            "this format has no place for a file's name; leave out --with-filename"
        );
        ensure!(
            !(*no_filename && naming == Naming::Always),
            "this format always names the file; leave out --no-filename"
        );
        console.is_quiet = *quiet;
        console.output_file.clone_from(output);
        let sink = match output.as_deref().filter(|path| path.as_os_str() != "-") {
            Some(path) => Sink::open(path, inputs)?,
            None if *quiet => Sink::Nowhere,
            None => Sink::Stdout(std::io::stdout()),
        };
        Ok(Output::new(sink, *color))
    }
}
