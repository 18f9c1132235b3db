//! What the reader of one form hands over.

use super::error::Diagnostic;
use super::mention::Mention;
use super::place::Place;
use crate::maze::{EndsPolicy, Grid, KnownEnds, Point};

/// The sort of file that a maze came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Grid,
    /// Walls drawn between rooms.
    Lines,
    /// Walls listed by room.
    Rooms,
    MovingAi,
    Png,
}

#[derive(Clone, Debug)]
pub struct Found {
    /// With the rules that its form is searched by.
    pub grid: Grid,
    pub form: Form,
    pub policy: EndsPolicy,
    pub marked: KnownEnds,
    /// An error only if the start is needed and no flag gives it.
    pub second_start: Option<(Place, Point)>,
    /// Ends that the file speaks of, in a notation that it doesn't name.
    pub mentions: Vec<Mention>,
    pub notes: Vec<Diagnostic>,
    /// Whether 0 was taken for open, which about a quarter of digit grids mean the other way.
    pub is_zero_open: bool,
    /// Whether a margin was dropped that might have been open cells.
    pub is_trimmed: bool,
    /// A second ground of the same size, which no step joins to `grid`.
    pub water: Option<Grid>,
}

impl Found {
    pub fn new(grid: Grid, form: Form) -> Self {
        Self {
            grid,
            form,
            policy: EndsPolicy::default(),
            marked: KnownEnds::default(),
            second_start: None,
            mentions: Vec::new(),
            notes: Vec::new(),
            is_zero_open: false,
            is_trimmed: false,
            water: None,
        }
    }
}
