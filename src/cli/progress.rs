//! A progress bar on stderr that appears only once a run has proved long.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

/// It clears itself when dropped.
pub struct Progress {
    label: &'static str,
    /// `None` if nothing is to be shown.
    began: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str, is_wanted: bool) -> Self {
        let began = (is_wanted && io::stderr().is_terminal()).then(Instant::now);
        Self { label, began, bar: OnceLock::new() }
    }

    pub fn show(&self, done: usize, total: Option<usize>) {
        let Some(began) = self.began.filter(|began| began.elapsed() >= PATIENCE) else { return };
        let bar = self.bar.get_or_init(|| {
            let template = if total.is_some() {
                "{msg} {wide_bar} {percent}% {elapsed}"
            } else {
                "{msg} {human_pos} {elapsed}"
            };
            let style = ProgressStyle::with_template(template).expect("both templates are valid");
            let bar = ProgressBar::no_length().with_style(style).with_message(self.label);
            bar.with_elapsed(began.elapsed()).with_finish(ProgressFinish::AndClear)
        });
        total.into_iter().for_each(|total| bar.set_length(total.max(done) as u64));
        bar.set_position(done as u64);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend(&self, print: impl FnOnce()) {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
