//! `solve --pick`: the user points at the ends of a maze in the terminal.

mod frame;
mod session;
mod view;
mod worker;

use std::io::Read;

use anyhow::{Result, bail};
use mazer::{Need, Options, Preview, Reading, for_shell};

use crate::console::Console;
use crate::input::Input;
use crate::maze_reader::{MazeReader, print_settings};
use crate::message::{Message, guarded};
use crate::screen::Stream;
use worker::Source;

/// The maze with the ends that the user picks. The inner error is about this file, or says that
/// they gave up.
pub fn pick(
    input: &Input,
    options: &Options,
    console: &Console,
) -> Result<Result<Reading, Message>> {
    // The answer may be going to a file or a pipe.
    let stream = [Stream::Stdout, Stream::Stderr].into_iter().find(|it| it.is_terminal());
    let has_size = || crossterm::terminal::size().is_ok_and(|(cols, lines)| cols > 0 && lines > 0);
    let Some(stream) = stream.filter(|_| has_size()) else {
        bail!("--pick needs a terminal; in a script, give --start and --goal");
    };
    let (source, preview) = match guarded(|| open(input, options)) {
        Ok(opened) => opened,
        Err(error) => return Ok(Err(error)),
    };
    let Some((flags, reading)) = session::run(source, preview, stream)? else {
        return Ok(Err(Message::new("no ends were picked")));
    };
    let words = flags.into_iter().flat_map(|(name, value)| [format!("--{name}"), value]);
    let words: Vec<String> = words.filter(|word| !word.is_empty()).collect();
    console.note(&input.name, &Message::new(format!("picked {}", for_shell(&words))));
    print_settings(input, &reading, console);
    Ok(MazeReader::new(options, Need::Ends).accept(input, reading, console))
}

fn open(input: &Input, options: &Options) -> Result<(Source, Preview), Message> {
    /// One byte more than the library holds of a file, so that it refuses a longer one.
    const MOST_BYTES: u64 = (1 << 30) + 1;
    let mut bytes = Vec::new();
    input.open()?.take(MOST_BYTES).read_to_end(&mut bytes).map_err(Message::new)?;
    let picture = Preview::of_picture(&bytes)?;
    let source = Source { bytes, path: input.regular_path(), options: options.clone() };
    let preview = match picture {
        Some(preview) => preview,
        None => Preview::of_walls(&source.read(options, Need::Walls)?),
    };
    Ok((source, preview))
}
