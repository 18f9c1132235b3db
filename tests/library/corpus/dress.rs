//! The habits of one person: symbols, separators, headings, and what they write around a maze.

use std::fmt::Write;

use mazer::{Maze, Point};

use super::truth::{Ends, Truth};
use crate::dice::{Dice, points};

/// Wall and open. The commonest stand more than once.
const TERRAINS: [[&str; 2]; 22] = [
    ["1", "0"],
    ["1", "0"],
    ["1", "0"],
    ["1", "0"],
    ["0", "1"],
    ["0", "1"],
    ["#", "."],
    ["#", "."],
    ["#", " "],
    ["#", " "],
    ["X", "O"],
    ["x", "-"],
    ["*", " "],
    ["%", " "],
    ["█", "░"],
    ["W", "."],
    ["w", "c"],
    ["+", "."],
    ["-1", "0"],
    ["9", "0"],
    ["True", "False"],
    ["x", ""],
];
const MARKS: [[&str; 2]; 16] = [
    ["S", "G"],
    ["S", "G"],
    ["S", "E"],
    ["S", "E"],
    ["s", "f"],
    ["A", "B"],
    ["2", "3"],
    ["3", "4"],
    ["m", "e"],
    ["R", "C"],
    ["P", "T"],
    ["I", "F"],
    ["@", "$"],
    ["h", "k"],
    ["S", "D"],
    ["i", "o"],
];

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Separated(&'static str),
    Python,
    C,
    /// As a spreadsheet saves a table that begins at B2.
    FromB2,
    Pandas,
    NamedColumns,
}

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Unstated,
    RowsFirst,
    ColumnsFirst,
}

