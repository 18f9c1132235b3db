//! What the command says about a file. The library names concepts, and the flags are added here.

use std::fmt;

use mazer::{
    CostError, Diagnostic, Doubt, Hint, OutOfMemory, Place, ReadError, ReadErrorKind, Setting,
    SolveError, Suggestion,
};

use crate::wording::{counted, for_shell};

#[derive(Debug, Default)]
pub struct Message {
    pub place: Option<Place>,
    pub text: String,
    pub hints: Vec<String>,
    /// Flags that settle a doubt, the likeliest first.
    pub readings: Vec<Offer>,
}

/// The flags of one reading, and what they give.
#[derive(Debug)]
pub struct Offer {
    pub flags: Vec<String>,
    pub steps: Option<usize>,
    pub outcome: String,
}

impl Message {
    pub fn new(text: impl fmt::Display) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{}:{}: ", place.line, place.column))?;
        f.write_str(&self.text)
    }
}

/// The words of a command line. Each option of reading has the flag of the same name.
pub fn flags(settings: &[Setting]) -> Vec<String> {
    let flag = |setting: &Setting| format!("--{}", setting.name).replace('_', "-");
    settings.iter().flat_map(|it| [flag(it)].into_iter().chain(it.value.clone())).collect()
}

impl From<&Diagnostic> for Message {
    fn from(diagnostic: &Diagnostic) -> Self {
        let spell = |Hint { advice, settings, .. }: &Hint| match &settings[..] {
            [] => advice.clone(),
            settings => format!("{advice}: {}", for_shell(&flags(settings))),
        };
        let hints = diagnostic.hints.iter().map(spell).collect();
        Self { place: diagnostic.place, hints, ..Self::new(&diagnostic.message) }
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        let message = Self {
            readings: error.readings().iter().map(offer).collect(),
            ..error.diagnostic().into()
        };
        let message = if error.kind() == ReadErrorKind::Tracing {
            message.hint("'mazer convert -o walls.png' shows what was taken for wall, and numbers the candidates")
        } else {
            message
        };
        match error.readings() {
            [] if !error.doubts().is_empty() => {
                Self { readings: rivals(error.doubts()), ..message }
                    .hint("--strict refuses a file that these fit as well:")
            }

            [] => message,
            [_] => message.hint("add this, or --guess:"),
            [first, second] if second.is_reverse_of(first) => message.hint(
                "only the direction is in doubt: add one of these, or --guess for the first:",
            ),
            _ => message.hint("add one of these, or --guess for the first:"),
        }
    }
}

pub fn rivals(doubts: &[Doubt]) -> Vec<Offer> {
    let rival = |doubt: &Doubt| Offer {
        flags: flags(doubt.settings()),
        steps: doubt.steps(),
        outcome: doubt
            .steps()
            .map_or(doubt.cause().message.clone(), |steps| counted(steps, "step")),
    };
    doubts.iter().map(rival).collect()
}

fn offer(suggestion: &Suggestion) -> Offer {
    let (reading, steps) = (suggestion.reading(), suggestion.steps());
    let notation = crate::wording::notation(reading.notation(), reading.is_traced());
    let (grid, show) = (reading.grid(), |point| notation.show(point));
    let outcome = match (reading.puzzle(), steps.zip(suggestion.nearest_goal())) {
        _ if reading.cases().len() > 1 => counted(reading.cases().len(), "maze"),
        (Ok(puzzle), Some((steps, goal))) => {
            format!("{} from {} to {}", counted(steps, "step"), show(puzzle.start()), show(goal))
        }
        (Ok(puzzle), None) => format!("no path from {}", show(puzzle.start())),
        (Err(_), _) => {
            format!("{} rows of {}, {} open", grid.rows(), grid.cols(), grid.open_count())
        }
    };
    Offer { flags: flags(suggestion.settings()), steps, outcome }
}

impl From<SolveError> for Message {
    fn from(error: SolveError) -> Self {
        let remedy = match error {
            SolveError::Cost(CostError::TooManyStates) => "allow more with --memory",
            SolveError::CannotWeigh => "leave out -a, or use astar or dijkstra",
            SolveError::CannotMinimiseDistance => "add --shortest or -a astar",
            SolveError::WallFollowerOrder => "leave out --order",
            SolveError::WallFollowerDiagonals => "use -d 4",
            SolveError::DiagonalsInRooms => "leave out -d 8",
            SolveError::DiagonalFacing => "a diagonal --facing takes -d 8",
            SolveError::ShortestHasNoEvents => "in place of --shortest, use -a bfs or -a astar",
            SolveError::TourHasNoEvents => {
                "--all-goals takes no --animate, --explored, trace or GIF"
            }
            _ => return Self::new(error),
        };
        Self::new(error).hint(remedy)
    }
}

/// Runs `job` for one file. If memory runs out, that is its error, and the other files can go on.
pub fn guarded<T>(job: impl FnOnce() -> Result<T, Message>) -> Result<T, Message> {
    OutOfMemory::catch(job).map_err(Message::new)?
}

/// A fault that ends the whole run.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {message}")]
pub struct Fatal {
    /// The file that it is about, or empty.
    pub name: String,
    pub message: Message,
}
