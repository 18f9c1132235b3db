//! `mazer check`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::console::{Console, Status, escaped};
use crate::flags::{MazeFlags, TourFlags};
use crate::input::Input;
use crate::message::{Message, guarded};
use crate::progress::Progress;
use mazer::{Examiner, Excuse, Fault, Misstep, Notation, Verdict};

#[derive(clap::Args)]
#[command(mut_args = crate::flags::only_in_long_help)]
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
    /// Each ANSWER is a spreadsheet with a row a student: the name first, the answer last
    #[arg(long)]
    table: bool,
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
    let reader = args.maze.reader_of_walks(&args.costs, None);
    let reading = input.read(&reader, console).map_err(|error| input.fatal(error))?;
    let solver = args.costs.solver(args.maze.rules_for(args.shortest));
    let examiner = {
        let progress = Progress::new("touring", !console.is_quiet);
        Examiner::new(
            reading.puzzle()?,
            &solver.progress(&|done, all| progress.show(done, Some(all))),
        )
    };
    let examiner = examiner.map_err(|error| input.fatal(error))?;
    output.answer_each(&answers, |input, output| {
        let marked = guarded(|| match input.open()? {
            table if args.table => Ok(examiner.check_table(table)?),
            answer => Ok(vec![(input.unescaped_name(), examiner.check(answer))]),
        });
        let marked = match marked {
            Ok(rows) => rows
                .into_iter()
                .map(|(name, it)| (escaped(&name), it.map_err(Message::from)))
                .collect(),
            Err(error) => vec![(input.name.clone(), Err(error))],
        };
        for (name, verdict) in &marked {
            let columns = match verdict {
                Ok(verdict) => {
                    console.earn(if verdict.result.is_ok() { Status::Yes } else { Status::No });
                    columns(verdict, reading.notation())
                }
                Err(error @ Message { place, text, .. }) => {
                    console.report(Status::Error, name, error);
                    let place =
                        place.map(|it| format!(" (line {}, column {})", it.line, it.column));
                    format!("error\t-\t{}{}", escaped(text), place.unwrap_or_default())
                }
            };
            writeln!(output.writer, "{name}\t{columns}")?;
        }
        Ok(marked.iter().any(|(_, verdict)| verdict.is_ok()))
    })
}

/// The status, the steps and the reason.
fn columns(verdict: &Verdict, notation: Notation) -> String {
    let steps = verdict.steps.map_or("-".into(), |steps| steps.to_string());
    let fault = match verdict.result {
        Ok(merit) => return format!("ok\t{steps}\t{merit}"),
        Err(fault) => fault,
    };
    let rule = match fault {
        Fault::BadStep { why: Misstep::Diagonal, .. } => ", which takes -d 8",
        Fault::BadStep { why: Misstep::CutsCorner, .. } => " that --corners forbids",
        _ => "",
    };
    let excuse = verdict.excuse.map(|Excuse { is_reversed, xy, one_based, .. }| {
        let flag =
            |name| move |is_set| format!("{} {name}", if is_set { "with" } else { "without" });
        let how = [
            is_reversed.then(|| "reversed".into()),
            xy.map(flag("--xy")),
            one_based.map(flag("--one-based")),
        ];
        format!(
            "; it would be right {}",
            how.into_iter().flatten().collect::<Vec<_>>().join(" and ")
        )
    });
    format!("wrong\t{steps}\t{}{rule}{}", fault.describe(notation), excuse.unwrap_or_default())
}
