//! Reads the grey levels of a picture as weights, or as heights.

use std::io::Cursor;

use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, ImageFormat};

use super::decode::decode_upright;
use super::map_picture;
use crate::parse::{Diagnostic, Form, OptionName, ReadOptions, Reading, Result, WeightReader};

pub fn read(
    bytes: &[u8],
    format: ImageFormat,
    form: Form,
    options: &ReadOptions,
) -> Result<Reading> {
    let image = decode_upright(bytes, format)?;
    let (width, color) = (image.width() as usize, image.color());
    let is_deep = color.bytes_per_pixel() > color.channel_count();
    // The decoder stretches the levels of a PGM to fill their bytes.
    let header = PnmDecoder::new(Cursor::new(bytes)).ok().map(|it| it.into_inner().1);
    let full = if is_deep { 65_535.0 } else { 255.0 };
    let stretch = header.map_or(1.0, |header| full / f64::from(header.maximal_sample()));
    let mut reader = WeightReader::new([image.height() as usize, width], options)?;
    reader.expect_rows(image.height() as usize);
    let layout = Layout { width, channels: color.channel_count().into(), stretch };
    match image {
        DynamicImage::ImageLuma16(pixels) => layout.read(&pixels, &mut reader),
        _ if is_deep => Layout { channels: 4, ..layout }.read(&image.into_rgba16(), &mut reader),
        _ => layout.read(image.as_bytes(), &mut reader),
    }?;
    Ok(Reading { form, picture: Some(map_picture(bytes.into())), ..reader.finish()? })
}

#[derive(Clone, Copy)]
struct Layout {
    width: usize,
    channels: usize,
    stretch: f64,
}

impl Layout {
    /// A pixel that is wholly transparent is a wall.
    fn read<T: Copy + Into<u32>>(self, samples: &[T], reader: &mut WeightReader) -> Result<()> {
        let mut row = Vec::new();
        for pixels in samples.chunks(self.width * self.channels) {
            row.clear();
            for pixel in pixels.chunks(self.channels) {
                // Alpha, if there is any, is the second channel or the fourth.
                let (colour, alpha) = pixel.split_at(pixel.len() - (1 - pixel.len() % 2));
                let level = colour[0].into();
                row.push(if alpha.iter().any(|&it| it.into() == 0) {
                    f64::NAN
                } else if colour.iter().all(|&it| it.into() == level) {
                    f64::from((f64::from(level) / self.stretch + 0.5) as u32)
                } else {
                    let error =
                        Diagnostic::bad_options("this picture has colours, and no grey levels");
                    return Err(
                        error.remedy("make it grey, or leave out", [OptionName::Weights.alone()])
                    );
                });
            }
            reader.push_row(&row)?;
        }
        Ok(())
    }
}
