//! A rival to the reading that was taken.

use super::{Diagnostic, Setting};

/// Another way to read a file, which fits it as well as the one taken.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub(crate) cause: Diagnostic,
    pub(crate) settings: Vec<Setting>,
    pub(crate) steps: Option<usize>,
    /// Whether nothing in the file speaks for the rival, which must therefore be the better maze.
    pub(crate) is_by_shape: bool,
}

impl Doubt {
    /// One whose rival is still to be tried.
    pub(crate) fn new(cause: Diagnostic, settings: impl Into<Vec<Setting>>) -> Self {
        Self { cause, settings: settings.into(), steps: None, is_by_shape: false }
    }

    /// What in the file gives rise to it.
    pub fn cause(&self) -> &Diagnostic {
        &self.cause
    }

    /// The options that give the rival, besides the user's own. There are none if it is an option
    /// of the user's that is in doubt.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The fewest steps in the rival, if it was tried and has a path.
    pub fn steps(&self) -> Option<usize> {
        self.steps
    }

    pub(crate) fn note(&self) -> Diagnostic {
        match &self.settings[..] {
            [] => self.cause.clone(),
            settings => self.cause.clone().remedy("if so, add", settings),
        }
    }
}
