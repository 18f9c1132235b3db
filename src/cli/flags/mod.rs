//! The flags that several commands share, and what they come to.

mod drawing;
mod moves;
mod order;
mod output;
mod reading;

use std::sync::Arc;

pub use drawing::{ScaleFlag, StyleFlag, TOO_WIDE};
pub use moves::{CostRule, MoveFlags};
pub use order::OrderFlag;
pub use output::OutputFlags;
pub use reading::{EndFlags, ReadFlags};

use super::console::Console;
use super::input::Input;
use crate::maze::{Notation, Picture};
use crate::parse::Diagnostic;
use crate::readings::Need;
use crate::{Maze, Reading, SearchOptions};

// All that a command needs to read a maze and move in it. (A doc comment would end up in --help.)
#[derive(clap::Args)]
pub struct MazeFlags {
    #[command(flatten)]
    pub moves: MoveFlags,
    #[command(flatten)]
    pub ends: EndFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl MazeFlags {
    pub fn read(
        &self,
        input: &Input,
        need: Need,
        console: &Console,
    ) -> Result<Reading, Diagnostic> {
        self.ends.loader(&self.output, self.moves.before_reading(), need).read(input, console)
    }

    pub fn load(&self, input: &Input, console: &Console) -> Result<Loaded, Diagnostic> {
        let reading = self.read(input, Need::Ends, console)?;
        let options = self.moves.options(&reading.grid, &self.output)?;
        let (notation, picture) = (reading.notation, reading.picture.clone());
        Ok(Loaded {
            notation,
            picture,
            is_trimmed: reading.is_trimmed,
            maze: reading.into_maze()?,
            options,
        })
    }
}

/// A maze, and the rules that the flags give it.
pub struct Loaded {
    pub maze: Maze,
    pub options: SearchOptions,
    pub notation: Notation,
    pub picture: Option<Arc<Picture>>,
    is_trimmed: bool,
}

impl Loaded {
    pub fn is_traced(&self) -> bool {
        self.picture.as_ref().is_some_and(|picture| picture.trace.is_some())
    }

    /// Adds to an answer of no what reading may have had to do with it.
    pub fn note_no_path(&self, name: &str, console: &Console) {
        if self.is_trimmed {
            let note = Diagnostic::new("a margin of the maze was trimmed");
            console.note(name, &note.hint("if a path may go there, add --no-trim"));
        }
    }
}
