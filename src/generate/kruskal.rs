//! Opens the walls in random order wherever that joins two parts: many short dead ends.

use super::{Dice, Rooms};
use crate::base::DisjointSets;
use crate::maze::Direction::{East, South};

pub fn carve(rooms: &mut Rooms, dice: &mut Dice) {
    // Two numbers for each room: its east wall and its south wall.
    let mut walls: Vec<u32> = (0..2 * rooms.count() as u32).collect();
    dice.shuffle(&mut walls);
    let mut parts = DisjointSets::new(rooms.count());
    for wall in walls {
        let (room, direction) = (rooms.room(wall / 2), if wall % 2 == 0 { East } else { South });
        let is_inner = rooms.neighbours(room, |_| true).contains(direction);
        if is_inner && parts.unite(wall / 2, rooms.number(room.step(direction))) {
            rooms.open(room, direction);
        }
    }
}
