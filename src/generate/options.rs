//! What to generate, and the maze that comes of it.

use std::io::{self, Write};

use super::{Generator, Size, eller_rows};
use crate::base::Point;
use crate::maze::limits::TooLarge;
use crate::maze::{Grid, KnownEnds, Maze, Units};
use crate::render::{CellFormat, CellWriter, Tile};

/// The maze that [`generate()`] makes.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct GenerateOptions {
    size: Size,
    generator: Generator,
    braid: f64,
    seed: u64,
    has_gaps: bool,
}

/// Makes a maze: a grid of 2n+1 cells a side, to be solved from the first room to the last.
///
/// ```
/// use mazer::{GenerateOptions, Generator, SearchOptions};
///
/// let maze = mazer::generate(&GenerateOptions::new(10, 20)?.generator(Generator::Wilson).seed(7));
/// assert_eq!((maze.grid().rows(), maze.grid().cols()), (21, 41));
/// assert_eq!(mazer::paths(&maze, &SearchOptions::new()).count(), 1);
/// # Ok::<(), mazer::TooLarge>(())
/// ```
#[expect(clippy::missing_panics_doc, reason = "it can't")]
pub fn generate(options: &GenerateOptions) -> Maze {
    let (grid, _) = options.grid_and_marks();
    let [start, goal] = if options.has_gaps { options.size.gaps() } else { options.size.ends() };
    Maze::new(grid, start, [goal]).expect("rooms and gaps are open")
}

impl GenerateOptions {
    /// A perfect maze of so many rooms, and at least one, by the backtracker, from seed 0.
    ///
    /// # Errors
    ///
    /// If its grid would be past the limits.
    pub fn new(rows: usize, cols: usize) -> Result<Self, TooLarge> {
        let size = Size::new(rows.max(1), cols.max(1))?;
        Ok(Self { size, generator: Generator::default(), braid: 0.0, seed: 0, has_gaps: false })
    }

    /// Sets how it is carved.
    pub fn generator(self, generator: Generator) -> Self {
        Self { generator, ..self }
    }

    /// Opens this share of the dead ends, from 0 to 1, into loops.
    pub fn braid(self, share: f64) -> Self {
        Self { braid: share.clamp(0.0, 1.0), ..self }
    }

    /// The same seed gives the same maze, everywhere and always.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Puts the ends in two gaps of the outer wall.
    pub fn gaps(self, has_gaps: bool) -> Self {
        Self { has_gaps, ..self }
    }

    pub(crate) fn grid_and_marks(&self) -> (Grid, KnownEnds) {
        let mut raster = self.generator.generate(self.size, self.braid, self.seed);
        let (gaps, marks) = self.gaps_and_marks();
        for gap in gaps {
            raster.set(gap, true);
        }
        (Grid::new(raster, Units::Cells), marks)
    }

    fn gaps_and_marks(&self) -> (Vec<Point>, KnownEnds) {
        let [start, goal] = self.size.ends();
        if self.has_gaps {
            (self.size.gaps().into(), KnownEnds::default())
        } else {
            (Vec::new(), KnownEnds::new(Some(start), vec![goal]))
        }
    }

    pub(crate) fn can_stream(&self) -> bool {
        self.generator == Generator::Eller && self.braid == 0.0
    }

    /// Writes each row of digits as it is made.
    pub(crate) fn stream_digits(&self, out: &mut dyn Write) -> io::Result<()> {
        let (gaps, marks) = self.gaps_and_marks();
        let mut writer = CellWriter::new(CellFormat::Digits, self.size.in_cells().0, out);
        for (row, open) in eller_rows(self.size, self.seed).enumerate() {
            let mut tiles: Vec<_> =
                open.iter().map(|&is_open| if is_open { Tile::Open } else { Tile::Wall }).collect();
            for (points, tile) in [(&gaps, Tile::Open), (&marks.goals, Tile::Goal)] {
                points
                    .iter()
                    .filter(|point| point.row == row)
                    .for_each(|point| tiles[point.col] = tile);
            }
            writer.write_row(&tiles)?;
        }
        Ok(())
    }
}
