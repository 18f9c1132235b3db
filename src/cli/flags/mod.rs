//! The flags that several commands share, and what they come to.

mod drawing;
mod moves;
mod order;
mod output;
mod reading;

pub use drawing::{ScaleFlag, StyleFlag, TOO_WIDE};
pub use moves::{CostRule, MoveFlags};
pub use order::OrderFlag;
pub use output::OutputFlags;
pub use reading::{EndFlags, ReadFlags};

use super::console::Console;
use super::input::Input;
use crate::maze::Notation;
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
    pub fn notation(&self) -> Notation {
        self.ends.read.notation()
    }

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
        Ok(Loaded { is_trimmed: reading.is_trimmed, maze: reading.into_maze()?, options })
    }
}

/// A maze, and the rules that the flags give it.
pub struct Loaded {
    pub maze: Maze,
    pub options: SearchOptions,
    is_trimmed: bool,
}

impl Loaded {
    /// Adds to an answer of no what reading may have had to do with it.
    pub fn note_no_path(&self, name: &str, console: &Console) {
        if self.is_trimmed {
            let note = Diagnostic::new("a margin of the maze was trimmed");
            console.note(name, &note.hint("if a path may go there, add --no-trim"));
        }
    }
}
