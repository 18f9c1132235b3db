//! Reads a maze for a command. Where the file is in doubt, it offers readings, or takes the first.

use std::fs::File;
use std::io::{self, Read, Seek};

use super::console::Console;
use super::input::Input;
use super::wording::{self, for_shell};
use crate::maze::limits::TRIED_BYTES;
use crate::parse::{Diagnostic, Offer, ReadOptions, Reading, read_file};
use crate::readings::{Need, Readings, Suggestion, Trial};
use crate::solve::SearchOptions;

pub struct Loader {
    pub options: ReadOptions,
    /// By which readings are tried.
    pub rules: SearchOptions,
    pub need: Need,
    pub guesses: bool,
}

impl Loader {
    /// Prints the reader's notes. With [`Need::Ends`], the reading has them.
    pub fn read(&self, input: &Input, console: &Console) -> Result<Reading, Diagnostic> {
        super::memory::guarded(|| self.read_unguarded(input, console))?
    }

    fn read_unguarded(&self, input: &Input, console: &Console) -> Result<Reading, Diagnostic> {
        let file = input.file()?;
        let regular = file.as_ref().filter(|_| input.is_regular_file());
        let mut head = Vec::new();
        let mut result = match (regular, &file) {
            (Some(file), _) => read_file(file, &self.options),
            (None, Some(file)) => self.read_stream(file, &mut head),
            (None, None) => self.read_stream(io::stdin().lock(), &mut head),
        };
        if let Some(doubt) = self.doubt_in(&result) {
            if let Some(file) = regular {
                read_again(file, &mut head)?;
            }
            match self.settle(doubt.clone(), &head) {
                Ok(guess) => result = Ok(guess),
                Err(error) if result.is_err() || self.need == Need::Ends => return Err(error),
                Err(_) => {}
            }
        }
        let reading = result?;
        reading.notes.iter().for_each(|note| console.note(&input.name, note));
        Ok(reading)
    }

    /// A stream can't be read again, so as much as readings are tried on is kept in `head`.
    fn read_stream(
        &self,
        mut stream: impl Read,
        head: &mut Vec<u8>,
    ) -> Result<Reading, Diagnostic> {
        stream.by_ref().take(TRIED_BYTES as u64 + 1).read_to_end(head)?;
        // A terminal would wait for more after the end.
        let rest = stream.take(if head.len() > TRIED_BYTES { u64::MAX } else { 0 });
        Ok(crate::read(head.chain(rest), &self.options)?)
    }

    fn doubt_in<'r>(&self, result: &'r Result<Reading, Diagnostic>) -> Option<&'r Diagnostic> {
        let wants_ends = self.need == Need::Ends || self.need == Need::EndsIfAny && self.guesses;
        match result {
            Ok(reading) => Some(&reading.ends.as_ref().err().filter(|_| wants_ends)?.why),
            Err(error) => Some(error).filter(|error| error.is_doubt),
        }
    }

    fn settle(&self, mut doubt: Diagnostic, bytes: &[u8]) -> Result<Reading, Diagnostic> {
        if !doubt.is_doubt {
            return Err(doubt);
        }
        if bytes.len() > TRIED_BYTES {
            let untried =
                format!("; no readings are tried on a file over {} MiB", TRIED_BYTES >> 20);
            doubt.hint.iter_mut().for_each(|hint| hint.push_str(&untried));
            return Err(doubt);
        }
        let options = &self.options;
        let Readings { mut list, symbols, has_many_numbers } =
            Trial { bytes, options, rules: &self.rules, need: self.need }.run();
        if self.guesses && !list.is_empty() {
            let mut first = list.swap_remove(0);
            let note = Diagnostic::new(format!("guessed {}", for_shell(&first.flags())));
            first.reading.notes.insert(0, note);
            return Ok(first.reading);
        }
        if !symbols.is_empty() {
            doubt.message = format!("{}; the grid holds {symbols}", doubt.message);
        }
        if has_many_numbers {
            doubt.message += "; if these are weights, add --weights";
        }
        if let Some(first) = list.first() {
            let is_only_direction = list.len() == 2 && list[1].is_reverse_of(first);
            let lead = if is_only_direction { "only the direction is in doubt: " } else { "" };
            let offer = if list.len() == 1 {
                "add this, or --guess"
            } else {
                "add one of these, or --guess for the first"
            };
            doubt.hint = Some(format!("{lead}{offer}:"));
        }
        doubt.readings = list.iter().map(|suggestion| self.offer(suggestion)).collect();
        Err(doubt)
    }

    fn offer(&self, suggestion: &Suggestion) -> Offer {
        let Reading { grid, notation, .. } = &suggestion.reading;
        let outcome = match (suggestion.ends().filter(|_| self.need != Need::Walls), suggestion.way)
        {
            (Some(ends), Some((steps, goal))) => {
                let [start, goal] = [ends.start, goal].map(|point| notation.show(point));
                format!("{} from {start} to {goal}", wording::counted(steps, "step"))
            }
            (Some(ends), None) => format!("no path from {}", notation.show(ends.start)),
            (None, _) => {
                format!("{} rows of {}, {} open", grid.rows(), grid.cols(), grid.open_count())
            }
        };
        Offer { flags: suggestion.flags(), steps: suggestion.steps(), outcome }
    }
}

fn read_again(mut file: &File, head: &mut Vec<u8>) -> io::Result<usize> {
    file.rewind()?;
    file.take(TRIED_BYTES as u64 + 1).read_to_end(head)
}
