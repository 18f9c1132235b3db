//! Draws a scene in characters.

use std::io::{self, Write};

use super::{Scene, Tile, cells, palette, rooms};
use crate::maze::{Direction, Grid, Units};

const BLOCK: &str = "█";

/// The characters with which a [`Scene`] is drawn. A line maze is drawn with lines in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Solid walls, two characters a cell. The details may change between releases.
    #[default]
    Blocks,
    /// One character a cell: `1` wall, space open, `2` goal, and an arrow on each path cell.
    Classic,
    /// Like `Blocks`, in 7-bit characters.
    Ascii,
}

impl Style {
    pub(super) fn arrow(self, direction: Direction) -> &'static str {
        const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];
        const ASCII: [&str; 8] = ["^", "/", ">", "\\", "v", "/", "<", "\\"];
        (if self == Self::Ascii { ASCII } else { ARROWS })[direction as usize]
    }

    /// The one character for a tile.
    pub(super) fn glyph(self, tile: Tile) -> &'static str {
        match (tile, self) {
            (Tile::Wall, Self::Blocks) => BLOCK,
            (Tile::Wall, Self::Classic) => "1",
            (Tile::Wall, Self::Ascii) => "#",
            (Tile::Open, _) | (Tile::Start(None), Self::Classic) => " ",
            (Tile::Explored, Self::Ascii) => ".",
            (Tile::Explored, _) => "·",
            (Tile::Path(to), _) | (Tile::Start(Some(to)), Self::Classic) => self.arrow(to),
            (Tile::Start(_), _) => "S",
            (Tile::Goal, Self::Classic) => "2",
            (Tile::Goal, _) => "G",
            (Tile::Active, Self::Ascii) => "@",
            (Tile::Active, _) => "•",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    pub style: Style,
    pub is_colored: bool,
    /// One character for each cell of the raster, or in colour for two above one another.
    pub is_compact: bool,
}

impl Look {
    /// The lines and columns that `grid` takes.
    pub fn size(self, grid: &Grid) -> (usize, usize) {
        let (height, width) = (grid.raster().height(), grid.raster().width());
        match grid.units() {
            _ if self.is_halved() => (height.div_ceil(2), width),
            _ if self.is_compact => (height, width),
            Units::Rooms => (height, 2 * width - 1),
            Units::Cells if self.style == Style::Classic => (height, width),
            Units::Cells => (height, 2 * width),
        }
    }

    /// Half blocks have no room for arrows, so only colour can show a path in them.
    fn is_halved(self) -> bool {
        self.is_compact && self.is_colored && self.style == Style::Blocks
    }
}

pub fn write(scene: &Scene, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut painter = Painter::new(scene.grid, look);
    scene.for_each_row(|tiles| out.write_all(painter.paint(tiles)))
}

/// Turns the rows of a raster, from the top, into lines of text.
pub struct Painter<'a> {
    grid: &'a Grid,
    look: Look,
    row: usize,
    /// A row that waits to share a line with the next.
    upper: Vec<Tile>,
    pen: Pen,
}

impl<'a> Painter<'a> {
    pub fn new(grid: &'a Grid, look: Look) -> Self {
        let pen = Pen { line: Vec::new(), ink: anstyle::Style::new(), is_colored: look.is_colored };
        Self { grid, look, row: 0, upper: Vec::new(), pen }
    }

    /// The line with its line end, or nothing if the row has to wait.
    pub fn paint(&mut self, tiles: &[Tile]) -> &[u8] {
        let (row, style) = (self.row, self.look.style);
        self.row += 1;
        self.pen.line.clear();
        if !self.look.is_halved() {
            match self.grid.units() {
                _ if self.look.is_compact => cells::narrow(tiles, style, &mut self.pen),
                Units::Rooms => rooms::paint(self.grid, row, tiles, style, &mut self.pen),
                Units::Cells if style == Style::Classic => {
                    cells::narrow(tiles, style, &mut self.pen);
                }
                Units::Cells => cells::wide(tiles, style, &mut self.pen),
            }
        } else if row % 2 == 1 {
            cells::halves(&self.upper, tiles, &mut self.pen);
        } else if self.row == self.grid.raster().height() {
            cells::halves(tiles, &[], &mut self.pen);
        } else {
            tiles.clone_into(&mut self.upper);
            return &[];
        }
        self.pen.write_in(anstyle::Style::new(), "\n");
        &self.pen.line
    }
}

/// Writes text, with an escape sequence only where the colour changes.
pub(super) struct Pen {
    line: Vec<u8>,
    ink: anstyle::Style,
    is_colored: bool,
}

impl Pen {
    #[inline]
    pub fn write(&mut self, tile: Tile, text: &str) {
        if self.is_colored {
            self.write_in(palette::terminal_style(tile, text == BLOCK), text);
        } else {
            self.line.extend_from_slice(text.as_bytes());
        }
    }

    pub fn write_in(&mut self, ink: anstyle::Style, text: &str) {
        if ink != self.ink {
            write!(self.line, "{:#}{ink}", self.ink).expect("a Vec takes any write");
            self.ink = ink;
        }
        self.line.extend_from_slice(text.as_bytes());
    }
}
