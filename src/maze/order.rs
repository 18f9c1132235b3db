//! The order in which a search tries a cell's neighbours.

use super::Direction::{
    self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use super::{Directions, Movement};

/// The order in which a search tries a cell's neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Keep the heading (north at the start), then turn clockwise.
    Ahead,
    /// These first, then any that are left out, clockwise from north.
    List(Vec<Direction>),
}

impl Order {
    /// The directions in the order in which they are tried. One may come twice.
    pub(crate) fn ranked(&self, heading: Direction) -> impl DoubleEndedIterator<Item = Direction> {
        let (listed, rest_from) = match self {
            Self::Ahead => (&[][..], heading),
            Self::List(listed) => (&listed[..], North),
        };
        listed.iter().copied().chain((0..8).map(move |turn| rest_from.turned(turn)))
    }

    pub(crate) fn default_for(movement: Movement) -> Self {
        match movement {
            Movement::Four => Self::Ahead,
            Movement::Eight(_) => Self::List(vec![
                NorthWest, West, SouthWest, North, South, NorthEast, East, SouthEast,
            ]),
        }
    }
}

/// An [`Order`] as a table: for each heading and set of choices, the first choice.
pub struct Preference([[Direction; 256]; 8]);

impl Preference {
    pub fn new(order: &Order) -> Self {
        Self(Direction::ALL.map(|heading| {
            let mut first = [heading; 256];
            for direction in order.ranked(heading).rev() {
                for (choices, first) in (0..=255).map(Directions).zip(&mut first) {
                    *first = if choices.contains(direction) { direction } else { *first };
                }
            }
            first
        }))
    }

    /// The choice that is tried first. `choices` must not be empty.
    #[inline(always)]
    pub fn first(&self, heading: Direction, choices: Directions) -> Direction {
        self.0[heading as usize][choices.0 as usize]
    }

    /// All the choices, best first.
    #[inline(always)]
    pub fn rank(
        &self,
        heading: Direction,
        mut choices: Directions,
    ) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || self.take_first(heading, &mut choices))
    }

    #[inline(always)]
    pub fn take_first(&self, heading: Direction, choices: &mut Directions) -> Option<Direction> {
        let first = (!choices.is_empty()).then(|| self.first(heading, *choices))?;
        *choices = *choices & !Directions::only(first);
        Some(first)
    }
}
