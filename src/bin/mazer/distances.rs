//! `mazer distances`

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::console::Console;
use crate::flags::{
    Medium, Naming, OptionFlags, OutputFlags, PictureFlags, StyleFlag, TakesOptions,
};
use crate::input::Input;
use crate::maze_reader::MazeReader;
use crate::message::Message;
use mazer::{End, FlagSet, Need, TableFormat};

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
    /// A heat map on a page
    Pdf,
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
    output: OutputFlags,
    #[command(flatten)]
    options: OptionFlags<Self>,
    #[command(flatten)]
    style: StyleFlag,
    #[command(flatten)]
    picture: PictureFlags,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = FlagSet::DISTANCES;
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.output.format(args.format, "matrix")?.unwrap_or(Format::Grid);
    let medium = match format {
        Format::Grid => Medium::Table,
        Format::Csv | Format::Matrix | Format::Npy => Medium::Data,
        Format::Png | Format::Svg => Medium::Image,
        Format::Pdf => Medium::Pdf,
    };
    args.style.check(medium)?;
    args.picture.check(medium)?;
    let input = Input::one(args.file.as_ref())?;
    let mut output = args.output.open(
        medium,
        Naming::Never,
        args.picture.font().iter().chain([&input]),
        console,
    )?;
    output.refuse_terminal_for(match format {
        Format::Npy => Some("npy"),
        Format::Png => Some("png"),
        Format::Pdf => Some("pdf"),
        _ => None,
    })?;
    let end = if args.from_start { End::Start } else { End::Goal };
    let reader = MazeReader::new(&args.options, Need::Only(end));
    let reading = reader.read(&input, console).map_err(|error| input.fatal(error))?;
    let maze = reading.maze()?;
    if maze.is_assumed(end) {
        let point = maze.notation().show(maze.start());
        console.note(&input.name, &Message::new(format!("assumed a {end} at {point}")));
    }
    let table = args.options.solver().distances(maze, end).map_err(|error| input.fatal(error))?;
    let out = &mut output.writer;
    match format {
        Format::Grid => table.write(TableFormat::Text(args.style.style()), out),
        Format::Csv => table.write(TableFormat::Csv, out),
        Format::Matrix => table.write(TableFormat::Json, out),
        Format::Npy => table.write(TableFormat::Npy, out),
        Format::Png => args.picture.apply(&table.scene()).write_png(out),
        Format::Svg => args.picture.apply(&table.scene()).write_svg(out),
        Format::Pdf => args.picture.write_pdf(&args.picture.apply(&table.scene()), out),
    }?;
    output.commit()
}
