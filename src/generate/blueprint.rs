//! The public way to make mazes of any shape.

use std::fmt;
use std::ops::RangeInclusive;

use super::plan::{Carving, NONE, Plan};
use super::shapes::Way;
use super::{Dice, Generator, Lattice, Mask, Rooms, Shape, Size, Worksheet};
use crate::maze::limits::{SHAPED_ROOMS, TRIED_ROOMS, TRIED_SEEDS};

/// Why a maze of some shape can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// It would have too many rooms.
    #[error("too large: a worksheet may have {SHAPED_ROOMS} rooms")]
    TooLarge,
    /// A round maze was given columns or a mask.
    #[error("a round maze has only a number of rings, and no columns or mask")]
    NotRound,
    /// Its rooms would not all touch.
    #[error("the rooms of so narrow a maze would not all touch")]
    TooNarrow,
    /// The dark part of the mask falls apart at this size.
    #[error("the dark part of the mask is too thin for so few rows")]
    ThinMask,
    /// The generator works row by row, or on rectangles.
    #[error("that algorithm makes only rectangles of square rooms")]
    NeedsRectangle,
    /// The range of steps holds none that a maze of this blueprint can have.
    #[error("no such maze has so many steps: it has from {least} to {most}{}", if *.by_twos { ", in twos" } else { "" })]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the message says it all")]
    ImpossibleSteps { least: usize, most: usize, by_twos: bool },
    /// No seed that was tried gave so many steps.
    #[error("gave up after {seeds} seeds, whose mazes had from {least} to {most} steps")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the message says it all")]
    GaveUp { seeds: usize, least: usize, most: usize },
}

/// The rooms and the ends of a maze, from which each seed carves another [`Worksheet`].
///
/// ```
/// use mazer::{Blueprint, Generator, ImageFormat, Shape};
///
/// let blueprint = Blueprint::new(Shape::Hex, 8, Some(10))?.generator(Generator::Wilson)?;
/// let maze = blueprint.carve_with_steps(7, 30..=40)?;
/// assert_eq!((maze.rooms(), maze.passages().count()), (80, 79));
/// let mut svg = Vec::new();
/// maze.sheet().solved().write(ImageFormat::Svg, &mut svg)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Blueprint {
    pub(super) plan: Plan,
    pub(super) ends: [Way; 2],
    /// A rectangle of squares has the mazes that [`generate()`](crate::generate()) makes.
    rectangle: Option<Size>,
    generator: Generator,
    braid: f64,
}

impl Blueprint {
    /// So many rooms down and across, and at least one. Without `cols` it is about as wide as
    /// tall. For a round maze, `rows` are its rings.
    ///
    /// # Errors
    ///
    /// If no maze has that size.
    pub fn new(shape: Shape, rows: usize, cols: Option<usize>) -> Result<Self, ShapeError> {
        let rows = rows.max(1);
        let cols = match (shape, cols) {
            (Shape::Round, Some(_)) => return Err(ShapeError::NotRound),
            // No ring is narrower than this on average, which bounds the rings before they are laid.
            (Shape::Round, None) => rows.saturating_mul(2),
            (Shape::Triangle, Some(..2)) if rows > 2 => return Err(ShapeError::TooNarrow),
            (Shape::Triangle, None) => cols_for(shape, rows, 1.0),
            (_, cols) => cols.unwrap_or(rows).max(1),
        };
        let layout = check_rooms(rows.saturating_mul(cols)).map(|()| shape.laid(rows, cols))?;
        check_rooms(layout.places())?;
        let rectangle = Size::new(rows, cols).ok().filter(|_| shape == Shape::Square);
        let ends = layout.ends();
        Ok(Self { rectangle, ..Self::of(Plan::new(layout, |_| true), ends) })
    }

    /// Rooms that fill a mask, which is `rows` of them tall unless it is then wider than `cols`.
    /// Its gaps are far apart.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), or if the shape is round or the mask too thin.
    pub fn masked(
        shape: Shape,
        rows: usize,
        cols: Option<usize>,
        mask: &Mask,
    ) -> Result<Self, ShapeError> {
        if shape == Shape::Round {
            return Err(ShapeError::NotRound);
        }
        let rows = rows.max(1);
        let cols = cols.unwrap_or_else(|| cols_for(shape, rows, mask.aspect())).max(1);
        check_rooms(rows.saturating_mul(cols))?;
        mask.fill(shape.laid(rows, cols), shape.pitch()).map(|(plan, ends)| Self::of(plan, ends))
    }

