//! What a maze keeps, and what it loses, when it is saved in another format.

use anyhow::{Result, bail};

use super::save::Format;
use crate::maze::{DefaultRules, Ends, EndsPolicy, KnownEnds, Units};
use crate::parse::MOVING_AI_POLICY;
use crate::{Grid, Point};

/// A maze on its way into a file.
pub struct Saved {
    pub grid: Grid,
    /// Those to mark.
    pub ends: KnownEnds,
    pub policy: EndsPolicy,
}

/// The maze as `format` will be read back. Each loss gets a `note`.
pub fn carry_over(maze: Saved, format: Format, note: impl Fn(&str)) -> Result<Saved> {
    let in_raster = maze.ends.filter_map(|end| Some(maze.grid.to_raster(end)));
    let grid = recast(maze.grid, format, &note)?;
    let policy = match (format, maze.policy) {
        (Format::Lines, EndsPolicy::Contest) => EndsPolicy::Contest,
        (Format::Movingai, _) => MOVING_AI_POLICY,
        _ => EndsPolicy::default(),
    };
    // An end in a door has no room to stand in.
    let place =
        |cell: Point| Some(grid.to_units(cell)).filter(|&point| grid.to_raster(point) == cell);
    let marks = in_raster.filter_map(place);

    let keeps_ends = |marks: &KnownEnds| {
        let found =
            read_back(&grid, marks, format, policy).filter_map(|end| Some(grid.to_raster(end)));
        (in_raster.start.is_none() || found.start == in_raster.start)
            && (in_raster.goals.is_empty() || found.goals == in_raster.goals)
    };
    let goals_alone = KnownEnds { start: None, ..marks.clone() };
    if matches!(format, Format::Digits | Format::Csv) && keeps_ends(&goals_alone) {
        return Ok(Saved { grid, ends: goals_alone, policy });
    }
    if !keeps_ends(&marks) {
        note("the ends don't carry over into this format; give them with --start and --goal");
    }
    Ok(Saved { grid, ends: marks, policy })
}

fn recast(grid: Grid, format: Format, note: impl Fn(&str)) -> Result<Grid> {
    let units = match format {
        Format::Lines if !grid.raster().is_lattice() => {
            bail!("this grid is not a lattice of rooms and walls, so it can't be drawn with lines")
        }
        Format::Lines => Units::Rooms,
        _ => Units::Cells,
    };
    let (old_units, old_rules) = (grid.units(), grid.default_rules());
    let rules =
        if format == Format::Movingai { DefaultRules::OCTILE } else { DefaultRules::default() };
    let grid = grid.recast(units).with_default_rules(rules);
    if units != old_units {
        note(match units {
            Units::Cells => "points and steps will count the cells of a 2n+1 grid, not rooms",
            Units::Rooms => "points and steps will count rooms, not cells",
        });
    }
    if rules != old_rules {
        note(match format {
            Format::Movingai => {
                "a Moving AI map is solved with -d 8 --corners avoid --cost distance by default"
            }
            _ => "the default of -d 8 --corners avoid --cost distance does not carry over",
        });
    }
    Ok(grid)
}

/// The ends that a reader will find, by the marks that `format` can hold and then by assuming.
fn read_back(grid: &Grid, marks: &KnownEnds, format: Format, policy: EndsPolicy) -> KnownEnds {
    // A goal's mark covers a start on the same cell.
    let start = marks.start.filter(|start| !marks.goals.contains(start));
    let marked = match format {
        Format::Png | Format::Movingai => KnownEnds::default(),
        Format::Matrix | Format::Npy => KnownEnds { start: None, ..marks.clone() },
        _ => KnownEnds { start, ..marks.clone() },
    };
    Ends::find(grid, marked.clone(), policy).map_or(marked, KnownEnds::from)
}
