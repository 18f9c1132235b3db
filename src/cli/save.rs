//! Writes a maze in the formats of `convert` and `generate`.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;

use super::carry::{Saved, carry_over};
use super::console::Console;
use super::flags::{OutputFlags, ScaleFlag, StyleFlag, TOO_WIDE};
use super::output::Output;
use crate::parse::Diagnostic;
use crate::render::Table;
use crate::{Scene, Style};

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

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct SaveFlags {
    /// What to write; digits by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    scale: ScaleFlag,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl SaveFlags {
    pub fn format(&self) -> Result<Format> {
        Ok(self.output.format(self.format, "matrix")?.unwrap_or(Format::Digits))
    }

    pub fn refuse_scale(&self) -> Result<()> {
        anyhow::ensure!(
            !self.scale.is_given(),
            "a traced picture keeps its size; leave out --scale"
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
        let note = |message: &str| console.note(name, &Diagnostic::new(message));
        let Saved { grid, ends, policy } = match format {
            Format::Svg | Format::Grid => maze,
            _ => carry_over(maze, format, note)?,
        };
        let scene =
            self.scale.apply(Scene { policy, ..Scene::marked(&grid, ends.start, &ends.goals) });
        let out = &mut output.writer;
        match format {
            Format::Digits => Table::Digits.write(&scene, out)?,
            Format::Csv => Table::Csv.write(&scene, out)?,
            Format::Matrix => Table::Matrix.write(&scene, out)?,
            Format::Text => Table::Text.write(&scene, out)?,
            Format::Movingai => Table::MovingAi.write(&scene, out)?,
            Format::Npy => {
                output.refuse_terminal_for("npy")?;
                Table::Npy.write(&scene, &mut output.writer)?;
            }
            Format::Lines => scene.write_text(out, Style::Ascii)?,
            Format::Svg => scene.write_svg(out)?,
            Format::Png => {
                output.refuse_terminal_for("png")?;
                scene.write_png(&mut output.writer)?;
            }
            Format::Grid => {
                if !self.style.draw_if_it_fits(&scene, &mut output)? {
                    writeln!(output.writer, "{TOO_WIDE}")?;
                }
            }
        }
        output.commit()
    }
}
