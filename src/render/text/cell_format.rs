//! Writes a maze as a file that can be read again, a symbol a cell.

use std::io::{self, Write};

use super::{Scene, Tile};
use crate::read::npy;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellFormat {
    Digits,
    Csv,
    Matrix,
    C,
    Text,
    MovingAi,
    Npy,
}

impl CellFormat {
    pub fn write(self, scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
        let raster = scene.grid.raster();
        let mut writer = CellWriter::new(self, raster.height(), out);
        scene.for_each_row(|tiles| writer.write_row(tiles))
    }
}

/// Takes the rows one at a time, so that a maze need not exist all at once.
pub struct CellWriter<'a> {
    table: CellFormat,
    height: usize,
    rows_done: usize,
    line: Vec<u8>,
    out: &'a mut dyn Write,
}

impl<'a> CellWriter<'a> {
    pub fn new(table: CellFormat, height: usize, out: &'a mut dyn Write) -> Self {
        Self { table, height, rows_done: 0, line: Vec::new(), out }
    }

    pub fn write_row(&mut self, tiles: &[Tile]) -> io::Result<()> {
        let is_first = self.rows_done == 0;
        let is_last = self.rows_done + 1 == self.height;
        self.rows_done += 1;
        let [wall, open, start, goal] = match self.table {
            CellFormat::Digits | CellFormat::Csv => *b"10S2",
            CellFormat::Matrix | CellFormat::C => *b"1002",
            CellFormat::Npy => [1, 0, 0, 2],
            CellFormat::Text => *b"#.SG",
            CellFormat::MovingAi => *b"@...",
        };
        let symbols = tiles.iter().map(|tile| match tile {
            Tile::Wall => wall,
            Tile::Start(_) => start,
            Tile::Goal => goal,
            _ => open,
        });
        self.line.clear();
        if matches!(self.table, CellFormat::Csv | CellFormat::Matrix | CellFormat::C) {
            self.line.extend(symbols.flat_map(|symbol| [symbol, b',']));
            self.line.pop();
        } else {
            self.line.extend(symbols);
        }
        if is_first {
            self.write_header(tiles.len())?;
        }
        let (before, after) = match self.table {
            CellFormat::Matrix => {
                (if is_first { "[[" } else { " [" }, if is_last { "]]\n" } else { "],\n" })
            }
            CellFormat::C => ("    {", if is_last { "}\n};\n" } else { "},\n" }),
            CellFormat::Npy => ("", ""),
            _ => ("", "\n"),
        };
        self.out.write_all(before.as_bytes())?;
        self.out.write_all(&self.line)?;
        self.out.write_all(after.as_bytes())
    }

    fn write_header(&mut self, width: usize) -> io::Result<()> {
        let height = self.height;
        match self.table {
            CellFormat::MovingAi => {
                writeln!(self.out, "type octile\nheight {height}\nwidth {width}\nmap")
            }
            CellFormat::C => writeln!(self.out, "int maze[{height}][{width}] = {{"),
            CellFormat::Npy => self.out.write_all(&npy::header_for("|u1", &[height, width])),
            _ => Ok(()),
        }
    }
}
