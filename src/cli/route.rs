//! `mazer route`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::console::{Console, Status};
use super::flags::{MoveFlags, ReadFlags};
use super::input::Input;
use super::output::{Output, OutputFlags};
use super::progress::Progress;
use crate::Router;
use crate::maze::{Customs, Length, Notation};
use crate::parse::{Diagnostic, Place, Query, QueryReader};
use crate::render::WaypointWriter;
use crate::threads::Threads;

const QUERIES_A_BATCH: usize = 1 << 16;
const QUERIES_A_SHARE: usize = 32;
/// A stream's length is unknown, so its index grows after these many queries, for four times as
/// many. Counting queries, not batches, keeps the answers the same however the input is timed.
const STREAM_STAGES: [usize; 3] = [4, 64, 512];

#[derive(clap::Args)]
pub struct Args {
    /// The maze; its marks play no part
    map: PathBuf,
    /// A query a line, as ROW COL ROW COL, or a Moving AI .scen file [default: stdin]
    queries: Option<PathBuf>,
    /// Add a column with the ends and each turn
    #[arg(long)]
    waypoints: bool,
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    read: ReadFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let (map, queries) = (Input::one(Some(&args.map))?, Input::one(args.queries.as_ref())?);
    if map.is_stdin() && queries.is_stdin() {
        bail!("the map and the queries can't both come from stdin");
    }
    let mut output = args.output.open([&map, &queries], console)?;
    let grid = map
        .read(&args.read.options(&args.output), console)
        .map_err(|error| map.fatal(error))?
        .into_grid();
    let options = args.moves.options(&grid, &args.output).map_err(|error| map.fatal(error))?;
    let notation = args.read.notation();
    let input = queries.open().map_err(|error| queries.fatal(error))?;
    let mut reader = QueryReader::new(input, notation, grid.rows(), grid.cols());
    let is_file = queries.is_regular_file();
    let mut desk = Desk {
        form: Form {
            prefix: args.output.prefix(&queries, &[]),
            waypoints: args.waypoints.then(|| WaypointWriter::new(&grid, notation)),
            notation,
            checks_costs: Customs {
                movement: options.board(&grid).movement(),
                cost: options.cost_on(&grid),
            } == Customs::OCTILE,
        },
        progress: Progress::new("routing", !console.is_quiet && !output.is_terminal),
        router: Router::new(&grid, &options, 0),
        threads: options.threads,
        name: &queries.name,
        answered: 0,
        total: None,
    };

    let mut batch = Vec::new();
    loop {
        let next_stage = STREAM_STAGES.into_iter().find(|&stage| !is_file && stage > desk.answered);
        let most = next_stage.map_or(QUERIES_A_BATCH, |stage| stage - desk.answered);
        let failure = reader.read_batch(&mut batch, most, is_file).err();
        if is_file && desk.answered == 0 {
            desk.router.prepare_for(batch.len());
            desk.total = (batch.len() < most).then_some(batch.len());
        } else if !batch.is_empty() && !is_file && STREAM_STAGES.contains(&desk.answered) {
            desk.router.prepare_for(4 * desk.answered);
        }
        desk.answer(&batch, &mut output, console)?;
        match failure {
            Some(error) => bail!(queries.fatal(error)),
            None if batch.is_empty() => return output.commit(),
            None => batch.clear(),
        }
    }
}

/// Answers batches of queries.
struct Desk<'a> {
    form: Form,
    progress: Progress,
    router: Router<'a>,
    threads: Threads,
    name: &'a str,
    answered: usize,
    total: Option<usize>,
}

/// The answers to one share of a batch.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    count: usize,
    status: Status,
    complaints: Vec<(Status, Diagnostic)>,
}

impl Desk<'_> {
    fn answer(
        &mut self,
        batch: &[Result<Query, Diagnostic>],
        output: &mut Output,
        console: &mut Console,
    ) -> io::Result<()> {
        let Self { form, progress, router, name, answered, total, .. } = self;
        let fill =
            |router: &mut Router, share: &[Result<Query, Diagnostic>], answers: &mut Answers| {
                for query in share {
                    form.answer(router, query.as_ref(), answers);
                }
            };
        let writer = &mut output.writer;
        let mut deliver = move |answers: &mut Answers| {
            console.earn(answers.status);
            for (status, complaint) in answers.complaints.drain(..) {
                progress.clear();
                if status == Status::Error {
                    console.error(name, &complaint);
                } else {
                    console.no(name, &complaint);
                }
            }
            *answered += std::mem::take(&mut answers.count);
            progress.show(*answered, *total);
            writer.write_all(&answers.text).map(|()| answers.text.clear())
        };
        if batch.len() <= QUERIES_A_SHARE {
            // A clone would have to set up its memory anew for each line that is typed.
            let mut answers = Answers::default();
            fill(router, batch, &mut answers);
            deliver(&mut answers)?;
        } else {
            self.threads.pipeline(
                batch.chunks(QUERIES_A_SHARE),
                || router.clone(),
                fill,
                deliver,
            )?;
        }
        output.writer.flush()
    }
}

/// How answers are written and checked.
struct Form {
    prefix: String,
    waypoints: Option<WaypointWriter>,
    notation: Notation,
    checks_costs: bool,
}

impl Form {
    fn answer(
        &self,
        router: &mut Router,
        query: Result<&Query, &Diagnostic>,
        answers: &mut Answers,
    ) {
        let found = query.map_err(Diagnostic::clone).and_then(|query| {
            let notation = if query.published.is_some() { Notation::XY } else { self.notation };
            let found = router.find(query.from, query.to, self.waypoints.is_some());
            let found = found.map_err(|error| {
                Diagnostic::at(Place::line(query.line), error.describe(notation))
            })?;
            answers
                .complaints
                .extend(self.disagreement(query, found).map(|complaint| (Status::No, complaint)));
            Ok(found)
        });
        let text = &mut answers.text;
        text.extend_from_slice(self.prefix.as_bytes());
        match &found {
            Ok(Some(length)) => {
                write!(text, "solved\t{}\t{length}", length.steps).expect("a Vec takes any write");
            }
            Ok(None) => text.extend_from_slice(b"no-path\t-\t-"),
            Err(_) => text.extend_from_slice(b"error\t-\t-"),
        }
        if let Some(waypoints) = &self.waypoints {
            text.push(b'\t');
            if matches!(found, Ok(Some(_))) {
                waypoints.write(router.waypoints(), text);
            } else {
                text.push(b'-');
            }
        }
        text.push(b'\n');
        answers.count += 1;
        match found {
            Ok(Some(_)) => {}
            Ok(None) => answers.status = Status::No,
            Err(error) => answers.complaints.push((Status::Error, error)),
        }
    }

    fn disagreement(&self, query: &Query, found: Option<Length>) -> Option<Diagnostic> {
        let published = query.published.filter(|_| self.checks_costs)?;
        // Published costs are rounded, to two decimals or to six digits.
        let agrees = |length: &Length| {
            (length.distance() - published).abs() <= (published.abs() / 100_000.0).max(0.01)
        };
        let ours = match found {
            Some(length) if agrees(&length) => return None,
            Some(length) => format!("the distance is {length}"),
            None => "there is no path".into(),
        };
        Some(Diagnostic::at(
            Place::line(query.line),
            format!("{ours}, but the published cost is {published}"),
        ))
    }
}
