//! The walls of a maze, measured as its user measures them.

use super::{Corners, Cost, Movement, Raster, limits};
use crate::base::{Area, Cell, Point, counted};

/// What sizes, points and steps count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    Cells,
    /// The raster is a lattice, and room `r,c` is its cell `2r+1,2c+1`.
    Rooms,
}

/// How a grid is searched unless something else is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DefaultRules {
    pub movement: Movement,
    pub cost: Cost,
}

impl DefaultRules {
    /// The rules of the Moving AI benchmarks.
    pub const OCTILE: Self =
        Self { movement: Movement::Eight(Corners::Avoid), cost: Cost::Distance };
}

/// The walls of a maze, one bit a cell.
///
/// For a line maze, whose walls stand between rooms, sizes and points count rooms.
///
/// ```
/// use mazer::{Grid, Point};
///
/// let grid = Grid::from_fn(3, 4, |point| point.col != 2);
/// assert!(!grid.is_open(Point::new(0, 2)));
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    raster: Raster,
    units: Units,
    default_rules: DefaultRules,
}

impl Grid {
    /// A grid that is open wherever `is_open` says so.
    ///
    /// # Panics
    ///
    /// If it would have more than 2³¹ cells, or 10⁸ rows or columns.
    pub fn from_fn(rows: usize, cols: usize, is_open: impl FnMut(Point) -> bool) -> Self {
        limits::check_size(rows, cols).unwrap_or_else(|too_large| panic!("{too_large}"));
        Self::new(Raster::from_fn(rows, cols, is_open), Units::Cells)
    }

    pub(crate) fn new(raster: Raster, units: Units) -> Self {
        Self { raster, units, default_rules: DefaultRules::default() }
    }

    pub(crate) fn with_default_rules(self, default_rules: DefaultRules) -> Self {
        Self { default_rules, ..self }
    }

    pub(crate) fn with_clearance(&self, radius: f64) -> Self {
        Self { raster: self.raster.with_clearance(radius), ..*self }
    }

    pub(crate) fn cropped(&self, area: &Area) -> Self {
        // A line maze has a wall beyond its last room too.
        let (span, rim) = (self.span(), self.span() - 1);
        let corner = Point::new(span * area.rows.start, span * area.cols.start);
        let [height, width] = [&area.rows, &area.cols].map(|it| span * it.len() + rim);
        Self { raster: self.raster.cropped(corner, height, width), ..*self }
    }

    pub(crate) fn turned_left(&self) -> Self {
        Self { raster: self.raster.turned_left(), ..*self }
    }

    /// Where a point of this grid was before the grid was [`turned_left`](Self::turned_left).
    pub(crate) fn turned_back(&self, point: Point) -> Point {
        Point::new(point.col, self.rows() - 1 - point.row)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.raster.height() / self.span()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.raster.width() / self.span()
    }

    /// Whether a path may stand on `point`: it is inside the grid and not a wall.
    pub fn is_open(&self, point: Point) -> bool {
        self.contains(point) && self.raster.is_open(self.to_raster(point))
    }

    /// Whether its walls stand between rooms, so that sizes, points and steps count rooms.
    pub fn is_line_maze(&self) -> bool {
        self.units == Units::Rooms
    }

    /// The same walls as a grid of cells. The room at `r,c` of a line maze is at `2r+1,2c+1` there.
    #[must_use]
    pub fn to_cells(&self) -> Self {
        self.clone().recast(Units::Cells)
    }

    pub(crate) fn has_walls_of(&self, other: &Self) -> bool {
        self.raster == other.raster && self.units == other.units
    }

    /// `point` counts cells of the raster, even in a line maze.
    pub(crate) fn set_cell(&mut self, point: Point, open: bool) {
        self.raster.set(point, open);
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        point.row < self.rows() && point.col < self.cols()
    }

