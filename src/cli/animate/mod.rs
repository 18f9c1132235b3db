//! Plays a search in the terminal.

mod canvas;
mod screen;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use crossterm::event::{KeyCode, KeyModifiers};

use canvas::Canvas;
use screen::{Key, Screen};

use crate::maze::Event;
use crate::render::Look;
use crate::solve::{Outcome, Task};
use crate::{Algorithm, Maze};

const FRAME: Duration = Duration::from_millis(25);
/// Events a second.
const SPEEDS: std::ops::RangeInclusive<u32> = 1..=1 << 16;
const KEYS: &str = "space pause, n step, +/- speed, q quit";

/// In a terminal of so many lines and columns. If the user quits, the search ends unseen.
pub fn play(
    maze: &Maze,
    task: &Task,
    algorithm: Algorithm,
    look: Look,
    (lines, cols): (usize, usize),
) -> Result<Outcome> {
    // One line is for the status.
    let Some(look) = look.within(maze.grid(), lines.saturating_sub(1), cols) else {
        bail!("too large to animate in this terminal; --explored -o maze.png shows the search");
    };
    let mut player = Player {
        canvas: Canvas::new(maze, algorithm)?,
        look,
        // About ten seconds for a search that goes everywhere.
        speed: (maze.grid().open_count() as u32 / 8).next_power_of_two().clamp(8, *SPEEDS.end()),
        is_paused: false,
        events: 0,
        due: 0,
        screen: Screen::enter()?,
    };
    match task.solve_observed(algorithm, &mut |event| player.show(event)) {
        Ok(outcome) => return Ok(outcome),
        Err(Stop::Quit) => drop(player),
        Err(Stop::Interrupt(signal)) => player.screen.die_of(signal)?,
        Err(Stop::Failure(error)) => return Err(error.into()),
    }
    Ok(task.solve(algorithm))
}

enum Stop {
    Quit,
    Interrupt(i32),
    Failure(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failure(error)
    }
}

struct Player<'a> {
    canvas: Canvas<'a>,
    look: Look,
    speed: u32,
    is_paused: bool,
    events: usize,
    /// The events that are still to come before the next frame.
    due: u32,
    screen: Screen,
}

impl Player<'_> {
    fn show(&mut self, event: Event) -> Result<(), Stop> {
        self.canvas.apply(event);
        self.events += 1;
        self.due = self.due.saturating_sub(1);
        if self.due == 0 { self.wait(event) } else { Ok(()) }
    }

    /// Draws a frame, and obeys keys until the next is due.
    fn wait(&mut self, event: Event) -> Result<(), Stop> {
        let began = Instant::now();
        loop {
            self.draw(event)?;
            self.due = (self.speed * FRAME.as_millis() as u32 / 1000).max(1);
            let deadline = began + Duration::from_secs(self.due.into()) / self.speed;
            let (code, modifiers) =
                match self.screen.next_key((!self.is_paused).then_some(deadline))? {
                    Key::Pressed(key) => (key.code, key.modifiers),
                    Key::Signal(signal) => return Err(Stop::Interrupt(signal)),
                    Key::Resized => continue,
                    Key::TimedOut => return Ok(()),
                };
            match code {
                KeyCode::Char('c') if modifiers == KeyModifiers::CONTROL => {
                    return Err(Stop::Interrupt(signal_hook::consts::SIGINT));
                }
                KeyCode::Char('q') | KeyCode::Esc => return Err(Stop::Quit),
                KeyCode::Char(' ' | 'p') => self.is_paused ^= true,
                KeyCode::Char('+' | '=') | KeyCode::Up => {
                    self.speed = (self.speed * 2).min(*SPEEDS.end());
                }
                KeyCode::Char('-') | KeyCode::Down => {
                    self.speed = (self.speed / 2).max(*SPEEDS.start());
                }
                KeyCode::Char('n' | '.') | KeyCode::Right | KeyCode::Enter => {
                    (self.is_paused, self.due) = (true, 1);
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, event: Event) -> io::Result<()> {
        let mut frame = self.canvas.text(self.look);
        let verb = if matches!(event, Event::Push(_)) { "push" } else { "pop " };
        let pace = if self.is_paused { "paused".into() } else { format!("{}/s", self.speed) };
        write!(frame, "{verb} #{}  {pace}  |  {KEYS}", self.events)?;
        self.screen.show(&frame)
    }
}
