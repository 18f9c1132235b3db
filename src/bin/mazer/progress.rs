//! A progress bar on stderr that appears only once a run has proved long.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crossterm::cursor::MoveToColumn;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use mazer::Solver;

use crate::console::Console;

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW_EVERY: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 20;

/// A progress bar, which clears itself when it is dropped.
pub struct ProgressBar {
    label: &'static str,
    began: Instant,
    /// When to draw next. There is none if the bar is not wanted.
    due: Option<Mutex<Duration>>,
}

impl ProgressBar {
    pub fn new(label: &'static str, is_wanted: bool) -> Self {
        let due = (is_wanted && io::stderr().is_terminal()).then_some(PATIENCE);
        Self { label, began: Instant::now(), due: due.map(Mutex::new) }
    }

    /// Gives a solver a bar, which is cleared when the solver is dropped.
    pub fn of(solver: &Solver, label: &'static str, console: &Console) -> Solver {
        let bar = Self::new(label, !console.is_quiet);
        solver.clone().progress(move |done, total| bar.show(done, Some(total)))
    }

    pub fn show(&self, done: usize, total: Option<usize>) {
        let elapsed = self.began.elapsed();
        match self.due.as_ref().map(Mutex::lock) {
            Some(Ok(mut due)) if elapsed >= *due => *due = elapsed + REDRAW_EVERY,
            _ => return,
        }
        let amount = total.map_or(done.to_string(), |total| {
            let share = |whole: usize| whole * done.min(total) / total.max(1);
            format!("{:░<BAR_WIDTH$} {}%", "█".repeat(share(BAR_WIDTH)), share(100))
        });
        replace_line(&format!("{} {amount} {}s", self.label, elapsed.as_secs()));
    }

    /// Makes way for a message, until the next `show`.
    pub fn clear(&self) {
        if self.due.as_ref().is_some_and(|due| due.lock().is_ok_and(|due| *due > PATIENCE)) {
            replace_line("");
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.clear();
    }
}

fn replace_line(text: &str) {
    // A bar that can't be drawn is no reason to stop.
    _ = execute!(io::stderr(), MoveToColumn(0), Print(text), Clear(ClearType::UntilNewLine));
}
