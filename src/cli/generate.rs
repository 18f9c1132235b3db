//! `mazer generate`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::ValueEnum;

use super::console::Console;
use super::save::{Format, SaveFlags};
use crate::generate::{Dice, Eller, Generator, Size};
use crate::maze::{Kind, KnownEnds, Units};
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
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("expected a number from 0 to 1")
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
    let (braid, (height, width)) = (args.braid.unwrap_or(0.0), size.in_cells());
    if generator == Generator::Eller && format == Format::Digits && braid == 0.0 {
        stream_eller(size, seed, args.gaps, &mut output.writer)?;
        return output.commit();
    }

    let mut raster = generator.generate(size, braid, seed);
    let mut ends = KnownEnds::default();
    if args.gaps {
        raster.set(Point::new(0, 1), true);
        raster.set(Point::new(height - 1, width - 2), true);
    } else {
        ends = KnownEnds {
            start: Some(Point::new(1, 1)),
            goals: vec![Point::new(height - 2, width - 2)],
        };
    }
    let mut grid = Grid::new(raster, Units::Cells, Kind::Grid);
    if format == Format::Lines {
        // Rooms are what was asked for, so there is no change of units to speak of.
        grid = grid.recast(Units::Rooms, Kind::Lines);
        ends.start.iter_mut().chain(&mut ends.goals).for_each(|end| *end = grid.to_units(*end));
    }
    args.save.save(grid, ends, "", output, console)
}

fn stream_eller(size: Size, seed: u64, has_gaps: bool, out: &mut dyn Write) -> io::Result<()> {
    let (height, width) = size.in_cells();
    let (mut eller, mut dice) = (Eller::new(size), Dice::new(seed));
    let mut writer = TableWriter::new(Table::Digits, height, out);
    let tile = |is_open| if is_open { Tile::Open } else { Tile::Wall };
    let (mut rooms, mut below) = (vec![Tile::Wall; width], vec![Tile::Wall; width]);
    below[1] = tile(has_gaps);
    writer.write_row(&below)?;
    for (row, doors) in (1..).step_by(2).zip(std::iter::from_fn(|| eller.next_row(&mut dice))) {
        for (col, doors) in (1..).step_by(2).zip(doors) {
            (rooms[col], rooms[col + 1], below[col]) =
                (Tile::Open, tile(doors.east), tile(doors.south));
        }
        match (row == height - 2, has_gaps) {
            (true, true) => below[width - 2] = Tile::Open,
            (true, false) => rooms[width - 2] = Tile::Goal,
            (false, _) => {}
        }
        writer.write_row(&rooms)?;
        writer.write_row(&below)?;
    }
    Ok(())
}
