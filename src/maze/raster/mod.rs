//! A rectangle of cells, one bit each.

mod builder;
mod clearance;
mod masks;

pub use builder::RasterBuilder;

use crate::base::{Bits, Cell, Point, low_bits, ones, transpose, with_avx2};

/// Spare bits at both ends, so that a window may start 64 cells to either side of any neighbour.
const MARGIN: usize = 128;

/// A set bit is an open cell. A row of wall lies above and below, and one wall cell between
/// each row and the next, so every cell has eight neighbours and no search checks for the edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    open: Bits,
    height: usize,
    width: usize,
}

impl Raster {
    pub fn from_fn(height: usize, width: usize, mut is_open: impl FnMut(Point) -> bool) -> Self {
        let mut builder = RasterBuilder::new(width);
        for row in 0..height {
            for first in (0..width).step_by(64) {
                let count = (width - first).min(64);
                let cells =
                    (0..count).map(|bit| u64::from(is_open(Point::new(row, first + bit))) << bit);
                builder.push_cells(cells.sum(), count);
            }
            builder.end_row().expect("the size is within the limits");
        }
        builder.finish()
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// How far a cell is from the one below it.
    pub fn stride(&self) -> usize {
        self.width + 1
    }

    pub fn open(&self) -> &Bits {
        &self.open
    }

    /// The bit of a point, which may be one step outside.
    #[inline(always)]
    pub fn cell(&self, point: Point) -> Cell {
        Cell(MARGIN + point.row.wrapping_add(1) * self.stride()) + point.col
    }

    #[inline(always)]
    pub fn point(&self, cell: Cell) -> Point {
        Point::new((cell.0 - MARGIN) / self.stride() - 1, (cell.0 - MARGIN) % self.stride())
    }

    /// Whatever lies outside the raster counts as wall.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        point.row < self.height && point.col < self.width && self.open.get(self.cell(point))
    }

    /// The 64 cells that begin at `first`. Those past the end of its row mean nothing.
    #[inline(always)]
    pub fn window(&self, first: Point) -> u64 {
        self.open.window(self.cell(first))
    }

    /// A row, 64 cells at a time: the first column of each word, and its open cells.
    fn words_of_row(&self, row: usize) -> impl Iterator<Item = (usize, u64)> {
        (0..self.width).step_by(64).map(move |col| {
            (col, self.window(Point::new(row, col)) & low_bits((self.width - col).min(64)))
        })
    }

    /// The columns of the open cells in a row.
    pub fn open_cols(&self, row: usize) -> impl Iterator<Item = usize> {
        self.words_of_row(row).flat_map(|(col, open)| ones(open).map(move |bit| col + bit))
    }

    /// The rows of the open cells in a column.
    pub fn open_rows(&self, col: usize) -> impl Iterator<Item = usize> {
        let top = self.cell(Point::new(0, col));
        (0..self.height).filter(move |row| self.open.get(top + row * self.stride()))
    }

    pub fn open_in_col(&self, col: usize) -> usize {
        // In a narrow raster, one window holds several cells of the column.
        let rows_a_window = 64usize.div_ceil(self.stride());
        let column: u64 = (0..rows_a_window).map(|row| 1 << (row * self.stride())).sum();
        let tops = (0..self.height).step_by(rows_a_window);
        tops.map(|top| (self.window(Point::new(top, col)) & column).count_ones() as usize).sum()
    }

    pub fn open_in_row(&self, row: usize) -> usize {
        self.words_of_row(row).map(|(_, open)| open.count_ones() as usize).sum()
    }

    /// Every 64th cell, so that the windows from them cover all rows.
    pub fn window_starts(&self) -> impl Iterator<Item = Cell> + use<> {
        (self.cell(Point::new(0, 0)).0..self.cell(Point::new(self.height, 0)).0)
            .step_by(64)
            .map(Cell)
    }

    pub fn set(&mut self, point: Point, open: bool) {
        let cell = self.cell(point);
        if open { self.open.set(cell) } else { self.open.clear(cell) }
    }

    pub fn cropped(&self, corner: Point, height: usize, width: usize) -> Self {
        let mut builder = RasterBuilder::new(width);
        for row in corner.row..corner.row + height {
            builder.push_from(self, Point::new(row, corner.col), false);
            builder.end_row().expect("the size is within the limits");
        }
        builder.finish()
    }

    /// A copy that is turned a quarter anticlockwise. The method is meant for narrow rasters, where
    /// one word holds several rows.
    pub fn turned_left(&self) -> Self {
        let mut builder = RasterBuilder::new(self.height);
        let stride = self.stride();
        let rows_a_window = 64usize.div_ceil(stride);
        for col in (0..self.width).rev() {
            let column_from = |top: usize| {
                let window = self.window(Point::new(top, col));
                (0..rows_a_window).fold(0, |bits, row| bits | (window >> (row * stride) & 1) << row)
            };
            let whole = self.height / rows_a_window;
            let rest = self.height % rows_a_window;
            with_avx2!(
                builder.push_chunks(whole, rows_a_window, |at| column_from(at * rows_a_window))
            );
            builder.push_cells(column_from(self.height - rest) & low_bits(rest), rest);
            builder.end_row().expect("the size is within the limits");
        }
        builder.finish()
    }

    /// A copy with rows and columns swapped, which is made a square of 64 by 64 at a time.
    pub fn transposed(&self) -> Self {
        let mut builder = RasterBuilder::new(self.height);
        let mut squares = vec![[0; 64]; self.height.div_ceil(64)];
        for left in (0..self.width).step_by(64) {
            for (square, top) in squares.iter_mut().zip((0..).step_by(64)) {
                let row =
                    |row| if row < self.height { self.window(Point::new(row, left)) } else { 0 };
                let rows = std::array::from_fn(|offset| row(top + offset));
                *square = with_avx2!(transpose(rows));
            }
            for col in 0..(self.width - left).min(64) {
                builder.push_chunks(self.height / 64, 64, |index| squares[index][col]);
                if let Some(last) = squares.get(self.height / 64) {
                    builder.push_cells(last[col], self.height % 64);
                }
                builder.end_row().expect("the size is within the limits");
            }
        }
        builder.finish()
    }

    /// Whether the raster is a lattice: cells with two odd coordinates (rooms) are all open, and
    /// those with two even ones (posts) are all walls.
    pub fn is_lattice(&self) -> bool {
        let fits = |side: usize| side >= 3 && side % 2 == 1;
        let row_fits = |row: usize| {
            let mut fixed = (row % 2..self.width).step_by(2);
            fixed.all(|col| self.is_open(Point::new(row, col)) == (row % 2 == 1))
        };
        fits(self.height) && fits(self.width) && (0..self.height).all(row_fits)
    }
}
