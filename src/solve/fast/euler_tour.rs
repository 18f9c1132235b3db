//! Finds the one path through a perfect maze, and proves that there is no other.
//!
//! A walk that keeps a hand on the wall comes back to where it began: it is the *Euler tour* of the
//! maze. Let each step cancel the one before if it goes back the same way. What is left on reaching
//! the goal is then a path. And if nothing is left at the end, the maze has no loop.
//!
//! The walk needs no memory of where it has been. So the tour is cut into *legs* at some rooms, the
//! *stops*, and many legs are walked at once, as in parallel list ranking. Each thread takes several
//! in turn, since one alone would leave the CPU waiting for each look-up.

use std::array::from_fn;
use std::hint::{cold_path, select_unpredictable};
use std::iter;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::room_table::{Room, RoomTable};
use crate::maze::{Direction, Directions, Steps};
use crate::solve::{Outcome, Task};

/// How many legs a thread walks at once. More would not fit in the registers.
const WALKERS: usize = 4;

/// It is `None` unless the maze is perfect and there is a path. It is `None` too if the ends are so
/// close that a breadth-first search would be over sooner.
pub fn search(task: &Task) -> Option<Outcome> {
    const ROOMS_WORTH_A_THREAD: usize = 1 << 17;
    let grid = task.board.grid();
    let (rows, cols) = task.goals.least_gap(task.board.point(task.start));
    if 4 * (rows + cols) < grid.rows() + grid.cols() {
        return None;
    }
    let mut table = RoomTable::of(task)?;
    let exits = mark_stops(&mut table, task);
    let tour = EulerTour::new(&table);
    let threads = task.threads.if_worthwhile(table.bytes().len() >= ROOMS_WORTH_A_THREAD).settled();
    let taken = AtomicUsize::new(0);
    let mut legs = vec![None; exits.len()];
    for walked in threads.map(0..threads.count(), |_| tour.walk(&exits, &taken)) {
        for Walker { leg, pose, steps } in walked {
            legs[leg] = Some((steps, pose));
        }
    }

    // Joining the legs goes once round the tour, since each can be taken only once.
    let mut leg = exits.partition_point(|exit| exit.at < table.start);
    let mut stack = Steps::default();
    let mut way = None;
    while let Some((steps, end)) = legs[leg].take() {
        stack.extend_cancelling(&steps);
        if end.at == table.goal && way.is_none() {
            way = Some(table.over_cells(&stack));
        }
        leg = exits.binary_search(&tour.turned(end)).expect("each exit of a stop begins a leg");
    }
    if stack.len() > 0 {
        fast_path!("a loop in the tour");
        return None;
    }
    fast_path!("Euler tour");
    Some(Outcome::after_tour(task.path(table.goal_cell, way?)))
}

/// A room of the table, and a heading as a quarter of the compass.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pose {
    at: usize,
    quarter: u8,
}

/// Makes stops of the ends and of some scattered rooms, by marking them as visited. Returns the ways
/// out of them, in order.
fn mark_stops(table: &mut RoomTable, task: &Task) -> Vec<Pose> {
    /// The fractional part of the golden ratio, in 32 bits. Its multiples lie evenly but in no grid.
    const GOLDEN: u32 = 0x9E37_79B9;
    let len = table.bytes().len();
    let scattered = (0..len.isqrt() as u32 / 4)
        .map(|index| ((u64::from(index.wrapping_mul(GOLDEN)) * len as u64) >> 32) as usize)
        .map(|at| (at, table.room(at).doors()));
    let ends = [(table.start, task.start), (table.goal, table.goal_cell)]
        .map(|(at, cell)| (at, task.board.exits(cell)));
    let exits_of = |(at, doors): (usize, Directions)| {
        doors.iter().map(move |door| Pose { at, quarter: door as u8 / 2 })
    };
    let mut exits: Vec<Pose> = scattered.chain(ends).flat_map(exits_of).collect();
    exits.sort_unstable();
    exits.dedup();
    for exit in &exits {
        table.bytes_mut()[exit.at] |= Room::VISITED;
    }
    exits
}

