//! Writes a maze in the formats of `convert` and `generate`, and says what is lost on the way.

use std::io::Write;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::console::Console;
use super::draw::{ScaleFlag, StyleFlag, TOO_WIDE};
use super::output::{Output, OutputFlags};
use crate::maze::{Ends, Kind, KnownEnds, Units};
use crate::parse::Diagnostic;
use crate::render::Table;
use crate::{Grid, Point, Scene, Style};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Packed 0, 1 and 2, with S only where the start would not be assumed
    Digits,
    /// The same with commas
    Csv,
    /// A JSON array of rows
    Matrix,
    /// #, ., S and G
    Text,
    /// +---+ art, for a lattice of rooms
    Lines,
    /// A Moving AI map
    Movingai,
    /// A picture that mazer can read back
    Png,
    /// A picture that scales and prints
    Svg,
    /// As solve draws it
    Grid,
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct SaveFlags {
    /// What to write; digits by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    scale: ScaleFlag,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl SaveFlags {
    pub fn format(&self) -> Result<Format> {
        Ok(self.output.format(self.format, "matrix")?.unwrap_or(Format::Digits))
    }

    /// `name` is the file that notes are about.
    pub fn save(
        &self,
        grid: Grid,
        ends: KnownEnds,
        name: &str,
        mut output: Output,
        console: &Console,
    ) -> Result<()> {
        let format = self.format()?;
        let note = |message: &str| console.note(name, &Diagnostic::new(message));
        let (grid, marks) = match format {
            Format::Svg | Format::Grid => (grid, ends),
            _ => recast(grid, &ends, format, note)?,
        };
        let scene = self.scale.apply(Scene::marked(&grid, marks.start, &marks.goals));
        let out = &mut output.writer;
        match format {
            Format::Digits => Table::Digits.write(&scene, out)?,
            Format::Csv => Table::Csv.write(&scene, out)?,
            Format::Matrix => Table::Matrix.write(&scene, out)?,
            Format::Text => Table::Text.write(&scene, out)?,
            Format::Movingai => Table::MovingAi.write(&scene, out)?,
            Format::Lines => scene.write_text(out, Style::Ascii)?,
            Format::Svg => scene.write_svg(out)?,
            Format::Png => {
                output.refuse_terminal_for_png()?;
                scene.write_png(&mut output.writer)?;
            }
            Format::Grid => {
                if !self.style.draw_if_it_fits(&scene, &mut output)? {
                    writeln!(output.writer, "{TOO_WIDE}")?;
                }
            }
        }
        output.commit()
    }
}

/// The grid as `format` will be read back, and the ends to mark in it.
fn recast(
    grid: Grid,
    ends: &KnownEnds,
    format: Format,
    note: impl Fn(&str),
) -> Result<(Grid, KnownEnds)> {
    let (units, kind) = match format {
        Format::Lines if !grid.raster().is_lattice() => {
            bail!("this grid is not a lattice of rooms and walls, so it can't be drawn with lines")
        }
        Format::Lines if grid.kind() == Kind::Contest => (Units::Rooms, Kind::Contest),
        Format::Lines => (Units::Rooms, Kind::Lines),
        Format::Movingai => (Units::Cells, Kind::MovingAi),
        _ => (Units::Cells, Kind::Grid),
    };
    let (old_units, old_customs) = (grid.units(), grid.customs());
    let start = ends.start.map(|start| grid.to_raster(start));
    let goals: Vec<Point> = ends.goals.iter().map(|&goal| grid.to_raster(goal)).collect();
    let grid = grid.recast(units, kind);
    if units != old_units {
        note(match units {
            Units::Cells => "points and steps will count the cells of a 2n+1 grid, not rooms",
            Units::Rooms => "points and steps will count rooms, not cells",
        });
    }
    if grid.customs() != old_customs {
        note(match kind {
            Kind::MovingAi => {
                "a Moving AI map is solved with -d 8 --corners avoid --cost distance by default"
            }
            _ => "the default of -d 8 --corners avoid --cost distance does not carry over",
        });
    }

    // An end in a door has no room to stand in.
    let place =
        |cell: Point| Some(grid.to_units(cell)).filter(|&point| grid.to_raster(point) == cell);
    let mut marks = KnownEnds {
        start: start.and_then(place),
        goals: goals.iter().copied().filter_map(place).collect(),
    };
    let is_kept = |marks: &KnownEnds| {
        let readable = match format {
            Format::Png | Format::Movingai => KnownEnds::default(),
            Format::Matrix => KnownEnds { start: None, goals: marks.goals.clone() },
            // A goal's mark covers a start on the same cell.
            _ => KnownEnds {
                start: marks.start.filter(|start| !marks.goals.contains(start)),
                goals: marks.goals.clone(),
            },
        };
        let (found_start, found_goals) = match Ends::find(&grid, readable.clone()) {
            Ok(found) => (Some(found.start), found.goals),
            Err(_) => (readable.start, readable.goals),
        };
        start.is_none_or(|start| found_start.map(|found| grid.to_raster(found)) == Some(start))
            && (goals.is_empty()
                || found_goals.iter().map(|&found| grid.to_raster(found)).eq(goals.iter().copied()))
    };
    let without_start = KnownEnds { start: None, goals: marks.goals.clone() };
    if matches!(format, Format::Digits | Format::Csv) && is_kept(&without_start) {
        marks = without_start;
    }
    if !is_kept(&marks) {
        note("the ends don't carry over into this format; give them with --start and --goal");
    }
    Ok((grid, marks))
}
