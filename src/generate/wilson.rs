//! Loop-erased random walks: every perfect maze is equally likely.

use super::{Dice, Rooms};
use crate::maze::Direction;

pub fn carve(rooms: &mut Rooms, dice: &mut Dice) {
    // Any root and any order of the walks give the same distribution. Growing the maze from the
    // first room in order along the longer side keeps every walk near it, however thin the grid.
    let (size, mut last_exit) = (rooms.size, vec![Direction::North; rooms.count()]);
    rooms.join(rooms.room(0));
    for index in 0..rooms.count() {
        let number = if size.cols > size.rows {
            index % size.rows * size.cols + index / size.rows
        } else {
            index
        };
        let first = rooms.room(number as u32);
        // Overwriting a room's exit is what erases a loop.
        let mut here = first;
        while !rooms.is_joined(here) {
            let exit =
                dice.one_of(rooms.neighbours(here, |_| true)).expect("there are other rooms");
            last_exit[rooms.number(here) as usize] = exit;
            here = here.step(exit);
        }
        let end = here;
        here = first;
        while here != end {
            here = rooms.open(here, last_exit[rooms.number(here) as usize]);
        }
    }
}