    fn of(plan: Plan, ends: [Way; 2]) -> Self {
        Self { plan, ends, rectangle: None, generator: Generator::default(), braid: 0.0 }
    }

    /// Sets how it is carved.
    ///
    /// # Errors
    ///
    /// If that is Eller's algorithm or division, and this is no rectangle of squares.
    pub fn generator(self, generator: Generator) -> Result<Self, ShapeError> {
        if matches!(generator, Generator::Eller | Generator::Division) && self.rectangle.is_none() {
            return Err(ShapeError::NeedsRectangle);
        }
        Ok(Self { generator, ..self })
    }

    /// Opens this share of the dead ends, from 0 to 1, into loops.
    pub fn braid(self, share: f64) -> Self {
        Self { braid: share.clamp(0.0, 1.0), ..self }
    }

    /// The same seed gives the same maze, everywhere and always.
    pub fn carve(&self, seed: u64) -> Worksheet<'_> {
        let doors = if let Some(size) = self.rectangle {
            let lattice: Lattice = self.generator.carve_lattice(size, self.braid, seed);
            (0..lattice.count() as u32).map(|number| lattice.doors(lattice.room(number))).collect()
        } else {
            let mut carving = Carving::walled(&self.plan);
            self.generator.carve(&mut carving, self.braid, &mut Dice::new(seed));
            carving.doors
        };
        Worksheet { blueprint: self, seed, doors }
    }

    /// Tries the seeds from `first` upward, until the solution has so many steps between rooms.
    ///
    /// # Errors
    ///
    /// If no maze can have so many, or none has among 10,000 seeds or 10⁸ rooms in all.
    pub fn carve_with_steps(
        &self,
        first: u64,
        steps: RangeInclusive<usize>,
    ) -> Result<Worksheet<'_>, ShapeError> {
        self.check_steps(&steps)?;
        let seeds = (TRIED_ROOMS / self.plan.count()).min(TRIED_SEEDS);
        let (mut least, mut most) = (usize::MAX, 0);
        for maze in (0..seeds as u64).map(|later| self.carve(first.wrapping_add(later))) {
            let found = maze.steps();
            if steps.contains(&found) {
                return Ok(maze);
            }
            (least, most) = (least.min(found), most.max(found));
        }
        Err(ShapeError::GaveUp { seeds, least, most })
    }

    fn check_steps(&self, steps: &RangeInclusive<usize>) -> Result<(), ShapeError> {
        let (plan, [start, goal]) = (&self.plan, self.ends);
        let distances = plan.distances(start.at, &plan.sides);
        debug_assert!(!distances.contains(&NONE));
        // If no two neighbours are equally far, the rooms alternate as on a chessboard.
        let by_twos = (0..plan.count()).all(|room| {
            plan.sides[room]
                .iter()
                .all(|side| distances[plan.beyond(room, side)] != distances[room])
        });
        let (least, stride) = (distances[goal.at] as usize, 1 + usize::from(by_twos));
        let most = plan.count() - 1 - (plan.count() - 1 - least) % stride;
        let is_possible = (least..=most).step_by(stride).any(|it| steps.contains(&it));
        is_possible.then_some(()).ok_or(ShapeError::ImpossibleSteps { least, most, by_twos })
    }
}

impl fmt::Debug for Blueprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blueprint").field("rooms", &self.plan.count()).finish_non_exhaustive()
    }
}

/// The columns that make so many rows `aspect` times as wide as they are tall.
fn cols_for(shape: Shape, rows: usize, aspect: f32) -> usize {
    (rows as f32 * shape.pitch().y * aspect / shape.pitch().x + 0.5) as usize
}

fn check_rooms(rooms: usize) -> Result<(), ShapeError> {
    if rooms <= SHAPED_ROOMS { Ok(()) } else { Err(ShapeError::TooLarge) }
}
