//! Seeded random mazes, and slow but obviously right answers about them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

pub use crate::generate::Dice;
use crate::generate::{Carver, Generator, Size};
use crate::maze::{Length, Units};
use crate::solve::Thresholds;
use crate::{Corners, Cost, Direction, Grid, Maze, Movement, Order, Path, Point, SearchOptions};

pub const MOVEMENTS: [Movement; 4] = [
    Movement::Four,
    Movement::Eight(Corners::Squeeze),
    Movement::Eight(Corners::Graze),
    Movement::Eight(Corners::Avoid),
];

impl Dice {
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        (self.below(1000) as f64) < probability * 1000.0
    }

    /// Scattered walls, blocks, long corridors or a lattice; wide ones end around a word's edge.
    pub fn grid(&mut self, most_rows: usize, most_cols: usize) -> Grid {
        let rows = 1 + self.below(most_rows);
        let near_edge = self.pick(&[15, 16, 62, 63, 64, 65, 66, 127, 128, 129, 193]);
        let cols = if near_edge <= most_cols { near_edge } else { 1 + self.below(most_cols) };
        let density = self.pick(&[0.0, 0.03, 0.1, 0.25, 0.35, 0.45]);
        match self.below(6) {
            0 | 1 => {
                let generator =
                    self.pick(&[Generator::Backtracker, Generator::Prim, Generator::Division]);
                let size = Size::new(rows.div_ceil(2), cols.div_ceil(2)).unwrap();
                let lattice = Carver { generator, braid: self.pick(&[0.0, 0.1, 0.9]) }
                    .carve_lattice(size, self.below(1 << 30) as u64);
                Grid::new(
                    lattice.into_raster(),
                    self.pick(&[Units::Cells, Units::Cells, Units::Rooms]),
                )
            }
            2 => Grid::from_fn(rows, cols, |p| {
                p.row % 2 == 0
                    || p.col == (p.row % 4 / 2) * (cols - 1)
                    || self.chance(density / 10.0)
            }),
            3 => {
                let blocks: Vec<bool> = (0..rows * cols).map(|_| !self.chance(density)).collect();
                Grid::from_fn(rows, cols, |p| blocks[p.row / 3 * cols + p.col / 4])
            }
            _ => Grid::from_fn(rows, cols, |_| !self.chance(density)),
        }
    }

    /// A random maze, whose start may be on a goal.
    pub fn maze(&mut self, most_rows: usize, most_cols: usize) -> Maze {
        loop {
            let grid = self.grid(most_rows, most_cols);
            let open = open_points(&grid);
            if !open.is_empty() {
                let goals: Vec<_> =
                    (0..self.pick(&[1, 1, 1, 2, 5])).map(|_| self.pick(&open)).collect();
                return Maze::new(grid, self.pick(&open), goals).unwrap();
            }
        }
    }

    pub fn rules(&mut self) -> Rules {
        let movement = if self.flip() { Movement::Four } else { self.pick(&MOVEMENTS) };
        let mut listed = Direction::ALL.to_vec();
        self.shuffle(&mut listed);
        let order = if self.flip() { Order::Ahead } else { Order::List(listed) };
        Rules { movement, cost: self.pick(&[Cost::Steps, Cost::Distance]), order }
    }
}

#[derive(Debug)]
pub struct Rules {
    pub movement: Movement,
    pub cost: Cost,
    pub order: Order,
}

impl Rules {
    /// A `Solver` refuses diagonal steps in a line maze.
    pub fn suiting(self, grid: &Grid) -> Self {
        if grid.is_line_maze() { Self { movement: Movement::Four, ..self } } else { self }
    }

    pub fn options(&self) -> SearchOptions {
        let mut options = SearchOptions::new().movement(self.movement).cost(self.cost);
        options.thresholds = Thresholds {
            cells_for_tables: 16,
            stale_entries: 16,
            cells_alone: 0,
            cells_for_one_front: 600,
            first_round: 2,
            longest_round: 24,
            fruitless_steps: 4,
            table_nodes: 100,
            jump_bytes: 3200,
            cells_a_jump_point: 2,
        };
        options.order(self.order.clone())
    }

