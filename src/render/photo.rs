//! Writes a drawing that lies on a photo.

use std::io::{self, Write};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{IntSize, Pixmap, Transform};

use super::drawing::{Drawing, Item};
use super::svg;
use crate::base::{Plane, Rgb, memory};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ImageFormat {
    Png,
    Jpeg,
    Svg,
}

pub fn would_blur() -> io::Error {
    io::Error::other("a maze that is drawn anew would blur as a JPEG; make it a PNG")
}

/// The drawing's first item is its photo.
pub fn write(
    drawing: &dyn Drawing,
    format: ImageFormat,
    title: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if format == ImageFormat::Svg {
        return svg::write(drawing, title, out);
    } else if title.is_some() {
        let why = "a photo can have a title only as an SVG or a PDF";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, why));
    }
    let mut canvas = None;
    drawing.draw(&mut |item| match (item, &mut canvas) {
        (Item::Photo(photo), _) => canvas = canvas_of(photo),
        (Item::Stroke(stroke), Some(canvas)) => stroke.paint(canvas, Transform::identity()),
        _ => {}
    });
    let canvas = canvas.ok_or_else(|| io::Error::other("the picture is too wide"))?;
    let pixels = canvas.data().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let painted = Plane::new(canvas.width() as usize, pixels);
    drop(canvas);
    out.write_all(&encoded(&painted, format)?)
}

fn canvas_of(photo: &Plane<Rgb>) -> Option<Pixmap> {
    // The canvas, the result and its encoding take about 8 bytes a pixel.
    memory::expect_room(8 * photo.values().len());
    let pixels: Vec<[u8; 4]> = photo.values().iter().map(|&[r, g, b]| [r, g, b, 255]).collect();
    Pixmap::from_vec(
        pixels.into_flattened(),
        IntSize::from_wh(photo.width() as u32, photo.height() as u32)?,
    )
}

/// Encodes into memory, since the encoders would hide the kind of a failed write.
pub fn encoded(photo: &Plane<Rgb>, format: ImageFormat) -> io::Result<Vec<u8>> {
    const QUICKLY_FROM_PIXELS: usize = 1 << 20;
    let (pixels, mut bytes) = (photo.values().as_flattened(), Vec::new());
    let (width, height, color) =
        (photo.width() as u32, photo.height() as u32, ExtendedColorType::Rgb8);
    let result = if format == ImageFormat::Jpeg {
        JpegEncoder::new_with_quality(&mut bytes, 90).write_image(pixels, width, height, color)
    } else {
        let is_large = photo.values().len() >= QUICKLY_FROM_PIXELS;
        let effort = if is_large { CompressionType::Fast } else { CompressionType::Default };
        PngEncoder::new_with_quality(&mut bytes, effort, FilterType::Adaptive)
            .write_image(pixels, width, height, color)
    };
    result.map(|()| bytes).map_err(io::Error::other)
}
