//! `mazer distances`

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use super::console::Console;
use super::flags::{CostFlags, MazeFlags, PictureFlags, StyleFlag};
use super::input::Input;
use crate::maze::End;
use crate::parse::Diagnostic;
use crate::render::{Scene, numbers};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Numbers within the maze
    Grid,
    /// Numbers with commas; inf where there is no way
    Csv,
    /// A JSON array of rows; null where there is no way
    Matrix,
    /// An array of float64
    Npy,
    /// A heat map
    Png,
    /// A heat map that scales and prints
    Svg,
}

#[derive(clap::Args)]
pub struct Args {
    /// A maze file; - or none is stdin
    file: Option<PathBuf>,
    /// From the start to every cell, not from every cell to its nearest goal
    #[arg(long)]
    from_start: bool,
    /// What to print; grid by default
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    maze: MazeFlags,
    #[command(flatten)]
    costs: CostFlags,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    picture: PictureFlags,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.maze.output.format(args.format, "matrix")?.unwrap_or(Format::Grid);
    args.picture.expect_picture(matches!(format, Format::Png | Format::Svg))?;
    let input = Input::one(args.file.as_ref())?;
    let mut output = args.maze.output.open([&input], console)?;
    if let Format::Png | Format::Npy = format {
        output.refuse_terminal_for(if format == Format::Png { "png" } else { "npy" })?;
    }
    let end = if args.from_start { End::Start } else { End::Goal };
    let loaded = args
        .maze
        .load_priced(&args.costs, Some(end), &input, console)
        .map_err(|error| input.fatal(error))?;
    let (maze, options) = (loaded.maze(), args.costs.options(loaded.options.clone()));
    if maze.ends().assumed.includes(end) {
        let (name, point) =
            if args.from_start { ("start", maze.start()) } else { ("goal", maze.goals()[0]) };
        console.note(
            &input.name,
            &Diagnostic::new(format!("assumed a {name} at {}", loaded.notation.show(point))),
        );
    }
    let (table, scene) = if args.from_start {
        (
            loaded.terrain.distances_from_start(&options),
            Scene::marked(maze.grid(), Some(maze.start()), &[]),
        )
    } else {
        (
            loaded.terrain.distances_to_goals(&options),
            Scene::marked(maze.grid(), None, maze.goals()),
        )
    };
    let table = table.map_err(|error| input.fatal(Diagnostic::new(error)))?;
    let scene = args.picture.apply(Scene { distances: Some(&table), is_answer: true, ..scene });
    let (style, out) = (args.style.look(&output).style, &mut output.writer);
    match format {
        Format::Grid => numbers::write_grid(&table, style, out),
        Format::Csv => numbers::write_csv(&table, out),
        Format::Matrix => numbers::write_matrix(&table, out),
        Format::Npy => numbers::write_npy(&table, out),
        Format::Png => scene.write_png(out),
        Format::Svg => scene.write_svg(out),
    }?;
    output.commit()
}
