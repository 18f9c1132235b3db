//! All that `info` finds out about one file.

use crate::cli::console::Console;
use crate::cli::flags::MazeFlags;
use crate::cli::input::Input;
use crate::inspect::{Facts, Obstacle, is_open_to_diagonals};
use crate::maze::{Assumed, KnownEnds, Notation};
use crate::parse::{Diagnostic, Form, MissingEnds};
use crate::readings::Need;
use crate::solve::Task;
use crate::{Algorithm, Corners, Grid, Point, Reading};

pub struct Survey {
    pub grid: Grid,
    form: Form,
    pub notation: Notation,
    pub facts: Facts,
    pub ends: KnownEnds,
    pub assumed: Assumed,
    pub way: Way,
}

pub enum Way {
    Shortest {
        steps: usize,
    },
    Blocked {
        obstacle: Obstacle,
        is_open_to_diagonals: bool,
    },
    /// The ends could not be found.
    Unknown(Diagnostic),
}

impl Survey {
    pub fn take(flags: &MazeFlags, input: &Input, console: &Console) -> Result<Self, Diagnostic> {
        let Reading { grid, ends, form, notation, .. } =
            flags.read(input, Need::EndsIfAny, console)?;
        let options = flags.moves.options(&grid, &flags.output)?;
        let (way, assumed, ends) = match ends {
            Ok(ends) => {
                let task = Task::between(&grid, ends.start, &ends.goals, &options);
                (
                    Way::find(&task, &ends.goals, flags.moves.corners(&grid)),
                    ends.assumed,
                    ends.into(),
                )
            }
            Err(MissingEnds { known, why }) => (Way::Unknown(why), Assumed::default(), known),
        };
        Ok(Self {
            facts: Facts::of(&options.board(&grid)),
            grid,
            form,
            notation,
            ends,
            assumed,
            way,
        })
    }

    pub fn kind(&self) -> &'static str {
        match self.form {
            Form::Grid => "grid",
            Form::Lines | Form::Rooms => "lines",
            Form::MovingAi => "movingai",
            Form::Png => "png",
            Form::Picture => "picture",
        }
    }
}

impl Way {
    fn find(task: &Task, goals: &[Point], corners: Corners) -> Self {
        let outcome = task.solve(Algorithm::Shortest);
        match &outcome.path {
            Some(path) => Self::Shortest { steps: path.steps() },
            None => Self::Blocked {
                obstacle: Obstacle::of(task, &outcome.visited(&task.board), goals),
                is_open_to_diagonals: is_open_to_diagonals(task, corners),
            },
        }
    }
}
