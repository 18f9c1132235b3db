//! Writes a path as text for other programs.

use std::io::{self, Write};

use crate::base::Point;
use crate::maze::{Direction, Event, Notation, Path};

/// The text before, between and after a point's two numbers.
type Brackets = [&'static str; 3];

#[inline]
pub fn write_point(
    out: &mut impl Write,
    numbers: [usize; 2],
    [before, between, after]: Brackets,
) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    out.write_all(before.as_bytes())?;
    out.write_all(digits.format(numbers[0]).as_bytes())?;
    out.write_all(between.as_bytes())?;
    out.write_all(digits.format(numbers[1]).as_bytes())?;
    out.write_all(after.as_bytes())
}

#[inline]
fn write_joined<W: Write, T>(
    out: &mut W,
    items: impl Iterator<Item = T>,
    separator: &str,
    mut write: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    items.enumerate().try_for_each(|(index, item)| {
        if index > 0 {
            out.write_all(separator.as_bytes())?;
        }
        write(out, item)
    })
}

/// Writes lines that each begin with `prefix`.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub prefix: &'a str,
    pub notation: Notation,
}

impl Lines<'_> {
    pub fn coords(self, out: &mut impl Write, path: &Path) -> io::Result<()> {
        path.points().try_for_each(|point| {
            out.write_all(self.prefix.as_bytes())?;
            write_point(out, self.notation.numbers(point), ["", "\t", "\n"])
        })
    }

    pub fn chain(self, out: &mut impl Write, path: &Path) -> io::Result<()> {
        out.write_all(self.prefix.as_bytes())?;
        write_joined(out, path.points(), " -> ", |out, point| {
            write_point(out, self.notation.numbers(point), ["(", ", ", ")"])
        })?;
        out.write_all(b"\n")
    }

    pub fn moves(self, out: &mut impl Write, path: &Path) -> io::Result<()> {
        out.write_all(self.prefix.as_bytes())?;
        write_joined(out, path.moves(), " ", |out, step| out.write_all(step.name().as_bytes()))?;
        out.write_all(b"\n")
    }

    /// A robot's commands. Without `facing`, it begins as the path does.
    pub fn turns(
        self,
        out: &mut impl Write,
        path: &Path,
        mut facing: Option<Direction>,
    ) -> io::Result<()> {
        const BY_EIGHTHS: [&str; 8] =
            ["F", "R45 F", "R F", "R R45 F", "R R F", "L L45 F", "L F", "L45 F"];
        out.write_all(self.prefix.as_bytes())?;
        write_joined(out, path.moves(), " ", |out, step| {
            let heading = facing.replace(step).unwrap_or(step);
            out.write_all(BY_EIGHTHS[(8 + step as usize - heading as usize) % 8].as_bytes())
        })?;
        out.write_all(b"\n")
    }

    pub fn event(self, out: &mut impl Write, event: Event) -> io::Result<()> {
        let (verb, point) = match event {
            Event::Push(point) => ("push\t", point),
            Event::Pop(point) => ("pop\t", point),
            Event::Fill(point) => ("fill\t", point),
        };
        out.write_all(self.prefix.as_bytes())?;
        write_point(out, self.notation.numbers(point), [verb, "\t", "\n"])
    }
}

/// The members `steps`, `distance` and `path` of a JSON object.
pub fn write_json_members(out: &mut impl Write, path: &Path) -> io::Result<()> {
    write!(out, r#""steps":{},"distance":{},"path":["#, path.steps(), path.length())?;
    write_joined(out, path.points(), ",", |out, Point { row, col }| {
        write_point(out, [row, col], ["[", ",", "]"])
    })?;
    out.write_all(b"]")
}
