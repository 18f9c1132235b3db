//! Draws a scene as an SVG, in which a cell is one unit square.

use std::io::{self, Write};
use std::ops::Range;

use tiny_skia::PathSegment;

use super::figure::{Figure, Shape};
use super::palette::{GOAL, OPEN, Rgb, START, WALL, ground_color};
use super::{Scene, Tile};
use crate::base::Point;

/// So many rectangles or lines stay below a megabyte, past which some XML readers give up.
const PIECES_AN_ATTRIBUTE: usize = 20_000;

impl Scene<'_> {
    /// Draws it as an SVG.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the walls can't be thin.
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(&mut out as &mut dyn Write);
        write(self.check_walls()?, &mut out)?;
        out.flush()
    }
}

fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let (raster, scale) = (scene.grid.raster(), scene.pixels_a_cell());
    let figure = scene.is_figure().then(|| Figure::new(scene));
    let (height, width) =
        figure.map_or((raster.height(), raster.width()), |it| (it.height, it.width));
    let [across, down] = [width, height].map(|side| side.saturating_mul(scale));
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    writeln!(out, r#"width="{across}" height="{down}" viewBox="0 0 {width} {height}">"#)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(OPEN))?;
    let ground = Scene { path: None, start: None, goals: &[], ..*scene };
    match figure {
        Some(figure) => write_figure(figure, &ground, out)?,
        None => write_bare(scene, &ground, out)?,
    }
    writeln!(out, "</g>\n</svg>")
}

fn write_bare(scene: &Scene, ground: &Scene, out: &mut impl Write) -> io::Result<()> {
    write_layer(ground, Tile::Wall, "", out)?;
    // From here on, whole numbers are the middles of cells.
    writeln!(out, r#"<g transform="translate(.5 .5)" stroke="{}" stroke-width=".1">"#, hex(WALL))?;
    let at = |point| scene.grid.to_raster(point);
    for Point { row, col } in scene.goals.iter().copied().map(at) {
        writeln!(out, r#"<path d="M{col} {row}m-.36-.36h.72v.72h-.72z" fill="{}"/>"#, hex(GOAL))?;
    }
    if let Some(Point { row, col }) = scene.start.map(at) {
        writeln!(out, r#"<circle cx="{col}" cy="{row}" r=".4" fill="{}"/>"#, hex(START))?;
    }
    Ok(())
}

fn write_figure(figure: Figure, ground: &Scene, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        r#"<g transform="translate({0} {0})" stroke-linecap="round" stroke-linejoin="round">"#,
        figure.margin
    )?;
    let mut kinds = Vec::new();
    ground.for_each_row(|tiles| {
        for run in tiles.chunk_by(|a, b| a == b) {
            if !matches!(run[0], Tile::Open | Tile::Wall) && !kinds.contains(&run[0]) {
                kinds.push(run[0]);
            }
        }
        Ok(())
    })?;
    for kind in kinds {
        // A stroke closes the seams between shades, and takes a room up to a thin wall.
        let width = if ground.has_thin_walls { 1.0 } else { 0.04 };
        let rim = format!(
            r#" stroke="{}" stroke-width="{width}" stroke-linejoin="miter""#,
            hex(ground_color(kind))
        );
        write_layer(ground, kind, &rim, out)?;
    }
    if ground.has_thin_walls {
        write_thin_walls(ground, out)?;
    } else {
        write_layer(ground, Tile::Wall, "", out)?;
    }
    let mut result = Ok(());
    let mut draw = |shape: Option<Shape>| {
        if let (Some(shape), Ok(())) = (shape, &result) {
            result = write_shape(&shape, out);
        }
    };
    figure.scene.path.iter().for_each(|path| figure.path(path, &mut draw));
    figure.marks(draw);
    result
}

fn write_shape(shape: &Shape, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<path fill="{}""#, shape.fill.map_or("none".into(), hex))?;
    if let Some((color, width)) = shape.stroke {
        write!(out, r#" stroke="{}" stroke-width="{width:.2}""#, hex(color))?;
    }
    write!(out, r#" d=""#)?;
    for segment in shape.outline.segments() {
        let (verb, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(by, to) => ('Q', vec![by, to]),
            PathSegment::CubicTo(by, then, to) => ('C', vec![by, then, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        write!(out, "{verb}")?;
        points.iter().try_for_each(|point| write!(out, "{:.2} {:.2} ", point.x, point.y))?;
    }
    writeln!(out, r#""/>"#)
}

/// Draws each straight run of wall as one line.
fn write_thin_walls(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let begin =
        format!(r#"<path stroke="{}" stroke-width=".2" stroke-linecap="square" d=""#, hex(WALL));
    let (raster, mut pieces) = (scene.grid.raster(), 0usize);
    write!(out, "{begin}")?;
    for (verb, lines, len) in
        [('h', raster.height(), raster.width()), ('v', raster.width(), raster.height())]
    {
        for line in (0..lines).step_by(2) {
            let point = |at| if verb == 'h' { Point::new(line, at) } else { Point::new(at, line) };
            let mut from = 0;
            for end in (0..=len).filter(|&at| at == len || raster.is_open(point(at))) {
                if end > from + 1 {
                    let Point { row, col } = point(from);
                    write!(out, "M{col}.5 {row}.5{verb}{}", end - from - 1)?;
                    pieces += 1;
                    if pieces.is_multiple_of(PIECES_AN_ATTRIBUTE) {
                        write!(out, "\"/>\n{begin}")?;
                    }
                }
                from = end + 1;
            }
        }
    }
    writeln!(out, r#""/>"#)
}

fn hex([r, g, b]: Rgb) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// Draws all tiles of one kind in as few shapes as may be, so that no seams show. A run of them is
/// one rectangle, which grows downwards for as long as the rows below have the same run.
fn write_layer(scene: &Scene, kind: Tile, style: &str, out: &mut impl Write) -> io::Result<()> {
    let begin = format!(r#"<path fill="{}"{style} d=""#, hex(ground_color(kind)));
    write!(out, "{begin}")?;
    let mut pieces = 0usize;
    let mut growing: Vec<(Range<usize>, usize)> = Vec::new();
    let mut row = 0;
    let mut add_row = |tiles: &[Tile]| {
        let mut above = std::mem::take(&mut growing).into_iter().peekable();
        let mut close = |(cols, top): (Range<usize>, usize)| {
            pieces += 1;
            if pieces.is_multiple_of(PIECES_AN_ATTRIBUTE) {
                write!(out, "\"/>\n{begin}")?;
            }
            write!(out, "M{} {top}h{}v{}h-{1}z", cols.start, cols.len(), row - top)
        };
        let mut col = 0;
        for run in tiles.chunk_by(|a, b| a == b) {
            let cols = col..col + run.len();
            col = cols.end;
            if run[0] == kind {
                while let Some(ended) =
                    above.next_if(|(old, _)| old.start <= cols.start && *old != cols)
                {
                    close(ended)?;
                }
                growing.push(above.next_if(|(old, _)| *old == cols).unwrap_or((cols, row)));
            }
        }
        above.try_for_each(close)?;
        row += 1;
        if row < PIECES_AN_ATTRIBUTE { writeln!(out) } else { Ok(()) }
    };
    scene.for_each_row(&mut add_row)?;
    add_row(&[])?;
    writeln!(out, r#""/>"#)
}
