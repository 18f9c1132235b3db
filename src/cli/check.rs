//! `mazer check`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::console::{Console, Status, escaped};
use super::flags::{Loaded, MazeFlags};
use super::input::Input;
use super::wording;
use crate::Algorithm;
use crate::inspect::{Fault, Verdict, judge};
use crate::maze::Notation;
use crate::parse::read_answer;
use crate::solve::Task;

#[derive(clap::Args)]
pub struct Args {
    /// The maze
    #[arg(value_name = "MAZE")]
    file: PathBuf,
    /// Paths as points, moves or JSON; - or none is stdin
    #[arg(value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// The path must also be of the least --cost
    #[arg(short, long)]
    shortest: bool,
    #[command(flatten)]
    maze: MazeFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.maze.output.expect_text()?;
    let (input, answers) = (Input::one(Some(&args.file))?, Input::all(&args.answers)?);
    if input.is_stdin() && answers.iter().any(Input::is_stdin) {
        bail!("the maze and an answer can't both come from stdin");
    }
    let output = args.maze.output.open(answers.iter().chain([&input]), console)?;
    let Loaded { maze, options, notation, .. } =
        args.maze.load(&input, console).map_err(|error| input.fatal(error))?;
    let task = Task::new(&maze, &options);
    let best = if args.shortest { task.solve(Algorithm::Shortest).path } else { None };
    let least = best.map(|path| path.length());
    let praise = if args.shortest { "a shortest path" } else { "reaches a goal" };

    output.answer_each(&answers, |input, output| {
        let answer =
            input.open().and_then(|text| read_answer(text, notation, task.board.movement()));
        let verdict = answer.map(|answer| judge(&task, &answer, least));
        let columns = match &verdict {
            Ok(Verdict { steps, result: Ok(_) }) => format!("ok\t{steps}\t{praise}"),
            Ok(Verdict { steps, result: Err(fault) }) => {
                console.earn(Status::No);
                format!("wrong\t{steps}\t{}", explain(fault, notation))
            }
            Err(error) => {
                console.error(&input.name, error);
                format!("error\t-\t{}", escaped(&error.message))
            }
        };
        writeln!(output.writer, "{}\t{columns}", input.name)?;
        Ok(verdict.is_ok())
    })
}

fn explain(fault: &Fault, notation: Notation) -> String {
    let show = |point| notation.show(point);
    match *fault {
        Fault::WrongStart { given, start } => {
            format!("begins at {}, but the start is {}", show(given), show(start))
        }
        Fault::BadStep { number, from, to, why } => {
            format!("step {number}, from {} to {}, {why}", show(from), show(to))
        }
        Fault::StopsShort(point) => format!("ends at {}, which is not a goal", show(point)),
        Fault::NotShortest { least } => {
            format!("reaches a goal, but a shortest path has {}", wording::length(least))
        }
    }
}
