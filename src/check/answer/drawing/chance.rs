//! Tells a drawing from lines that only happen to have the shape of the maze.

use super::fit::SymbolId;
use super::marks::{FLOORS, Marks, PATH_MARKS, arrow};
use crate::read::is_among;

impl Marks<'_> {
    /// Whether lines that were never meant as a drawing may look like this one.
    pub fn may_fit_by_chance(&self) -> bool {
        const MOST_CELLS_OF_A_TINY_MAZE: usize = 16;
        if self.may_be_points() {
            return !self.drawing.has_every_wall() || !self.is_matrix_of_path();
        }
        let grid = self.question.maze.grid();
        (grid.size() <= MOST_CELLS_OF_A_TINY_MAZE || grid.cols() <= 3)
            && !self.used().all(|id| self.is_usual(id))
    }

    /// Any list of points has the shape of a maze with two columns. With a direction after each
    /// point it has three, and then the walls tell the two apart.
    fn may_be_points(&self) -> bool {
        const LEAST_TELLING_WALLS: usize = 3;
        let grid = self.question.maze.grid();
        let has_few_walls = || grid.size() - grid.open_count() < LEAST_TELLING_WALLS;
        let is_numeric = |symbol: &&str| symbol.is_empty() || symbol.contains(char::is_numeric);
        (grid.cols() <= 2 || grid.cols() == 3 && has_few_walls())
            && self.drawing.symbols.iter().all(is_numeric)
    }

    /// Whether the path is one number from end to end, or a number for each step, on a floor of 0.
    fn is_matrix_of_path(&self) -> bool {
        /// A list begins with the start, so its first number is seldom above this.
        const USUAL_FIRST_OF_A_LIST: usize = 1;
        let number = |id: SymbolId| self.drawing.symbols[id].parse::<usize>().ok();
        let Some(first) = self.on_start.and_then(number).filter(|&it| it > 0) else { return false };
        let is_marked = |it: &Option<usize>| *it != Some(0);
        let on_cells = self.used().flat_map(|id| vec![number(id); self.cells[id].len()]);
        let mut marks: Vec<Option<usize>> = on_cells.filter(is_marked).collect();
        let Some(on_goal) = self.on_goals.iter().map(|&id| number(id)).find(is_marked) else {
            return false;
        };
        if marks.iter().all(|&it| it == Some(first)) && first > USUAL_FIRST_OF_A_LIST {
            // The goal may have kept a mark of its own.
            return on_goal.is_some_and(|it| it > USUAL_FIRST_OF_A_LIST);
        }
        marks.push(on_goal);
        marks.sort_unstable();
        marks.iter().all(|&it| it == Some(first))
            || marks.iter().zip(1..).all(|(&it, step)| it == first.checked_add(step))
    }

    /// Whether programs draw with this symbol. Any single sign will do beside a usual floor, or if
    /// the start has it too.
    fn is_usual(&self, id: SymbolId) -> bool {
        let symbol = self.drawing.symbols[id];
        let mut chars = symbol.chars();
        let is_one_sign = chars.next().is_some_and(|first| chars.all(|c| c == first));
        FLOORS.contains(&symbol)
            || is_among(PATH_MARKS, symbol)
            || is_among("True true", symbol)
            || arrow(symbol).is_some()
            || symbol.parse::<usize>().is_ok()
            || is_one_sign && (self.on_start == Some(id) || self.floor().is_some())
    }
}
