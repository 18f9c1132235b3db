//! `mazer route`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use mazer::{Dispatcher, FlagSet, Need, Queries, ReadError, Reply};

use crate::columns;
use crate::console::{Console, Status};
use crate::flags::{JsonFlag, Medium, Naming, OptionFlags, OutputFlags, TakesOptions};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::Message;
use crate::progress::ProgressBar;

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
    json: JsonFlag,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = FlagSet::ROUTE;
}

/// The answers to some consecutive queries, waiting to be printed.
#[derive(Default)]
struct Parcel {
    text: Vec<u8>,
    status: Status,
    has_result: bool,
    complaints: Vec<(Status, Message)>,
}

impl Parcel {
    /// Notes what a reply means for the exit status and for stderr.
    fn note(&mut self, reply: &Reply) {
        self.complaints.extend(reply.error.iter().map(|it| (Status::Error, it.into())));
        self.complaints.extend(reply.disagreement.iter().map(|it| (Status::No, it.into())));
        if reply.route.is_none() {
            self.status = Status::No;
        }
        self.has_result |= reply.error.is_none();
    }
}

fn write_columns(reply: &Reply, prefix: &str, args: &Args, out: &mut Vec<u8>) -> io::Result<()> {
    out.write_all(prefix.as_bytes())?;
    columns::write_summary(reply.status(), reply.route.map(|route| route.distance), out)?;
    match &reply.route {
        _ if !args.waypoints => {}
        Some(route) => {
            out.push(b'\t');
            route.write_waypoints(out);
        }
        None => out.write_all(b"\t-")?,
    }
    if args.options.shows_cost() {
        columns::write_cost(reply.route.and_then(|route| route.cost), out)?;
    }
    writeln!(out)
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let is_json = args.json.is_set(&args.output)?;
    let map = Input::one(Some(&args.map))?;
    let input = Input::one(args.queries.as_ref())?;
    if map.is_stdin() && input.is_stdin() {
        bail!("the map and the queries can't both come from stdin");
    }
    let mut output =
        args.output.open(Medium::Data, Naming::always_if(is_json), [&map, &input], console)?;
    let reader = MazeReader::new(&args.options, Need::Walls);
    let reading = reader.read(&map, console).map_err(|error| map.fatal(error))?;
    let dispatcher = Dispatcher::new(&reading, &args.options.solver());
    let mut dispatcher = dispatcher.map_err(|error| map.fatal(error))?.waypoints(args.waypoints);
    let stream = input.open().map_err(|error| input.fatal(error))?;
    let mut queries = Queries::new(stream, &reading).whole(input.is_regular_file());

    let progress = &mut ProgressBar::new("routing", !console.is_quiet && !output.is_terminal);
    let prefix = args.output.prefix(&input, &[]);
    let mut has_result = false;
    loop {
        let status = console.status();
        let any_result = &mut has_result;
        let progress = &mut *progress;
        let console = &mut *console;
        let writer = &mut output.writer;
        let name = &input.name;
        let deliver = move |parcel: &mut Parcel, answered, total| {
            *any_result |= parcel.has_result;
            console.earn(parcel.status);
            for (status, complaint) in parcel.complaints.drain(..) {
                progress.clear();
                console.report(status, name, &complaint);
            }
            progress.show(answered, total);
            writer.write_all(&parcel.text)?;
            parcel.text.clear();
            anyhow::Ok(())
        };
        let went_on = dispatcher.answer_batch(
            &mut queries,
            |reply, parcel: &mut Parcel| {
                parcel.note(&reply);
                let written = if is_json {
                    input.json(&mut parcel.text).reply(&reply).end()
                } else {
                    write_columns(&reply, &prefix, args, &mut parcel.text)
                };
                written.expect("it is written to memory");
            },
            deliver,
        );
        output.writer.flush()?;
        match went_on {
            Ok(true) => {}
            // If every query failed, an existing output file is kept.
            Ok(false) if status == Status::Error && !has_result => return Ok(()),
            Ok(false) => return output.commit(),
            Err(error) => bail!(input.fatal(error.downcast::<ReadError>()?)),
        }
    }
}
