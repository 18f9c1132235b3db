//! Writes a maze in the formats of `convert` and `generate`.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;

use super::console::Console;
use super::flags::{OutputFlags, PictureFlags, StyleFlag, TOO_WIDE};
use super::output::Output;
use crate::parse::Diagnostic;
use crate::render::Saved;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Packed 0, 1 and 2, with S only where the start would not be assumed
    Digits,
    /// The same with commas
    Csv,
    /// A JSON array of rows
    Matrix,
    /// #, ., S and G
    Text,
    /// +---+ art, for a lattice of rooms
    Lines,
    /// A Moving AI map
    Movingai,
    /// A NumPy array of bytes
    Npy,
    /// A picture that mazer can read back
    Png,
    /// A picture that scales and prints
    Svg,
    /// As solve draws it
    Grid,
}

impl Format {
    fn readable(self) -> Option<crate::Format> {
        Some(match self {
            Self::Digits => crate::Format::Digits,
            Self::Csv => crate::Format::Csv,
            Self::Matrix => crate::Format::Matrix,
            Self::Text => crate::Format::Text,
            Self::Lines => crate::Format::Lines,
            Self::Movingai => crate::Format::MovingAi,
            Self::Npy => crate::Format::Npy,
            Self::Png => crate::Format::Png,
            Self::Svg | Self::Grid => return None,
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct SaveFlags {
    /// What to write; digits by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    scale: PictureFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl SaveFlags {
    pub fn format(&self) -> Result<Format> {
        let format = self.output.format(self.format, "matrix")?.unwrap_or(Format::Digits);
        self.scale.expect_picture(matches!(format, Format::Png | Format::Svg)).map(|()| format)
    }

    pub fn refuse_scale(&self) -> Result<()> {
        anyhow::ensure!(
            !self.scale.is_given(),
            "a traced picture keeps its size; leave out --scale and --walls"
        );
        Ok(())
    }

    /// `name` is the file that notes are about.
    pub fn save(
        &self,
        maze: Saved,
        name: &str,
        mut output: Output,
        console: &Console,
    ) -> Result<()> {
        let format = self.format()?;
        if matches!(format, Format::Npy | Format::Png) {
            output.refuse_terminal_for(if format == Format::Npy { "npy" } else { "png" })?;
        }
        if let Some(format) = format.readable() {
            let maze =
                maze.carry_over(format, |loss| console.note(name, &Diagnostic::new(loss)))?;
            format.write(&self.scale.apply(maze.scene()), &mut output.writer)?;
        } else if format == Format::Svg {
            self.scale.apply(maze.scene()).write_svg(&mut output.writer)?;
        } else if !self.style.draw_if_it_fits(&maze.scene(), &mut output)? {
            writeln!(output.writer, "{TOO_WIDE}")?;
        }
        output.commit()
    }
}
