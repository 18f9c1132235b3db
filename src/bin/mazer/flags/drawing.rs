//! The flags that say how a scene is drawn.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::Medium::{self, Characters, Gif, Graph, Image, Pdf, Table};
use super::{Choice, Use, one_of};
use crate::input::Input;
use crate::output::Output;

use mazer::{Booklet, Paper, Scene, Sheet, Style};

pub const TOO_WIDE: &str = "too wide for this terminal; -o maze.png draws it";

const ARE_THIN: &[Choice<bool>] = &[("thin", true, "Fine lines"), ("thick", false, "Whole cells")];
const PAPERS: &[Choice<Paper>] =
    &[("a4", Paper::A4, "210 x 297 mm"), ("letter", Paper::Letter, "8.5 x 11 inches")];
const STYLES: &[Choice<Style>] = &[
    ("blocks", Style::Blocks, "Solid walls and square cells"),
    ("classic", Style::Classic, "One character a cell: 1 wall, 2 goal"),
    ("ascii", Style::Ascii, "7-bit characters only"),
];

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct StyleFlag {
    /// The characters of the grid format: blocks, classic (one a cell) or ascii [default: blocks]
    #[arg(long, value_parser = one_of(STYLES), hide_possible_values = true)]
    style: Option<Style>,
    /// Number the rows and the columns of the grid format
    #[arg(long)]
    axes: bool,
}

impl StyleFlag {
    pub fn check(&self, medium: Medium) -> anyhow::Result<()> {
        let Self { style, axes } = self;
        medium.check([
            Use { flag: "--style", is_given: style.is_some(), media: &[Characters, Table] },
            Use { flag: "--axes", is_given: *axes, media: &[Characters] },
        ])
    }

    pub fn style(&self) -> Style {
        self.style.unwrap_or_default()
    }

    pub fn apply<'a>(&self, scene: &Scene<'a>, output: &Output) -> Scene<'a> {
        scene.colored(output.is_colored).axes(self.axes)
    }

    /// Draws nothing, and says so, if even the compact drawing would wrap.
    pub fn draw_if_it_fits(&self, scene: &Scene, output: &mut Output) -> io::Result<bool> {
        let cols = output.terminal_size().map_or(usize::MAX, |(_, cols)| cols);
        match self.apply(scene, output).within(self.style(), usize::MAX, cols) {
            Some(scene) => scene.write_text(&mut output.writer, self.style()).map(|()| true),
            None => Ok(false),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct PictureFlags {
    /// The pixels a cell in a picture [default: about 800 pixels in all]
    #[arg(long, value_name = "N")]
    scale: Option<NonZeroUsize>,
    /// The walls of a picture; thin is a worksheet [default: thick]
    #[arg(long, value_name = "thin|thick", value_parser = one_of(ARE_THIN), hide_possible_values = true)]
    walls: Option<bool>,
    /// A title for a PDF or an SVG; a PNG holds it as text
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A TrueType or OpenType font for the title of a PDF, which is embedded
    #[arg(long, value_name = "FILE", requires = "title")]
    font: Option<PathBuf>,
    /// The pages of a PDF [default: a4]
    #[arg(long, value_name = "a4|letter", value_parser = one_of(PAPERS), hide_possible_values = true)]
    paper: Option<Paper>,
}

impl PictureFlags {
    pub fn are_unused(&self) -> bool {
        !self.draws_anew() && self.title.is_none()
    }

    fn draws_anew(&self) -> bool {
        self.scale.is_some() || self.walls.is_some()
    }

    pub fn has_thick_walls(&self) -> bool {
        self.walls == Some(false)
    }

    pub fn check(&self, medium: Medium) -> anyhow::Result<()> {
        let Self { scale, walls, title, font, paper } = self;
        medium.check([
            Use { flag: "--scale", is_given: scale.is_some(), media: &[Image, Gif, Graph] },
            Use { flag: "--walls", is_given: walls.is_some(), media: &[Image, Pdf, Gif, Graph] },
            Use { flag: "--title", is_given: title.is_some(), media: &[Pdf, Image] },
            Use { flag: "--font", is_given: font.is_some(), media: &[Pdf] },
            Use { flag: "--paper", is_given: paper.is_some(), media: &[Pdf] },
        ])
    }

    pub fn apply<'a>(&'a self, scene: &Scene<'a>) -> Scene<'a> {
        let scene = if self.draws_anew() { scene.anew() } else { *scene };
        let scene = if self.walls == Some(true) { scene.thin_walls() } else { scene };
        let scene = self.title.as_deref().into_iter().fold(scene, Scene::title);
        self.scale.map_or(scene, |pixels| scene.scale(pixels.get()))
    }

    pub fn apply_to_sheet<'a>(&'a self, sheet: Sheet<'a>) -> Sheet<'a> {
        let sheet = self.title.as_deref().into_iter().fold(sheet, Sheet::title);
        self.scale.map_or(sheet, |pixels| sheet.scale(pixels.get()))
    }

    /// The file of `--font`, which the output must not replace.
    pub fn font(&self) -> Option<Input<'_>> {
        self.font.as_deref().map(Input::file)
    }

    pub fn booklet(&self) -> io::Result<Booklet<'_>> {
        /// The largest collections of Chinese, Japanese and Korean fonts have about half as much.
        const MOST_FONT_BYTES: u64 = 256 << 20;
        let booklet = Booklet::new(self.paper.unwrap_or_default());
        let (Some(title), Some(path)) = (&self.title, &self.font) else {
            return self.title.as_deref().into_iter().try_fold(booklet, Booklet::title);
        };
        let mut font = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_FONT_BYTES).read_to_end(&mut font));
        read.map_err(|error| io::Error::other(format!("the font {}: {error}", path.display())))?;
        booklet.title_in_font(title, &font)
    }

    pub fn write_pdf(&self, scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
        let mut booklet = self.booklet()?;
        booklet.add_scene(scene)?;
        booklet.write(out)
    }
}
