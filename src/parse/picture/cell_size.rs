//! From the pixels of a picture to the cells of its maze.

use std::ops::Range;

use crate::maze::{Point, Raster, Units, gcd, low_bits, ones};
use crate::parse::error::{Diagnostic, Result};

/// A part of a picture.
struct Area {
    rows: Range<usize>,
    cols: Range<usize>,
}

/// Takes the middle pixel of each cell of a known size.
pub fn sample(pixels: Raster, size: usize, may_trim: bool) -> Result<(Raster, Units)> {
    let divides =
        |area: &Area| area.rows.len().is_multiple_of(size) && area.cols.len().is_multiple_of(size);
    let trimmed = may_trim.then(|| walled_area(&pixels)).flatten();
    let Some(area) = trimmed.into_iter().chain([whole(&pixels)]).find(divides) else {
        let (width, height) = (pixels.width(), pixels.height());
        let message = format!("{width} by {height} pixels don't divide into cells of {size}");
        return Err(Diagnostic::new(message).hint("leave out --cell-size to have it measured"));
    };
    Ok((shrink(pixels, &area, size), Units::Cells))
}

/// Finds the cell size from the runs of identical rows and columns.
pub fn infer(pixels: Raster) -> (Raster, Units) {
    let area = walled_area(&pixels).unwrap_or_else(|| whole(&pixels));
    let ends = [row_run_ends(&pixels, &area), column_run_ends(&pixels, &area)];
    if let Some((thin, wide)) = line_maze_pitch(&ends) {
        let count = |side: &Range<usize>| 2 * (side.len() / (thin + wide)) + 1;
        let middle = |at: usize| {
            at / 2 * (thin + wide) + if at.is_multiple_of(2) { thin / 2 } else { thin + wide / 2 }
        };
        let lattice = Raster::from_fn(count(&area.rows), count(&area.cols), |p| {
            let pixel =
                Point::new(area.rows.start + middle(p.row), area.cols.start + middle(p.col));
            // A post where no wall meets is often left undrawn.
            (p.row | p.col) % 2 == 1 && pixels.is_open(pixel)
        });
        if lattice.is_lattice() {
            return (lattice, Units::Rooms);
        }
    }
    let size = ends.iter().flatten().fold(0, |divisor, &end| gcd(divisor, end));
    (shrink(pixels, &area, size), Units::Cells)
}

fn whole(pixels: &Raster) -> Area {
    Area { rows: 0..pixels.height(), cols: 0..pixels.width() }
}

fn shrink(pixels: Raster, area: &Area, size: usize) -> Raster {
    let (height, width) = (area.rows.len() / size, area.cols.len() / size);
    if (height, width) == (pixels.height(), pixels.width()) {
        return pixels;
    }
    let middle = |side: &Range<usize>, at: usize| side.start + at * size + size / 2;
    Raster::from_fn(height, width, |p| {
        pixels.is_open(Point::new(middle(&area.rows, p.row), middle(&area.cols, p.col)))
    })
}

/// Up to 64 pixels of a row, from `col` on.
#[derive(PartialEq)]
struct Word {
    col: usize,
    light: u64,
    dark: u64,
}

/// A row's pixels within `cols`.
fn words<'a>(
    pixels: &'a Raster,
    row: usize,
    cols: &Range<usize>,
) -> impl Iterator<Item = Word> + use<'a> {
    let end = cols.end;
    cols.clone().step_by(64).map(move |col| {
        let (window, used) = (pixels.window(Point::new(row, col)), low_bits((end - col).min(64)));
        Word { col, light: window & used, dark: !window & used }
    })
}

/// What is left when a light margin is trimmed, if that has a wall around it.
fn walled_area(pixels: &Raster) -> Option<Area> {
    let (mut first, mut last) = (Point::new(usize::MAX, usize::MAX), Point::default());
    for row in 0..pixels.height() {
        for Word { col, dark, .. } in words(pixels, row, &(0..pixels.width())) {
            if dark != 0 {
                let [left, right] =
                    [dark.trailing_zeros(), dark.ilog2()].map(|bit| col + bit as usize);
                first = Point::new(first.row.min(row), first.col.min(left));
                last = Point::new(row, last.col.max(right));
            }
        }
    }
    let area = Area { rows: first.row..last.row + 1, cols: first.col..last.col + 1 };
    if area.rows.len() < 3 || area.cols.len() < 3 {
        return None;
    }
    let across =
        area.cols.clone().flat_map(|col| [Point::new(first.row, col), Point::new(last.row, col)]);
    let down =
        area.rows.clone().flat_map(|row| [Point::new(row, first.col), Point::new(row, last.col)]);
    let light = across.chain(down).filter(|&pixel| pixels.is_open(pixel)).count();
    let corners = [first, Point::new(first.row, last.col), Point::new(last.row, first.col), last];
    // A gap may take a corner with it, but then little else of the wall may be missing.
    let most_light_percent =
        if corners.iter().any(|&corner| pixels.is_open(corner)) { 15 } else { 50 };
    (100 * light <= most_light_percent * 2 * (area.rows.len() + area.cols.len())).then_some(area)
}

/// Where each run of identical rows ends, counted from the top of the area.
fn row_run_ends(pixels: &Raster, area: &Area) -> Vec<usize> {
    let ends_run = |&row: &usize| {
        row + 1 == area.rows.end
            || words(pixels, row, &area.cols).ne(words(pixels, row + 1, &area.cols))
    };
    area.rows.clone().filter(ends_run).map(|row| row + 1 - area.rows.start).collect()
}

fn column_run_ends(pixels: &Raster, area: &Area) -> Vec<usize> {
    let (start, end) = (area.cols.start, area.cols.end);
    let mut changes = vec![0; area.cols.len().div_ceil(64)];
    for row in area.rows.clone() {
        let pairs =
            words(pixels, row, &(start..end - 1)).zip(words(pixels, row, &(start + 1..end)));
        for (change, (left, right)) in changes.iter_mut().zip(pairs) {
            *change |= left.light ^ right.light;
        }
    }
    let words = changes.into_iter().zip((1..).step_by(64));
    let inner = words.flat_map(|(word, first)| ones(word).map(move |bit| first + bit));
    inner.chain([area.cols.len()]).collect()
}

/// The thickness of a wall and the width of a room, if the runs are those of a line maze.
fn line_maze_pitch(ends: &[Vec<usize>; 2]) -> Option<(usize, usize)> {
    let thin = ends[0][0].min(ends[1][0]);
    let runs = ends.iter().flat_map(|ends| ends.windows(2).map(|pair| pair[1] - pair[0]));
    let wide = runs.filter(|&run| run > thin).min().filter(|&wide| wide > 2 * thin)?;
    let fits = |ends: &Vec<usize>| {
        let mut phases = ends.iter().rev().map(|end| end % (thin + wide));
        phases.next() == Some(thin) && phases.all(|phase| phase == 0 || phase == thin)
    };
    ends.iter().all(fits).then_some((thin, wide))
}
