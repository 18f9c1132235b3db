//! `mazer route`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use mazer::{Dispatcher, Need, Queries, ReadError, Reply};

use crate::console::{Console, Status};
use crate::flags::{CostFlags, MoveFlags, OutputFlags, ReadFlags, StraightenFlag};
use crate::input::Input;
use crate::message::Message;
use crate::progress::Progress;
use crate::summary::Summary;

#[derive(clap::Args)]
#[command(mut_args = crate::flags::only_in_long_help)]
pub struct Args {
    /// The maze; its marks play no part
    map: PathBuf,
    /// A query a line, as ROW COL ROW COL, or a Moving AI .scen file [default: stdin]
    queries: Option<PathBuf>,
    /// Add a column with the ends and each turn
    #[arg(long)]
    waypoints: bool,
    #[command(flatten)]
    straighten: StraightenFlag,
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    costs: CostFlags,
}

/// The answers to some consecutive queries, waiting to be printed.
#[derive(Default)]
struct Parcel {
    text: Vec<u8>,
    status: Status,
    complaints: Vec<(Status, Message)>,
}

impl Parcel {
    fn add(&mut self, reply: &Reply, prefix: &str, args: &Args) {
        let (text, route) = (&mut self.text, reply.route);
        self.complaints.extend(reply.error.iter().map(|it| (Status::Error, it.into())));
        self.complaints.extend(reply.disagreement.iter().map(|it| (Status::No, it.into())));
        let summary = if reply.error.is_some() {
            Summary::Error
        } else {
            Summary::of(route.map(|it| it.distance))
        };
        self.status = self.status.max(summary.status());
        _ = write!(text, "{prefix}{summary}");
        if args.waypoints {
            text.extend_from_slice(if route.is_some() { b"\t" } else { b"\t-" });
            route.inspect(|route| route.write_waypoints(text));
        }
        if args.costs.shows_cost() {
            text.extend(Summary::cost_column(route.and_then(|it| it.cost)).bytes());
        }
        text.push(b'\n');
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.output.expect_text()?;
    let (map, input) = (Input::one(Some(&args.map))?, Input::one(args.queries.as_ref())?);
    if map.is_stdin() && input.is_stdin() {
        bail!("the map and the queries can't both come from stdin");
    }
    let mut output = args.output.open([&map, &input], console)?;
    let rules = args.moves.rules(&args.output);
    let options = args.costs.add_to(args.read.options(&args.output).need(Need::Walls));
    let reader = args.read.reader(options).rules(rules.clone());
    let reading = map.read(&reader, console).map_err(|error| map.fatal(error))?;
    let dispatcher = Dispatcher::new(&reading, &args.straighten.add_to(args.costs.solver(rules)));
    let mut dispatcher = dispatcher.map_err(|error| map.fatal(error))?.waypoints(args.waypoints);
    let stream = input.open().map_err(|error| input.fatal(error))?;
    let mut queries = Queries::new(stream, &reading).whole(input.is_regular_file());

    let progress = &mut Progress::new("routing", !console.is_quiet && !output.is_terminal);
    let prefix = args.output.prefix(&input, &[]);
    loop {
        let (progress, console, writer, name) =
            (&mut *progress, &mut *console, &mut output.writer, &input.name);
        let deliver = move |parcel: &mut Parcel, answered, total| {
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
            |reply, parcel| parcel.add(&reply, &prefix, args),
            deliver,
        );
        output.writer.flush()?;
        match went_on {
            Ok(true) => {}
            Ok(false) => return output.commit(),
            Err(error) => bail!(input.fatal(error.downcast::<ReadError>()?)),
        }
    }
}