pub struct Dress {
    pub cases: usize,
    pub ends: Ends,
    /// Wall, open, start and goal.
    symbols: [&'static str; 4],
    layout: Layout,
    size: Size,
    /// Whether a first line counts the cases, and points have labels.
    is_explicit: bool,
    has_legend: bool,
    title: Option<&'static str>,
    has_fence: bool,
    remark: Option<&'static str>,
    line_end: &'static str,
}

impl Dress {
    pub fn new(dice: &mut Dice) -> Self {
        let cases = dice.pick(&[1, 1, 1, 1, 1, 1, 2, 4]);
        let ends = [Ends::Marks, Ends::Marks, Ends::Marks, Ends::Gaps, Ends::Points];
        let ends = dice.pick(&ends[..if cases > 1 { 4 } else { 5 }]);
        let ([wall, open], [start, goal]) = (dice.pick(&TERRAINS), dice.pick(&MARKS));
        let is_number = wall.parse::<i32>().is_ok();
        let mut layouts = match open {
            " " => vec![Layout::Separated("")],
            "" => vec![Layout::Separated(","), Layout::Separated(";")],
            _ => [" ", " ", ",", ", ", ";", "\t"].map(Layout::Separated).to_vec(),
        };
        if wall.chars().count() == 1 && !open.is_empty() {
            layouts.extend([Layout::Separated(""); 6]);
        }
        if !open.trim().is_empty() && ends != Ends::Points {
            layouts.extend([Layout::Python, Layout::C, Layout::FromB2]);
            layouts.extend([Layout::Pandas, Layout::NamedColumns].iter().filter(|_| is_number));
        }
        let layout = dice.pick(&layouts);
        let is_plain = matches!(layout, Layout::Separated(_));
        let sizes = [Size::Unstated, Size::Unstated, Size::RowsFirst, Size::ColumnsFirst];
        let mut now_and_then =
            |texts: &[&'static str]| (dice.below(6) == 0).then(|| dice.pick(texts));
        Self {
            cases,
            ends,
            symbols: [wall, open, start, goal],
            layout,
            has_legend: now_and_then(&[""]).is_some() && ends == Ends::Marks,
            title: now_and_then(&["My maze", "Level 3 (hard)", "// input for lab 2", "Labirinto"]),
            has_fence: now_and_then(&[""]).is_some() && cases == 1,
            remark: now_and_then(&["Good luck!", "=========", "generated with seed 42"]),
            size: if is_plain { dice.pick(&sizes) } else { Size::Unstated },
            is_explicit: dice.flip(),
            line_end: dice.pick(&["\n", "\n", "\r\n"]),
        }
    }

    pub fn write(&self, truths: &[Truth]) -> String {
        let mut lines: Vec<String> = self.title.iter().map(ToString::to_string).collect();
        if self.has_legend {
            let [wall, open, start, goal] = self.symbols;
            let open =
                if open.trim().is_empty() { String::new() } else { format!(", {open} = open") };
            lines.push(format!("{start} = start, {goal} = exit, {wall} = wall{open}"));
        }
        lines.extend(self.has_fence.then(|| "```".into()));
        let has_sizes = self.size != Size::Unstated;
        lines.extend(
            (self.cases > 1 && has_sizes && self.is_explicit).then(|| self.cases.to_string()),
        );
        for (at, Truth(maze)) in truths.iter().enumerate() {
            lines.extend((at > 0 && !has_sizes).then(String::new));
            lines.extend(self.numbers(maze));
            lines.extend(self.rows(maze));
        }
        lines.extend(self.has_fence.then(|| "```".into()));
        lines.extend(self.remark.map(String::from));
        lines.join(self.line_end) + self.line_end
    }

    /// The size and the ends, which are in the same order.
    fn numbers(&self, maze: &Maze) -> Vec<String> {
        let pair = |row: usize, col: usize| match self.size {
            Size::ColumnsFirst => format!("{col} {row}"),
            _ => format!("{row} {col}"),
        };
        let size =
            (self.size != Size::Unstated).then(|| pair(maze.grid().rows(), maze.grid().cols()));
        let ends = [("start: ", maze.start()), ("goal: ", maze.goals()[0])].map(|(label, end)| {
            format!("{}{}", if self.is_explicit { label } else { "" }, pair(end.row, end.col))
        });
        size.into_iter().chain(ends.into_iter().filter(|_| self.ends == Ends::Points)).collect()
    }

    fn rows(&self, maze: &Maze) -> Vec<String> {
        let ([wall, open, start, goal], cols) = (self.symbols, maze.grid().cols());
        let is_code = matches!(self.layout, Layout::Python | Layout::C);
        let cell = |point: Point| {
            let symbol = match point {
                _ if self.ends == Ends::Marks && point == maze.start() => start,
                _ if self.ends == Ends::Marks && point == maze.goals()[0] => goal,
                _ if maze.grid().is_open(point) => open,
                _ => wall,
            };
            let is_text = symbol.chars().count() == 1 && symbol.parse::<i32>().is_err();
            if is_code && is_text { format!("'{symbol}'") } else { symbol.into() }
        };
        let cells: Vec<String> = points(maze.grid()).map(cell).collect();
        let headings = |prefix: &str| {
            (0..cols).fold(String::new(), |mut all, col| {
                write!(all, ",{prefix}{col}").unwrap();
                all
            })
        };
        let (above, below) = match self.layout {
            Layout::Separated(_) => (None, None),
            Layout::Python => (Some("maze = [".into()), Some("]".into())),
            Layout::C => (Some(format!("char maze[][{cols}] = {{")), Some("};".into())),
            Layout::FromB2 => (Some(",".repeat(cols)), None),
            Layout::Pandas => (Some(headings("")), None),
            Layout::NamedColumns => (Some(headings("col")[1..].into()), None),
        };
        let rows = cells.chunks(cols).enumerate().map(|(at, row)| match self.layout {
            Layout::Separated(separator) => row.join(separator),
            Layout::Python => format!("    [{}],", row.join(", ")),
            Layout::C => format!("\t{{{}}},", row.join(",")),
            Layout::FromB2 => format!(",{}", row.join(",")),
            Layout::Pandas => format!("{at},{}", row.join(",")),
            Layout::NamedColumns => row.join(","),
        });
        above.into_iter().chain(rows).chain(below).collect()
    }
}
