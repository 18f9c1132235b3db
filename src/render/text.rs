//! Draws a scene in characters.

use std::io::{self, Write};

use super::pen::Pen;
use super::{Scene, Style, Tile, cells, rooms};
use crate::maze::{Grid, Units};

#[derive(Clone, Copy)]
pub struct Look {
    pub style: Style,
    pub is_colored: bool,
    /// One character for each cell of the raster, or in colour for two above one another.
    pub is_compact: bool,
}

/// How many characters a cell gets.
#[derive(Clone, Copy)]
enum Form {
    /// Two, which looks square.
    Wide,
    Narrow,
    /// Three for a room, and one for a wall.
    Rooms,
    /// Half of one. That leaves no room for arrows, so only colour can show a path.
    Halves,
}

impl Look {
    /// This look or else its compact one, if that takes at most so many lines and columns.
    pub fn within(self, grid: &Grid, most_lines: usize, most_cols: usize) -> Option<Self> {
        let (height, width) = (grid.raster().height(), grid.raster().width());
        [self, Self { is_compact: true, ..self }].into_iter().find(|look| {
            let (lines, cols) = match look.form(grid) {
                Form::Wide => (height, 2 * width),
                Form::Narrow => (height, width),
                Form::Rooms => (height, 2 * width - 1),
                Form::Halves => (height.div_ceil(2), width),
            };
            lines <= most_lines && cols <= most_cols
        })
    }

    fn form(self, grid: &Grid) -> Form {
        match (self.is_compact, self.style) {
            (true, Style::Blocks) if self.is_colored => Form::Halves,
            (false, _) if grid.units() == Units::Rooms => Form::Rooms,
            (true, _) | (false, Style::Classic) => Form::Narrow,
            (false, _) => Form::Wide,
        }
    }
}

pub fn write(scene: &Scene, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut painter = Painter::new(*scene, look);
    scene.for_each_row(|tiles| out.write_all(painter.paint(tiles)))
}

/// Turns the rows of a raster, from the top, into lines of text.
struct Painter<'a> {
    scene: Scene<'a>,
    look: Look,
    row: usize,
    /// A row that waits to share a line with the next.
    upper: Vec<Tile>,
    pen: Pen,
}

impl<'a> Painter<'a> {
    pub fn new(scene: Scene<'a>, look: Look) -> Self {
        Self { scene, look, row: 0, upper: Vec::new(), pen: Pen::new(look.is_colored) }
    }

    /// The line with its line end, or nothing if the row has to wait.
    pub fn paint(&mut self, tiles: &[Tile]) -> &[u8] {
        let (row, style) = (self.row, self.look.style);
        self.row += 1;
        self.pen.line.clear();
        let pen = &mut self.pen;
        match self.look.form(self.scene.grid) {
            Form::Wide => cells::wide(tiles, style, pen),
            Form::Narrow => cells::narrow(tiles, style, pen),
            Form::Rooms => rooms::paint(&self.scene, row, tiles, style, pen),
            Form::Halves if row % 2 == 1 => cells::halves(&self.upper, tiles, pen),
            Form::Halves if row + 1 == self.scene.grid.raster().height() => {
                cells::halves(tiles, &[], pen);
            }
            Form::Halves => {
                tiles.clone_into(&mut self.upper);
                return &[];
            }
        }
        self.pen.write_in(anstyle::Style::new(), "\n");
        &self.pen.line
    }
}
