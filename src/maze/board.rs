//! A grid as a search sees it: cells, and the steps between them.

use super::{Corners, Direction, Directions, Grid, Misstep, Movement, Units};
use crate::base::{Bits, Cell, Point};

/// A [`Grid`] under a [`Movement`]. In a line maze a step goes from room to room, over the door.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    grid: &'a Grid,
    movement: Movement,
    /// Every direction, unless the walker has fewer moves than the movement has.
    allowed: Directions,
    stride: usize,
    offsets: [isize; 8],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Steps go between cells, in four directions.
    Straight,
    /// Steps go between cells, in eight directions.
    Diagonal,
    Rooms,
}

impl<'a> Board<'a> {
    pub fn new(grid: &'a Grid, movement: Movement) -> Self {
        let stride = grid.raster().stride();
        let offsets = Direction::ALL.map(|direction| {
            let (down, right) = direction.offset();
            (down * stride as isize + right) * grid.span() as isize
        });
        let movement = if grid.units() == Units::Rooms { Movement::Four } else { movement };
        Self { grid, movement, allowed: Directions::ALL, stride, offsets }
    }

    /// The same board for a walker who has only these moves.
    pub fn restricted_to(self, moves: Directions) -> Self {
        let lacks_some = !(self.movement.directions() & !moves).is_empty();
        Self { allowed: if lacks_some { moves } else { Directions::ALL }, ..self }
    }

    /// Whether some of the movement's directions are forbidden. A step then can't always be taken
    /// back, which the fast searches rely on.
    pub fn is_restricted(&self) -> bool {
        self.allowed != Directions::ALL
    }

