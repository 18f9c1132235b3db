//! The flags that several commands share, and what they come to.

mod costs;
mod drawing;
mod moves;
mod order;
mod output;
mod reading;

use std::sync::Arc;

pub use costs::{CostFlags, TourFlags};
pub use drawing::{PictureFlags, StyleFlag, TOO_WIDE};
pub use moves::{CostRule, MoveFlags};
pub use order::{FacingFlag, OrderFlag};
pub use output::OutputFlags;
pub use reading::{EndFlags, ReadFlags};

use super::console::Console;
use super::input::Input;
use crate::maze::{End, Maze, Notation, Picture, Terrain};
use crate::parse::{Diagnostic, Reading};
use crate::readings::Need;
use crate::solve::SearchOptions;

// All that a command needs to read a maze and move in it. (A doc comment would end up in --help.)
#[derive(clap::Args, Default)]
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
        self.complete(self.read(input, Need::Ends, console)?)
    }

    /// With `only_end`, the other end plays no part.
    pub fn load_priced(
        &self,
        costs: &CostFlags,
        only_end: Option<End>,
        input: &Input,
        console: &Console,
    ) -> Result<Loaded, Diagnostic> {
        let mut reader = self.ends.loader(&self.output, self.moves.before_reading(), Need::Ends);
        reader.options = costs.add_to(reader.options);
        reader.options.only_end = only_end;
        let loaded = self.complete(reader.read(input, console)?)?;
        Ok(Loaded {
            options: costs.facing.apply(loaded.options.clone(), loaded.maze().grid())?,
            ..loaded
        })
    }

    fn complete(&self, reading: Reading) -> Result<Loaded, Diagnostic> {
        let options = self.moves.options(&reading.grid, &self.output)?;
        let (notation, picture, is_trimmed) =
            (reading.notation, reading.picture.clone(), reading.is_trimmed);
        Ok(Loaded { notation, picture, is_trimmed, terrain: reading.into_terrain()?, options })
    }
}

/// A maze, and the rules that the flags give it.
pub struct Loaded {
    pub terrain: Terrain,
    pub options: SearchOptions,
    pub notation: Notation,
    pub picture: Option<Arc<Picture>>,
    is_trimmed: bool,
}

impl Loaded {
    /// The walls and the ends.
    pub fn maze(&self) -> &Maze {
        &self.terrain.maze
    }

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
