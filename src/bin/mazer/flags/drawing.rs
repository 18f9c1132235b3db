//! The flags that say how a scene is drawn.

use std::io;
use std::num::NonZeroUsize;

use super::{Choice, one_of};
use crate::output::Output;
use mazer::{Scene, Style};

pub const TOO_WIDE: &str = "too wide for this terminal; -o maze.png draws it";

const ARE_THIN: &[Choice<bool>] = &[("thin", true, "Fine lines"), ("thick", false, "Whole cells")];
const STYLES: &[Choice<Style>] = &[
    ("blocks", Style::Blocks, "Solid walls and square cells"),
    ("classic", Style::Classic, "One character a cell: 1 wall, 2 goal"),
    ("ascii", Style::Ascii, "7-bit characters only"),
];

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct StyleFlag {
    /// The characters of the grid format: blocks, classic (one a cell) or ascii
    #[arg(long, value_parser = one_of(STYLES), default_value = "blocks", hide_possible_values = true)]
    pub style: Style,
}

impl StyleFlag {
    /// Draws nothing, and says so, if even the compact drawing would wrap.
    pub fn draw_if_it_fits(&self, scene: &Scene, output: &mut Output) -> io::Result<bool> {
        let cols = output.terminal_size().map_or(usize::MAX, |(_, cols)| cols);
        match scene.colored(output.is_colored).within(self.style, usize::MAX, cols) {
            Some(scene) => scene.write_text(&mut output.writer, self.style).map(|()| true),
            None => Ok(false),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct PictureFlags {
    /// The pixels a cell in a picture [default: about 800 pixels in all]
    #[arg(long, value_name = "N")]
    scale: Option<NonZeroUsize>,
    /// The walls of a picture; thin is a worksheet [default: thick]
    #[arg(long, value_name = "thin|thick", value_parser = one_of(ARE_THIN), hide_possible_values = true)]
    walls: Option<bool>,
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
        let scene = if self.walls == Some(true) { scene.thin_walls() } else { scene };
        self.scale.map_or(scene, |pixels| scene.scale(pixels.get()))
    }
}
