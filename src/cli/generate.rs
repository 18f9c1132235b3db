//! `mazer generate`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::ValueEnum;

use super::carry::Saved;
use super::console::Console;
use super::save::{Format, SaveFlags};
use crate::generate::{Generator, Size, eller_rows};
use crate::maze::{EndsPolicy, KnownEnds, Units};
use crate::parse::Diagnostic;
use crate::render::{Table, TableWriter, Tile};
use crate::{Grid, Point};

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    /// Long winding corridors
    Backtracker,
    /// Many short dead ends
    Kruskal,
    /// Paths that fan out from one room
    Prim,
    /// Every maze equally likely
    Wilson,
    /// A row at a time, in little memory
    Eller,
    /// Long straight walls
    Division,
}

#[derive(clap::Args)]
pub struct Args {
    /// Rooms down; the grid has 2 x ROWS + 1 rows
    rows: NonZeroUsize,
    /// Rooms across [default: ROWS]
    cols: Option<NonZeroUsize>,
    /// How to carve it; backtracker by default
    #[arg(short, long, value_name = "NAME")]
    algorithm: Option<Method>,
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
    let size = Size::new(args.rows.get(), args.cols.unwrap_or(args.rows).get())?;
    let format = args.save.format()?;
    let mut output = args.save.output.open([], console)?;
    let seed = args.seed.unwrap_or_else(|| {
        // Short enough to copy by hand.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        console.note("", &Diagnostic::new(format!("--seed {seed} makes this maze again")));
        seed
    });
    let generator = match args.algorithm {
        None | Some(Method::Backtracker) => Generator::Backtracker,
        Some(Method::Kruskal) => Generator::Kruskal,
        Some(Method::Prim) => Generator::Prim,
        Some(Method::Wilson) => Generator::Wilson,
        Some(Method::Eller) => Generator::Eller,
        Some(Method::Division) => Generator::Division,
    };
    let braid = args.braid.unwrap_or(0.0);
    let (gaps, mut ends) =
        if args.gaps { (&size.gaps()[..], KnownEnds::default()) } else { (&[][..], size.ends()) };
    if generator == Generator::Eller && format == Format::Digits && braid == 0.0 {
        stream_eller(size, seed, gaps, &ends.goals, &mut output.writer)?;
        return output.commit();
    }

    let mut raster = generator.generate(size, braid, seed);
    for &gap in gaps {
        raster.set(gap, true);
    }
    let mut grid = Grid::new(raster, Units::Cells);
    if format == Format::Lines {
        // Rooms are what was asked for, so there is no change of units to speak of.
        grid = grid.recast(Units::Rooms);
        ends = ends.filter_map(|end| Some(grid.to_units(end)));
    }
    args.save.save(Saved { grid, ends, policy: EndsPolicy::default() }, "", output, console)
}

/// Writes each row of digits as it is made.
fn stream_eller(
    size: Size,
    seed: u64,
    gaps: &[Point],
    goals: &[Point],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = TableWriter::new(Table::Digits, size.in_cells().0, out);
    for (row, open) in eller_rows(size, seed).enumerate() {
        let mut tiles: Vec<_> =
            open.iter().map(|&is_open| if is_open { Tile::Open } else { Tile::Wall }).collect();
        for (points, tile) in [(gaps, Tile::Open), (goals, Tile::Goal)] {
            points
                .iter()
                .filter(|point| point.row == row)
                .for_each(|point| tiles[point.col] = tile);
        }
        writer.write_row(&tiles)?;
    }
    Ok(())
}
