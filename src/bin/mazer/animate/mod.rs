//! Plays a search in the terminal.

mod panel;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use crossterm::event::{KeyCode, KeyModifiers};

use crate::screen::{Happening, Screen, Stream};
use panel::Panel;

use crate::flags::StyleFlag;

use crate::output::Output;
use mazer::{Event, Maze, Replay, Scene, Solution, SolveError, Solver, Style};

const FRAME: Duration = Duration::from_millis(25);
/// The speeds that the user can choose, in events a second.
const SPEEDS: std::ops::RangeInclusive<u32> = 1..=1 << 16;
const KEYS: &str = "space pause, n step, +/- speed, q quit";

/// Plays a search on `output`, which is a terminal. If the user quits, the search runs on to its
/// end unseen.
pub fn play(
    maze: &Maze,
    solver: &Solver,
    look: &StyleFlag,
    output: &Output,
) -> Result<Result<Solution, SolveError>> {
    let (lines, cols) = output.terminal_size().unwrap_or_default();
    // One line is for the status.
    let lines = lines.saturating_sub(1);
    let style = look.style();
    let within = |cols| look.apply(&Scene::new(maze), output).within(style, lines, cols);
    let with_panel = within(cols.saturating_sub(panel::WIDTH)).zip(solver.frontier(maze).ok());
    let Some(scene) = with_panel.as_ref().map(|it| it.0).or_else(|| within(cols)) else {
        bail!("too large to animate in this terminal; --explored -o maze.png shows the search");
    };
    let replay = match solver.replay(maze) {
        Ok(replay) => replay,
        Err(error) => return Ok(Err(error)),
    };
    // At this speed, a search that visits every cell takes about ten seconds.
    let speed = (maze.grid().open_count() as u32 / 8).next_power_of_two().clamp(8, *SPEEDS.end());
    let lines = lines.min(scene.text_size(style).0.max(panel::USUAL_LINES));
    let panel =
        with_panel.map(|(_, frontier)| Panel { frontier, notation: maze.notation(), lines });
    let screen = Screen::enter(Stream::Stdout)?;
    let mut player =
        Some(Player { scene, replay, panel, style, speed, is_paused: false, due: 0, screen });
    let mut ending = Ok(());
    let solution = solver.watch(maze, &mut |event| {
        let Some(Err(stop)) = player.as_mut().map(|player| player.show(event)) else {
            return ControlFlow::Continue(());
        };
        ending = match (stop, player.take()) {
            (Interruption::Interrupt(signal), Some(player)) => player.screen.die_of(signal),
            (Interruption::Failure(error), _) => Err(error),
            _ => Ok(()),
        };
        if ending.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    Ok(ending.map(|()| solution)?)
}

enum Interruption {
    Quit,
    Interrupt(i32),
    Failure(io::Error),
}

impl From<io::Error> for Interruption {
    fn from(error: io::Error) -> Self {
        Self::Failure(error)
    }
}

struct Player<'a> {
    scene: Scene<'a>,
    replay: Replay,
    panel: Option<Panel>,
    style: Style,
    speed: u32,
    is_paused: bool,
    /// The events that are still to come before the next frame.
    due: u32,
    screen: Screen,
}

impl Player<'_> {
    fn show(&mut self, event: Event) -> Result<(), Interruption> {
        self.replay.apply(event);
        if let Some(panel) = &mut self.panel {
            panel.frontier.apply(event);
        }
        self.due = self.due.saturating_sub(1);
        if self.due == 0 { self.wait(event) } else { Ok(()) }
    }

    /// Draws a frame, and obeys keys until the next is due.
    fn wait(&mut self, event: Event) -> Result<(), Interruption> {
        let began = Instant::now();
        loop {
            self.draw(event)?;
            self.due = (self.speed * FRAME.as_millis() as u32 / 1000).max(1);
            let deadline = began + Duration::from_secs(self.due.into()) / self.speed;
            let (code, modifiers) =
                match self.screen.next_input((!self.is_paused).then_some(deadline))? {
                    Happening::Pressed(key) => (key.code, key.modifiers),
                    Happening::Signal(signal) => return Err(Interruption::Interrupt(signal)),
                    Happening::Resized | Happening::Mouse(_) => continue,
                    Happening::TimedOut => return Ok(()),
                };
            match code {
                KeyCode::Char('c') if modifiers == KeyModifiers::CONTROL => {
                    return Err(Interruption::Interrupt(signal_hook::consts::SIGINT));
                }
                KeyCode::Char('q') | KeyCode::Esc => return Err(Interruption::Quit),
                KeyCode::Char(' ' | 'p') => self.is_paused ^= true,
                KeyCode::Char('+' | '=') | KeyCode::Up => {
                    self.speed = (self.speed * 2).min(*SPEEDS.end());
                }
                KeyCode::Char('-') | KeyCode::Down => {
                    self.speed = (self.speed / 2).max(*SPEEDS.start());
                }
                KeyCode::Char('n' | '.') | KeyCode::Right | KeyCode::Enter => {
                    self.is_paused = true;
                    self.due = 1;
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, event: Event) -> io::Result<()> {
        let mut frame = Vec::new();
        let path = self.replay.path();
        self.scene.replay(&self.replay).path(&path).write_text(&mut frame, self.style)?;
        if let Some(panel) = &self.panel {
            let drawing =
                String::from_utf8(std::mem::take(&mut frame)).map_err(io::Error::other)?;
            panel.write_beside(&drawing, self.scene.text_size(self.style).1, &mut frame)?;
        }
        let (verb, _) = event.parts();
        let pace = if self.is_paused { "paused".into() } else { format!("{}/s", self.speed) };
        let events = self.replay.events();
        let expanded = self.replay.expanded_count();
        write!(frame, "{verb:4} #{events}  {expanded} expanded  {pace}  |  {KEYS}")?;
        self.screen.show(&frame)
    }
}
