//! Draws an answer on the picture that its maze came from.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{IntSize, Pixmap, Transform};

use super::centre_line::{CanvasPoint, centre_line};
use super::figure::Shape;
use super::palette::{LINE, ground_color};
use super::{Scene, Tile};
use crate::base::{Area, Plane, Point, Rgb};
use crate::maze::{Original, Path, Picture};
use crate::parse::Reading;
use crate::picture::decode_png;
use crate::solve::Solution;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ImageFormat {
    Png,
    Jpeg,
    Svg,
}

impl Scene<'_> {
    /// Draws on the picture that the maze came from. If there is none, or its cells have no room
    /// for a line, the maze is drawn anew.
    ///
    /// # Errors
    ///
    /// As [`write_png`](Self::write_png), or if a maze that is drawn anew is to be a JPEG.
    pub fn write_image(&self, format: ImageFormat, out: &mut dyn Write) -> io::Result<()> {
        /// A cell of fewer pixels has no room for a line.
        const LEAST_PITCH: usize = 4;
        let has_room = |it: &&Picture| it.trace.is_some() || it.placement.pitch >= LEAST_PITCH;
        let anew = match self.picture.filter(has_room).map(|it| (it, &it.original)) {
            Some((picture, Original::Decoded(photo))) => {
                return write(&draw(self, picture, photo), format, out);
            }
            Some((picture, Original::Encoded(bytes))) => {
                let photo = decode_png(bytes).map_err(|error| {
                    io::Error::other(format!("{error}; set a scale to draw the maze anew"))
                })?;
                return write(&draw(self, picture, &photo), format, out);
            }
            Some((_, Original::Own { scale, .. })) => self.scale(*scale),
            None => *self,
        };
        match format {
            ImageFormat::Png => anew.write_png(out),
            ImageFormat::Svg => anew.write_svg(out),
            ImageFormat::Jpeg => Err(io::Error::other(
                "a maze that is drawn anew would blur as a JPEG; make it a PNG",
            )),
        }
    }
}

impl Solution<'_> {
    /// Where the path lies in the picture that the maze came from, as a line through the middle of
    /// its corridors. Each point is `[x, y]` in pixels from the picture's top-left corner.
    pub fn line_in_picture(&self) -> Option<Vec<[f32; 2]>> {
        let line = line_of(self.path()?, self.puzzle.picture?);
        Some(line.into_iter().map(|CanvasPoint { x, y }| [x, y]).collect())
    }
}

fn middle_of(cell: Point, picture: &Picture) -> CanvasPoint {
    CanvasPoint::middle_of(picture.placement.middle(cell), picture.placement.pitch)
}

fn line_of(path: &Path, picture: &Picture) -> Vec<CanvasPoint> {
    match &picture.trace {
        Some(trace) => centre_line(path, trace, picture.corridor),
        None => path.waypoints().map(|cell| middle_of(cell, picture)).collect(),
    }
}

fn draw(scene: &Scene, picture: &Picture, photo: &Plane<Rgb>) -> Plane<Rgb> {
    // The canvas, the result and its encoding take about 8 bytes a pixel.
    crate::base::memory::expect_room(8 * photo.values().len());
    let size = IntSize::from_wh(photo.width() as u32, photo.height() as u32)
        .expect("a picture has pixels");
    let mut pixels: Vec<[u8; 4]> = photo.values().iter().map(|&[r, g, b]| [r, g, b, 255]).collect();
    if scene.is_shaded() {
        for (pixel, point) in pixels.iter_mut().zip(photo.whole().points()) {
            let cell =
                Some(picture.placement.cell(point)).filter(|&cell| scene.grid.contains(cell));
            let tile = cell.map(|cell| scene.ground_at(scene.grid.to_raster(cell)));
            if let Some(tile) = tile.filter(|tile| !matches!(tile, Tile::Open | Tile::Wall)) {
                // The shade tints the pixel as coloured glass would, which leaves dark lines dark.
                let tint = ground_color(tile);
                (0..3).for_each(|at| {
                    pixel[at] = (u16::from(pixel[at].max(70)) * u16::from(tint[at]) / 255) as u8;
                });
            }
        }
    }
    let mut canvas =
        Pixmap::from_vec(pixels.into_flattened(), size).expect("there are four bytes a pixel");
    let width = (picture.corridor * 0.42).max(2.0);
    let middle = |cell| middle_of(cell, picture);
    let line = scene
        .path
        .and_then(|path| Shape::line(&line_of(path, picture), picture.corridor / 2.0, LINE, width));
    let radius = (picture.corridor * 0.52).max(photo.whole().extent() as f32 / 100.0).max(4.0);
    let goals = scene.goals.iter().filter_map(|&goal| Shape::goal(middle(goal), radius));
    let start = scene.start.and_then(|start| Shape::start(middle(start), radius));
    for shape in line.into_iter().chain(goals).chain(start) {
        shape.paint(&mut canvas, Transform::identity());
    }
    Plane::new(
        photo.width(),
        canvas.data().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect(),
    )
}

