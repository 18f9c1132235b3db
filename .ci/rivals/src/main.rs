//! What mazer is timed against: textbook searches on a byte a cell, and two crates.

use std::collections::VecDeque;
use std::fs;

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use pathfinding::prelude::{astar, bfs, dfs, dijkstra};

/// Row and column offsets, in the order in which mazer tries them.
const FOUR: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const EIGHT: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Packed digits with a wall all round.
struct Map {
    is_wall: Vec<bool>,
    width: usize,
    goal: usize,
}

impl Map {
    fn parse(text: &[u8]) -> Self {
        let rows = || text.split(|&byte| byte == b'\n');
        let width = rows().next().map_or(0, <[u8]>::len);
        let mut is_wall = Vec::with_capacity(text.len());
        rows().for_each(|row| is_wall.extend(row.iter().map(|&byte| byte == b'1')));
        let goal =
            text.iter().rposition(|&byte| byte == b'2').map_or(0, |at| at - at / (width + 1));
        Self { is_wall, width, goal }
    }

    /// Worked out once, and of a known number, so that a loop over them is unrolled.
    fn offsets<const N: usize>(&self, ways: [(isize, isize); N]) -> [isize; N] {
        ways.map(|(down, right)| down * self.width as isize + right)
    }

    fn depth_first<const N: usize>(
        &self,
        ways: [(isize, isize); N],
        start: usize,
        goal: usize,
    ) -> Option<usize> {
        let (offsets, mut is_closed) = (self.offsets(ways), self.is_wall.clone());
        let (mut cell, mut stack) = (start, Vec::<u8>::new());
        is_closed[start] = true;
        while cell != goal {
            let first = if N == 4 { stack.last().map_or(0, |&way| way.into()) } else { 0 };
            let is_open = |&way: &usize| !is_closed[cell.wrapping_add_signed(offsets[way])];
            if let Some(way) = (0..N).map(|turn| (first + turn) % N).find(is_open) {
                cell = cell.wrapping_add_signed(offsets[way]);
                is_closed[cell] = true;
                stack.push(way as u8);
            } else {
                cell = cell.wrapping_add_signed(-offsets[usize::from(stack.pop()?)]);
            }
        }
        Some(stack.len() + 1)
    }

    fn breadth_first<const N: usize>(
        &self,
        ways: [(isize, isize); N],
        start: usize,
        goal: usize,
    ) -> Option<usize> {
        let mut came_by: Vec<u8> = self.is_wall.iter().map(|&is_wall| is_wall.into()).collect();
        let (offsets, mut queue) = (self.offsets(ways), VecDeque::from([start as u32]));
        came_by[start] = 1;
        while came_by[goal] == 0 {
            let cell = queue.pop_front()? as usize;
            for (way, offset) in (1..).zip(offsets) {
                let next = cell.wrapping_add_signed(offset);
                if came_by[next] == 0 {
                    came_by[next] = way;
                    queue.push_back(next as u32);
                }
            }
        }
        let back = |&cell: &usize| {
            (cell != start)
                .then(|| cell.wrapping_add_signed(-offsets[usize::from(came_by[cell]) - 1]))
        };
        Some(std::iter::successors(Some(goal), back).count())
    }
}