    /// The steps from `from`, in the order in which they are tried.
    pub fn choices(&self, grid: &Grid, from: Point, heading: Direction) -> Vec<Direction> {
        let ranked = match &self.order {
            Order::Ahead => (0..8).map(|turn| heading.turned(turn)).collect(),
            Order::List(listed) => listed.clone(),
        };
        ranked.into_iter().filter(|&to| can_step(grid, self.movement, from, to)).collect()
    }

    pub fn assert_solves(&self, maze: &Maze, path: &Path) {
        let points: Vec<Point> = path.points().collect();
        let goals_met: Vec<_> =
            points.iter().filter(|point| maze.goals().contains(point)).collect();
        assert_eq!((points[0], goals_met), (maze.start(), vec![&path.end()]));
        assert_eq!(points.last(), Some(&path.end()));
        assert!(path.points().zip(path.moves()).all(|(from, to)| can_step(
            maze.grid(),
            self.movement,
            from,
            to
        )));
    }
}

pub fn open_points(grid: &Grid) -> Vec<Point> {
    let all =
        (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Point::new(row, col)));
    all.filter(|&point| grid.is_open(point)).collect()
}

pub fn can_step(grid: &Grid, movement: Movement, from: Point, direction: Direction) -> bool {
    let to = from.step(direction);
    let beside = [Point::new(from.row, to.col), Point::new(to.row, from.col)];
    let walls_beside = beside.iter().filter(|&&point| !grid.is_open(point)).count();
    grid.is_open(to)
        && match movement {
            _ if grid.units() == Units::Rooms => {
                !direction.is_diagonal()
                    && grid.raster().is_open(grid.to_raster(from).step(direction))
            }
            _ if !direction.is_diagonal() => true,
            Movement::Four => false,
            Movement::Eight(Corners::Squeeze) => true,
            Movement::Eight(Corners::Graze) => walls_beside <= 1,
            Movement::Eight(Corners::Avoid) => walls_beside == 0,
        }
}

/// A length's cost in billionths of a step, which is exact enough for the sizes in tests.
pub fn cost_of(length: Length, cost: Cost) -> u64 {
    let extra = if cost == Cost::Distance { 414_213_562 } else { 0 };
    length.steps as u64 * 1_000_000_000 + length.diagonals as u64 * extra
}

/// Plain Dijkstra: the least cost of every reachable point.
pub fn least_costs(
    grid: &Grid,
    movement: Movement,
    cost: Cost,
    from: Point,
) -> BTreeMap<Point, u64> {
    let mut settled = BTreeMap::new();
    let mut heap = BinaryHeap::from([Reverse((0, from))]);
    while let Some(Reverse((so_far, point))) = heap.pop() {
        if settled.contains_key(&point) {
            continue;
        }
        settled.insert(point, so_far);
        for to in Direction::ALL.into_iter().filter(|&to| can_step(grid, movement, point, to)) {
            let step = cost_of(Length::of_run(to, 1), cost);
            heap.push(Reverse((so_far + step, point.step(to))));
        }
    }
    settled
}

thread_local! {
    static FAST_PATHS: std::cell::RefCell<Vec<&'static str>> = const { std::cell::RefCell::new(Vec::new()) };
}

pub fn note_fast_path(name: &'static str) {
    FAST_PATHS.with_borrow_mut(|ran| {
        if !ran.contains(&name) {
            ran.push(name);
        }
    });
}

/// Fails unless this thread has taken each of these fast paths since it last asked.
#[track_caller]
pub fn assert_ran(names: &[&str]) {
    let ran = FAST_PATHS.take();
    let missed: Vec<_> = names.iter().filter(|name| !ran.contains(name)).collect();
    assert!(missed.is_empty(), "never ran: {missed:?}");
}
