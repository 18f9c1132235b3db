//! A perfect maze as a byte for each room, so that one look-up tells all the ways out.
//!
//! The *rooms* are the cells with an odd row and an odd column. A *door* lies between two rooms, and
//! a *post* between four. The table adds a ring of rooms outside the grid, to which the gaps in the
//! outer wall lead.

use crate::base::{Bits, Cell, Point, low_bits, memory};
use crate::maze::{Direction, Directions, Grid, Raster, Steps};
use crate::solve::Task;

/// The two lowest bits are the heading in which the room was entered, as a quarter of the compass.
/// The next four are its doors, clockwise from the north. Then comes [`Room::VISITED`].
#[derive(Clone, Copy)]
pub struct Room(pub u8);

impl Room {
    const FIRST_DOOR: u8 = 2;
    pub const VISITED: u8 = 1 << 6;

    /// A visited room, of which only `untried` are left to take.
    pub fn entered(heading: Direction, untried: Directions) -> Self {
        let doors: u8 = untried.iter().map(Self::bit_of).sum();
        Self(Self::VISITED | doors | (heading as u8 / 2))
    }

    /// An unvisited room, as a search that heads for `quarter` finds it.
    pub fn approached(self, quarter: u8) -> Self {
        Self(self.0 | quarter)
    }

    pub fn is_visited(self) -> bool {
        self.0 & Self::VISITED != 0
    }

    pub fn heading(self) -> Direction {
        Direction::STRAIGHT[usize::from(self.0 % 4)]
    }

    pub fn doors(self) -> Directions {
        Direction::STRAIGHT.into_iter().filter(|&door| self.0 & Self::bit_of(door) != 0).collect()
    }

    fn bit_of(door: Direction) -> u8 {
        1 << (Self::FIRST_DOOR + door as u8 / 2)
    }
}

pub struct RoomTable {
    /// Each is a [`Room`]. As plain bytes they can be allocated without being cleared.
    rooms: Vec<u8>,
    /// These count the ring too.
    rows: usize,
    cols: usize,
    /// The places of the two ends.
    pub start: usize,
    pub goal: usize,
    /// The goal as the task has it.
    pub goal_cell: Cell,
}

impl RoomTable {
    /// It is `None` unless the task is in a maze that may be perfect, and has one goal. Every room
    /// must be open, every post a wall, and the doors too few for a loop if the maze is connected.
    /// Each end must be a room or a gap.
    pub fn of(task: &Task) -> Option<Self> {
        const ROOMS_A_SHARE: usize = 1 << 18;
        let grid = task.board.grid();
        let raster = grid.raster();
        let &[goal_cell] = task.goals.cells() else { return None };
        let is_walled_in = task.board.exits(task.start).is_empty();
        if goal_cell == task.start || is_walled_in || !has_winding_corridors(raster) {
            return None;
        }
        let [start, goal] = [task.start, goal_cell].map(|cell| task.board.point(cell));
        let [rows, cols] = [raster.height(), raster.width()].map(|side| side / 2 + 2);
        let place = |Point { row, col }| {
            Some(line_of(row, raster.height())? * cols + line_of(col, raster.width())?)
        };
        let (start, goal) = (place(start)?, place(goal)?);
        let inner_rooms = (rows - 2) * (cols - 2);
        let may_be_perfect = raster.height() % 2 == 1
            && raster.width() % 2 == 1
            && grid.inner_open_count() < 2 * inner_rooms
            && raster.open_rows(0).all(|row| row % 2 == 1);
        if !may_be_perfect {
            return None;
        }

        let mut rooms = memory::zeroed(rows * cols);
        let rows_a_share = ROOMS_A_SHARE.div_ceil(cols);
        let shares = rooms[cols..(rows - 1) * cols].chunks_mut(rows_a_share * cols);
        let fits = task.threads.map(shares.zip((0..).step_by(rows_a_share)), |(share, top)| {
            let mut lines = share.chunks_mut(cols).zip(top..);
            lines.all(|(line, row)| fill_row(raster, 2 * row + 1, &mut line[1..cols - 1]))
        });
        (!fits.contains(&false)).then_some(Self { rooms, rows, cols, start, goal, goal_cell })
    }

    pub fn room(&self, at: usize) -> Room {
        Room(self.rooms[at])
    }

    pub fn bytes(&self) -> &[u8] {
        &self.rooms
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.rooms
    }

    /// What a step adds to the place of a room, for each quarter of the compass.
    pub fn offsets(&self) -> [isize; 4] {
        Direction::STRAIGHT
            .map(Direction::offset)
            .map(|(down, right)| down * self.cols as isize + right)
    }

