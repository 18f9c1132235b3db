//! One query of [`Jumps`]: A* from jump point to jump point, until the goal is in sight.

use super::{Jump, Jumps, View};
use crate::graph::Node;
use crate::maze::{Direction, Directions, Length, Point};
use crate::route::labels::{END, Label, Labels, Queue};
use crate::route::trail::{Trail, knee};

/// Memory that is kept between queries.
#[derive(Default)]
pub struct Hop {
    labels: Labels<Directions>,
    queue: Queue,
    chain: Vec<Node>,
    spare: View,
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

impl Hop {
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
        let Self { labels, queue, spare, .. } = self;
        let left_from = |point: Point| jumps.weights.across(point.gap(to));
        let arms =
            Direction::STRAIGHT.map(|direction| jumps.board.free_steps(to, direction, usize::MAX));
        let target = Target { point: to, arms };
        labels.reset(jumps.nodes());
        queue.clear();
        let relax = |labels: &mut Labels<_>, queue: &mut Queue, parent, so_far: u64, jump: Jump| {
            let cost = so_far + jump.cost;
            if cost < labels.cost(jump.to) {
                labels.set(jump.to, Label { cost, parent, via: jump.turns });
                queue.push(cost + left_from(jumps.place(jump.to)), jump.to);
            }
        };

        for diagonal in (!Directions::STRAIGHT).iter() {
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
                let view = jumps.view(node, diagonal, spare);
                if target.is_seen(point, diagonal, view.spine) {
                    return Some((estimate, node));
                }
                view.jumps.iter().for_each(|&jump| relax(labels, queue, node, cost, jump));
            }
        }
        None
    }
}
