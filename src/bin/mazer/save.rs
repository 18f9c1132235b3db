//! Writes a maze in the formats of `convert` and `generate`.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;

use crate::flags::{OutputFlags, PictureFlags, StyleFlag, TOO_WIDE};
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
    fn readable(self) -> Option<mazer::Format> {
        Some(match self {
            Self::Digits => mazer::Format::Digits,
            Self::Csv => mazer::Format::Csv,
            Self::Matrix => mazer::Format::Matrix,
            Self::Text => mazer::Format::Text,
            Self::Lines => mazer::Format::Lines,
            Self::Movingai => mazer::Format::MovingAi,
            Self::Npy => mazer::Format::Npy,
            Self::Png => mazer::Format::Png,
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

    /// `note` is told what the format can't keep.
    pub fn save(&self, scene: &Scene, mut output: Output, note: impl Fn(Loss)) -> Result<()> {
        let (format, scene) = (self.format()?, self.scale.apply(scene));
        output.refuse_terminal_for(match format {
            Format::Npy => Some("npy"),
            Format::Png => Some("png"),
            _ => None,
        })?;
        if let Some(format) = format.readable() {
            scene.save(format, &mut output.writer)?.into_iter().for_each(note);
        } else if format == Format::Svg {
            scene.write_svg(&mut output.writer)?;
        } else if !self.style.draw_if_it_fits(&scene, &mut output)? {
            writeln!(output.writer, "{TOO_WIDE}")?;
        }
        output.commit()
    }
}

pub fn loss_note(loss: Loss) -> Message {
    Message::new(match loss {
        Loss::Ends => format!("{loss}; give them with --start and --goal"),
        Loss::Diagonals | Loss::FourDirections => {
            format!("{loss}: -d 8 --corners avoid --cost distance")
        }
        _ => loss.to_string(),
    })
}