struct Walker {
    leg: usize,
    pose: Pose,
    /// The steps so far that have not been cancelled.
    steps: Steps,
}

struct EulerTour<'a> {
    rooms: &'a [u8],
    /// The quarter in which to leave a room, for each way to approach it.
    turns: [u8; 256],
    offsets: [isize; 4],
}

impl<'a> EulerTour<'a> {
    fn new(table: &'a RoomTable) -> Self {
        /// The turns in eighths of a circle: to the right, straight on, to the left.
        const RIGHT_HAND: [usize; 3] = [2, 0, 6];
        let turns = from_fn(|byte| {
            let room = Room(byte as u8);
            let mut choices = RIGHT_HAND.into_iter().map(|turn| room.heading().turned(turn));
            let door = choices.find(|&it| room.doors().contains(it));
            door.unwrap_or(room.heading().opposite()) as u8 / 2
        });
        Self { rooms: table.bytes(), turns, offsets: table.offsets() }
    }

    /// How the tour leaves the room that it has just entered.
    #[inline(always)]
    fn turned(&self, Pose { at, quarter }: Pose) -> Pose {
        Pose { at, quarter: self.turns[usize::from(Room(self.rooms[at]).approached(quarter).0)] }
    }

    #[inline(always)]
    fn ahead(&self, Pose { at, quarter }: Pose) -> Pose {
        Pose { at: at.wrapping_add_signed(self.offsets[usize::from(quarter % 4)]), quarter }
    }

    #[inline(always)]
    fn is_stop(&self, pose: Pose) -> bool {
        Room(self.rooms[pose.at]).is_visited()
    }

    /// Walks legs to their ends until all have been `taken`, by this thread or another.
    fn walk(&self, exits: &[Pose], taken: &AtomicUsize) -> Vec<Walker> {
        let begin = || {
            let leg = taken.fetch_add(1, Relaxed);
            let exit = *exits.get(leg)?;
            let steps = [Direction::STRAIGHT[usize::from(exit.quarter)]].into_iter().collect();
            Some(Walker { leg, pose: self.ahead(exit), steps })
        };
        let mut walkers = Vec::new();
        let mut done = Vec::new();
        loop {
            walkers.extend(iter::from_fn(begin).take(WALKERS - walkers.len()));
            if let Some(all) = walkers.first_chunk_mut::<WALKERS>() {
                self.walk_to_a_stop(all);
            } else if let Some(one) = walkers.first_chunk_mut::<1>() {
                self.walk_to_a_stop(one);
            } else {
                return done;
            }
            done.extend(walkers.extract_if(.., |walker| self.is_stop(walker.pose)));
        }
    }

    /// Moves the walkers in turn, until one of them has come to a stop.
    fn walk_to_a_stop<const N: usize>(&self, walkers: &mut [Walker; N]) {
        /// A walker keeps its latest steps in a word, the last one lowest. A set bit above them
        /// marks where they begin, which leaves room for 31.
        const EMPTY: u64 = 1;
        const MOST_STEPS: usize = 31;
        let mut has_stopped = false;
        while !has_stopped {
            let mut poses = walkers.each_ref().map(|walker| walker.pose);
            let mut words = [EMPTY; N];
            'round: for _ in 0..MOST_STEPS {
                for (pose, word) in poses.iter_mut().zip(&mut words) {
                    if self.is_stop(*pose) {
                        cold_path();
                        has_stopped = true;
                        break 'round;
                    }
                    *pose = self.ahead(self.turned(*pose));
                    let step = u64::from(pose.quarter);
                    // Opposite quarters differ in just their higher bit.
                    let goes_back = (*word ^ step) % 4 == 2 && *word > EMPTY;
                    *word = select_unpredictable(goes_back, *word >> 2, *word * 4 + step);
                }
            }
            for ((walker, pose), word) in walkers.iter_mut().zip(poses).zip(words) {
                let count = word.ilog2() as usize / 2;
                walker.steps.push_cancelling(Steps::last_first(word, count), count);
                walker.pose = pose;
            }
        }
    }
}