    /// Turns steps between the rooms of the ends into steps between the ends. An end in a gap lies
    /// one cell short of its room.
    pub fn over_cells(&self, steps: &Steps) -> Steps {
        let mut cells = steps.doubled(self.is_outside(self.start).into());
        if self.is_outside(self.goal) {
            cells.pop();
        }
        cells
    }

    /// How many rooms within the grid have been visited, and how many of the ring.
    fn visited_rooms(&self) -> (usize, usize) {
        // Counting in bytes lets the compiler use vectors.
        let of_few =
            |rooms: &[u8]| rooms.iter().map(|&it| u8::from(Room(it).is_visited())).sum::<u8>();
        let count = |rooms: &[u8]| -> usize {
            rooms.chunks(u8::MAX.into()).map(|few| usize::from(of_few(few))).sum()
        };
        let lines = self.rooms.chunks(self.cols).skip(1).take(self.rows - 2);
        let inner = lines.map(|line| count(&line[1..self.cols - 1])).sum();
        (inner, count(&self.rooms) - inner)
    }

    /// How many points of the grid have been visited. In a line maze, only the rooms count.
    pub fn visited_count(&self, grid: &Grid) -> usize {
        let (inner, outer) = self.visited_rooms();
        // Each room but the first was entered through a door of its own.
        if grid.is_line_maze() { inner } else { inner + (inner + outer - 1) }
    }

    /// The visited rooms and doors, in the layout of the raster.
    pub fn visited(&self, raster: &Raster) -> Bits {
        let mut visited = raster.open().blank();
        for at in (0..self.rooms.len()).filter(|&at| self.room(at).is_visited()) {
            let [row, col] = [at / self.cols, at % self.cols].map(|it| (2 * it).wrapping_sub(1));
            let room = Point::new(row, col);
            if !self.is_outside(at) {
                visited.set(raster.cell(room));
            }
            if at != self.start {
                visited.set(raster.cell(room.step(self.room(at).heading().opposite())));
            }
        }
        visited
    }

    fn is_outside(&self, at: usize) -> bool {
        [0, self.rows - 1].contains(&(at / self.cols))
            || [0, self.cols - 1].contains(&(at % self.cols))
    }
}

/// Judges by one row of walls whether the maze is laid out in rooms, with doors between its rows.
/// The general searches cross a long row a word at a time, which is faster.
fn has_winding_corridors(raster: &Raster) -> bool {
    const MOST_CELLS_A_DOOR: usize = 32;
    let row = raster.height() / 4 * 2;
    raster.open_in_row(row) * MOST_CELLS_A_DOOR >= raster.width()
        && raster.open_cols(row).all(|col| col % 2 == 1)
}

/// The row of the table for a row of cells, or likewise the column. It is `None` for an inner wall.
fn line_of(at: usize, side: usize) -> Option<usize> {
    match at {
        0 => Some(0),
        _ if at % 2 == 1 || at == side - 1 => Some(at / 2 + 1),
        _ => None,
    }
}

/// Notes the doors of the rooms in a row of cells. Returns false if a room is a wall, or a post to
/// its right is open.
fn fill_row(raster: &Raster, row: usize, rooms: &mut [u8]) -> bool {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    const ODD: u64 = !EVEN;
    /// Moves each of the four pairs of bits in a byte to a byte of its own.
    const SPREAD: [u32; 256] = {
        let mut spread = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            spread[byte as usize] = (byte | byte << 6 | byte << 12 | byte << 18) & 0x0303_0303;
            byte += 1;
        }
        spread
    };
    let mut misfits = 0;
    for (rooms, col) in rooms.chunks_mut(32).zip((1..).step_by(64)) {
        // These windows begin at a room's column, so that the rooms are at their even bits.
        let [above, here, below] =
            [row - 1, row, row + 1].map(|row| raster.window(Point::new(row, col)));
        let west = raster.window(Point::new(row, col - 1));
        misfits |= ((above | below) & ODD | !here & EVEN) & low_bits(2 * rooms.len());
        let north_east = (above & EVEN | here & ODD).to_le_bytes();
        let south_west = (below & EVEN | west << 1 & ODD).to_le_bytes();
        let fours: [[u8; 4]; 8] = std::array::from_fn(|at| {
            let doors =
                SPREAD[usize::from(north_east[at])] | SPREAD[usize::from(south_west[at])] << 2;
            (doors << Room::FIRST_DOOR).to_le_bytes()
        });
        // A copy of a fixed length needs no call.
        match rooms.first_chunk_mut::<32>() {
            Some(all) => all.copy_from_slice(fours.as_flattened()),
            None => rooms.copy_from_slice(&fours.as_flattened()[..rooms.len()]),
        }
    }
    misfits == 0
}
