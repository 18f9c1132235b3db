//! A* over jump points, for open ground and eight directions that avoid corners.
//!
//! Of equally short paths, only the one that takes its diagonal steps first is followed. Such a
//! path turns only around a wall that it has just passed, and then into one quadrant. Where
//! corners see many others, that leaves far fewer links than an undirected graph has. A quadrant
//! is scanned when a query first needs it, and kept for all later ones.

use std::sync::OnceLock;

use super::graph::Node;
use super::labels::{END, Label, Labels, Queue};
use super::lanes::Lanes;
use super::trail::{Trail, knee};
use crate::maze::{Board, Direction, Directions, Length, Point, RankedBits, SmallPoint, Weights};

const DIAGONALS: Directions = Directions(!Directions::STRAIGHT.0);

pub struct Jumps<'a> {
    board: Board<'a>,
    weights: Weights,
    lanes: Lanes<'a>,
    /// A corner's rank is its node.
    corners: RankedBits,
    places: Vec<SmallPoint>,
    /// By node and by quadrant.
    views: Vec<[OnceLock<View>; 4]>,
}

/// What lies in one quadrant from a point.
struct View {
    /// The free steps along its diagonal.
    spine: usize,
    jumps: Box<[Jump]>,
}

#[derive(Clone, Copy)]
struct Jump {
    cost: u64,
    to: Node,
    /// The diagonals of the quadrants into which a path may turn there.
    turns: Directions,
}

/// Memory that is kept between queries.
#[derive(Default)]
pub struct JumpSearch {
    labels: Labels<Directions>,
    queue: Queue,
    chain: Vec<Node>,
}

impl<'a> Jumps<'a> {
    /// `lanes` must stop at [`Stops::CornersPassed`](super::lanes::Stops).
    pub fn new(board: Board<'a>, weights: Weights, corners: RankedBits, lanes: Lanes<'a>) -> Self {
        let places: Vec<SmallPoint> =
            corners.bits().ones().map(|cell| board.point(cell).into()).collect();
        let views = places.iter().map(|_| Default::default()).collect();
        Self { board, weights, lanes, corners, places, views }
    }

    fn place(&self, node: Node) -> Point {
        self.places[node as usize].into()
    }

    /// Visits the jumps in a quadrant, and gives the length of its spine.
    #[inline(always)]
    fn scan(&self, from: Point, diagonal: Direction, each: impl FnMut(Jump)) -> usize {
        // Each copy then knows its directions.
        match diagonal {
            Direction::NorthEast => self.scan_along(from, Direction::NorthEast, each),
            Direction::SouthEast => self.scan_along(from, Direction::SouthEast, each),
            Direction::SouthWest => self.scan_along(from, Direction::SouthWest, each),
            _ => self.scan_along(from, Direction::NorthWest, each),
        }
    }

    #[inline(always)]
    fn scan_along(&self, from: Point, diagonal: Direction, mut each: impl FnMut(Jump)) -> usize {
        let (mut here, mut spine) = (from, 0);
        loop {
            for rib in [diagonal.turned(1), diagonal.turned(7)] {
                let straights = self.lanes.clearance(here, rib, usize::MAX) + 1;
                let cell = self.board.cell(here.leap(rib, straights));
                if let Some(node) = self.corners.rank(cell) {
                    let cost =
                        self.weights.of(Length { steps: spine + straights, diagonals: spine });
                    let is_open =
                        |turn| self.board.open().get(self.board.step(cell, rib.turned(turn)));
                    let turn = |side, behind, into| {
                        (is_open(side) && !is_open(behind)).then(|| rib.turned(into))
                    };
                    let turns = [turn(2, 3, 1), turn(6, 5, 7)].into_iter().flatten().collect();
                    each(Jump { cost, to: node as Node, turns });
                }
            }
            if !self.board.can_step(self.board.cell(here), diagonal) {
                return spine;
            }
            (here, spine) = (here.step(diagonal), spine + 1);
        }
    }

    #[inline]
    fn view(&self, node: Node, diagonal: Direction) -> &View {
        self.views[node as usize][diagonal as usize / 2].get_or_init(|| {
            let mut jumps = Vec::new();
            let spine = self.scan(self.place(node), diagonal, |jump| jumps.push(jump));
            View { spine, jumps: jumps.into() }
        })
    }
}

/// The goal, with the free steps from it in each of [`Direction::STRAIGHT`].
struct Target {
    point: Point,
    arms: [usize; 4],
}

impl Target {
    /// Whether a stretch leads to it along a spine of at most `spine` steps.
    #[inline(always)]
    fn is_seen(&self, from: Point, diagonal: Direction, spine: usize) -> bool {
        let (down, right) = diagonal.offset();
        let rows = (self.point.row as isize - from.row as isize) * down;
        let cols = (self.point.col as isize - from.col as isize) * right;
        let arm = if rows > cols { 1 - down } else { 2 + right };
        (rows.min(cols) as usize) <= spine && rows.abs_diff(cols) <= self.arms[arm as usize]
    }
}

impl JumpSearch {
    pub fn run(
        &mut self,
        jumps: &Jumps,
        from: Point,
        to: Point,
        trail: Option<&mut Trail>,
    ) -> Option<Length> {
        let (cost, last) = self.search(jumps, from, to)?;
        if let Some(trail) = trail {
            self.chain.clear();
            self.chain.extend(self.labels.back_from(last));
            let mut here = from;
            trail.begin(from);
            for next in self.chain.iter().rev().map(|&node| jumps.place(node)).chain([to]) {
                trail.push(knee(here, next, true));
                trail.push(next);
                here = next;
            }
        }
        Some(jumps.weights.length(cost))
    }

    /// The least cost, and the last jump point on the way.
    fn search(&mut self, jumps: &Jumps, from: Point, to: Point) -> Option<(u64, Node)> {
        let Self { labels, queue, .. } = self;
        let left_from = |point: Point| jumps.weights.across(point.gap(to));
        let arms =
            Direction::STRAIGHT.map(|direction| jumps.board.free_steps(to, direction, usize::MAX));
        let target = Target { point: to, arms };
        labels.reset(jumps.places.len());
        queue.clear();
        let relax = |labels: &mut Labels<_>, queue: &mut Queue, parent, so_far: u64, jump: Jump| {
            let cost = so_far + jump.cost;
            if cost < labels.cost(jump.to) {
                labels.set(jump.to, Label { cost, parent, via: jump.turns });
                queue.push(cost + left_from(jumps.place(jump.to)), jump.to);
            }
        };

        for diagonal in DIAGONALS.iter() {
            let spine = jumps.scan(from, diagonal, |jump| relax(labels, queue, END, 0, jump));
            if target.is_seen(from, diagonal, spine) {
                return Some((left_from(from), END));
            }
        }
        while let Some((estimate, node)) = queue.pop() {
            let (Label { cost, via: turns, .. }, point) = (labels.get(node), jumps.place(node));
            if estimate > cost + left_from(point) {
                continue;
            }
            for diagonal in turns.iter() {
                let view = jumps.view(node, diagonal);
                if target.is_seen(point, diagonal, view.spine) {
                    return Some((estimate, node));
                }
                view.jumps.iter().for_each(|&jump| relax(labels, queue, node, cost, jump));
            }
        }
        None
    }
}