/// `NAME MOVEMENT MAZE [QUERIES]`, where the movement is `4`, `8`, `avoid` or `squeeze`. The last
/// two count distance. Prints the steps of each path.
fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if args[0] == "terrain" {
        return terrain(
            &fs::read(&args[2]).expect("weights"),
            if args[1] == "4" { &FOUR } else { &EIGHT },
        );
    }
    let map = Map::parse(&fs::read(&args[2]).expect("a maze"));
    let pairs = args.get(3).map_or(vec![(map.width + 1, map.goal)], |file| {
        let text = fs::read_to_string(file).expect("queries");
        let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
        numbers.chunks(4).map(|n| (n[0] * map.width + n[1], n[2] * map.width + n[3])).collect()
    });
    let offsets = if args[1] == "4" { &FOUR[..] } else { &EIGHT };
    let diagonal = if args[1].len() > 1 { 141_421 } else { 100_000 };
    let search = Search { map: &map, offsets, diagonal, avoids_corners: args[1] == "avoid" };
    let jumping = (args[0] == "grid_pathfinding").then(|| search.pathing_grid());
    let point = |cell: usize| Point::new((cell % map.width) as i32, (cell / map.width) as i32);
    for (start, goal) in pairs {
        let next = |&cell: &usize| search.neighbours(cell).map(|(next, _)| next);
        let cells = match (&*args[0], &jumping) {
            (_, Some(grid)) => {
                grid.get_path_single_goal(point(start), point(goal), false).map(|path| path.len())
            }
            ("textbook-dfs", _) if args[1] == "4" => map.depth_first(FOUR, start, goal),
            ("textbook-dfs", _) => map.depth_first(EIGHT, start, goal),
            ("textbook-bfs", _) if args[1] == "4" => map.breadth_first(FOUR, start, goal),
            ("textbook-bfs", _) => map.breadth_first(EIGHT, start, goal),
            ("pathfinding-dfs", _) => dfs(start, next, |&cell| cell == goal).map(|path| path.len()),
            ("pathfinding-bfs", _) => {
                bfs(&start, next, |&cell| cell == goal).map(|path| path.len())
            }
            _ => astar(
                &start,
                |&cell| search.neighbours(cell),
                |&cell| search.estimate(cell, goal),
                |&cell| cell == goal,
            )
            .map(|found| found.0.len()),
        };
        println!("{}", cells.map_or("-".into(), |cells| (cells - 1).to_string()));
    }
}

/// Prints the least cost from corner to corner. The crate wants costs that sort, so they are
/// counted in millionths.
fn terrain(npy: &[u8], offsets: &[(isize, isize)]) {
    let weights = npy[128..].as_chunks().0;
    let side = weights.len().isqrt();
    let neighbours = |&cell: &usize| {
        let step = move |at: usize, by| at.checked_add_signed(by).filter(|&at| at < side);
        let cells = offsets.iter().filter_map(move |&(down, right)| {
            Some(step(cell / side, down)? * side + step(cell % side, right)?)
        });
        cells.map(|next| (next, (f64::from(f32::from_le_bytes(weights[next])) * 1e6 + 0.5) as u64))
    };
    let (_, cost) =
        dijkstra(&0, neighbours, |&cell| cell + 1 == weights.len()).expect("there are no walls");
    println!("{}", cost as f64 / 1e6);
}

#[derive(Clone, Copy)]
struct Search<'a> {
    map: &'a Map,
    offsets: &'a [(isize, isize)],
    /// A straight step costs 100,000.
    diagonal: usize,
    avoids_corners: bool,
}

impl Search<'_> {
    fn step(self, cell: usize, (down, right): (isize, isize)) -> usize {
        cell.wrapping_add_signed(down * self.map.width as isize + right)
    }

    fn neighbours(self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        let is_open = move |offset| !self.map.is_wall[self.step(cell, offset)];
        let can_pass = move |&&(down, right): &&(isize, isize)| {
            is_open((down, right))
                && (!self.avoids_corners || is_open((down, 0)) && is_open((0, right)))
        };
        let cost = move |(down, right)| if down * right == 0 { 100_000 } else { self.diagonal };
        self.offsets
            .iter()
            .filter(can_pass)
            .map(move |&offset| (self.step(cell, offset), cost(offset)))
    }

    fn estimate(self, cell: usize, goal: usize) -> usize {
        let width = self.map.width;
        let (rows, cols) =
            ((cell / width).abs_diff(goal / width), (cell % width).abs_diff(goal % width));
        let diagonals = if self.offsets.len() == 8 { rows.min(cols) } else { 0 };
        (rows + cols - 2 * diagonals) * 100_000 + diagonals * self.diagonal
    }

    fn pathing_grid(self) -> PathingGrid {
        let width = self.map.width;
        let mut grid = PathingGrid::new(width, self.map.is_wall.len() / width, false);
        grid.allow_diagonal_move = self.offsets.len() == 8;
        for cell in (0..self.map.is_wall.len()).filter(|&cell| self.map.is_wall[cell]) {
            grid.set((cell % width) as i32, (cell / width) as i32, true);
        }
        grid.generate_components();
        grid
    }
}
