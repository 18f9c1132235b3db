//! Where results go: stdout, a file that is written whole or not at all, or nowhere.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use clap::{ColorChoice, ValueEnum};
use same_file::Handle;

use super::console::Console;
use super::input::Input;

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
            "png" | "svg" | "csv" => &extension,
            "json" => json,
            "map" => "movingai",
            _ => return Ok(None),
        };
        let format = F::from_str(name, false).ok();
        format
            .with_context(|| {
                format!("this command writes no .{extension} files; choose a --format")
            })
            .map(Some)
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
            Some(path) => open_file(path, inputs)?,
            None if self.quiet => Sink::Nowhere,
            None => Sink::Stdout(io::stdout()),
        };
        let is_terminal = match &sink {
            Sink::Stdout(stdout) => stdout.is_terminal(),
            Sink::Device(file) => file.is_terminal(),
            Sink::File(_) | Sink::Nowhere => false,
        };
        let is_colored = match self.color {
            ColorChoice::Auto => {
                is_terminal && anstream::stdout().current_choice() != anstream::ColorChoice::Never
            }
            choice => choice == ColorChoice::Always,
        };
        Ok(Output { writer: BufWriter::with_capacity(64 << 10, sink), is_terminal, is_colored })
    }
}

fn open_file<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Input<'a>>) -> Result<Sink> {
    let about = || path.display().to_string();
    let Ok(metadata) = fs::metadata(path) else {
        return Ok(Sink::File(AtomicWriteFile::open(path).with_context(about)?));
    };
    if metadata.is_file() {
        let handle = Handle::from_path(path).with_context(about)?;
        if inputs.into_iter().any(|input| input.is_same_file(&handle)) {
            bail!("{}: the output would overwrite an input", about());
        }
    }
    // `/dev/stdout` may lead to a regular file, but not to one that is ours to replace.
    if !metadata.is_file() || path == Path::new("/dev/stdout") || path.starts_with("/dev/fd") {
        return Ok(Sink::Device(File::options().append(true).open(path).with_context(about)?));
    }
    let behind_links = fs::canonicalize(path).with_context(about)?;
    Ok(Sink::File(AtomicWriteFile::open(behind_links).with_context(about)?))
}

pub struct Output {
    pub writer: BufWriter<Sink>,
    pub is_terminal: bool,
    pub is_colored: bool,
}

impl Output {
    /// Whether there is no point in producing results.
    pub fn is_discarded(&self) -> bool {
        matches!(self.writer.get_ref(), Sink::Nowhere)
    }

    /// The terminal's lines and columns.
    pub fn terminal_size(&self) -> Option<(usize, usize)> {
        let (cols, rows) = self.is_terminal.then(crossterm::terminal::size)?.ok()?;
        (cols > 0).then_some((rows.into(), cols.into()))
    }

    pub fn refuse_terminal_for_png(&self) -> Result<()> {
        if self.is_terminal {
            bail!("a PNG can't be shown in a terminal; use -o maze.png");
        }
        Ok(())
    }

    /// Without this, a file stays as it was.
    pub fn commit(self) -> Result<()> {
        match self.writer.into_inner().map_err(io::IntoInnerError::into_error)? {
            Sink::File(file) => Ok(file.commit()?),
            mut sink => Ok(sink.flush()?),
        }
    }

    /// Answers for each input in turn; `answer` says whether it had a result. If none had, an
    /// existing file is worth more than the list of errors, and stays.
    pub fn answer_each(
        mut self,
        inputs: &[Input],
        mut answer: impl FnMut(&Input, &mut Self) -> Result<bool>,
    ) -> Result<()> {
        let mut has_result = false;
        for input in inputs {
            has_result |= answer(input, &mut self)?;
            // Keeps results in step with the messages on stderr.
            self.writer.flush()?;
        }
        if has_result { self.commit() } else { Ok(()) }
    }
}

pub enum Sink {
    Stdout(io::Stdout),
    File(AtomicWriteFile),
    Device(File),
    Nowhere,
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::File(file) => file.write(bytes),
            Self::Device(file) => file.write(bytes),
            Self::Nowhere => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.flush(),
            Self::File(_) | Self::Device(_) | Self::Nowhere => Ok(()),
        }
    }
}
