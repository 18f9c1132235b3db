//! The goals of a maze, in the form in which a search asks about them.

use super::{Board, Cell, Point};

#[derive(Clone)]
pub struct Goals {
    /// Sorted, and never empty.
    cells: Vec<Cell>,
    span: Span,
    /// Opposite corners of the smallest rectangle that holds them all.
    bounds: (Point, Point),
}

impl Goals {
    /// `points` are in reading order, and there is at least one.
    pub fn new(board: &Board, points: &[Point]) -> Self {
        let widen = |(low, high): (Point, Point), point: &Point| {
            let low = Point::new(low.row, low.col.min(point.col));
            (low, Point::new(point.row, high.col.max(point.col)))
        };
        let bounds = points.iter().fold((points[0], points[0]), widen);
        Self::of_cells(points.iter().map(|&point| board.cell(point)).collect(), bounds)
    }

    /// The same goals, for a mask with another layout.
    pub fn renumbered(&self, number: impl Fn(Cell) -> usize) -> Self {
        Self::of_cells(self.cells.iter().copied().map(number).collect(), self.bounds)
    }

    fn of_cells(mut cells: Vec<Cell>, bounds: (Point, Point)) -> Self {
        cells.sort_unstable();
        let span = Span { first: cells[0], spread: cells[cells.len() - 1] - cells[0] };
        Self { cells, span, bounds }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// One comparison answers this for a single goal.
    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.span.contains(cell) && {
            std::hint::cold_path();
            self.cells.binary_search(&cell).is_ok()
        }
    }

    /// A range that holds every cell within `reach` of a goal.
    #[inline(always)]
    pub fn vicinity(&self, reach: usize) -> Span {
        Span { first: self.span.first.wrapping_sub(reach), spread: self.span.spread + 2 * reach }
    }

    /// A bit for each goal in the word that holds `cell`.
    #[inline]
    pub fn word(&self, cell: Cell) -> u64 {
        let later = &self.cells[self.cells.partition_point(|&goal| goal / 64 < cell / 64)..];
        let inside = later.iter().take_while(|&goal| goal / 64 == cell / 64);
        inside.fold(0, |bits, goal| bits | 1 << (goal % 64))
    }

    /// At least how many rows and columns lie between `point` and any goal.
    #[inline(always)]
    pub fn least_gap(&self, point: Point) -> (usize, usize) {
        point.gap(self.nearest_in_bounds(point))
    }

    /// A point that is no further from `point` than any goal.
    #[inline(always)]
    pub fn nearest_in_bounds(&self, point: Point) -> Point {
        let (low, high) = self.bounds;
        Point::new(point.row.max(low.row).min(high.row), point.col.max(low.col).min(high.col))
    }
}

/// A range of cells that takes one comparison to test.
#[derive(Clone, Copy)]
pub struct Span {
    first: Cell,
    spread: usize,
}

impl Span {
    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        cell.wrapping_sub(self.first) <= self.spread
    }
}