    /// The board on which every step leads the other way, for a search that begins at the goals.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { allowed: self.allowed.turned(4), ..self }
    }

    /// The directions in which a walker may step, where no wall is in the way.
    #[inline(always)]
    pub fn directions(&self) -> Directions {
        self.movement.directions() & self.allowed
    }

    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    pub fn movement(&self) -> Movement {
        self.movement
    }

    /// The kind of board, which decides which fast search applies.
    pub fn kind(&self) -> Kind {
        match (self.grid.units(), self.movement) {
            (Units::Rooms, _) => Kind::Rooms,
            (Units::Cells, Movement::Four) => Kind::Straight,
            (Units::Cells, Movement::Eight(_)) => Kind::Diagonal,
        }
    }

    /// Whether a step needs only an open cell beside this one, which lets a search work by words.
    pub fn is_plain(&self) -> bool {
        self.kind() == Kind::Straight && !self.is_restricted()
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub fn open(&self) -> &'a Bits {
        self.grid.raster().open()
    }

    #[inline(always)]
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.cell(point)
    }

    #[inline(always)]
    pub fn point(&self, cell: Cell) -> Point {
        self.grid.to_units(self.grid.raster().point(cell))
    }

    #[inline(always)]
    pub fn step(&self, cell: Cell, direction: Direction) -> Cell {
        cell.offset(self.offset(direction))
    }

    #[inline(always)]
    pub fn offset(&self, direction: Direction) -> isize {
        self.offsets[direction as usize]
    }

    /// A mask of the cells that a path may stand on: for a line maze, without the doors.
    pub fn cells(&self) -> Bits {
        if self.grid.units() == Units::Cells {
            return self.open().clone();
        }
        let mut rooms = self.open().blank();
        for row in 0..self.grid.rows() {
            (0..self.grid.cols()).for_each(|col| rooms.set(self.cell(Point::new(row, col))));
        }
        rooms
    }

    /// The steps allowed from `cell`.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> Directions {
        match self.movement {
            Movement::Four => self.exits_into(self.open(), cell),
            Movement::Eight(_) => {
                self.movement.allowed(self.ring(self.open(), cell)) & self.allowed
            }
        }
    }

    /// Whether one step from `cell` is allowed.
    #[inline(always)]
    pub fn can_step(&self, cell: Cell, direction: Direction) -> bool {
        let is_open = |direction| self.open().get(self.step(cell, direction));
        match self.movement {
            _ if self.grid.units() == Units::Rooms || self.is_restricted() => {
                self.exits(cell).contains(direction)
            }
            _ if !direction.is_diagonal() => is_open(direction),
            Movement::Eight(Corners::Avoid) => {
                is_open(direction) && is_open(direction.turned(1)) && is_open(direction.turned(7))
            }
            Movement::Eight(Corners::Graze) => {
                is_open(direction) && (is_open(direction.turned(1)) || is_open(direction.turned(7)))
            }
            Movement::Eight(Corners::Squeeze) => is_open(direction),
            Movement::Four => false,
        }
    }

    /// Why a step that stays inside the grid is not allowed.
    pub fn why_not(&self, step: Direction, may_enter: bool) -> Misstep {
        match self.kind() {
            _ if !self.movement.directions().contains(step) => Misstep::Diagonal,
            _ if !self.allowed.contains(step) => Misstep::Forbidden,
            _ if !may_enter => Misstep::IntoWall,
            Kind::Rooms => Misstep::AcrossWall,
            _ => Misstep::CutsCorner,
        }
    }

    /// Whether every step is allowed between two points that lie in a row, a column or a diagonal.
    #[inline(always)]
    pub fn is_free_run(&self, from: Point, to: Point) -> bool {
        let Some((direction, steps)) = from.run_to(to) else { return true };
        let (first, offset) = (self.cell(from), self.offset(direction));
        (0..steps as isize).all(|step| self.can_step(first.offset(step * offset), direction))
    }

    /// The steps allowed from `cell` that end in `mask`, which holds only open cells.
    #[inline(always)]
    pub fn exits_into(&self, mask: &Bits, cell: Cell) -> Directions {
        let exits = match (self.movement, self.grid.units()) {
            (Movement::Four, Units::Cells) => self.cross(mask, cell),
            (Movement::Four, Units::Rooms) => {
                self.cross(self.open(), cell) & cross(mask, cell, 2 * self.stride, 2)
            }
            (Movement::Eight(Corners::Squeeze), _) => self.ring(mask, cell),
            (Movement::Eight(_), _) => {
                self.movement.allowed(self.ring(self.open(), cell)) & self.ring(mask, cell)
            }
        };
        exits & self.allowed
    }

    /// Removes the four cells beside `cell` from `mask`, and says which were in it. The bits are
    /// cleared whatever they were, so the CPU can begin the next call before this one ends.
    #[inline(always)]
    pub fn take_cross(&self, mask: &mut Bits, cell: Cell) -> Directions {
        let north = mask.take(cell - self.stride);
        let south = mask.take(cell + self.stride);
        let level = mask.take_three(cell) as u8;
        // North, east, south and west are bits 0, 2, 4 and 6. In `level`, west is bit 0 and east bit 2.
        Directions(u8::from(north) | level & 4 | u8::from(south) << 4 | (level & 1) << 6)
    }

    /// Takes the eight cells around `cell` out of `mask`, and says which were in it.
    #[inline(always)]
    pub fn take_ring(&self, mask: &mut Bits, cell: Cell) -> Directions {
        let above = mask.take_three(cell - self.stride);
        let below = mask.take_three(cell + self.stride);
        Directions(RINGS[above | mask.take_three(cell) << 3 | below << 6])
    }

    /// Which of the four cells beside `cell` are in `mask`.
    #[inline(always)]
    pub fn cross(&self, mask: &Bits, cell: Cell) -> Directions {
        cross(mask, cell, self.stride, 1)
    }

    /// Which of the eight cells around `cell` are in `mask`.
    #[inline(always)]
    pub fn ring(&self, mask: &Bits, cell: Cell) -> Directions {
        let three = |middle: Cell| mask.three_around(middle);
        let block = three(cell - self.stride) | three(cell) << 3 | three(cell + self.stride) << 6;
        Directions(RINGS[block])
    }
}

#[inline(always)]
fn cross(mask: &Bits, cell: Cell, down: usize, right: usize) -> Directions {
    let bit = |cell| u8::from(mask.get(cell));
    let (north, south) = (bit(cell - down), bit(cell + down));
    Directions(north | bit(cell + right) << 2 | south << 4 | bit(cell - right) << 6)
}

/// For each 3×3 block of bits in reading order, the directions in which a bit is set.
const RINGS: [u8; 512] = {
    let mut rings = [0; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let (down, right) = Direction::from_index(index).offset();
        let is_set = (index / 8) >> (4 + 3 * down + right) & 1;
        rings[index / 8] |= (is_set << (index % 8)) as u8;
        index += 1;
    }
    rings
};
