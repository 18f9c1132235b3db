//! `mazer generate`

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::console::Console;
use crate::flags::{Choice, Medium, OptionFlags, Size, TakesOptions, Use, fresh_seed, one_of};
use crate::input::Input;
use crate::message::Message;
use crate::output::Output;
use crate::progress::ProgressBar;
use crate::save::{Format, SaveFlags, loss_note};
use mazer::{
    Algorithm, Blueprint, Field, FlagSet, GenerateOptions, Generator, ImageFormat, Loss, Mask,
    Scene, SearchOptions, Shape, Worksheet,
};

const SHAPES: &[Choice<Shape>] = &[
    ("square", Shape::Square, "Squares"),
    ("hex", Shape::Hex, "A honeycomb"),
    ("triangle", Shape::Triangle, "Triangles"),
    ("round", Shape::Round, "ROWS rings, with the goal in the centre"),
];
const MOST_MAZES: i64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// Rooms down, or both sizes as in 4x6; the grid has 2 x ROWS + 1 rows
    #[arg(value_name = "ROWS")]
    size: Size,
    /// Rooms across [default: ROWS, or as suits the shape]
    cols: Option<NonZeroUsize>,
    /// How to carve it; backtracker by default
    #[arg(short, long, value_name = "NAME", value_parser = one_of(Generator::NAMED))]
    algorithm: Option<Generator>,
    /// Make a worksheet with rooms of this shape
    #[arg(long, value_parser = one_of(SHAPES))]
    shape: Option<Shape>,
    /// Fill the largest dark part of a picture
    #[arg(long, value_name = "PICTURE")]
    mask: Option<PathBuf>,
    /// Open this share of the dead ends, from 0 to 1, into loops
    #[arg(long, value_name = "P", value_parser = share, help_heading = "Carving")]
    braid: Option<f64>,
    /// Open the outer wall at both ends, and mark neither
    #[arg(long, help_heading = "Carving")]
    gaps: bool,
    /// Try seeds upward until the solution has so many steps between rooms
    #[arg(long, value_name = "MIN:MAX", value_parser = steps, help_heading = "Carving")]
    steps: Option<RangeInclusive<usize>>,
    /// Scatter walls over ROWS x COLS cells, this share of them, and leave a path
    #[arg(long, value_name = "P", value_parser = share, help_heading = "Carving")]
    #[arg(conflicts_with_all = ["algorithm", "shape", "mask", "braid", "gaps", "steps"])]
    density: Option<f64>,
    /// Part the ends, so that there is no path
    #[arg(long, conflicts_with_all = ["shape", "mask", "steps", "solution"], help_heading = "Carving")]
    no_path: bool,
    /// Draw the answer; in a PDF, at the back
    #[arg(long)]
    solution: bool,
    /// Make N mazes: a page each in a PDF, or in text with an empty line between
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_MAZES))]
    count: Option<u16>,
    /// The same seed gives the same maze, everywhere and always
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    save: SaveFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = FlagSet::new(&[], &["threads"]);
}

fn share(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(share @ 0.0..=1.0) => Ok(share),
        _ => Err("expected a number from 0 to 1"),
    }
}

fn steps(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let end = |text: &str, or| if text.is_empty() { Some(or) } else { text.parse().ok() };
    match text.split_once(':').and_then(|(min, max)| end(min, 0).zip(end(max, usize::MAX))) {
        Some((min, max)) if min <= max => Ok(min..=max),
        _ => Err("expected MIN:MAX with the smaller first, such as 3:12, 3: or :12"),
    }
}

impl Args {
    /// Whether its rooms are no rectangle of squares, so that it has no grid.
    fn is_shaped(&self) -> bool {
        self.mask.is_some() || self.shape.is_some_and(|shape| shape != Shape::Square)
    }

    fn cols(&self) -> Option<usize> {
        self.cols.or(self.size.cols).map(Into::into)
    }

    /// Whether it is carved and left as it is, so that a booklet can be made of it.
    fn has_blueprint(&self) -> bool {
        self.density.is_none() && !self.no_path
    }

    fn format(&self) -> Result<Format> {
        ensure!(self.cols.is_none() || self.size.cols.is_none(), "the columns are given twice");
        let format = self.save.format(self.is_shaped())?;
        let is_drawn = format.is_picture() || format == Format::Graph;
        if self.is_shaped() && !is_drawn {
            bail!(
                "a maze of this shape has no grid; write it as png, svg, pdf or graph, as with -o maze.png"
            );
        } else if self.save.picture.has_thick_walls() && (self.is_shaped() || format == Format::Pdf)
        {
            bail!("a worksheet has thin walls; leave out --walls");
        }
        let holds_several = match format {
            Format::Digits
            | Format::Csv
            | Format::Matrix
            | Format::Text
            | Format::Lines
            | Format::Grid => true,
            Format::Pdf => self.has_blueprint(),
            _ => false,
        };
        ensure!(
            self.count.is_none() || holds_several,
            "--count is for digits, csv, matrix, text, lines and grid, or for a PDF of worksheets"
        );
        let media = &[Medium::Image, Medium::Pdf, Medium::Characters];
        format.medium().check([Use { flag: "--solution", is_given: self.solution, media }])?;
        Ok(format)
    }

    fn blueprint(&self, mask: Option<&Input>, console: &Console) -> Result<Blueprint> {
        let shape = self.shape.unwrap_or_default();
        let rows = self.size.rows.get();
        let cols = self.cols();
        let blueprint = match mask {
            Some(input) => {
                let mask = input.open().and_then(Mask::read).map_err(|error| input.fatal(error))?;
                Blueprint::masked(shape, rows, cols, &mask)?
            }
            None => Blueprint::new(shape, rows, cols)?,
        };
        let blueprint = self.options.threads().into_iter().fold(blueprint, Blueprint::threads);
        let bar = ProgressBar::new("trying seeds", !console.is_quiet);
        Ok(blueprint
            .progress(move |tried, most| bar.show(tried, Some(most)))
            .generator(self.algorithm.unwrap_or_default())?
            .braid(self.braid.unwrap_or(0.0)))
    }

