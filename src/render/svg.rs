//! Draws a scene as an SVG, in which a cell is one unit square.

use std::io::{self, Write};
use std::ops::Range;

use super::palette::{EXPLORED, GOAL, OPEN, PATH, Rgb, START, WALL};
use super::{Scene, Tile};
use crate::maze::Point;

pub fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let (raster, scale) = (scene.grid.raster(), scene.pixels_a_cell());
    let (height, width) = (raster.height(), raster.width());
    let [across, down] = [width, height].map(|side| side.saturating_mul(scale));
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    writeln!(out, r#"width="{across}" height="{down}" viewBox="0 0 {width} {height}">"#)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(OPEN))?;
    let ground = Scene { path: None, start: None, goals: &[], ..*scene };
    if scene.explored.is_some() {
        write_layer(&ground, Tile::Explored, EXPLORED, out)?;
    }
    write_layer(&ground, Tile::Wall, WALL, out)?;

    // From here on, whole numbers are the middles of cells.
    writeln!(out, r#"<g transform="translate(.5 .5)" stroke="{}" stroke-width=".1">"#, hex(WALL))?;
    let at = |point| scene.grid.to_raster(point);
    if let Some(path) = scene.path {
        let pen =
            r#"fill="none" stroke-width=".55" stroke-linecap="round" stroke-linejoin="round""#;
        write!(out, r#"<polyline {pen} stroke="{}" points=""#, hex(PATH))?;
        for Point { row, col } in path.waypoints().map(at) {
            write!(out, "{col},{row} ")?;
        }
        writeln!(out, r#""/>"#)?;
    }
    for Point { row, col } in scene.goals.iter().copied().map(at) {
        writeln!(out, r#"<path d="M{col} {row}m-.36-.36h.72v.72h-.72z" fill="{}"/>"#, hex(GOAL))?;
    }
    if let Some(Point { row, col }) = scene.start.map(at) {
        writeln!(out, r#"<circle cx="{col}" cy="{row}" r=".4" fill="{}"/>"#, hex(START))?;
    }
    writeln!(out, "</g>\n</svg>")
}

fn hex([r, g, b]: Rgb) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// All tiles of one kind as one shape, so that no seams show. A run of them is one rectangle,
/// which grows downwards for as long as the rows below have the same run.
fn write_layer(scene: &Scene, kind: Tile, color: Rgb, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<path fill="{}" d=""#, hex(color))?;
    let mut growing: Vec<(Range<usize>, usize)> = Vec::new();
    let mut row = 0;
    let mut add_row = |tiles: &[Tile]| {
        let mut above = std::mem::take(&mut growing).into_iter().peekable();
        let mut close = |(cols, top): (Range<usize>, usize)| {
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
        writeln!(out)
    };
    scene.for_each_row(&mut add_row)?;
    add_row(&[])?;
    writeln!(out, r#""/>"#)
}
