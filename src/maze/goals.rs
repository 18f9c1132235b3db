//! The goals of a maze, in the form in which a search asks about them.

use std::marker::PhantomData;
use std::ops::Range;

use super::Board;
use crate::base::{Cell, Point, Position};

#[derive(Clone)]
pub struct Goals<P = Cell> {
    /// The goals' cells, sorted and never empty.
    cells: Vec<P>,
    span: Span<P>,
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
    pub fn renumbered<P: Position>(&self, number: impl Fn(Cell) -> P) -> Goals<P> {
        Goals::of_cells(self.cells.iter().copied().map(number).collect(), self.bounds)
    }
}

impl<P: Position> Goals<P> {
    fn of_cells(mut cells: Vec<P>, bounds: (Point, Point)) -> Self {
        cells.sort_unstable();
        let span = Span {
            first: cells[0].bit(),
            spread: cells[cells.len() - 1].bit() - cells[0].bit(),
            of: PhantomData,
        };
        Self { cells, span, bounds }
    }

    pub fn cells(&self) -> &[P] {
        &self.cells
    }

    /// Whether `cell` is a goal. With a single goal, that takes one comparison.
    #[inline(always)]
    pub fn contains(&self, cell: P) -> bool {
        self.span.contains(cell) && {
            std::hint::cold_path();
            self.cells.binary_search(&cell).is_ok()
        }
    }

    #[inline(always)]
    pub fn has_any_in(&self, range: Range<P>) -> bool {
        let first = self.cells.partition_point(|&goal| goal < range.start);
        self.cells.get(first).is_some_and(|&goal| goal < range.end)
    }

    /// A range that holds every cell within `reach` of a goal.
    #[inline(always)]
    pub fn vicinity(&self, reach: usize) -> Span<P> {
        Span {
            first: self.span.first.wrapping_sub(reach),
            spread: self.span.spread + 2 * reach,
            of: PhantomData,
        }
    }

    /// A bit for each goal in the word that holds `cell`.
    #[inline]
    pub fn word(&self, cell: P) -> u64 {
        let later =
            &self.cells[self.cells.partition_point(|&goal| goal.bit() / 64 < cell.bit() / 64)..];
        let inside = later.iter().take_while(|&goal| goal.bit() / 64 == cell.bit() / 64);
        inside.fold(0, |bits, goal| bits | 1 << (goal.bit() % 64))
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
pub struct Span<P> {
    first: usize,
    spread: usize,
    of: PhantomData<P>,
}

impl<P: Position> Span<P> {
    #[inline(always)]
    pub fn contains(self, cell: P) -> bool {
        cell.bit().wrapping_sub(self.first) <= self.spread
    }
}
