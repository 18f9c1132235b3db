//! Writes a maze as a file that can be read again, a symbol a cell.

use std::io::{self, Write};

use super::{Scene, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Digits,
    Csv,
    Matrix,
    Text,
    MovingAi,
}

impl Table {
    pub fn write(self, scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
        let raster = scene.grid.raster();
        let mut writer = TableWriter::new(self, raster.height(), out);
        scene.for_each_row(|tiles| writer.write_row(tiles))
    }
}

/// Takes the rows one at a time, so that a maze need not exist all at once.
pub struct TableWriter<'a> {
    table: Table,
    height: usize,
    rows_done: usize,
    line: Vec<u8>,
    out: &'a mut dyn Write,
}

impl<'a> TableWriter<'a> {
    pub fn new(table: Table, height: usize, out: &'a mut dyn Write) -> Self {
        Self { table, height, rows_done: 0, line: Vec::new(), out }
    }

    pub fn write_row(&mut self, tiles: &[Tile]) -> io::Result<()> {
        let (is_first, is_last) = (self.rows_done == 0, self.rows_done + 1 == self.height);
        self.rows_done += 1;
        let [wall, open, start, goal] = match self.table {
            Table::Digits | Table::Csv => *b"10S2",
            Table::Matrix => *b"1002",
            Table::Text => *b"#.SG",
            Table::MovingAi => *b"@...",
        };
        let symbols = tiles.iter().map(|tile| match tile {
            Tile::Wall => wall,
            Tile::Start(_) => start,
            Tile::Goal => goal,
            _ => open,
        });
        self.line.clear();
        if matches!(self.table, Table::Csv | Table::Matrix) {
            self.line.extend(symbols.flat_map(|symbol| [symbol, b',']));
            self.line.pop();
        } else {
            self.line.extend(symbols);
        }
        if self.table == Table::MovingAi && is_first {
            writeln!(self.out, "type octile\nheight {}\nwidth {}\nmap", self.height, tiles.len())?;
        }
        let (before, after) = match self.table {
            Table::Matrix => {
                (if is_first { "[[" } else { " [" }, if is_last { "]]\n" } else { "],\n" })
            }
            _ => ("", "\n"),
        };
        self.out.write_all(before.as_bytes())?;
        self.out.write_all(&self.line)?;
        self.out.write_all(after.as_bytes())
    }
}
