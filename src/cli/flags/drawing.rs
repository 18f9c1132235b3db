//! The flags that say how a scene is drawn.

use std::io;
use std::num::NonZeroUsize;

use clap::ValueEnum;

use crate::cli::output::Output;
use crate::render::Look;
use crate::{Scene, Style};

pub const TOO_WIDE: &str = "too wide for this terminal; -o maze.png draws it";

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    /// Solid walls and square cells
    Blocks,
    /// One character a cell: 1 wall, 2 goal
    Classic,
    /// 7-bit characters only
    Ascii,
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct StyleFlag {
    /// The characters of the grid format
    #[arg(long, default_value = "blocks", hide_short_help = true)]
    style: StyleName,
}

impl StyleFlag {
    pub fn look(&self, output: &Output) -> Look {
        let style = match self.style {
            StyleName::Blocks => Style::Blocks,
            StyleName::Classic => Style::Classic,
            StyleName::Ascii => Style::Ascii,
        };
        Look { style, is_colored: output.is_colored, is_compact: false }
    }

    /// Draws nothing, and says so, if even the compact drawing would wrap.
    pub fn draw_if_it_fits(&self, scene: &Scene, output: &mut Output) -> io::Result<bool> {
        let cols = output.terminal_size().map_or(usize::MAX, |(_, cols)| cols);
        match self.look(output).within(scene.grid, usize::MAX, cols) {
            Some(look) => scene.write_look(look, &mut output.writer).map(|()| true),
            None => Ok(false),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct ScaleFlag {
    /// The pixels a cell in png and svg [default: about 800 pixels in all]
    #[arg(long, value_name = "N", hide_short_help = true)]
    scale: Option<NonZeroUsize>,
}

impl ScaleFlag {
    pub fn is_given(&self) -> bool {
        self.scale.is_some()
    }

    pub fn apply<'a>(&self, scene: Scene<'a>) -> Scene<'a> {
        self.scale.map_or(scene, |pixels| scene.scale(pixels.get()))
    }
}
