//! Splits the area by a wall with one door, again and again: long straight walls.

use super::{Dice, Lattice, Rooms};
use crate::base::Point;
use crate::maze::Direction::{East, South};

/// All walls stand to begin with, so a split has only to open its door.
pub fn carve(rooms: &mut Lattice, dice: &mut Dice) {
    let mut areas = vec![(0..rooms.size.rows, 0..rooms.size.cols)];
    while let Some((rows, cols)) = areas.pop() {
        if rows.len() == 1 && cols.len() == 1 {
            continue;
        }
        if rows.len() > cols.len() || rows.len() == cols.len() && dice.flip() {
            let above = rows.start + dice.below(rows.len() - 1);
            rooms.open(Point::new(above, cols.start + dice.below(cols.len())), South);
            areas.extend([(rows.start..above + 1, cols.clone()), (above + 1..rows.end, cols)]);
        } else {
            let left = cols.start + dice.below(cols.len() - 1);
            rooms.open(Point::new(rows.start + dice.below(rows.len()), left), East);
            areas.extend([(rows.clone(), cols.start..left + 1), (rows, left + 1..cols.end)]);
        }
    }
}
