//! What there is to draw.

use std::io::{self, Write};

use super::{Look, Replay, Style};
use crate::base::{Bits, Point};
use crate::maze::{EndsPolicy, Grid, Maze, Path, Terrain, Weights};
use crate::solve::Distances;

/// A maze, and perhaps a path through it, ready to be drawn.
///
/// ```
/// use mazer::{Maze, Scene, SearchOptions, Style};
///
/// let maze: Maze = "00\n12".parse()?;
/// let path = mazer::solve(&maze, &SearchOptions::new()).unwrap();
/// let mut text = Vec::new();
/// Scene::new(&maze).path(&path).write_text(&mut text, Style::Classic)?;
/// assert_eq!(String::from_utf8(text)?, "→↓\n12\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Scene<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) start: Option<Point>,
    /// In reading order.
    pub(crate) goals: &'a [Point],
    /// The posts of a line maze tell a reader whether it is a contest's.
    pub(crate) policy: EndsPolicy,
    pub(crate) path: Option<&'a Path>,
    pub(crate) explored: Option<&'a Bits>,
    pub(crate) replay: Option<&'a Replay<'a>>,
    pub(crate) weights: Option<&'a Weights>,
    pub(crate) distances: Option<&'a Distances>,
    pub(crate) scale: Option<usize>,
    pub(crate) has_thin_walls: bool,
    /// Whether it is an answer, though it may have no path.
    pub(crate) is_answer: bool,
}

impl<'a> Scene<'a> {
    /// The maze with its ends marked.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            policy: maze.policy(),
            ..Self::marked(maze.grid(), Some(maze.start()), maze.goals())
        }
    }

    pub(crate) fn marked(grid: &'a Grid, start: Option<Point>, goals: &'a [Point]) -> Self {
        Self {
            grid,
            start,
            goals,
            policy: EndsPolicy::default(),
            path: None,
            explored: None,
            replay: None,
            weights: None,
            distances: None,
            scale: None,
            has_thin_walls: false,
            is_answer: false,
        }
    }

    /// Adds a path that was found in this maze.
    pub fn path(self, path: &'a Path) -> Self {
        Self { path: Some(path), ..self }
    }

    /// Sets the pixels a cell in pictures. The default makes them about 800 pixels across.
    pub fn scale(self, pixels: usize) -> Self {
        Self { scale: Some(pixels.max(1)), ..self }
    }

    /// Draws the walls of pictures as fine lines, as on a worksheet. The maze must be a lattice
    /// of rooms, as a line maze or a generated one is.
    pub fn thin_walls(self) -> Self {
        Self { has_thin_walls: true, ..self }
    }

    /// Draws it in characters, without colour.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_text(&self, mut out: impl Write, style: Style) -> io::Result<()> {
        self.write_look(Look { style, is_colored: false, is_compact: false }, &mut out)
    }

    /// Draws it as a PNG, from which [`read`](crate::read) gets the same walls back.
    ///
    /// # Errors
    ///
    /// If `out` fails, the picture would have more than 2³¹ pixels, or its walls can't be thin.
    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        super::picture::write(self.check_walls()?, &mut out)
    }

    /// Draws it as an SVG.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the walls can't be thin.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        super::svg::write(self.check_walls()?, &mut out)?;
        out.flush()
    }

    pub(crate) fn write_look(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        super::text::write(self, look, out)
    }

    pub(super) fn check_walls(&self) -> io::Result<&Self> {
        if self.has_thin_walls && !self.grid.raster().is_lattice() {
            let why = "this grid is not a lattice of rooms and walls, so its walls can't be thin";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, why));
        }
        Ok(self)
    }

    /// Whether it is to be looked at, with a margin, and not just the maze as a file.
    pub(super) fn is_figure(&self) -> bool {
        self.is_answer || self.has_thin_walls || self.path.is_some() || self.is_shaded()
    }

    pub(super) fn pixels_a_cell(&self) -> usize {
        const SIDE: usize = 800;
        const MOST: usize = 32;
        let longer_side = self.grid.raster().height().max(self.grid.raster().width());
        let least = if self.has_thin_walls { 3 } else { 1 };
        self.scale.unwrap_or(SIDE.div_ceil(longer_side).clamp(least, MOST))
    }
}

impl Terrain {
    /// Ready to be drawn, with the heavier cells darker.
    pub fn scene(&self) -> Scene<'_> {
        Scene { weights: self.weights.as_deref(), ..Scene::new(&self.maze) }
    }
}
