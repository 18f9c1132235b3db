//! Measures the cells or rooms of a picture that has whole ones.

use std::ops::Range;

use crate::base::{Area, Point, gcd, low_bits, ones};
use crate::maze::{Grid, KnownEnds, Placement, Raster, Units, openings};
use crate::read::{Diagnostic, ReadOptions, Result};

/// A grid with no more rows or columns than this is too small to be a drawing of a maze.
pub const TOO_FEW_TO_TRACE: usize = 40;

/// Which pixels are open.
#[derive(Clone, Copy)]
pub struct Shade {
    threshold: u8,
    is_inverted: bool,
}

impl Shade {
    /// The threshold for mazer's own figures, in which only a wall is this dark.
    pub const OF_FIGURES: Self = Self { threshold: 60, is_inverted: false };

    pub fn of(options: &ReadOptions) -> Self {
        Self {
            threshold: options.picture.threshold.unwrap_or(128),
            is_inverted: options.picture.is_inverted,
        }
    }

    pub fn is_open(self, luma: u8) -> bool {
        (luma >= self.threshold) != self.is_inverted
    }
}

pub struct CellFit {
    pub grid: Grid,
    pub placement: Placement,
    pub corridor: usize,
    /// Whether a margin was left out.
    pub is_trimmed: bool,
}

impl CellFit {
    /// Takes the middle pixel of each cell of a known size.
    pub fn of_size(pixels: &Raster, size: usize, may_trim: bool) -> Result<Self> {
        let divides = |area: &Area| {
            area.rows.len().is_multiple_of(size) && area.cols.len().is_multiple_of(size)
        };
        let trimmed = may_trim.then(|| walled_area(pixels)).flatten();
        let Some(area) = trimmed.into_iter().chain([whole(pixels)]).find(divides) else {
            let (width, height) = (pixels.width(), pixels.height());
            let message = format!("{width} by {height} pixels don't divide into cells of {size}");
            return Err(
                Diagnostic::bad_options(message).hint("to have it measured, leave out --cell-size")
            );
        };
        Ok(Self::sampled(pixels, &area, size))
    }

    /// Finds the cell size from the runs of identical rows and columns. At worst it is 1.
    pub fn measured(pixels: &Raster, may_trim: bool) -> Self {
        let area = may_trim.then(|| walled_area(pixels)).flatten().unwrap_or_else(|| whole(pixels));
        let ends = [row_run_ends(pixels, &area), column_run_ends(pixels, &area)];
        let rooms =
            line_maze_pitch(&ends).and_then(|(thin, wide)| Self::rooms(pixels, &area, thin, wide));
        rooms.unwrap_or_else(|| {
            Self::sampled(
                pixels,
                &area,
                ends.iter().flatten().fold(0, |divisor, &end| gcd(divisor, end)),
            )
        })
    }

    /// A line maze in light lines on a dark ground, with an outer wall that shows it to be one.
    pub fn light_lines(pixels: &Raster) -> Option<Self> {
        const MOST_GAPS: usize = 4;
        if 2 * pixels.open().count_ones() > pixels.height() * pixels.width() {
            return None;
        }
        let cells = Self::measured(
            &Raster::from_fn(pixels.height(), pixels.width(), |it| !pixels.is_open(it)),
            true,
        );
        let is_walled = |grid: &Grid| {
            grid.open_count() > 9 && openings(grid, &KnownEnds::default()).len() <= MOST_GAPS
        };
        Some(cells).filter(|cells| cells.grid.units() == Units::Rooms && is_walled(&cells.grid))
    }

    fn rooms(pixels: &Raster, area: &Area, thin: usize, wide: usize) -> Option<Self> {
        let pitch = thin + wide;
        let count = |side: &Range<usize>| 2 * (side.len() / pitch) + 1;
        let middle = |at: usize| {
            at / 2 * pitch + if at.is_multiple_of(2) { thin / 2 } else { thin + wide / 2 }
        };
        let lattice = Raster::from_fn(count(&area.rows), count(&area.cols), |p| {
            let pixel =
                Point::new(area.rows.start + middle(p.row), area.cols.start + middle(p.col));
            // A post where no wall meets is often left undrawn.
            (p.row | p.col) % 2 == 1 && pixels.is_open(pixel)
        });
        let origin = Point::new(area.rows.start + thin / 2, area.cols.start + thin / 2);
        lattice.is_lattice().then(|| Self {
            grid: Grid::new(lattice, Units::Rooms),
            placement: Placement { origin, pitch },
            corridor: wide,
            is_trimmed: *area != whole(pixels),
        })
    }

    fn sampled(pixels: &Raster, area: &Area, size: usize) -> Self {
        let placement = Placement { origin: area.first(), pitch: size };
        let is_trimmed = *area != whole(pixels);
        let raster = if size == 1 && !is_trimmed {
            pixels.clone()
        } else {
            Raster::from_fn(area.rows.len() / size, area.cols.len() / size, |cell| {
                pixels.is_open(placement.middle(cell))
            })
        };
        Self { grid: Grid::new(raster, Units::Cells), placement, corridor: size, is_trimmed }
    }

