//! What a maze keeps, and what it loses, when it is saved in another format.

use anyhow::{Result, bail};

use super::save::Format;
use crate::maze::{Ends, Kind, KnownEnds, Units};
use crate::{Grid, Point};

/// The grid as `format` will be read back, and the ends to mark in it. Each loss gets a `note`.
pub fn carry_over(
    grid: Grid,
    ends: &KnownEnds,
    format: Format,
    note: impl Fn(&str),
) -> Result<(Grid, KnownEnds)> {
    let in_raster = ends.filter_map(|end| Some(grid.to_raster(end)));
    let grid = recast(grid, format, &note)?;
    // An end in a door has no room to stand in.
    let place =
        |cell: Point| Some(grid.to_units(cell)).filter(|&point| grid.to_raster(point) == cell);
    let marks = in_raster.filter_map(place);

    let keeps_ends = |marks: &KnownEnds| {
        let found = read_back(&grid, marks, format).filter_map(|end| Some(grid.to_raster(end)));
        (in_raster.start.is_none() || found.start == in_raster.start)
            && (in_raster.goals.is_empty() || found.goals == in_raster.goals)
    };
    let goals_alone = KnownEnds { start: None, ..marks.clone() };
    if matches!(format, Format::Digits | Format::Csv) && keeps_ends(&goals_alone) {
        return Ok((grid, goals_alone));
    }
    if !keeps_ends(&marks) {
        note("the ends don't carry over into this format; give them with --start and --goal");
    }
    Ok((grid, marks))
}

fn recast(grid: Grid, format: Format, note: impl Fn(&str)) -> Result<Grid> {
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
    Ok(grid)
}

/// The ends that a reader will find, by the marks that `format` can hold and then by assuming.
fn read_back(grid: &Grid, marks: &KnownEnds, format: Format) -> KnownEnds {
    // A goal's mark covers a start on the same cell.
    let start = marks.start.filter(|start| !marks.goals.contains(start));
    let marked = match format {
        Format::Png | Format::Movingai => KnownEnds::default(),
        Format::Matrix => KnownEnds { start: None, ..marks.clone() },
        _ => KnownEnds { start, ..marks.clone() },
    };
    Ends::find(grid, marked.clone()).map_or(marked, KnownEnds::from)
}
