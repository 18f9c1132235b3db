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
use crate::{Maze, SearchOptions};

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

    pub fn load(
        &self,
        input: &Input,
        console: &Console,
    ) -> Result<(Maze, SearchOptions), Diagnostic> {
        let maze = input.read(&self.ends.options(&self.output), console)?.into_maze()?;
        let options = self.moves.options(maze.grid(), &self.output)?;
        Ok((maze, options))
    }
}
