//! `mazer check`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use mazer::{Examiner, FlagSet, Need, Verdict, escaped};

use crate::columns::steers_spreadsheet;
use crate::console::{Console, Status};
use crate::flags::{AnswerFlags, JsonFlag, Medium, Naming, OptionFlags, OutputFlags, TakesOptions};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::{Message, guarded};
use crate::progress::ProgressBar;

#[derive(clap::Args)]
pub struct Args {
    /// The maze
    #[arg(value_name = "MAZE")]
    file: PathBuf,
    /// A path, or a program's whole output; - or none is stdin
    #[arg(value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Each ANSWER is a spreadsheet with a row a student: the name first, the answer last
    #[arg(long, help_heading = "A class")]
    table: bool,
    #[command(flatten)]
    answer: AnswerFlags,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = FlagSet::CHECK;
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let is_json = args.json.is_set(&args.output)?;
    args.answer.check()?;
    let input = Input::one(Some(&args.file))?;
    let answers = Input::all(&args.answers)?;
    if input.is_stdin() && answers.iter().any(Input::is_stdin) {
        bail!("the maze and an answer can't both come from stdin");
    }
    let output =
        args.output.open(Medium::Data, Naming::Always, answers.iter().chain([&input]), console)?;
    let reader = MazeReader::new(&args.options, Need::EndsEvenOnWalls).offering_rules();
    let reading = reader.read(&input, console).map_err(|error| input.fatal(error))?;
    let solver = ProgressBar::of(&args.options.solver(), "touring", console);
    let examiner = Examiner::expecting(args.answer.expect, reading.maze()?, &solver);
    let examiner = examiner.map_err(|error| input.fatal(error))?.backwards(args.answer.backwards);

    output.answer_each(&answers, |input, output| {
        let marks = mark(&examiner, input, args.table);
        for (name, verdict) in &marks {
            match verdict {
                Ok(Verdict { result: Ok(_), .. }) => {}
                Ok(_) => console.earn(Status::No),
                Err(error) => console.report(Status::Error, name, error),
            }
            let why_not = verdict.as_ref().err().map(with_place).unwrap_or_default();
            let verdict = verdict.as_ref().map_err(|_| why_not.as_str());
            if is_json {
                let json = input.json(&mut output.writer);
                if args.table { json.text("name", name) } else { json }.verdict(verdict).end()?;
            } else {
                let is_student = args.table && *name != input.unescaped_name();
                let name = if is_student { as_text(name) } else { input.name.clone() };
                write_columns(&name, verdict, &mut output.writer)?;
            }
        }
        Ok(marks.iter().any(|(_, verdict)| verdict.is_ok()))
    })
}

/// The name and the verdict of each answer in a file.
fn mark(
    examiner: &Examiner,
    input: &Input,
    is_table: bool,
) -> Vec<(String, Result<Verdict, Message>)> {
    let marks = guarded(|| match input.open()? {
        table if is_table => Ok(examiner.check_table(table)?),
        answer => Ok(vec![(input.unescaped_name(), examiner.check(answer))]),
    });
    match marks {
        Ok(marks) => marks.into_iter().map(|(name, it)| (name, it.map_err(Into::into))).collect(),
        Err(error) => vec![(input.unescaped_name(), Err(error))],
    }
}

fn with_place(Message { place, text, .. }: &Message) -> String {
    match place {
        Some(place) => format!("{text} (line {}, column {})", place.line, place.column),
        None => text.clone(),
    }
}

fn write_columns(
    name: &str,
    verdict: Result<&Verdict, &str>,
    out: &mut impl Write,
) -> io::Result<()> {
    let status = verdict.map_or("error", Verdict::status);
    let steps = verdict.ok().and_then(|it| it.steps).map_or("-".into(), |it| it.to_string());
    let reason = verdict.map_or_else(String::from, Verdict::reason);
    writeln!(out, "{name}\t{status}\t{steps}\t{}", as_text(&reason))
}

/// A spreadsheet takes whatever follows an apostrophe for text.
fn as_text(words: &str) -> String {
    let words = escaped(words);
    if steers_spreadsheet(&words) { format!("'{words}") } else { words }
}
