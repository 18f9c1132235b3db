//! Loop-erased random walks: every perfect maze is equally likely.

use super::{Dice, Rooms};

use crate::maze::Direction;

pub fn carve(rooms: &mut impl Rooms, dice: &mut Dice) {
    // Any root gives the same distribution, and walks find the middle soonest.
    let mut last_exit = vec![Direction::North; rooms.count()];
    rooms.join(rooms.middle());
    for number in 0..rooms.count() as u32 {
        let first = rooms.room(number);
        // Overwriting a room's exit is what erases a loop.
        let mut here = first;
        while !rooms.is_joined(here) {
            let exit = dice.one_of(rooms.sides(here)).expect("there are other rooms");
            last_exit[rooms.number(here) as usize] = exit;
            here = rooms.beyond(here, exit);
        }
        let end = here;
        here = first;
        while here != end {
            here = rooms.open(here, last_exit[rooms.number(here) as usize]);
        }
    }
}
