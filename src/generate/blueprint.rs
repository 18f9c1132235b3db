//! The public way to make mazes of any shape.

use std::convert::Infallible;
use std::fmt;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::plan::{Carving, NONE, Plan};
use super::shapes::Gate;
use super::{Carver, Dice, Generator, Lattice, Mask, Rooms, Shape, ShapeError, Size, Worksheet};
use crate::base::Threads;
use crate::maze::limits::{SHAPED_ROOMS, TRIED_ROOMS, TRIED_SEEDS};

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
    plan: Arc<Plan>,
    ends: [Gate; 2],
    /// The size, if it is a plain rectangle of squares. Those are carved just as
    /// [`generate()`](crate::generate()) carves them.
    rectangle: Option<Size>,
    carver: Carver,
    threads: Threads,
    progress: Option<Arc<dyn Fn(usize, usize) + Send + Sync>>,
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
            // The rings have at least so many rooms on average, so an impossible size is refused
            // before they are laid out.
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

    fn of(plan: Plan, ends: [Gate; 2]) -> Self {
        Self {
            plan: plan.into(),
            ends,
            rectangle: None,
            carver: Carver::default(),
            threads: Threads::default(),
            progress: None,
        }
    }

    /// Sets how it is carved.
    ///
    /// # Errors
    ///
    /// If that is Eller's algorithm or division, and this is no rectangle of squares.
    pub fn generator(self, generator: Generator) -> Result<Self, ShapeError> {
        let carver = Carver { generator, ..self.carver };
        if carver.needs_lattice() && self.rectangle.is_none() {
            return Err(ShapeError::NeedsRectangle);
        }
        Ok(Self { carver, ..self })
    }

    /// Opens this share of the dead ends, from 0 to 1, into loops.
    pub fn braid(self, share: f64) -> Self {
        Self { carver: Carver { braid: share, ..self.carver }, ..self }
    }

    /// The same seed gives the same maze, everywhere and always.
    pub fn carve(&self, seed: u64) -> Worksheet {
        let doors = if let Some(size) = self.rectangle {
            let lattice: Lattice = self.carver.carve_lattice(size, seed);
            (0..lattice.count() as u32).map(|number| lattice.doors(lattice.room(number))).collect()
        } else {
            let mut carving = Carving::walled(&self.plan);
            self.carver.carve(&mut carving, &mut Dice::new(seed));
            carving.doors
        };
        Worksheet { plan: self.plan.clone(), ends: self.ends, seed, doors }
    }

    /// Makes [`carve_with_steps`](Self::carve_with_steps) use at most so many threads. The maze that
    /// it finds never depends on them.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Threads(Some(threads)), ..self }
    }

    /// Makes [`carve_with_steps`](Self::carve_with_steps) call `report` for each seed, on any thread,
    /// with the place of that seed among all that it may try, and their number.
    ///
    /// ```
    /// use mazer::{Blueprint, Shape};
    ///
    /// let (sender, reports) = std::sync::mpsc::channel();
    /// let blueprint = Blueprint::new(Shape::Square, 5, None)?;
    /// let blueprint = blueprint.progress(move |tried, _| sender.send(tried as u64).unwrap());
    /// let maze = blueprint.carve_with_steps(0, 20..=24)?;
    /// assert!(reports.try_iter().any(|tried| tried == maze.seed()));
    /// # Ok::<(), mazer::ShapeError>(())
    /// ```
    pub fn progress(self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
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
    ) -> Result<Worksheet, ShapeError> {
        self.check_steps(&steps)?;
        let seeds = (TRIED_ROOMS / self.plan.count()).min(TRIED_SEEDS);
        let [least, most] = [usize::MAX, 0].map(AtomicUsize::new);
        let try_seed = |tried: usize| {
            self.progress.iter().for_each(|report| report(tried, seeds));
            let maze = self.carve(first.wrapping_add(tried as u64));
            let found = maze.steps();
            least.fetch_min(found, Relaxed);
            most.fetch_max(found, Relaxed);
            Ok::<_, Infallible>(steps.contains(&found).then_some(maze))
        };
        let Ok(found) = self.threads.find_first(0..seeds, try_seed);
        let [least, most] = [least, most].map(AtomicUsize::into_inner);
        found.map(|(_, maze)| maze).ok_or(ShapeError::GaveUp { seeds, least, most })
    }

    fn check_steps(&self, steps: &RangeInclusive<usize>) -> Result<(), ShapeError> {
        let (plan, [start, goal]) = (&self.plan, self.ends);
        let distances = plan.distances(start.at, &plan.sides);
        debug_assert!(!distances.contains(&NONE));
        // If no two neighbours are equally far from the start, the rooms alternate as on a
        // chessboard, and all solutions have the same parity.
        let by_twos = (0..plan.count()).all(|room| {
            plan.sides[room]
                .iter()
                .all(|side| distances[plan.beyond(room, side)] != distances[room])
        });
        let least = distances[goal.at] as usize;
        let stride = 1 + usize::from(by_twos);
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