impl Reading {
    /// Draws what tracing took for wall in black, for corridor in white, and for the outside in grey.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the maze [is not traced](Self::is_traced).
    pub fn write_tracing(&self, format: ImageFormat, out: &mut dyn Write) -> io::Result<()> {
        let trace = self.picture.as_ref().and_then(|picture| picture.trace.as_ref());
        let trace = trace.ok_or_else(|| io::Error::other("this maze was not traced"))?;
        let shade = |point| match (trace.walls.get(point), trace.clearance.get(point)) {
            (Some(true), _) => [0; 3],
            (_, Some(1..)) => [255; 3],
            _ => [0xd9; 3],
        };
        let pixels = Area { rows: 0..self.grid.rows(), cols: 0..self.grid.cols() }.points();
        let shades = pixels.map(|pixel| shade(trace.placement.cell(pixel)));
        write(&Plane::new(self.grid.cols(), shades.collect()), format, out)
    }
}

fn write(photo: &Plane<Rgb>, encoding: ImageFormat, out: &mut dyn Write) -> io::Result<()> {
    /// Even of noise, a tile stays below the megabyte at which some XML readers give up.
    const TILE: usize = 448;
    if encoding != ImageFormat::Svg {
        return out.write_all(&encoded(photo, encoding)?);
    }
    let (width, height) = (photo.width(), photo.height());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    for (y, x) in
        (0..height).step_by(TILE).flat_map(|y| (0..width).step_by(TILE).map(move |x| (y, x)))
    {
        // Tiles overlap by a pixel, so that no seam shows when they are scaled.
        let tile = photo
            .crop(&Area { rows: y..height.min(y + TILE + 1), cols: x..width.min(x + TILE + 1) });
        let (width, height, data) = (
            tile.width(),
            tile.height(),
            BASE64_STANDARD.encode(encoded(&tile, ImageFormat::Png)?),
        );
        writeln!(
            out,
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{data}"/>"#
        )?;
    }
    writeln!(out, "</svg>")
}

/// Encodes into memory, since the encoders would hide the kind of a failed write.
fn encoded(photo: &Plane<Rgb>, encoding: ImageFormat) -> io::Result<Vec<u8>> {
    let (pixels, width, height) =
        (photo.values().as_flattened(), photo.width() as u32, photo.height() as u32);
    let mut bytes = Vec::new();
    let result = if encoding == ImageFormat::Jpeg {
        JpegEncoder::new_with_quality(&mut bytes, 90).write_image(
            pixels,
            width,
            height,
            ExtendedColorType::Rgb8,
        )
    } else {
        let effort = if photo.values().len() < 1 << 20 {
            CompressionType::Default
        } else {
            CompressionType::Fast
        };
        PngEncoder::new_with_quality(&mut bytes, effort, FilterType::Adaptive).write_image(
            pixels,
            width,
            height,
            ExtendedColorType::Rgb8,
        )
    };
    result.map(|()| bytes).map_err(io::Error::other)
}
