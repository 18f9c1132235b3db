//! Draws an answer on the picture that its maze came from.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{
    FillRule, IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::Scene;
use super::centre_line::{Spot, centre_line};
use crate::maze::{Picture, Point};
use crate::plane::{Area, Plane, Rgb};

/// Strong enough to show on paper, wood or a black ground.
const LINE: Rgb = [0xe6, 0x1e, 0x5a];
const START: Rgb = [0x00, 0x72, 0xb2];
const GOAL: Rgb = [0xff, 0xb0, 0x00];
const EXPLORED: Rgb = [0x56, 0xb4, 0xe9];

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Png,
    Jpeg,
    Svg,
}

pub fn draw(scene: &Scene, picture: &Picture, photo: &Plane<Rgb>) -> Plane<Rgb> {
    let size = IntSize::from_wh(photo.width() as u32, photo.height() as u32)
        .expect("a picture has pixels");
    let mut pixels: Vec<[u8; 4]> = photo.values().iter().map(|&[r, g, b]| [r, g, b, 255]).collect();
    if let Some(explored) = scene.explored {
        let is_explored = |cell: Point| {
            scene.grid.contains(cell)
                && explored.get(scene.grid.raster().cell(scene.grid.to_raster(cell)))
        };
        for (pixel, point) in pixels.iter_mut().zip(photo.whole().points()) {
            if is_explored(picture.placement.cell(point)) {
                (0..3).for_each(|at| {
                    pixel[at] = ((2 * u16::from(pixel[at]) + u16::from(EXPLORED[at])) / 3) as u8;
                });
            }
        }
    }
    let mut canvas =
        Pixmap::from_vec(pixels.into_flattened(), size).expect("there are four bytes a pixel");
    let width = (picture.corridor * 0.42).max(2.0);
    let middle =
        |cell: Point| Spot::middle_of(picture.placement.middle(cell), picture.placement.pitch);
    if let Some(path) = scene.path {
        let line = match &picture.trace {
            Some(trace) => centre_line(path, trace, picture.corridor),
            None => path.waypoints().map(middle).collect(),
        };
        if let Some(line) = rounded(&line, picture.corridor / 2.0) {
            let pen = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            canvas.stroke_path(&line, &paint(LINE), &pen, Transform::identity(), None);
        }
    }
    let radius = (picture.corridor * 0.42).max(photo.whole().extent() as f32 / 130.0).max(3.0);
    let square = |Spot { x, y }| {
        Rect::from_xywh(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8)
            .map(PathBuilder::from_rect)
    };
    let goals = scene.goals.iter().map(|&goal| (square(middle(goal)), GOAL));
    let start = scene
        .start
        .map(middle)
        .map(|Spot { x, y }| (PathBuilder::from_circle(x, y, radius), START));
    for (shape, colour) in goals.chain(start).filter_map(|(shape, colour)| Some((shape?, colour))) {
        let rim = Stroke { width: radius / 4.0, line_join: LineJoin::Round, ..Stroke::default() };
        canvas.fill_path(&shape, &paint(colour), FillRule::Winding, Transform::identity(), None);
        canvas.stroke_path(&shape, &paint(LINE), &rim, Transform::identity(), None);
    }
    Plane::new(
        photo.width(),
        canvas.data().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect(),
    )
}

fn paint([r, g, b]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}

/// The line with each corner cut by a curve that begins at most `radius` before it.
fn rounded(line: &[Spot], radius: f32) -> Option<tiny_skia::Path> {
    let (mut builder, first, last) = (PathBuilder::new(), line.first()?, line.last()?);
    builder.move_to(first.x, first.y);
    for &[before, corner, after] in line.array_windows() {
        let [from, to] =
            [before, after].map(|it| corner.towards(it, (radius / corner.distance(it)).min(0.5)));
        builder.line_to(from.x, from.y);
        builder.quad_to(corner.x, corner.y, to.x, to.y);
    }
    builder.line_to(last.x, last.y);
    builder.finish()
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
