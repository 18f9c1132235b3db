//! Reads a line maze: posts `o` or `+` on a regular lattice, joined by `-` and `|`.

use super::census::Census;
use super::drawing::common_indent;
use super::frame::Frame;
use super::legend::Legend;
use super::line::Line;
use super::marks::Marks;
use super::role::Roles;
use super::split::Split;
use crate::maze::{Grid, Kind, Point, Raster, Units, limits};
use crate::parse::error::{Diagnostic, Result};
use crate::parse::options::ReadOptions;
use crate::parse::place::Place;
use crate::parse::reading::Found;
use crate::parse::symbol::{Meaning, Symbol};

/// Whether the first row is posts with nothing but dashes and spaces between them.
pub fn is_line_maze(body: &[Line], options: &ReadOptions) -> bool {
    let Some(top) = body.iter().map(|line| line.content().trim_start()).find(|top| !top.is_empty())
    else {
        return false;
    };
    let Some(post) = top.chars().next().filter(|&c| c == '+' || c == 'o') else { return false };
    let has_walls = body.iter().any(|line| line.text.contains('|')) || top.contains('-');
    let mut gaps = top[1..].split_terminator(post);
    !options.names_terrain() && has_walls && top.len() > 1 && gaps.all(|gap| !gap.is_empty())
}

/// The drawing, without its indent.
struct Art<'a> {
    lines: &'a [Line<'a>],
    indent: usize,
    post: char,
}

impl<'a> Art<'a> {
    fn chars(&self, y: usize) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines[y].content().matches(|_| true).skip(self.indent).enumerate()
    }

    fn place(&self, y: usize, x: usize) -> Place {
        let place = self.lines[y].place;
        Place { column: place.column + self.indent + x, ..place }
    }

    fn posts(&self, y: usize) -> impl Iterator<Item = usize> {
        self.chars(y).filter(|(_, c)| c.starts_with(self.post)).map(|(x, _)| x)
    }

    fn irregular(&self, y: usize, x: usize) -> Diagnostic {
        let message = format!("the posts '{}' are not on a regular lattice", self.post);
        Diagnostic::at(self.place(y, x), message)
            .hint("if each character is a cell, name the walls with --wall")
    }

    /// The lines and the characters from one post to the next.
    fn pitch(&self, width: usize) -> Result<(usize, usize)> {
        let height = self.lines.len();
        let post_lines = || (0..height).filter(|&y| self.posts(y).next().is_some());
        let across = post_lines().filter_map(|y| least_gap(self.posts(y))).min();
        let (Some(down @ 2..), Some(across @ 2..)) = (least_gap(post_lines()), across) else {
            return Err(self.irregular(0, 0));
        };
        if !(height - 1).is_multiple_of(down) {
            return Err(self.irregular(height - 1, 0));
        }
        if !(width - 1).is_multiple_of(across) {
            let longest = (0..height).find(|&y| self.chars(y).count() == width);
            return Err(self.irregular(longest.unwrap_or(0), width - 1));
        }
        Ok((down, across))
    }

    /// The lattice that is drawn, and the marks in its rooms.
    fn trace(&self, width: usize, legend: &Legend) -> Result<(Raster, Marks)> {
        let (down, across) = self.pitch(width)?;
        let fold = |y: usize, x: usize| {
            Point::new(y / down + y.div_ceil(down), x / across + x.div_ceil(across))
        };
        let last = fold(self.lines.len() - 1, width - 1);
        let mut raster = Raster::from_fn(last.row + 1, last.col + 1, |p| (p.row | p.col) % 2 == 1);
        let mut drawn_open = raster.open().blank();
        let mut marks = Marks::default();
        for (y, line) in self.lines.iter().enumerate() {
            for (x, c) in self.chars(y) {
                let (point, is_post) = (fold(y, x), c.starts_with(self.post));
                let refuse = |message: String| Err(Diagnostic::at(self.place(y, x), message));
                match (point.row % 2, point.col % 2, c) {
                    (0, 0, " " | "-" | "|" | "+" | "o") => continue,
                    (0, 1, "-") | (1, 0, "|") => raster.set(point, false),
                    _ if is_post || c == "-" || c == "|" => return Err(self.irregular(y, x)),
                    (1, 1, _) => {
                        marks.read_cell(legend, line, c, || Point::new(y / down, x / across))?;
                    }
                    _ if Symbol::of(c) == Symbol::SPACE => drawn_open.set(raster.cell(point)),
                    _ => {
                        let stray = Symbol::of(c);
                        return refuse(format!(
                            "{stray} stands in a wall; marks stand in the rooms"
                        ));
                    }
                }
                if drawn_open.get(raster.cell(point)) && !raster.is_open(point) {
                    return refuse("this wall is only partly drawn".into());
                }
            }
        }
        Ok((raster, marks))
    }
}

fn least_gap(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    let first = places.next()?;
    places.scan(first, |last, at| Some(at - std::mem::replace(last, at))).min()
}

pub fn read(lines: &[Line], roles: Roles, options: &ReadOptions) -> Result<Found> {
    let body = roles.body(lines);
    let is_drawn = |line: &Line| !line.is_blank();
    let (first, last) = (body.iter().position(is_drawn), body.iter().rposition(is_drawn));
    let body = &body[first.unwrap_or(0)..=last.unwrap_or(0)];
    let rows: Vec<&Line> = body.iter().filter(|line| roles.is_row(line)).collect();
    let post = if body[0].content().trim_start().starts_with('o') { 'o' } else { '+' };
    let art = Art { lines: body, indent: common_indent(rows.iter().copied()), post };
    let width = (0..body.len()).map(|y| art.chars(y).count()).max().unwrap_or(0);
    limits::check_size(body.len(), width)?;
    let frame = Frame::around_drawing(roles, lines, width, |c| c == post || c == '-' || c == '|')?;

    let mut legend = Legend::of_marks(&Census::take(&rows, Split::Chars)?, options)?;
    legend.add(Symbol::SPACE, Meaning::Open);
    let (raster, marks) = art.trace(width, &legend)?;
    let grid =
        Grid::new(raster, Units::Rooms, if post == 'o' { Kind::Contest } else { Kind::Lines });
    let notes = frame.finish(grid.rows(), grid.cols())?;
    Ok(Found { notes, ..marks.on(grid) })
}
