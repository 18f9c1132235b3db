//! Plays a search in the terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use crossterm::event::{KeyCode, KeyModifiers};

use super::screen::{Key, Screen};
use crate::maze::{Direction, Event};
use crate::render::{Look, Painter, Tile};
use crate::solve::{Outcome, Task};
use crate::{Algorithm, Maze, Point, Scene};

const FRAME: Duration = Duration::from_millis(25);
/// Events a second.
const SPEEDS: std::ops::RangeInclusive<u32> = 1..=1 << 16;
const KEYS: &str = "space pause, n step, +/- speed, q quit";

/// The outcome, or `None` if the user would not wait for it.
pub fn play(
    maze: &Maze,
    task: &Task,
    algorithm: Algorithm,
    look: Look,
    (lines, cols): (usize, usize),
) -> Result<Option<Outcome>> {
    // One line is for the status.
    let fits = |look: &Look| matches!(look.size(maze.grid()), (height, width) if height < lines && width <= cols);
    let Some(look) = [look, Look { is_compact: true, ..look }].into_iter().find(fits) else {
        bail!("too large to animate in this terminal; --explored -o maze.png shows the search");
    };
    let mut canvas = Vec::new();
    Scene::new(maze).for_each_row(|tiles| {
        canvas.push(tiles.to_vec());
        Ok(())
    })?;
    let mut player = Player {
        maze,
        look,
        canvas,
        stack: (algorithm == Algorithm::DepthFirst).then(Vec::new),
        // About ten seconds for a search that goes everywhere.
        speed: (maze.grid().open_count() as u32 / 8).next_power_of_two().clamp(8, *SPEEDS.end()),
        is_paused: false,
        events: 0,
        due: 0,
        screen: Screen::enter()?,
    };
    match task.solve_observed(algorithm, &mut |event| player.show(event)) {
        Ok(outcome) => Ok(Some(outcome)),
        Err(Stop::Quit) => Ok(None),
        Err(Stop::Interrupt(signal)) => Ok(player.screen.die_of(signal).map(|()| None)?),
        Err(Stop::Failure(error)) => Err(error.into()),
    }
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
    maze: &'a Maze,
    look: Look,
    /// The tiles of the raster.
    canvas: Vec<Vec<Tile>>,
    /// That of a depth-first search, which is drawn as a path.
    stack: Option<Vec<Point>>,
    speed: u32,
    is_paused: bool,
    events: usize,
    /// The events that are still to come before the next frame.
    due: u32,
    screen: Screen,
}

impl Player<'_> {
    fn show(&mut self, event: Event) -> Result<(), Stop> {
        self.apply(event);
        self.events += 1;
        self.due = self.due.saturating_sub(1);
        if self.due == 0 { self.wait(event) } else { Ok(()) }
    }

    fn apply(&mut self, event: Event) {
        let (point, tile) = match event {
            Event::Push(point) => (point, Tile::Active),
            Event::Pop(point) => (point, Tile::Explored),
        };
        let cell = self.maze.grid().to_raster(point);
        self.paint(cell, tile);
        let Some(stack) = &mut self.stack else { return };
        if tile == Tile::Explored {
            stack.pop();
        }
        let below = stack.last().copied();
        stack.extend((tile == Tile::Active).then_some(cell));
        if let Some((below, direction)) =
            below.and_then(|below| Some((below, Direction::towards(below, cell)?)))
        {
            let is_push = tile == Tile::Active;
            self.paint(below, if is_push { Tile::Path(direction) } else { Tile::Active });
            if below.step(direction) != cell {
                self.paint(
                    below.step(direction),
                    if is_push { Tile::Path(direction) } else { tile },
                );
            }
        }
    }

    /// The ends stay in sight.
    fn paint(&mut self, cell: Point, tile: Tile) {
        let old = &mut self.canvas[cell.row][cell.col];
        if !matches!(old, Tile::Start(_) | Tile::Goal) {
            *old = tile;
        }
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
        let mut painter = Painter::new(self.maze.grid(), self.look);
        let mut frame = Vec::new();
        self.canvas.iter().try_for_each(|tiles| frame.write_all(painter.paint(tiles)))?;
        let verb = if matches!(event, Event::Push(_)) { "push" } else { "pop " };
        let pace = if self.is_paused { "paused".into() } else { format!("{}/s", self.speed) };
        write!(frame, "{verb} #{}  {pace}  |  {KEYS}", self.events)?;
        self.screen.show(&frame)
    }
}
