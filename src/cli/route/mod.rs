//! `mazer route`

mod answers;
mod batch;

use std::path::PathBuf;

use anyhow::{Result, bail};

use answers::Form;
use batch::Batches;

use super::console::Console;
use super::flags::{MoveFlags, OutputFlags, ReadFlags};
use super::input::Input;
use super::progress::Progress;
use crate::maze::DefaultRules;
use crate::parse::QueryReader;
use crate::render::WaypointWriter;
use crate::{Reading, Router};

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
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.output.expect_text()?;
    let (map, queries) = (Input::one(Some(&args.map))?, Input::one(args.queries.as_ref())?);
    if map.is_stdin() && queries.is_stdin() {
        bail!("the map and the queries can't both come from stdin");
    }
    let mut output = args.output.open([&map, &queries], console)?;
    let reading = args.read.loader(&args.output, args.moves.before_reading()).read(&map, console);
    let Reading { grid, water, notation, picture, .. } =
        reading.map_err(|error| map.fatal(error))?;
    let options = args.moves.options(&grid, &args.output).map_err(|error| map.fatal(error))?;
    let input = queries.open().map_err(|error| queries.fatal(error))?;
    let mut reader = QueryReader::new(input, notation, grid.rows(), grid.cols());
    let is_file = queries.is_regular_file();
    let rules =
        DefaultRules { movement: options.board(&grid).movement(), cost: options.cost_on(&grid) };
    let mut batches = Batches {
        form: Form {
            prefix: args.output.prefix(&queries, &[]),
            waypoints: args.waypoints.then(|| WaypointWriter::new(&grid, notation)),
            notation,
            snap: picture
                .filter(|_| notation.pixels.is_some())
                .map(|picture| (&grid, picture.reach())),
            checks_costs: rules == DefaultRules::OCTILE,
        },
        progress: Progress::new("routing", !console.is_quiet && !output.is_terminal),
        router: Router::new(&grid, &options, 0).with_water(water.as_ref()),
        threads: options.threads,
        name: &queries.name,
        answered: 0,
        total: None,
    };

    let mut batch = Vec::new();
    loop {
        let next_stage =
            STREAM_STAGES.into_iter().find(|&stage| !is_file && stage > batches.answered);
        let most = next_stage.map_or(QUERIES_A_BATCH, |stage| stage - batches.answered);
        let failure = reader.read_batch(&mut batch, most, is_file).err();
        if is_file && batches.answered == 0 {
            batches.router.prepare_for(batch.len());
            batches.total = (batch.len() < most).then_some(batch.len());
        } else if !batch.is_empty() && !is_file && STREAM_STAGES.contains(&batches.answered) {
            batches.router.prepare_for(4 * batches.answered);
        }
        batches.answer(&batch, &mut output, console)?;
        match failure {
            Some(error) => bail!(queries.fatal(error)),
            None if batch.is_empty() => return output.commit(),
            None => batch.clear(),
        }
    }
}
