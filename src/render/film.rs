//! Draws scenes as the frames of a GIF, each holding only what has changed.

use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Scene;
use super::figure::Figure;
use super::pixels::{Pixels, palette};

/// However long the search. With the size of a frame, it keeps a film to a few megabytes.
pub const MOST_FRAMES: usize = 60;
const LONGEST_SIDE: usize = 1000;
const UNCHANGED: u8 = u8::MAX;

#[derive(Default)]
pub struct Film {
    /// It writes to memory, since it hides the kind of a failed write.
    encoder: Option<Encoder<Vec<u8>>>,
    shown: Vec<u8>,
}

impl Film {
    pub fn add(&mut self, scene: &Scene) -> io::Result<()> {
        self.show(scene, 10)
    }

    /// It rests on `last` before it begins again.
    pub fn finish(mut self, last: &Scene) -> io::Result<Vec<u8>> {
        self.show(last, 500)?;
        self.encoder.expect("a frame was shown").into_inner().map_err(io::Error::other)
    }

    fn show(&mut self, scene: &Scene, hundredths: u16) -> io::Result<()> {
        let figure = Figure::new(scene.check_walls()?);
        let side = figure.width.max(figure.height);
        let most = if scene.scale.is_some() { 2 * LONGEST_SIDE } else { LONGEST_SIDE };
        if scene.scale.is_some_and(|scale| scale.saturating_mul(side) > most) {
            return Err(io::Error::other(format!(
                "a GIF has at most {most} pixels a side; lower the scale"
            )));
        }
        let scale = scene.pixels_a_cell().min(most / side).max(1);
        let pixels = Pixels { figure, scale, stride: side.div_ceil(most) };
        let [height, width] = pixels.size().map(|side| side as u16);
        let mut changes = Vec::new();
        pixels.for_each_band(|band| {
            changes.extend_from_slice(band);
            Ok(())
        })?;
        self.shown.resize(changes.len(), UNCHANGED);
        for (new, shown) in changes.iter_mut().zip(&mut self.shown) {
            *new = if std::mem::replace(shown, *new) == *new { UNCHANGED } else { *new };
        }
        let mut encoder = self
            .encoder
            .take()
            .map_or_else(|| begin(width, height), Ok)
            .map_err(io::Error::other)?;
        let frame = Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
        let written = encoder.write_frame(&Frame {
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            ..frame
        });
        self.encoder = Some(encoder);
        written.map_err(io::Error::other)
    }
}

fn begin(width: u16, height: u16) -> Result<Encoder<Vec<u8>>, gif::EncodingError> {
    let mut colors = palette();
    colors.resize(256, [0; 3]);
    let mut encoder = Encoder::new(Vec::new(), width, height, colors.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite).map(|()| encoder)
}
