//! A lattice of rooms while it is being carved.

use super::{Dice, Size};
use crate::base::Point;
use crate::maze::{Direction, Directions, Raster};

/// A room's cell is opened with its first door, so the raster says which rooms are in the maze.
pub struct Rooms {
    raster: Raster,
    pub size: Size,
}

impl Rooms {
    pub fn walled(size: Size) -> Self {
        let (height, width) = size.in_cells();
        Self { raster: Raster::from_fn(height, width, |_| false), size }
    }

    pub fn count(&self) -> usize {
        self.size.rows * self.size.cols
    }

    /// A room's number in reading order, which fits 30 bits.
    pub fn number(&self, room: Point) -> u32 {
        (room.row * self.size.cols + room.col) as u32
    }

    pub fn room(&self, number: u32) -> Point {
        Point::new(number as usize / self.size.cols, number as usize % self.size.cols)
    }

    /// Puts a random room into the maze.
    pub fn join_any(&mut self, dice: &mut Dice) -> Point {
        let room = self.room(dice.below(self.count()) as u32);
        self.join(room);
        room
    }

    pub fn join(&mut self, room: Point) {
        self.raster.set(room.in_lattice(), true);
    }

    pub fn is_joined(&self, room: Point) -> bool {
        self.raster.is_open(room.in_lattice())
    }

    /// Opens a door and the rooms on both sides, and gives the one beyond.
    pub fn open(&mut self, room: Point, direction: Direction) -> Point {
        self.raster.set(room.in_lattice().step(direction), true);
        self.join(room);
        self.join(room.step(direction));
        room.step(direction)
    }

    /// The directions in which there is a room that is `wanted`.
    pub fn neighbours(&self, room: Point, wanted: impl Fn(Point) -> bool) -> Directions {
        let is_inside = |room: Point| room.row < self.size.rows && room.col < self.size.cols;
        Direction::STRAIGHT
            .into_iter()
            .filter(|&to| is_inside(room.step(to)) && wanted(room.step(to)))
            .collect()
    }

    pub fn doors(&self, room: Point) -> Directions {
        Direction::STRAIGHT
            .into_iter()
            .filter(|&to| self.raster.is_open(room.in_lattice().step(to)))
            .collect()
    }

    pub fn into_raster(mut self) -> Raster {
        // A maze of one room has no door to open it.
        self.join(Point::default());
        self.raster
    }
}
