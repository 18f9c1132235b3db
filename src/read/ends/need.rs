//! Which ends a question about a maze needs.

use crate::maze::End;

/// What a caller has to have of a file besides its walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// A start and a goal.
    #[default]
    Ends,
    /// The same, for an [`Examiner`](crate::Examiner). If the options say which symbols are walls, an
    /// end may be one, and the maze then has no path.
    EndsEvenOnWalls,
    /// Both ends, for a question whose answer is the same whichever of them is the start.
    EndsInAnyOrder,
    /// That end alone. It lies where it would in a maze with both, and the other is then put on it.
    Only(End),
    /// The ends if they can be told, and otherwise the walls.
    EndsIfAny,
    /// Nothing: the ends play no part.
    Walls,
}

impl Need {
    pub(crate) fn insists_on_ends(self) -> bool {
        !matches!(self, Self::EndsIfAny | Self::Walls)
    }
}
