//! Reads a PNG, row by row, into a bit a pixel.

mod cell_size;

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Transformations};

use super::error::{Diagnostic, Result};
use super::found::{Form, Found};
use super::options::ReadOptions;
use crate::maze::limits::{self, HELD_BYTES};
use crate::maze::{CELL_SIZE_KEYWORD, Grid, Raster, RasterBuilder};

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Deflate can do no better.
const BEST_COMPRESSION: usize = 1032;

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Found> {
    let (pixels, recorded) = decode(bytes)?;
    let (raster, units) = match options.cell_size.map(usize::from).or(recorded) {
        Some(size) => cell_size::sample(pixels, size, options.cell_size.is_some())?,
        None => cell_size::infer(pixels),
    };
    Ok(Found::new(Grid::new(raster, units), Form::Png))
}

/// The light pixels, and the cell size if mazer wrote the file.
fn decode(bytes: &[u8]) -> Result<(Raster, Option<usize>)> {
    let broken = |error: DecodingError| Diagnostic::new(format!("a damaged PNG: {error}"));
    // The decoder's own limit is on its buffers, which must hold a row of the widest maze.
    let mut decoder =
        Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: HELD_BYTES });
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(broken)?;
    let (width, height) = (header.width as usize, header.height as usize);
    limits::check_size(height, width)?;
    if header.raw_bytes() / BEST_COMPRESSION > bytes.len() {
        return Err(Diagnostic::new("a damaged PNG: it is too short for the size that it claims"));
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    // The decoder would panic on it.
    if reader.info().palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3)) {
        return Err(Diagnostic::new("a damaged PNG: its palette ends within a colour"));
    }
    let recorded = (reader.info().uncompressed_latin1_text.iter())
        .find(|chunk| chunk.keyword == CELL_SIZE_KEYWORD)
        .and_then(|chunk| chunk.text.parse().ok())
        // An editor may have resized the picture and kept the chunk.
        .filter(|&size: &usize| size > 0 && width % size == 0 && height % size == 0);

    let color = reader.output_color_type().0;
    let mut pixels = RasterBuilder::new(width);
    if reader.info().interlaced {
        // Its rows arrive in seven partial passes, so the picture has to be held.
        let size = reader.output_buffer_size().filter(|&size| size <= HELD_BYTES);
        let mut frame = vec![0; size.ok_or_else(Diagnostic::too_much_to_hold)?];
        let row_len = reader.next_frame(&mut frame).map_err(broken)?.line_size;
        frame.chunks(row_len).take(height).try_for_each(|row| push_row(row, color, &mut pixels))?;
    } else {
        while let Some(row) = reader.next_row().map_err(broken)? {
            push_row(row.data(), color, &mut pixels)?;
        }
    }
    if pixels.height() != height {
        return Err(Diagnostic::new("a damaged PNG: it has too few rows"));
    }
    Ok((pixels.finish(), recorded))
}

fn push_row(row: &[u8], color: ColorType, pixels: &mut RasterBuilder) -> Result<()> {
    let luma =
        |r: u8, g: u8, b: u8| (299 * u32::from(r) + 587 * u32::from(g) + 114 * u32::from(b)) / 1000;
    if row.len() != pixels.width() * color.samples() {
        return Err(Diagnostic::new("a damaged PNG: a row has the wrong length"));
    }
    match color {
        ColorType::Rgb => push_pixels(row, pixels, |[r, g, b]| is_light(luma(r, g, b), 255)),
        ColorType::Rgba => push_pixels(row, pixels, |[r, g, b, a]| is_light(luma(r, g, b), a)),
        ColorType::GrayscaleAlpha => push_pixels(row, pixels, |[y, a]| is_light(y.into(), a)),
        ColorType::Grayscale | ColorType::Indexed => {
            push_pixels(row, pixels, |[y]| is_light(y.into(), 255));
        }
    }
    Ok(pixels.end_row()?)
}

fn push_pixels<const N: usize>(
    row: &[u8],
    pixels: &mut RasterBuilder,
    is_light: impl Fn([u8; N]) -> bool,
) {
    for chunk in row.as_chunks().0.chunks(64) {
        let light =
            chunk.iter().rev().fold(0, |bits, &pixel| bits << 1 | u64::from(is_light(pixel)));
        pixels.push_cells(light, chunk.len());
    }
}

/// As it would look on white paper.
fn is_light(luma: u32, alpha: u8) -> bool {
    (255 - luma) * u32::from(alpha) < 128 * 255
}
