//! The flags that say how a scene is drawn.

use std::io;
use std::num::NonZeroUsize;

use clap::ValueEnum;

use crate::output::Output;
use mazer::{Scene, Style};

pub const TOO_WIDE: &str = "too wide for this terminal; -o maze.png draws it";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Walls {
    Thin,
    Thick,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum StyleName {
    /// Solid walls and square cells
    #[default]
    Blocks,
    /// One character a cell: 1 wall, 2 goal
    Classic,
    /// 7-bit characters only
    Ascii,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct StyleFlag {
    /// The characters of the grid format: blocks, classic (one a cell) or ascii
    #[arg(long, value_enum, default_value_t, hide_possible_values = true, hide_short_help = true)]
    style: StyleName,
}

impl StyleFlag {
    pub fn style(&self) -> Style {
        match self.style {
            StyleName::Blocks => Style::Blocks,
            StyleName::Classic => Style::Classic,
            StyleName::Ascii => Style::Ascii,
        }
    }

    /// Draws nothing, and says so, if even the compact drawing would wrap.
    pub fn draw_if_it_fits(&self, scene: &Scene, output: &mut Output) -> io::Result<bool> {
        let cols = output.terminal_size().map_or(usize::MAX, |(_, cols)| cols);
        match scene.colored(output.is_colored).within(self.style(), usize::MAX, cols) {
            Some(scene) => scene.write_text(&mut output.writer, self.style()).map(|()| true),
            None => Ok(false),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct PictureFlags {
    /// The pixels a cell in a picture [default: about 800 pixels in all]
    #[arg(long, value_name = "N", hide_short_help = true)]
    scale: Option<NonZeroUsize>,
    /// The walls of a picture; thin is a worksheet [default: thick]
    #[arg(long, value_name = "thin|thick", hide_possible_values = true, hide_short_help = true)]
    walls: Option<Walls>,
}

impl PictureFlags {
    pub fn is_given(&self) -> bool {
        self.scale.is_some() || self.walls.is_some()
    }

    pub fn expect_picture(&self, is_picture: bool) -> anyhow::Result<()> {
        anyhow::ensure!(
            is_picture || self.walls.is_none(),
            "--walls is for pictures; add -o maze.png"
        );
        Ok(())
    }

    pub fn apply<'a>(&self, scene: &Scene<'a>) -> Scene<'a> {
        let scene = if self.is_given() { scene.anew() } else { *scene };
        let scene = if self.walls == Some(Walls::Thin) { scene.thin_walls() } else { scene };
        self.scale.map_or(scene, |pixels| scene.scale(pixels.get()))
    }
}
