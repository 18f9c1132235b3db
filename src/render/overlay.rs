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
use crate::maze::Picture;

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Png,
    Jpeg,
    Svg,
}

pub fn draw(scene: &Scene, picture: &Picture, photo: &Plane<Rgb>) -> Plane<Rgb> {
    // The canvas, the result and its encoding.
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
                // As a coloured glass would, which leaves dark lines dark.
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
    let middle = |cell: Point| {
        CanvasPoint::middle_of(picture.placement.middle(cell), picture.placement.pitch)
    };
    let line = scene.path.and_then(|path| {
        let line = match &picture.trace {
            Some(trace) => centre_line(path, trace, picture.corridor),
            None => path.waypoints().map(middle).collect(),
        };
        Shape::line(&line, picture.corridor / 2.0, LINE, width)
    });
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

/// What tracing took for wall, in black, and for the inside of the maze, in white.
pub fn walls(picture: &Picture, height: usize, width: usize) -> Option<Plane<Rgb>> {
    let trace = picture.trace.as_ref()?;
    let shade = |pixel: Point| {
        let point = trace.placement.cell(pixel);
        match (trace.walls.get(point), trace.clearance.get(point)) {
            (Some(true), _) => [0; 3],
            (_, Some(1..)) => [255; 3],
            _ => [0xd9; 3],
        }
    };
    Some(Plane::new(width, Area { rows: 0..height, cols: 0..width }.points().map(shade).collect()))
}

pub fn write(photo: &Plane<Rgb>, encoding: Encoding, out: &mut dyn Write) -> io::Result<()> {
    /// Even of noise, a tile stays below the megabyte at which some XML readers give up.
    const TILE: usize = 448;
    if encoding != Encoding::Svg {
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
        let (width, height, data) =
            (tile.width(), tile.height(), BASE64_STANDARD.encode(encoded(&tile, Encoding::Png)?));
        writeln!(
            out,
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{data}"/>"#
        )?;
    }
    writeln!(out, "</svg>")
}

/// In memory, since the encoders hide the kind of a failed write.
fn encoded(photo: &Plane<Rgb>, encoding: Encoding) -> io::Result<Vec<u8>> {
    let (pixels, width, height) =
        (photo.values().as_flattened(), photo.width() as u32, photo.height() as u32);
    let mut bytes = Vec::new();
    let result = if encoding == Encoding::Jpeg {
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
