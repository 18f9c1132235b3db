//! What the reader of one form hands over.

use std::sync::Arc;

use super::{Diagnostic, Mention, Place};
use crate::base::Point;
use crate::maze::{EndsPolicy, Grid, KnownEnds, Picture, Weights};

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
    /// In any other format.
    Picture,
}

#[derive(Clone, Debug)]
pub struct Found {
    /// With the rules that its form is searched by.
    pub grid: Grid,
    pub form: Form,
    pub policy: EndsPolicy,
    /// The user's ends, if the reader had to turn them into cells.
    pub given: Option<KnownEnds>,
    pub marked: KnownEnds,
    /// What the reader would assume, in place of the policy.
    pub assumed: KnownEnds,
    /// Why no ends can be trusted, not even the user's.
    pub refusal: Option<Diagnostic>,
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
    pub weights: Option<Arc<Weights>>,
    pub picture: Option<Arc<Picture>>,
}

impl Found {
    pub fn new(grid: Grid, form: Form) -> Self {
        Self {
            grid,
            form,
            policy: EndsPolicy::default(),
            given: None,
            assumed: KnownEnds::default(),
            refusal: None,
            picture: None,
            marked: KnownEnds::default(),
            second_start: None,
            mentions: Vec::new(),
            notes: Vec::new(),
            is_zero_open: false,
            is_trimmed: false,
            water: None,
            weights: None,
        }
    }
}
