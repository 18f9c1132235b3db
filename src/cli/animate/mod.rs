//! Plays a search in the terminal.

mod screen;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use crossterm::event::{KeyCode, KeyModifiers};

use screen::{Key, Screen};

use super::flags::Loaded;
use super::search::Search;
use crate::maze::Event;
use crate::render::{Look, Replay, Scene};
use crate::solve::{Algorithm, CostError, Outcome};

const FRAME: Duration = Duration::from_millis(25);
/// Events a second.
const SPEEDS: std::ops::RangeInclusive<u32> = 1..=1 << 16;
const KEYS: &str = "space pause, n step, +/- speed, q quit";

/// In a terminal of so many lines and columns. If the user quits, the search ends unseen.
pub fn play(
    loaded: &Loaded,
    search: &Search,
    algorithm: Algorithm,
    look: Look,
    (lines, cols): (usize, usize),
) -> Result<Result<Outcome, CostError>> {
    let maze = loaded.maze();
    // One line is for the status.
    let Some(look) = look.within(maze.grid(), lines.saturating_sub(1), cols) else {
        bail!("too large to animate in this terminal; --explored -o maze.png shows the search");
    };
    let mut player = Player {
        scene: loaded.terrain.scene(),
        replay: Replay::new(loaded.options.board(maze.grid()), maze.start(), algorithm, None),
        look,
        // About ten seconds for a search that goes everywhere.
        speed: (maze.grid().open_count() as u32 / 8).next_power_of_two().clamp(8, *SPEEDS.end()),
        is_paused: false,
        due: 0,
        screen: Screen::enter()?,
    };
    match search.watch(&mut |event| player.show(event)) {
        Ok(outcome) => return Ok(outcome),
        Err(Stop::Quit) => drop(player),
        Err(Stop::Interrupt(signal)) => player.screen.die_of(signal)?,
        Err(Stop::Failure(error)) => return Err(error.into()),
    }
    Ok(search.run(false))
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
    scene: Scene<'a>,
    replay: Replay<'a>,
    look: Look,
    speed: u32,
    is_paused: bool,
    /// The events that are still to come before the next frame.
    due: u32,
    screen: Screen,
}

impl Player<'_> {
    fn show(&mut self, event: Event) -> Result<(), Stop> {
        self.replay.apply(event);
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
        let (mut frame, path) = (Vec::new(), self.replay.path());
        Scene { replay: Some(&self.replay), path: Some(&path), ..self.scene }
            .write_look(self.look, &mut frame)?;
        let verb = match event {
            Event::Push(_) => "push",
            Event::Pop(_) => "pop ",
            Event::Fill(_) => "fill",
        };
        let pace = if self.is_paused { "paused".into() } else { format!("{}/s", self.speed) };
        write!(
            frame,
            "{verb} #{}  {} expanded  {pace}  |  {KEYS}",
            self.replay.events, self.replay.visited
        )?;
        self.screen.show(&frame)
    }
}
