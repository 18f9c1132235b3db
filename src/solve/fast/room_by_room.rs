//! Depth-first search in a perfect maze, a room at a time. It finds the textbook's path, and visits
//! the same cells.

use std::array::from_fn;
use std::hint::cold_path;

use super::room_table::{Room, RoomTable};
use crate::base::memory;
use crate::maze::{Direction, Directions, Order, Steps};
use crate::solve::{Outcome, Task};

/// It is `None` if the maze turns out not to be perfect.
pub fn search(task: &Task) -> Option<Outcome> {
    if task.heading().is_diagonal() {
        return None;
    }
    let mut table = RoomTable::of(task)?;
    explore(&mut table, task)?;
    fast_path!("room by room");
    let is_found = table.room(table.goal).is_visited();
    let path = is_found.then(|| task.path(table.goal_cell, retrace(&table)));
    Some(Outcome::in_rooms(path, table))
}

/// The steps by which the search came to the goal.
fn retrace(table: &RoomTable) -> Steps {
    let offsets = table.offsets();
    let mut last_first = Steps::default();
    let mut at = table.goal;
    while at != table.start {
        let quarter = table.room(at).heading() as usize / 2;
        last_first.push_packed(quarter as u64, 1);
        at = at.wrapping_add_signed(-offsets[quarter]);
    }
    let mut steps = Steps::default();
    steps.extend_last_first(&last_first);
    table.over_cells(&steps)
}

/// What the search does in a room.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Decision {
    /// How far away the next room lies in the table. It is 0 at a dead end.
    offset: i32,
    quarter: u8,
    /// The room as the search leaves it.
    left: Room,
    is_fork: bool,
}

impl Decision {
    fn new(room: Room, order: &Order, offsets: [isize; 4]) -> Self {
        // A visited room has lost the doors that were passed, the way back among them.
        let is_untried = |&door: &Direction| room.is_visited() || door != room.heading().opposite();
        let untried: Directions = room.doors().iter().filter(is_untried).collect();
        let door = order.ranked(room.heading()).find(|&it| untried.contains(it));
        let doors: Directions = untried.iter().filter(|&it| Some(it) != door).collect();
        let quarter = door.map(|door| door as u8 / 2);
        Self {
            offset: quarter.map_or(0, |it| offsets[usize::from(it)] as i32),
            quarter: quarter.unwrap_or(0),
            left: Room::entered(room.heading(), doors),
            is_fork: !doors.is_empty(),
        }
    }
}

/// Visits rooms until it comes to the goal, or has seen all. It is `None` if it meets a loop.
///
/// Each room notes the heading in which it was entered, so the stack needs only the forks.
fn explore(table: &mut RoomTable, task: &Task) -> Option<()> {
    let decisions: [Decision; 256] =
        from_fn(|byte| Decision::new(Room(byte as u8), &task.order, table.offsets()));
    let goal = table.goal;
    let mut at = table.start;
    let mut room = Room::entered(task.heading(), task.board.exits(task.start));
    let rooms = table.bytes_mut();
    let mut forks: Vec<u32> = Vec::new();
    let mut depth = 0;
    loop {
        let decision = &decisions[usize::from(room.0)];
        rooms[at] = decision.left.0;
        if at == goal {
            return Some(());
        } else if decision.offset == 0 {
            if depth == 0 {
                return Some(());
            }
            depth -= 1;
            at = forks[depth] as usize;
            room = Room(rooms[at]);
            continue;
        }
        // The room is always written, and counted only if it is a fork. A branch would often be
        // mispredicted.
        if let Some(slot) = forks.get_mut(depth) {
            *slot = at as u32;
        } else {
            cold_path();
            memory::push(&mut forks, at as u32);
        }
        depth += usize::from(decision.is_fork);
        at = at.wrapping_add_signed(decision.offset as isize);
        let next = Room(rooms[at]);
        if next.is_visited() {
            fast_path!("a loop among rooms");
            return None;
        }
        room = next.approached(decision.quarter);
    }
}
