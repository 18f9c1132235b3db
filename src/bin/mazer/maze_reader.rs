//! Reads the mazes of a command under its options, and says on stderr how they were read.

use std::{io, iter};

use mazer::{Mazes, Need, Options, Reader, Reading};

use crate::console::Console;
use crate::input::Input;
use crate::message::{Message, guarded};

pub struct MazeReader<'a> {
    reader: Reader,
    options: &'a Options,
}

impl<'a> MazeReader<'a> {
    pub fn new(options: &'a Options, need: Need) -> Self {
        Self { reader: options.reader(need), options }
    }

    /// For a command that can follow rules. A tour can't.
    pub fn offering_rules(self) -> Self {
        Self { reader: self.reader.offer_rules(!self.options.has("all-goals")), ..self }
    }

    /// Reads a file as one maze, and prints the notes on it.
    pub fn read(&self, input: &Input, console: &Console) -> Result<Reading, Message> {
        let reading = guarded(|| match input.path() {
            Some(path) => Ok(self.reader.read_path(path)?),
            None => Ok(self.reader.read(io::stdin().lock())?),
        })?;
        print_settings(input, &reading, console);
        self.accept(input, reading, console)
    }

    /// Reads a file that may hold several mazes.
    pub fn read_all(&self, input: &Input) -> Result<Mazes<'static>, Message> {
        guarded(|| match input.path() {
            Some(path) => Ok(self.reader.read_all_at(path)?),
            None => Ok(self.reader.read_all(io::stdin().lock())?),
        })
    }

    /// Prints the notes on one maze. It is refused if the options don't suit it, or the output would
    /// destroy a part of it.
    pub fn accept(
        &self,
        input: &Input,
        reading: Reading,
        console: &Console,
    ) -> Result<Reading, Message> {
        self.options.check_for(reading.grid())?;
        if let Some((picture, output)) = reading.picture_file().zip(console.output_file.as_ref())
            && output.is_file()
            && same_file::is_same_file(picture, output).unwrap_or(false)
        {
            return Err(Message::new("the output would overwrite the map's own picture"));
        }
        for note in reading.notes() {
            console.note(&input.name, &note.into());
        }
        Ok(reading)
    }
}

/// The mazes of a file. If memory runs out, that is the last item, since the reading of the file
/// may have been left half done.
pub fn each_guarded(mazes: Mazes) -> impl Iterator<Item = Result<Reading, Message>> {
    let mut remaining = Some(mazes);
    iter::from_fn(move || {
        let mut mazes = remaining.take()?;
        let next = guarded(|| Ok(mazes.next())).transpose()?;
        remaining = next.is_ok().then_some(mazes);
        Some(next.and_then(|reading| Ok(reading?)))
    })
}

/// Says which flags were inferred or guessed for a file.
pub fn print_settings(input: &Input, reading: &Reading, console: &Console) {
    for (how, settings) in [("inferred", reading.inferred()), ("guessed", reading.guessed())] {
        if !settings.is_empty() {
            console.note(&input.name, &Message::new(format!("{how} {settings}")));
        }
    }
}
