//! A progress bar on stderr that appears only once a run has proved long.
//!
//! Drawn here because the usual crate links the maths library, which every start would pay for.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::cursor::MoveToColumn;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW_EVERY: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 20;

/// A progress bar, which clears itself when it is dropped.
pub struct Progress {
    label: &'static str,
    began: Instant,
    /// When to draw next; `None` for never.
    due: Cell<Option<Duration>>,
}

impl Progress {
    pub fn new(label: &'static str, is_wanted: bool) -> Self {
        let due = (is_wanted && io::stderr().is_terminal()).then_some(PATIENCE);
        Self { label, began: Instant::now(), due: Cell::new(due) }
    }

    pub fn show(&self, done: usize, total: Option<usize>) {
        let elapsed = self.began.elapsed();
        if self.due.get().is_none_or(|due| elapsed < due) {
            return;
        }
        self.due.set(Some(elapsed + REDRAW_EVERY));
        let amount = total.map_or(done.to_string(), |total| {
            let share = |whole: usize| whole * done.min(total) / total.max(1);
            format!("{:░<BAR_WIDTH$} {}%", "█".repeat(share(BAR_WIDTH)), share(100))
        });
        replace_line(&format!("{} {amount} {}s", self.label, elapsed.as_secs()));
    }

    /// Makes way for a message, until the next `show`.
    pub fn clear(&self) {
        if self.due.get().is_some_and(|due| due > PATIENCE) {
            replace_line("");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

fn replace_line(text: &str) {
    // A bar that can't be drawn is no reason to stop.
    _ = execute!(io::stderr(), MoveToColumn(0), Print(text), Clear(ClearType::UntilNewLine));
}
