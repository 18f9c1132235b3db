//! What `info` prints about one file.

use crate::cli::console::Console;
use crate::cli::flags::MazeFlags;
use crate::cli::input::Input;
use crate::inspect::{Facts, Way};
use crate::maze::{Assumed, Grid, KnownEnds, Notation};
use crate::parse::{Diagnostic, Form, MissingEnds, Reading};
use crate::readings::Need;

pub struct Report {
    pub grid: Grid,
    form: Form,
    pub notation: Notation,
    pub facts: Facts,
    pub ends: KnownEnds,
    pub assumed: Assumed,
    /// Or why the ends could not be found.
    pub way: Result<Way, Diagnostic>,
}

impl Report {
    pub fn take(flags: &MazeFlags, input: &Input, console: &Console) -> Result<Self, Diagnostic> {
        let Reading { grid, ends, form, notation, .. } =
            flags.read(input, Need::EndsIfAny, console)?;
        let options = flags.moves.options(&grid, &flags.output)?;
        let (way, assumed, ends) = match ends {
            Ok(ends) => {
                let way = Way::find(&grid, &ends, &options, flags.moves.corners(&grid));
                (Ok(way), ends.assumed, ends.into())
            }
            Err(MissingEnds { known, why }) => (Err(why), Assumed::default(), known),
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
