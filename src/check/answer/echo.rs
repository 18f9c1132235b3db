//! Finds where a program repeats its input. In a small maze, that may pass for points or a path.

use super::lists::is_within_a_list;
use crate::base::Point;
use crate::maze::Maze;

/// A plain copy of the maze, with any size before it.
pub struct Echo {
    pub line: usize,
    /// Whether a list of points seems to run on into its rows, or out of them.
    pub is_within_a_list: bool,
    /// The text with the lines of the copy left empty.
    pub rest: String,
}

pub fn first_echo(text: &str, maze: &Maze) -> Option<Echo> {
    let grid = maze.grid();
    let mut lines: Vec<&str> = text.lines().collect();

    let is_size = |line: &str| {
        let numbers: Vec<_> = line.split_whitespace().map(|word| word.parse().ok()).collect();
        [[grid.rows(), grid.cols()], [grid.cols(), grid.rows()]]
            .iter()
            .any(|it| numbers == it.map(Some))
    };
    let is_copy_at =
        |at: usize| lines.get(at..at + grid.rows()).is_some_and(|it| is_copy(it, maze));
    let (first, end) = (0..lines.len()).find_map(|at| {
        let has_size = is_size(lines[at]) && is_copy_at(at + 1);
        (has_size || is_copy_at(at)).then(|| (at, at + usize::from(has_size) + grid.rows()))
    })?;
    let is_within_a_list = is_within_a_list(&lines, first..end, 0);
    lines[first..end].fill("");
    Some(Echo { line: first + 1, is_within_a_list, rest: lines.join("\n") })
}

/// Whether the walls have one character and the floor another, which is no mark of a path. The ends may have any.
fn is_copy(rows: &[&str], maze: &Maze) -> bool {
    let grid = maze.grid();
    // The characters of a wall and of the floor, once they have been seen.
    let mut symbols = [None; 2];
    let is_row = |(row, line): (usize, &&str)| {
        let mut cells = line.chars().filter(|&c| !c.is_whitespace() && !",[]'".contains(c));
        let mut fits = |point: Point, cell: char| {
            point == maze.start()
                || maze.is_goal(point)
                || *symbols[usize::from(grid.is_open(point))].get_or_insert(cell) == cell
        };
        (0..grid.cols())
            .all(|col| cells.next().is_some_and(|cell| fits(Point::new(row, col), cell)))
            && cells.next().is_none()
    };
    rows.iter().enumerate().all(is_row)
        && symbols[1].is_none_or(|floor| "01._-".contains(floor) && symbols[0] != Some(floor))
}