    /// Every point, in reading order.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        Area { rows: 0..self.rows(), cols: 0..self.cols() }.points()
    }

    /// The bottom-right corner.
    pub(crate) fn last_point(&self) -> Point {
        Point::new(self.rows().saturating_sub(1), self.cols().saturating_sub(1))
    }

    /// The 1, 2 or 4 middle points, in reading order.
    pub(crate) fn centre(&self) -> Vec<Point> {
        let middle = |side: usize| side.saturating_sub(1) / 2..=side / 2;
        let row = |row| middle(self.cols()).map(move |col| Point::new(row, col));
        middle(self.rows()).flat_map(row).collect()
    }

    /// The nearest open point within `reach` of `point`, which may itself be outside the grid.
    pub(crate) fn nearest_open(&self, point: Point, reach: usize) -> Option<Point> {
        if self.is_open(point) {
            return Some(point);
        }
        let near = |at: usize, side: usize| {
            at.saturating_sub(reach)..at.saturating_add(reach + 1).min(side)
        };
        let area = Area { rows: near(point.row, self.rows()), cols: near(point.col, self.cols()) };
        area.points().filter(|&it| self.is_open(it)).min_by_key(|it| it.squared_distance(point))
    }

    /// The nearest open point, in a time that grows with the square of its distance.
    pub(crate) fn nearest_open_anywhere(&self, point: Point) -> Option<Point> {
        let reaches = std::iter::successors(Some(1), |reach| Some(2 * reach));
        let mut reaches = reaches.take_while(|reach| reach / 2 < self.rows().max(self.cols()));
        let near = reaches.find_map(|reach| self.nearest_open(point, reach))?;
        // That point may lie in a corner of the square that was searched, with a nearer one just
        // outside it.
        self.nearest_open(point, near.squared_distance(point).isqrt() as usize)
    }

    /// How many of the points along the edge are walls, and how many points that is.
    pub(crate) fn walls_on_border(&self) -> (usize, usize) {
        let rows = self.rows();
        let cols = self.cols();
        let last = self.last_point();
        let len = rows * cols - rows.saturating_sub(2) * cols.saturating_sub(2);
        if self.units == Units::Rooms {
            return (0, len);
        }
        let both = |count: &dyn Fn(usize) -> usize, last| {
            count(0) + if last > 0 { count(last) } else { 0 }
        };
        let in_row = |row: usize| self.raster.open_in_row(row);
        let in_col = |col: usize| {
            let at_end = |row| usize::from(self.raster.is_open(Point::new(row, col)));
            self.raster.open_in_col(col) - both(&at_end, last.row)
        };
        (len - both(&in_row, last.row) - both(&in_col, last.col), len)
    }

    /// How many points are open, leaving out those along the edge.
    pub(crate) fn inner_open_count(&self) -> usize {
        let (walls, border) = self.walls_on_border();
        self.open_count() - (border - walls)
    }

    /// How many points are open.
    pub fn open_count(&self) -> usize {
        match self.units {
            Units::Cells => self.raster.open().count_ones(),
            Units::Rooms => self.rows() * self.cols(),
        }
    }

    pub(crate) fn raster(&self) -> &Raster {
        &self.raster
    }

    /// How many points it has, open or not.
    pub(crate) fn size(&self) -> usize {
        self.rows() * self.cols()
    }

    /// The position of a point's bit in the raster, and in any mask of the same shape.
    #[inline(always)]
    pub(crate) fn cell(&self, point: Point) -> Cell {
        self.raster.cell(self.to_raster(point))
    }

    /// A number with the noun for this grid's points: `3 cells` or `3 rooms`.
    pub(crate) fn counted(&self, count: usize) -> String {
        counted(count, if self.is_line_maze() { "room" } else { "cell" })
    }

    pub(crate) fn units(&self) -> Units {
        self.units
    }

    /// How many raster cells one step crosses.
    pub(crate) fn span(&self) -> usize {
        if self.units == Units::Rooms { 2 } else { 1 }
    }

    #[inline(always)]
    pub(crate) fn to_raster(&self, point: Point) -> Point {
        match self.units {
            Units::Cells => point,
            Units::Rooms => point.in_lattice(),
        }
    }

    #[inline(always)]
    pub(crate) fn to_units(&self, raster_point: Point) -> Point {
        match self.units {
            Units::Cells => raster_point,
            Units::Rooms => Point::new(raster_point.row / 2, raster_point.col / 2),
        }
    }

    /// The same raster, counted in other units. For rooms it must be a lattice.
    pub(crate) fn recast(self, units: Units) -> Self {
        Self { units, ..self }
    }

    pub(crate) fn default_rules(&self) -> DefaultRules {
        self.default_rules
    }
}
