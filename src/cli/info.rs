//! `mazer info`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use serde_json::{Value, json};

use super::caption::{counted, unit_name};
use super::console::Console;
use super::flags::MazeFlags;
use super::input::Input;
use super::json::{self, Record};
use crate::inspect::{Facts, Obstacle, Wall, is_open_to_diagonals};
use crate::maze::{Assumed, Kind, KnownEnds, Notation, Units};
use crate::parse::{Diagnostic, MissingEnds};
use crate::solve::Task;
use crate::{Algorithm, Grid, Point};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// For reading
    Table,
    /// One object a line
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// Maze files; - or none is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What to print; table by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    maze: MazeFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.maze.output.format(args.format, "json")?.unwrap_or(Format::Table);
    let inputs = Input::all(&args.files)?;
    args.maze.output.open(&inputs, console)?.answer_each(&inputs, |input, output| {
        let (info, out) = (Info::gather(&args.maze, input, console), &mut output.writer);
        match (&info, format) {
            (Ok(info), Format::Json) => info.write_json(Record::about(input, out)?)?,
            (Ok(info), Format::Table) => {
                if args.maze.output.names_files(&inputs) {
                    writeln!(out, "{}", input.name)?;
                }
                for (label, text) in info.table(args.maze.notation()) {
                    writeln!(out, "{label:<11}{text}")?;
                }
            }
            (Err(error), _) => {
                console.error(&input.name, error);
                if format == Format::Json {
                    Record::about(input, out)?.end_with_error(error)?;
                }
            }
        }
        Ok(info.is_ok())
    })
}

struct Info {
    grid: Grid,
    facts: Facts,
    ends: KnownEnds,
    assumed: Assumed,
    way: Way,
}

enum Way {
    Shortest {
        steps: usize,
    },
    Blocked {
        obstacle: Obstacle,
        is_open_to_diagonals: bool,
    },
    /// The ends could not be found.
    Unknown(Diagnostic),
}

impl Info {
    fn gather(flags: &MazeFlags, input: &Input, console: &Console) -> Result<Self, Diagnostic> {
        let reading = input.read(&flags.ends.options(&flags.output), console)?;
        let (grid, options) = (&reading.grid, flags.moves.options(&reading.grid, &flags.output)?);
        let facts = Facts::of(&options.board(grid));
        let ends = match reading.ends {
            Ok(ends) => ends,
            Err(MissingEnds { known: ends, why }) => {
                return Ok(Self {
                    grid: reading.grid,
                    facts,
                    ends,
                    assumed: Assumed::default(),
                    way: Way::Unknown(why),
                });
            }
        };
        let task = Task::between(grid, ends.start, &ends.goals, &options);
        let outcome = task.solve(Algorithm::Shortest);
        let way = if let Some(path) = &outcome.path {
            Way::Shortest { steps: path.steps() }
        } else {
            let reachable = outcome.visited(&task.board);
            let is_open_to_diagonals = is_open_to_diagonals(&task, flags.moves.corners(grid));
            Way::Blocked {
                obstacle: Obstacle::of(&task, &reachable, &ends.goals),
                is_open_to_diagonals,
            }
        };
        let (assumed, ends) =
            (ends.assumed, KnownEnds { start: Some(ends.start), goals: ends.goals });
        Ok(Self { grid: reading.grid, facts, ends, assumed, way })
    }

    fn kind(&self) -> &'static str {
        match self.grid.kind() {
            Kind::Grid => "grid",
            Kind::Lines | Kind::Contest => "lines",
            Kind::MovingAi => "movingai",
            Kind::Png => "png",
        }
    }

    fn write_json(&self, mut record: Record<impl Write>) -> io::Result<()> {
        let Self { grid, facts, ends, way, .. } = self;
        record.add("kind", self.kind())?;
        record.add("rows", grid.rows())?;
        record.add("cols", grid.cols())?;
        record.add("start", ends.start.map(json::point))?;
        record.add("goals", ends.goals.iter().copied().map(json::point).collect::<Value>())?;
        record.add("open", facts.open)?;
        record.add("regions", facts.regions)?;
        record.add("dead_ends", facts.dead_ends)?;
        record.add("junctions", facts.junctions)?;
        record.add("loops", facts.loops)?;
        record.add("perfect", facts.is_perfect())?;
        record
            .add("shortest", if let Way::Shortest { steps } = way { Some(*steps) } else { None })?;
        if let Way::Blocked { obstacle, is_open_to_diagonals } = way {
            let walls = obstacle.walls.iter().map(|&wall| match wall {
                Wall::Cell(point) => json::point(point),
                Wall::Between(a, b) => json!([json::point(a), json::point(b)]),
            });
            record.add("reachable", obstacle.reachable)?;
            record.add("nearest", json::point(obstacle.nearest))?;
            record.add("walls_to_remove", walls.collect::<Value>())?;
            record.add("solvable_with_8", *is_open_to_diagonals)?;
        }
        record.end()
    }

    fn table(&self, notation: Notation) -> Vec<(&'static str, String)> {
        let Self { grid, facts, ends, assumed, way } = self;
        let (unit, show) = (unit_name(grid.units()), |point: &Point| notation.show(*point));
        let end = |points: &[Point], is_assumed| match points {
            [] => "not found".into(),
            _ => first_few(points.iter().map(show)) + if is_assumed { " (assumed)" } else { "" },
        };
        let mut rows = vec![
            ("kind", self.kind().into()),
            ("size", format!("{} of {}", counted(grid.rows(), "row"), counted(grid.cols(), unit))),
            ("start", end(ends.start.as_slice(), assumed.start)),
            ("goals", end(&ends.goals, assumed.goal)),
            (
                "open",
                format!("{} in {}", counted(facts.open, unit), counted(facts.regions, "region")),
            ),
            ("dead ends", facts.dead_ends.to_string()),
            ("junctions", facts.junctions.to_string()),
            (
                "loops",
                format!(
                    "{}{}",
                    facts.loops,
                    if facts.is_perfect() { " (a perfect maze)" } else { "" }
                ),
            ),
        ];
        match way {
            Way::Shortest { steps } => rows.push(("shortest", counted(*steps, "step"))),
            Way::Unknown(why) => {
                rows.push(("shortest", format!("unknown: {}", why.message)));
                rows.extend(why.hint.clone().map(|hint| ("hint", hint)));
            }
            Way::Blocked { obstacle, is_open_to_diagonals } => {
                let walls = obstacle.walls.iter().map(|wall| match wall {
                    Wall::Cell(point) => show(point),
                    Wall::Between(a, b) => format!("{}|{}", show(a), show(b)),
                });
                rows.extend([
                    ("shortest", "no path".into()),
                    (
                        "reachable",
                        format!(
                            "{}; the nearest to a goal is {}",
                            counted(obstacle.reachable, unit),
                            show(&obstacle.nearest)
                        ),
                    ),
                    (
                        "to open it",
                        format!(
                            "remove {}: {}",
                            counted(obstacle.walls.len(), "wall"),
                            first_few(walls)
                        ),
                    ),
                ]);
                if grid.units() == Units::Cells {
                    rows.push((
                        "with -d 8",
                        if *is_open_to_diagonals { "there is a path" } else { "no path either" }
                            .into(),
                    ));
                }
            }
        }
        rows
    }
}

fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 8;
    let more = (items.len() > MOST).then(|| format!("and {} more", items.len() - MOST));
    items.take(MOST).chain(more).collect::<Vec<_>>().join(" ")
}
