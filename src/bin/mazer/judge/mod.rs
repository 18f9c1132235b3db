//! `mazer judge`

#[cfg(unix)]
mod child;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use mazer::{
    FailureKind, FlagSet, Grid, InputFormat, Json, Judge, JudgeError, Maze, Need, Report, Style,
    escaped, for_shell,
};

use crate::console::{Console, Status};
use crate::flags::{
    AnswerFlags, JsonFlag, Medium, Naming, OptionFlags, OutputFlags, Size, TakesOptions, fresh_seed,
};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::{Fatal, Message};
use crate::progress::ProgressBar;

#[derive(clap::Args)]
pub struct Args {
    /// The program and its arguments; {file} names a file with the input
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    command: Vec<OsString>,
    /// What it reads [default: {rows} {cols}\n{grid}]
    ///
    /// {grid} is 0 and 1 with spaces between, and {packed} the same without. {start} and {goal} are
    /// two numbers each. An end that is named varies, and any other is in its corner. With only one
    /// size, the mazes are square.
    #[arg(hide_default_value = true)]
    #[arg(long, value_name = "TEMPLATE", default_value = InputFormat::USUAL, allow_hyphen_values = true)]
    input: String,
    /// How many mazes [default: 200]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// Only this size, such as 8x10 [default: up to 12x12]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// Give each maze an outer wall
    #[arg(long, help_heading = "The mazes")]
    border: bool,
    /// Only mazes with a path
    #[arg(long, help_heading = "The mazes")]
    solvable: bool,
    /// The time for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// The same seed gives the same report
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Try this maze first; repeatable
    #[arg(long, value_name = "FILE", help_heading = "The mazes")]
    maze: Vec<PathBuf>,
    /// The symbol of a wall in the input [default: 1]
    #[arg(long, value_name = "SYM", allow_hyphen_values = true, help_heading = "The mazes")]
    wall: Option<String>,
    /// The symbol of an open cell in the input [default: 0]
    #[arg(long, value_name = "SYM", allow_hyphen_values = true, help_heading = "The mazes")]
    open: Option<String>,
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
    const FLAGS: FlagSet = FlagSet::new(
        &[],
        &["shortest", "directions", "corners", "moves", "xy", "one-based", "threads"],
    );
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const LONGEST: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|&it| it > 0.0 && it <= LONGEST);
    seconds.map(Duration::from_secs_f64).ok_or("expected more than 0 seconds, and at most a day")
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let is_json = args.json.is_set(&args.output)?;
    args.answer.check()?;
    // The mazes that are drawn are plain grids, so any plain grid stands for them.
    args.options.check_for(&Grid::from_fn(1, 1, |_| true))?;
    let files: Vec<Input> =
        args.maze.iter().map(|it| Input::one(Some(it))).collect::<Result<_>>()?;
    // The program and its arguments may be files too, which the report must not replace.
    let words: Vec<PathBuf> =
        args.command.iter().map(PathBuf::from).filter(|it| it.is_file()).collect();
    let sources: Vec<Input> = words.iter().map(|it| Input::one(Some(it))).collect::<Result<_>>()?;
    let medium = if is_json { Medium::Data } else { Medium::Characters };
    let mut output =
        args.output.open(medium, Naming::Never, files.iter().chain(&sources), console)?;

    let mut judge = args.judge(console)?;
    for file in &files {
        judge = judge.maze(args.read(file, console).map_err(|error| file.fatal(error))?);
    }
    let report = judge_program(judge, args).map_err(|error| match error {
        JudgeError::Misfit { index, why } => files[index].fatal(Message::new(why)).into(),
        JudgeError::Solve(error) => Fatal { name: String::new(), message: error.into() }.into(),
        JudgeError::Run(error) => anyhow!("can't run {}: {error}", args.command[0].display()),
        error => error.into(),
    })?;

    console.earn(match &report.failure {
        None => Status::Yes,
        Some(failure) if failure.kind == FailureKind::Unreadable => Status::Error,
        Some(_) => Status::No,
    });
    if is_json {
        Json::new(&mut output.writer).report(&report).end()?;
    } else {
        report.write_text(&mut output.writer, Style::Blocks, output.is_colored)?;
        if report.failure.is_some() {
            writeln!(output.writer, "\nTo repeat this:\n{}", args.repeating(&report))?;
        }
    }
    output.commit()
}

#[cfg(unix)]
#[expect(clippy::needless_pass_by_value, reason = "dropping it clears its progress bar")]
fn judge_program(judge: Judge, args: &Args) -> Result<Report, JudgeError> {
    let runner = child::Runner::new(&args.command, args.timeout)?;
    let report = judge.try_run(|_, input| runner.run(input));
    runner.finish()?;
    report
}

#[cfg(not(unix))]
fn judge_program(_: Judge, _: &Args) -> Result<Report, JudgeError> {
    Err(std::io::Error::other("judge needs Linux or macOS; on Windows, use WSL").into())
}

impl Args {
    fn judge(&self, console: &Console) -> Result<Judge> {
        /// Each cut that works on a program that hangs costs a whole timeout.
        const TIMEOUTS_FOR_SHRINKING: u32 = 10;
        let input =
            InputFormat::new(&self.input)?.symbols(self.wall.as_deref(), self.open.as_deref())?;
        let [trying, shrinking] = ["judging", "shrinking, cells:"]
            .map(|label| ProgressBar::new(label, !console.is_quiet));
        let judge = Judge::new(self.options.solver())
            .expect(self.answer.expect)
            .backwards(self.answer.backwards)
            .notation(self.options.notation())
            .input(input)
            .border(self.border)
            .solvable(self.solvable)
            .count(self.count.map_or(Judge::USUAL_COUNT, NonZeroUsize::get))
            .seed(self.seed.unwrap_or_else(fresh_seed))
            .shrinking_time(Judge::USUAL_SHRINKING_TIME.max(TIMEOUTS_FOR_SHRINKING * self.timeout))
            .progress(move |done, total| {
                let bar = if total.is_some() { &trying } else { &shrinking };
                bar.show(done, total);
            });
        Ok(match self.size {
            Some(Size { rows, cols }) => judge.size(rows.get(), cols.unwrap_or(rows).get()),
            None => judge,
        })
    }

    /// The file has the same symbols as the program's input.
    fn read(&self, file: &Input, console: &Console) -> Result<Maze, Message> {
        let mut options = (*self.options).clone();
        for (name, symbol) in [("wall", &self.wall), ("open", &self.open)] {
            symbol.iter().try_for_each(|symbol| options.set(name, symbol))?;
        }
        Ok(MazeReader::new(&options, Need::Ends).read(file, console)?.into_maze()?)
    }

    /// The command line of this run, with its seed.
    fn repeating(&self, report: &Report) -> String {
        let mut words: Vec<String> =
            std::env::args_os().map(|it| it.to_string_lossy().into()).collect();
        words[0] = "mazer".into();
        if self.seed.is_none() {
            words.splice(2..2, ["--seed".into(), report.seed.to_string()]);
        }
        escaped(&for_shell(&words))
    }
}
