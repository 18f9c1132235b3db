//! Grows from one room by joining a random room of the rim: paths that fan out.

use super::{Dice, Rooms};

pub fn carve(rooms: &mut impl Rooms, dice: &mut Dice) {
    let mut is_listed = vec![false; rooms.count()];
    let mut rim = Vec::new();
    let mut room = rooms.join_any(dice);
    is_listed[rooms.number(room) as usize] = true;
    loop {
        let fresh = rooms.neighbours(room, |next| !is_listed[rooms.number(next) as usize]);
        for next in fresh.iter().map(|direction| rooms.beyond(room, direction)) {
            is_listed[rooms.number(next) as usize] = true;
            rim.push(next);
        }
        if rim.is_empty() {
            return;
        }
        room = rim.swap_remove(dice.below(rim.len()));
        let inward = dice.one_of(rooms.neighbours(room, |next| rooms.is_joined(next)));
        rooms.open(room, inward.expect("a room of the rim touches the maze"));
    }
}
