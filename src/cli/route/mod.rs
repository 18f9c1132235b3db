//! `mazer route`

mod answers;
mod batch;

use std::path::PathBuf;

use anyhow::{Result, bail};

use answers::{Form, Pricing};
use batch::Batches;

use super::console::Console;
use super::flags::{CostFlags, MoveFlags, OutputFlags, ReadFlags};
use super::input::Input;
use super::progress::Progress;
use crate::maze::DefaultRules;
use crate::parse::{QueryReader, Reading};
use crate::route::Router;

const QUERIES_A_BATCH: usize = 1 << 16;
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
    #[command(flatten)]
    costs: CostFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.output.expect_text()?;
    let (map, queries) = (Input::one(Some(&args.map))?, Input::one(args.queries.as_ref())?);
    if map.is_stdin() && queries.is_stdin() {
        bail!("the map and the queries can't both come from stdin");
    }
    let mut output = args.output.open([&map, &queries], console)?;
    let mut loader = args.read.loader(&args.output, args.moves.before_reading());
    loader.options = args.costs.add_to(loader.options);
    let Reading { grid, water, weights, notation, picture, .. } =
        loader.read(&map, console).map_err(|error| map.fatal(error))?;
    let options = args
        .moves
        .options(&grid, &args.output)
        .and_then(|options| args.costs.facing.apply(options, &grid))
        .map_err(|error| map.fatal(error))?;
    let input = queries.open().map_err(|error| queries.fatal(error))?;
    let mut reader = QueryReader::new(input, notation, grid.rows(), grid.cols());
    let is_file = queries.is_regular_file();
    let rules =
        DefaultRules { movement: options.board(&grid).movement(), cost: options.cost_on(&grid) };
    let mut batches = Batches {
        form: Form {
            prefix: args.output.prefix(&queries, &[]),
            waypoints: args.waypoints.then_some(notation),
            notation,
            snap: picture
                .filter(|_| notation.pixels.is_some())
                .map(|picture| (&grid, picture.reach())),
            checks_costs: rules == DefaultRules::OCTILE && !args.costs.shows_cost(),
            pricing: args.costs.is_given().then(|| Pricing {
                grid: &grid,
                weights: weights.as_deref(),
                options: args.costs.options(options.clone().threads(std::num::NonZeroUsize::MIN)),
            }),
            shows_cost: args.costs.shows_cost(),
        },
        progress: Progress::new("routing", !console.is_quiet && !output.is_terminal),
        router: Router::new(&grid, &options, 0).with_water(water.as_ref()),
        threads: options.threads,
        name: &queries.name,
        answered: 0,
        total: None,
    };

    let (mut batch, mut work) = (Vec::new(), 0usize);
    loop {
        let next_stage =
            STREAM_STAGES.into_iter().find(|&stage| !is_file && stage > batches.answered);
        let most = next_stage.map_or(QUERIES_A_BATCH, |stage| stage - batches.answered);
        let failure = reader.read_batch(&mut batch, most, is_file).err();
        let earlier_work = work;
        let ends =
            batch.iter().flatten().filter(|it| grid.contains(it.from) && grid.contains(it.to));
        work =
            ends.fold(work, |sum, it| sum.saturating_add(batches.router.work_of(it.from, it.to)));
        if args.costs.is_given() {
            // Each query is a search of its own.
            batches.total =
                (is_file && batch.len() < most).then_some(batches.answered + batch.len());
        } else if is_file && batches.answered == 0 {
            batches.router.prepare_for(batch.len(), work);
            batches.total = (batch.len() < most).then_some(batch.len());
        } else if !batch.is_empty() && !is_file && STREAM_STAGES.contains(&batches.answered) {
            batches.router.prepare_for(4 * batches.answered, earlier_work.saturating_mul(16));
        }
        batches.answer(&batch, &mut output, console)?;
        match failure {
            Some(error) => bail!(queries.fatal(error)),
            None if batch.is_empty() => return output.commit(),
            None => batch.clear(),
        }
    }
}
