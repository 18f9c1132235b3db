//! A random depth-first search: long winding corridors and few dead ends.

use super::{Dice, Rooms};
use crate::maze::Steps;

pub fn carve(rooms: &mut impl Rooms, dice: &mut Dice) {
    let mut here = rooms.join_any(dice);
    let mut stack = Steps::default();
    loop {
        let fresh = rooms.neighbours(here, |room| !rooms.is_joined(room));
        if let Some(direction) = dice.one_of(fresh) {
            here = rooms.open(here, direction);
            stack.push(direction);
        } else if let Some(last) = stack.pop() {
            here = rooms.beyond(here, last.opposite());
        } else {
            return;
        }
    }
}
