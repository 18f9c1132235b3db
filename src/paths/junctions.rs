//! Reduces a maze to its junctions: dead ends are filled, and each corridor becomes one edge.

use super::count::CountError;
use crate::maze::{Bits, Board, Cell, Point, RankedBits, Units, ones};
use crate::solve::Task;

pub type Vertex = u32;

/// A graph that may have parallel edges, with the two ends of its paths.
pub struct Network {
    /// Where each vertex is, as a guide to the order of a sweep.
    pub places: Vec<Point>,
    pub edges: Vec<[Vertex; 2]>,
    pub ends: [Vertex; 2],
}

impl Network {
    /// All goals become one vertex, since no path goes on from one.
    pub fn of(task: &Task, memory: usize) -> Result<Self, CountError> {
        /// For this graph, the search for its blocks, and the blocks.
        const BYTES_A_LINK: usize = 64;
        let board = &task.board;
        let is_end = |cell| cell == task.start || task.goals.contains(cell);
        let mut alive = fill_dead_ends(board, is_end);
        let (mut junctions, mut links) = (alive.blank(), 0);
        for cell in alive.ones() {
            let exits = board.exits_into(&alive, cell).len();
            if exits != 2 || is_end(cell) {
                junctions.set(cell);
                links += exits;
                if links * BYTES_A_LINK > memory || links > Vertex::MAX as usize {
                    return Err(CountError::OutOfMemory { limit: memory });
                }
            }
        }

        let junctions = RankedBits::new(junctions);
        let vertex_at = |cell| {
            let cell = if task.goals.contains(cell) { task.goals.cells()[0] } else { cell };
            junctions.rank(cell).map(|rank| rank as Vertex)
        };
        let vertex = |cell| vertex_at(cell).expect("ends and junctions are vertices");
        let mut edges = Vec::with_capacity(links / 2);
        for from in junctions.bits().ones() {
            // What has been walked is taken out, so that each edge is found once.
            while let Some(mut direction) = board
                .exits_into(&alive, from)
                .iter()
                .find(|&to| !junctions.bits().get(board.step(from, to)))
            {
                let mut cell = board.step(from, direction);
                while !junctions.bits().get(cell) {
                    alive.clear(cell);
                    let mut onward = board.exits_into(&alive, cell).iter();
                    direction = onward
                        .find(|&to| to != direction.opposite())
                        .expect("a corridor has two exits");
                    cell = board.step(cell, direction);
                }
                edges.push([vertex(from), vertex(cell)]);
            }
            let beside =
                board.exits_into(junctions.bits(), from).iter().map(|to| board.step(from, to));
            edges.extend(
                beside.filter(|&cell| cell > from).map(|cell| [vertex(from), vertex(cell)]),
            );
        }
        edges.retain(|[a, b]| a != b);
        let places = junctions.bits().ones().map(|cell| board.point(cell)).collect();
        Ok(Self { places, edges, ends: [vertex(task.start), vertex(task.goals.cells()[0])] })
    }

    /// For each vertex, the other ends of its edges.
    pub fn neighbours(&self) -> Neighbours {
        let mut starts = vec![0; self.places.len() + 1];
        self.edges.iter().flatten().for_each(|&vertex| starts[vertex as usize] += 1);
        // Each entry is now the end of its list, and falls to the start as the list is filled.
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut others = vec![0; 2 * self.edges.len()];
        for (from, to) in self.edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            starts[from as usize] -= 1;
            others[starts[from as usize] as usize] = to;
        }
        Neighbours { starts, others }
    }
}

pub struct Neighbours {
    starts: Vec<u32>,
    others: Vec<Vertex>,
}

impl Neighbours {
    pub fn of(&self, vertex: Vertex) -> &[Vertex] {
        &self.others
            [self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}

/// The places that are left when dead ends are taken away until there are none.
fn fill_dead_ends(board: &Board, is_end: impl Fn(Cell) -> bool) -> Bits {
    let (mut alive, raster) = (board.places(), board.grid().raster());
    for at in
        (raster.cell(Point::new(0, 0))..raster.cell(Point::new(raster.height(), 0))).step_by(64)
    {
        let mut suspects = alive.window(at);
        if board.grid().units() == Units::Cells {
            let [north, south, west, east] =
                [at - board.stride(), at + board.stride(), at - 1, at + 1]
                    .map(|at| alive.window(at));
            suspects &= !(north & south | west & east | (north | south) & (west | east));
        }
        for mut cell in ones(suspects).map(|bit| at + bit) {
            loop {
                let exits = board.exits_into(&alive, cell);
                if exits.has_several() || is_end(cell) {
                    break;
                }
                alive.clear(cell);
                let Some(direction) = exits.first() else { break };
                cell = board.step(cell, direction);
            }
        }
    }
    alive
}
