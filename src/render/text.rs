//! Draws a scene in characters.

use std::io::{self, Write};

use super::pen::Pen;
use super::{Scene, Style, cells, rooms};

/// How many characters a cell gets.
#[derive(Clone, Copy)]
enum Size {
    /// Two, which looks square.
    Wide,
    Narrow,
    /// Three for a room, and one for a wall.
    Rooms,
    /// Half of one. That leaves no room for arrows, so only colour can show a path.
    Halves,
}

impl Scene<'_> {
    /// Draws it in characters.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_text(&self, mut out: impl Write, style: Style) -> io::Result<()> {
        self.write_lines(&mut out, style)
    }

    /// This scene, or else a compact one, if its text takes at most so many lines and columns.
    pub fn within(self, style: Style, most_lines: usize, most_cols: usize) -> Option<Self> {
        let (height, width) = (self.grid.raster().height(), self.grid.raster().width());
        [self, Self { is_compact: true, ..self }].into_iter().find(|scene| {
            let (lines, cols) = match scene.cell_size(style) {
                Size::Wide => (height, 2 * width),
                Size::Narrow => (height, width),
                Size::Rooms => (height, 2 * width - 1),
                Size::Halves => (height.div_ceil(2), width),
            };
            lines <= most_lines && cols <= most_cols
        })
    }

    fn cell_size(&self, style: Style) -> Size {
        match (self.is_compact, style) {
            (true, Style::Blocks) if self.is_colored => Size::Halves,
            (false, _) if self.grid.is_line_maze() => Size::Rooms,
            (true, _) | (false, Style::Classic) => Size::Narrow,
            (false, _) => Size::Wide,
        }
    }

    fn write_lines(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        let (pen, mut rows_done) = (&mut Pen::new(self.is_colored), 0);
        // In half blocks, a row waits here to share a line with the next.
        let mut upper = Vec::new();
        self.for_each_row(|tiles| {
            rows_done += 1;
            pen.line.clear();
            match self.cell_size(style) {
                Size::Wide => cells::wide(tiles, style, pen),
                Size::Narrow => cells::narrow(tiles, style, pen),
                Size::Rooms => rooms::paint(self, rows_done - 1, tiles, style, pen),
                Size::Halves if rows_done % 2 == 0 => cells::halves(&upper, tiles, pen),
                Size::Halves if rows_done == self.grid.raster().height() => {
                    cells::halves(tiles, &[], pen);
                }
                Size::Halves => {
                    tiles.clone_into(&mut upper);
                    return Ok(());
                }
            }
            pen.write_in(anstyle::Style::new(), "\n");
            out.write_all(&pen.line)
        })
    }
}
