//! `mazer generate`

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;

use anyhow::Result;

use crate::console::Console;
use crate::flags::{Choice, one_of};
use crate::message::Message;
use crate::save::{Format, SaveFlags, loss_note};
use mazer::{GenerateOptions, Generator, Loss, Scene};

const GENERATORS: &[Choice<Generator>] = &[
    ("backtracker", Generator::Backtracker, "Long winding corridors"),
    ("kruskal", Generator::Kruskal, "Many short dead ends"),
    ("prim", Generator::Prim, "Paths that fan out from one room"),
    ("wilson", Generator::Wilson, "Every maze equally likely"),
    ("eller", Generator::Eller, "A row at a time, in little memory"),
    ("division", Generator::Division, "Long straight walls"),
];

#[derive(clap::Args)]
#[command(mut_args = crate::flags::only_in_long_help)]
pub struct Args {
    /// Rooms down; the grid has 2 x ROWS + 1 rows
    rows: NonZeroUsize,
    /// Rooms across [default: ROWS]
    cols: Option<NonZeroUsize>,
    /// How to carve it; backtracker by default
    #[arg(short, long, value_name = "NAME", value_parser = one_of(GENERATORS))]
    algorithm: Option<Generator>,
    /// Open this share of the dead ends, from 0 to 1, into loops
    #[arg(long, value_name = "P", value_parser = share)]
    braid: Option<f64>,
    /// Open the outer wall at both ends, and mark neither
    #[arg(long)]
    gaps: bool,
    /// The same seed gives the same maze, everywhere and always
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    save: SaveFlags,
}

fn share(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(share @ 0.0..=1.0) => Ok(share),
        _ => Err("expected a number from 0 to 1"),
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let options = GenerateOptions::new(args.rows.get(), args.cols.unwrap_or(args.rows).get())?;
    let format = args.save.format()?;
    let mut output = args.save.output.open([], console)?;
    let seed = args.seed.unwrap_or_else(|| {
        // Nine digits are few enough to copy by hand.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        console.note("", &Message::new(format!("--seed {seed} makes this maze again")));
        seed
    });
    let generator = args.algorithm.unwrap_or_default();
    let options =
        options.generator(generator).braid(args.braid.unwrap_or(0.0)).seed(seed).gaps(args.gaps);
    if format == Format::Digits {
        options.write_digits(&mut output.writer)?;
        return output.commit();
    }
    let maze = mazer::generate(&options);
    let scene = if args.gaps { Scene::new(&maze).unmarked() } else { Scene::new(&maze) };
    args.save.save(&scene, output, |loss| {
        // Rooms are what was asked for, so that change of units is nothing to speak of.
        if loss != Loss::Cells {
            console.note("", &loss_note(loss));
        }
    })
}
