//! What each cell of a scene shows, delivered a row at a time.

use std::io;

use super::Scene;
use crate::maze::{Cell, Direction, Point, Units};

/// What one cell of the raster shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Open,
    Explored,
    /// With the direction in which the path leaves.
    Path(Direction),
    Start(Option<Direction>),
    Goal,
    /// Where a search that is being watched stands, or may go next.
    Active,
}

impl Scene<'_> {
    /// Calls `each` with every row of the raster, from the top.
    pub(crate) fn for_each_row(
        &self,
        mut each: impl FnMut(&[Tile]) -> io::Result<()>,
    ) -> io::Result<()> {
        // Arrows take a byte a cell, so a big maze gets them a band of rows at a time.
        const MOST_BANDS: usize = 8;
        const LEAST_BAND_CELLS: usize = 1 << 22;

        let raster = self.grid.raster();
        let (height, width) = (raster.height(), raster.width());
        let band_rows = height.div_ceil(MOST_BANDS).max(LEAST_BAND_CELLS / width).min(height);
        let mut arrows = vec![None; if self.path.is_some() { band_rows * width } else { 0 }];
        let mut goals = self.goals.iter().map(|&goal| self.grid.to_raster(goal)).peekable();
        let start = self.start.map(|start| self.grid.to_raster(start));
        let mut tiles = vec![Tile::Wall; width];
        for row in 0..height {
            if row % band_rows == 0 {
                self.lay_arrows(row, &mut arrows);
            }
            self.lay_ground(row, &mut tiles);
            let arrows = arrows.chunks(width).nth(row % band_rows).unwrap_or_default();
            for (tile, arrow) in tiles.iter_mut().zip(arrows) {
                *tile = arrow.map_or(*tile, Tile::Path);
            }
            if let Some(start) = start.filter(|start| start.row == row) {
                tiles[start.col] = Tile::Start(arrows.get(start.col).copied().flatten());
            }
            while let Some(goal) = goals.next_if(|goal| goal.row == row) {
                tiles[goal.col] = Tile::Goal;
            }
            each(&tiles)?;
        }
        Ok(())
    }

    fn lay_ground(&self, row: usize, tiles: &mut [Tile]) {
        let raster = self.grid.raster();
        let first = raster.cell(Point::new(row, 0));
        for (cell, tile) in (first.0..).map(Cell).zip(tiles.iter_mut()) {
            *tile = if raster.open().get(cell) { Tile::Open } else { Tile::Wall };
        }
        let Some(explored) = self.explored else { return };
        // A door counts as explored when the rooms on both sides are.
        let to_room = if row % 2 == 1 { 1 } else { raster.stride() };
        let is_door = |cell: Cell| {
            self.grid.units() == Units::Rooms
                && explored.get(cell - to_room)
                && explored.get(cell + to_room)
        };
        for (cell, tile) in (first.0..).map(Cell).zip(tiles) {
            if *tile == Tile::Open && (explored.get(cell) || is_door(cell)) {
                *tile = Tile::Explored;
            }
        }
    }

    fn lay_arrows(&self, first_row: usize, arrows: &mut [Option<Direction>]) {
        let Some(path) = self.path else { return };
        arrows.fill(None);
        let width = self.grid.raster().width();
        let mut here = self.grid.to_raster(path.start());
        for direction in path.moves() {
            for _ in 0..self.grid.span() {
                let index = here.row.checked_sub(first_row).map(|row| row * width + here.col);
                if let Some(arrow) = index.and_then(|index| arrows.get_mut(index)) {
                    *arrow = Some(direction);
                }
                here = here.step(direction);
            }
        }
    }
}