    /// The maze of that seed, or of the first after it that has the steps.
    fn carve(&self, blueprint: &Blueprint, seed: u64) -> Result<Worksheet> {
        let Some(steps) = self.steps.clone() else { return Ok(blueprint.carve(seed)) };
        Ok(blueprint.carve_with_steps(seed, steps)?)
    }

    /// Writes a PDF of several mazes, and returns the seeds that it used.
    fn write_booklet(
        &self,
        blueprint: &Blueprint,
        mut seed: u64,
        output: &mut Output,
    ) -> Result<Vec<u64>> {
        let booklet = self.save.picture.booklet()?;
        let mut booklet = if self.solution { booklet.with_answers() } else { booklet };
        let mut seeds = Vec::new();
        for _ in 0..self.count.unwrap_or(1) {
            let maze = self.carve(blueprint, seed)?;
            booklet.add(&maze)?;
            seeds.push(maze.seed());
            seed = maze.seed().wrapping_add(1);
        }
        Ok(booklet.write(&mut output.writer).map(|()| seeds)?)
    }

    fn write_sheet(&self, maze: &Worksheet, format: Format, output: &mut Output) -> Result<()> {
        let sheet = self.save.picture.apply_to_sheet(maze.sheet());
        let sheet = if self.solution { sheet.solved() } else { sheet };
        let out = &mut output.writer;
        Ok(match format {
            Format::Graph => sheet.write_graph(out),
            Format::Png => sheet.write(ImageFormat::Png, out),
            _ => sheet.write(ImageFormat::Svg, out),
        }?)
    }

    /// Writes one grid after another, and returns the seeds that it used.
    fn write_grids(
        &self,
        mut seed: u64,
        format: Format,
        output: &mut Output,
        console: &Console,
    ) -> Result<Vec<u64>> {
        let blueprint = self.steps.is_some().then(|| self.blueprint(None, console)).transpose()?;
        let mut seeds = Vec::new();
        for number in 0..self.count.unwrap_or(1) {
            if let Some(blueprint) = &blueprint {
                seed = self.carve(blueprint, seed)?.seed();
            }
            if number > 0 {
                writeln!(output.writer)?;
            }
            self.write_grid(seed, format, output, console)?;
            seeds.push(seed);
            seed = seed.wrapping_add(1);
        }
        Ok(seeds)
    }

    fn write_grid(
        &self,
        seed: u64,
        format: Format,
        output: &mut Output,
        console: &Console,
    ) -> Result<()> {
        let is_worksheet = self.shape.is_some() && (format.is_picture() || format == Format::Graph);
        let has_gaps = self.gaps || is_worksheet;
        let rows = self.size.rows.get();
        let cols = self.cols().unwrap_or(rows);
        let mut maze = if let Some(density) = self.density {
            Field::new(rows, cols, density)?.generate(seed)
        } else {
            let options = GenerateOptions::new(rows, cols)?.seed(seed).gaps(has_gaps);
            let options = options.generator(self.algorithm.unwrap_or_default());
            let options = options.braid(self.braid.unwrap_or(0.0));
            if format == Format::Digits && !self.no_path {
                return Ok(options.write_digits(&mut output.writer)?);
            }
            mazer::generate(&options)
        };
        if self.no_path {
            maze =
                maze.parted().context("so small a maze has no room for a wall between its ends")?;
        }
        let shortest = SearchOptions::new().algorithm(Algorithm::Shortest);
        let path = self.solution.then(|| mazer::solve(&maze, &shortest)).flatten();
        let scene = if has_gaps { Scene::new(&maze).unmarked() } else { Scene::new(&maze) };
        let scene = path.iter().fold(scene, Scene::path);
        let is_thin = is_worksheet && !self.save.picture.has_thick_walls();
        let scene = if is_thin { scene.thin_walls() } else { scene };
        if format == Format::Png && self.solution {
            return Ok(self.save.picture.apply(&scene).write_png(&mut output.writer)?);
        }
        self.save.save(&scene, format, output, |loss| {
            // The user asked for rooms, so this change of units needs no note.
            if loss != Loss::Cells {
                console.note("", &loss_note(loss));
            }
        })
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.format()?;
    let mask = args.mask.as_ref().map(|path| Input::one(Some(path))).transpose()?;
    let mut output = args.save.open(format, mask.as_ref(), console)?;
    // Nine digits are few enough to copy by hand.
    let first = args.seed.unwrap_or_else(fresh_seed);
    let tell = |seeds: &[u64], console: &Console| match seeds {
        _ if args.seed.is_some() && args.steps.is_none() => {}
        [seed] => console.note("", &Message::new(format!("--seed {seed} makes this maze again"))),
        _ => {
            console.note("", &Message::new(format!("--seed {} makes these mazes again", seeds[0])));
        }
    };
    if format == Format::Pdf && args.has_blueprint() {
        let seeds =
            args.write_booklet(&args.blueprint(mask.as_ref(), console)?, first, &mut output)?;
        tell(&seeds, console);
    } else if args.is_shaped() {
        let maze = args.carve(&args.blueprint(mask.as_ref(), console)?, first)?;
        tell(&[maze.seed()], console);
        args.write_sheet(&maze, format, &mut output)?;
    } else {
        tell(&args.write_grids(first, format, &mut output, console)?, console);
    }
    output.commit()
}
