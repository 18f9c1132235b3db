//! `mazer check`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::console::{Console, Status, escaped};
use super::flags::{MazeFlags, TourFlags};
use super::input::Input;
use super::search::Search;
use super::wording;
use crate::inspect::{Fault, Verdict, judge};
use crate::maze::{Answer, Notation, Path};
use crate::parse::{Diagnostic, read_answer};
use crate::solve::{Algorithm, Task};

#[derive(clap::Args)]
pub struct Args {
    /// The maze
    #[arg(value_name = "MAZE")]
    file: PathBuf,
    /// Paths as points, moves, turns or JSON; - or none is stdin
    #[arg(value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// The path must also be of the least --cost
    #[arg(short, long)]
    shortest: bool,
    #[command(flatten)]
    maze: MazeFlags,
    #[command(flatten)]
    costs: TourFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.maze.output.expect_text()?;
    let (input, answers) = (Input::one(Some(&args.file))?, Input::all(&args.answers)?);
    if input.is_stdin() && answers.iter().any(Input::is_stdin) {
        bail!("the maze and an answer can't both come from stdin");
    }
    let output = args.maze.output.open(answers.iter().chain([&input]), console)?;
    let loaded = args
        .maze
        .load_priced(&args.costs.costs, None, &input, console)
        .map_err(|error| input.fatal(error))?;
    let fatal = |error| input.fatal(Diagnostic::new(error));
    let mut examiner = Examiner {
        task: Task::new(loaded.maze(), &loaded.options),
        search: Search::new(&loaded, &args.costs, Algorithm::Shortest).map_err(fatal)?,
        notation: loaded.notation,
        is_tour: args.costs.all_goals,
        best: None,
    };
    if args.shortest || args.costs.is_given() {
        examiner.best = examiner.search.run(!console.is_quiet).map_err(fatal)?.path;
    }

    output.answer_each(&answers, |input, output| {
        let movement = examiner.task.board.movement();
        let read =
            |text| super::memory::guarded(|| read_answer(text, examiner.notation, movement))?;
        let answer = input.open().and_then(read);
        let columns = match answer.as_ref().map(|answer| (answer, examiner.mark(answer))) {
            Ok((_, (steps, Ok(praise)))) => format!("ok\t{steps}\t{praise}"),
            Ok((answer, (steps, Err(why)))) => {
                console.earn(Status::No);
                let excuse =
                    examiner.excuse(answer).map(|how| format!("; it would be right {how}"));
                format!("wrong\t{steps}\t{why}{}", excuse.unwrap_or_default())
            }
            Err(error) => {
                console.error(&input.name, error);
                let place = error
                    .place
                    .map(|place| format!(" (line {}, column {})", place.line, place.column));
                format!("error\t-\t{}{}", escaped(&error.message), place.unwrap_or_default())
            }
        };
        writeln!(output.writer, "{}\t{columns}", input.name)?;
        Ok(answer.is_ok())
    })
}

struct Examiner<'a> {
    task: Task<'a>,
    search: Search<'a>,
    notation: Notation,
    is_tour: bool,
    /// If answers must be as good as it.
    best: Option<Path>,
}

impl Examiner<'_> {
    /// The steps, and why it is right or wrong.
    fn mark(&self, answer: &Answer) -> (String, Result<&'static str, String>) {
        let Verdict { steps, result } = judge(&self.task, answer, self.is_tour);
        let reason = match (result, &self.best) {
            (Err(fault), _) => Err(explain(&fault, self.notation)),
            (Ok(None), _) => {
                let is_solved = self.best.is_some()
                    || !self.is_tour && self.task.solve(Algorithm::DepthFirst).path.is_some();
                return (
                    "-".into(),
                    if is_solved { Err("there is a path".into()) } else { Ok("there is no path") },
                );
            }
            (Ok(Some(_)), None) => Ok("reaches a goal"),
            (Ok(Some(path)), Some(best)) => match (
                self.search.is_as_good(&path, best),
                self.search.cost_of(&path).zip(self.search.cost_of(best)),
            ) {
                (true, None) => Ok("a shortest path"),
                (true, Some(_)) => Ok("a path of the least cost"),
                (false, None) => Err(format!(
                    "reaches a goal, but a shortest path has {}",
                    wording::length(best.length())
                )),
                (false, Some((cost, least))) if cost.is_at_most(least) => {
                    Err("costs the least, but another such path has fewer turns".into())
                }
                (false, Some((cost, least))) => {
                    Err(format!("costs {cost}, but the least cost is {least}"))
                }
            },
        };
        (steps.to_string(), reason)
    }

    /// A small change that would make a wrong answer right.
    fn excuse(&self, answer: &Answer) -> Option<String> {
        let is_right = |answer: &Answer| self.mark(answer).1.is_ok();
        let points = match answer {
            Answer::Points(points) => points,
            Answer::Moves(moves) => {
                let backwards =
                    [0, 4].map(|turn| moves.iter().rev().map(|step| step.turned(turn)).collect());
                return backwards
                    .map(Answer::Moves)
                    .iter()
                    .any(is_right)
                    .then(|| "reversed".into());
            }
            Answer::Turns(_) | Answer::NoPath => return None,
        };
        let ours = self.notation;
        (1..if ours.pixels.is_some() { 2 } else { 8 }).find_map(|changes: u8| {
            let [is_reversed, swaps, shifts] = [1, 2, 4].map(|bit| changes & bit != 0);
            let theirs =
                Notation { xy: ours.xy ^ swaps, one_based: ours.one_based ^ shifts, ..ours };
            let mut points: Vec<_> =
                points.iter().map(|&point| theirs.point(ours.numbers(point))).collect();
            if is_reversed {
                points.reverse();
            }
            let flag = |is_set, name| format!("{} {name}", if is_set { "with" } else { "without" });
            let how = [
                is_reversed.then(|| "reversed".into()),
                swaps.then(|| flag(theirs.xy, "--xy")),
                shifts.then(|| flag(theirs.one_based, "--one-based")),
            ];
            is_right(&Answer::Points(points))
                .then(|| how.into_iter().flatten().collect::<Vec<_>>().join(" and "))
        })
    }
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
        Fault::MissesGoal(point) => format!("misses the goal at {}", show(point)),
    }
}