    /// Whether these are the maze's own cells, and not just the pixels of a drawing of it.
    pub fn are_whole(&self, is_two_tone: bool) -> bool {
        const SURE_SIZE: usize = 6;
        let raster = self.grid.raster();
        let height = raster.height();
        let width = raster.width();
        let pitch = self.placement.pitch;
        // Pale walls, or a dark ground, leave nothing on one side of the threshold.
        let is_blank = [0, height * width].contains(&raster.open().count_ones());
        // Pixels of many tones are the soft edges of lines, which a threshold would break up.
        let is_crisp = is_two_tone || pitch > 1;
        let is_small = height.min(width) <= TOO_FEW_TO_TRACE;
        !(is_blank && (pitch > 1 || self.is_trimmed))
            && (self.grid.units() == Units::Rooms
                || pitch >= SURE_SIZE
                || is_crisp && (is_small || is_one_cell_wide(raster)))
    }
}

/// The middle of a walled maze of corridors, if it is the one place that is three cells wide.
pub fn central_room(grid: &Grid) -> Option<Point> {
    const LEAST_SIDE: usize = 9;
    const LARGEST: usize = 1 << 22;
    let raster = grid.raster();
    let (walls, border) = grid.walls_on_border();
    let whole = whole(raster);
    let is_lattice = grid.units() == Units::Rooms;
    // A lattice has a post between every four rooms.
    let is_free =
        |cell: Point| raster.is_open(cell) || is_lattice && (cell.row | cell.col).is_multiple_of(2);
    let is_wide = |&cell: &Point| {
        let around = Area::around(cell, 1, &whole);
        around.size() == 9 && around.points().all(is_free)
    };
    let middle = Area::around(whole.middle(), whole.extent() / 4, &whole);
    let is_maze = (is_lattice || 10 * walls > 8 * border)
        && whole.rows.len().min(whole.cols.len()) >= LEAST_SIDE;
    let room = Area::around(whole.middle(), 1, &whole)
        .points()
        .find(is_wide)
        .filter(|_| is_maze && whole.size() <= LARGEST)?;
    // In a lattice, a junction of four doors is free all round too.
    let is_room = !is_lattice
        || Area::around(room, 1, &whole)
            .points()
            .any(|it| (it.row | it.col) % 2 == 0 && is_wide(&it));
    let is_other_room = |cell: &Point| {
        !middle.contains(*cell)
            && (!is_lattice || (cell.row | cell.col).is_multiple_of(2))
            && is_wide(cell)
    };
    (is_room && !whole.points().any(|it| is_other_room(&it))).then(|| {
        grid.to_units(if is_lattice { Point::new(room.row | 1, room.col | 1) } else { room })
    })
}

/// Whether the corridors are mostly one cell wide, or the walls are and keep to one grid.
fn is_one_cell_wide(raster: &Raster) -> bool {
    let mut open_blocks = 0;
    let mut wall_blocks = 0;
    let mut in_lines = 0;
    let mut rows = Spacing::default();
    let mut cols = Spacing::default();
    let inner = 1..raster.width() - 1;
    for row in 1..raster.height() - 1 {
        for Word { col, light, dark } in words(raster, row, &inner) {
            let walls = |down: usize, right: usize| {
                !raster.window(Point::new(row + down - 1, col + right - 1))
            };
            let [east, south, beyond] = [walls(1, 2), walls(2, 1), walls(2, 2)];
            open_blocks += (light & !(east | south | beyond)).count_ones() as usize;
            wall_blocks += (dark & east & south & beyond).count_ones() as usize;
            let (mut once, mut twice) = (0, 0);
            for neighbour in [
                walls(0, 0),
                walls(0, 1),
                walls(0, 2),
                walls(1, 0),
                east,
                walls(2, 0),
                south,
                beyond,
            ] {
                (once, twice) = (once | neighbour, twice | once & neighbour);
            }
            in_lines += (dark & twice).count_ones() as usize;
            if dark & east != 0 {
                rows.add(row);
            }
            if cols.gcd != 1 {
                ones(dark & south).for_each(|bit| cols.add(col + bit));
            }
        }
    }
    let open = raster.open().count_ones();
    let walls = raster.height() * raster.width() - open;
    // Hairlines that curve or slant are one pixel wide too; scattered walls make no lines.
    let is_line_drawing = 10 * in_lines > 8 * walls && 3 * walls < open;
    3 * open_blocks < open
        || 4 * wall_blocks < walls && (!is_line_drawing || rows.gcd != 1 && cols.gcd != 1)
}

/// The greatest step that some places are all apart by; 0 for a single place.
#[derive(Default)]
struct Spacing {
    first: Option<usize>,
    gcd: usize,
}

impl Spacing {
    fn add(&mut self, at: usize) {
        self.gcd = gcd(self.first.get_or_insert(at).abs_diff(at), self.gcd);
    }
}

fn whole(pixels: &Raster) -> Area {
    Area { rows: 0..pixels.height(), cols: 0..pixels.width() }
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
        let window = pixels.window(Point::new(row, col));
        let used = low_bits((end - col).min(64));
        Word { col, light: window & used, dark: !window & used }
    })
}

/// What is left when a light margin is trimmed, if that has a wall around it.
fn walled_area(pixels: &Raster) -> Option<Area> {
    let mut first = Point::new(usize::MAX, usize::MAX);
    let mut last = Point::default();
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
