//! Saving a maze in another format: what it keeps, and what it loses.

use std::io::{self, Write};

use super::{Scene, Style};
use crate::base::Point;
use crate::maze::{DefaultRules, Ends, EndsPolicy, Grid, KnownEnds, Maze, Units};
use crate::parse::MOVING_AI_POLICY;
use crate::render::CellFormat;

/// A kind of file that [`read`](crate::read) opens again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Packed 0, 1 and 2, with `S` only where the start would not be assumed.
    #[default]
    Digits,
    /// The same with commas.
    Csv,
    /// A JSON array of rows.
    Matrix,
    /// `#`, `.`, `S` and `G`.
    Text,
    /// `+---+` art, for a lattice of rooms.
    Lines,
    /// A Moving AI map.
    MovingAi,
    /// A `.npy` array of bytes.
    Npy,
    /// A picture of the walls.
    Png,
}

impl Maze {
    /// Saves it, and says in words what the format could not keep.
    ///
    /// # Errors
    ///
    /// If `out` fails, or with [`io::ErrorKind::InvalidInput`] if the format can't hold the walls.
    ///
    /// ```
    /// use mazer::{Format, Maze};
    ///
    /// let (maze, mut csv): (Maze, _) = ("S#\n.G".parse()?, Vec::new());
    /// let losses = maze.write(Format::Csv, &mut csv)?;
    /// assert!(losses.is_empty() && csv == b"0,1\n0,2\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<Vec<&'static str>> {
        let mut losses = Vec::new();
        let saved = Saved::from(self.clone()).carry_over(format, |loss| losses.push(loss))?;
        format.write(&saved.scene(), &mut out).map(|()| losses)
    }
}

impl Format {
    pub(crate) fn write(self, scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
        let table = match self {
            Self::Digits => CellFormat::Digits,
            Self::Csv => CellFormat::Csv,
            Self::Matrix => CellFormat::Matrix,
            Self::Text => CellFormat::Text,
            Self::MovingAi => CellFormat::MovingAi,
            Self::Npy => CellFormat::Npy,
            Self::Lines => return scene.write_text(out, Style::Ascii),
            Self::Png => return scene.write_png(out),
        };
        table.write(scene, out)
    }
}

/// A maze on its way into a file.
pub struct Saved {
    pub grid: Grid,
    /// Those to mark.
    pub ends: KnownEnds,
    pub policy: EndsPolicy,
}

impl From<Maze> for Saved {
    fn from(maze: Maze) -> Self {
        let (policy, ends) = (maze.policy(), maze.ends().clone().into());
        Self { grid: maze.into_grid(), ends, policy }
    }
}

impl Saved {
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            policy: self.policy,
            ..Scene::marked(&self.grid, self.ends.start, &self.ends.goals)
        }
    }

    /// The maze as `format` will be read back. Each loss gets a `note`.
    pub fn carry_over(
        self,
        format: Format,
        mut note: impl FnMut(&'static str),
    ) -> io::Result<Self> {
        let in_raster = self.ends.filter_map(|end| Some(self.grid.to_raster(end)));
        let grid = recast(self.grid, format, &mut note)?;
        let policy = match (format, self.policy) {
            (Format::Lines, EndsPolicy::Contest) => EndsPolicy::Contest,
            (Format::MovingAi, _) => MOVING_AI_POLICY,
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
            return Ok(Self { grid, ends: goals_alone, policy });
        }
        if !keeps_ends(&marks) {
            note("the ends don't carry over into this format; give them with --start and --goal");
        }
        Ok(Self { grid, ends: marks, policy })
    }
}

fn recast(grid: Grid, format: Format, mut note: impl FnMut(&'static str)) -> io::Result<Grid> {
    let units = match format {
        Format::Lines if !grid.raster().is_lattice() => {
            let why =
                "this grid is not a lattice of rooms and walls, so it can't be drawn with lines";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, why));
        }
        Format::Lines => Units::Rooms,
        _ => Units::Cells,
    };
    let (old_units, old_rules) = (grid.units(), grid.default_rules());
    let rules =
        if format == Format::MovingAi { DefaultRules::OCTILE } else { DefaultRules::default() };
    let grid = grid.recast(units).with_default_rules(rules);
    if units != old_units {
        note(match units {
            Units::Cells => "points and steps will count the cells of a 2n+1 grid, not rooms",
            Units::Rooms => "points and steps will count rooms, not cells",
        });
    }
    if rules != old_rules {
        note(match format {
            Format::MovingAi => {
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
        Format::Png | Format::MovingAi => KnownEnds::default(),
        Format::Matrix | Format::Npy => KnownEnds { start: None, ..marks.clone() },
        _ => KnownEnds { start, ..marks.clone() },
    };
    Ends::find(grid, marked.clone(), policy).map_or(marked, KnownEnds::from)
}
