//! Writes a maze in the formats of `convert` and `generate`.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;

use crate::console::Console;
use crate::flags::{Medium, Naming, OutputFlags, PictureFlags, StyleFlag, TOO_WIDE};
use crate::input::Input;
use crate::message::Message;
use crate::output::Output;
use mazer::{Loss, Scene};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Packed 0, 1 and 2, with S only where the start would not be assumed
    Digits,
    /// The same with commas
    Csv,
    /// A JSON array of rows
    Matrix,
    /// An array to paste into a C program
    C,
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
    /// Pages to print
    Pdf,
    /// JSON: the rooms of a lattice, where they lie in its PNG, and their passages
    Graph,
    /// As solve draws it
    Grid,
}

impl Format {
    pub fn is_picture(self) -> bool {
        self.medium().is_picture()
    }

    pub fn medium(self) -> Medium {
        match self {
            Self::Png | Self::Svg => Medium::Image,
            Self::Pdf => Medium::Pdf,
            Self::Graph => Medium::Graph,
            Self::Grid => Medium::Characters,
            _ => Medium::Data,
        }
    }

    fn readable(self) -> Option<mazer::Format> {
        Some(match self {
            Self::Digits => mazer::Format::Digits,
            Self::Csv => mazer::Format::Csv,
            Self::Matrix => mazer::Format::Matrix,
            Self::C => mazer::Format::C,
            Self::Text => mazer::Format::Text,
            Self::Lines => mazer::Format::Lines,
            Self::Movingai => mazer::Format::MovingAi,
            Self::Npy => mazer::Format::Npy,
            Self::Png => mazer::Format::Png,
            Self::Svg | Self::Pdf | Self::Graph | Self::Grid => return None,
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
    pub picture: PictureFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl SaveFlags {
    /// The format to write. For a maze that has no grid, a `.json` file means its graph.
    pub fn format(&self, has_no_grid: bool) -> Result<Format> {
        let json = if has_no_grid { "graph" } else { "matrix" };
        let format = self.output.format(self.format, json)?.unwrap_or(Format::Digits);
        self.style.check(format.medium())?;
        self.picture.check(format.medium()).map(|()| format)
    }

    pub fn open(
        &self,
        format: Format,
        input: Option<&Input>,
        console: &mut Console,
    ) -> Result<Output> {
        let output = self.output.open(
            format.medium(),
            Naming::Never,
            self.picture.font().iter().chain(input),
            console,
        )?;
        let binary = match format {
            Format::Npy => Some("npy"),
            Format::Png => Some("png"),
            Format::Pdf => Some("pdf"),
            _ => None,
        };
        output.refuse_terminal_for(binary).map(|()| output)
    }

    /// Writes the maze, and calls `note` with whatever the format can't keep.
    pub fn save(
        &self,
        scene: &Scene,
        format: Format,
        output: &mut Output,
        note: impl Fn(Loss),
    ) -> Result<()> {
        let scene = self.picture.apply(scene);
        let out = &mut output.writer;
        match format {
            _ if let Some(format) = format.readable() => {
                scene.save(format, out)?.into_iter().for_each(note);
            }
            Format::Svg => scene.write_svg(out)?,
            Format::Pdf => self.picture.write_pdf(&scene, out)?,
            Format::Graph => scene.write_graph(out)?,
            _ if self.style.draw_if_it_fits(&scene, output)? => {}
            _ => writeln!(output.writer, "{TOO_WIDE}")?,
        }
        Ok(())
    }
}

pub fn loss_note(loss: Loss) -> Message {
    Message::new(match loss {
        Loss::Ends => format!("{loss}; give them with --start and --goal"),
        Loss::Diagonals => {
            format!("{loss}: give -d 8, and for a Moving AI map --corners avoid --cost distance")
        }
        Loss::FourDirections => format!("{loss}: -d 8 --corners avoid --cost distance"),
        _ => loss.to_string(),
    })
}
