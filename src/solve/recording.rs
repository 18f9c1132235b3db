//! The events of a search, kept so that it can be drawn without being run again.

use super::Event;
use crate::base::{Cell, Point, memory};
use crate::maze::Board;

/// Each event is its kind and the way from the cell before, in seven bits a byte. Most cells are
/// near the one before, so an event takes about two bytes.
#[derive(Debug)]
pub struct Recording<'a> {
    board: Board<'a>,
    bytes: Vec<u8>,
    len: usize,
    last: Cell,
}

/// The top bit of a byte says that another follows.
const MORE: u8 = 0x80;
const KINDS: [fn(Point) -> Event; 3] = [Event::Push, Event::Pop, Event::Fill];

impl<'a> Recording<'a> {
    pub fn new(board: Board<'a>) -> Self {
        Self { board, bytes: Vec::new(), len: 0, last: Cell(0) }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, event: Event) {
        let (kind, cell) = match event {
            Event::Push(point) => (0, self.board.cell(point)),
            Event::Pop(point) => (1, self.board.cell(point)),
            Event::Fill(point) => (2, self.board.cell(point)),
        };
        let mut code =
            (cell.0.abs_diff(self.last.0) as u64) << 3 | u64::from(cell < self.last) << 2 | kind;
        while code >= MORE.into() {
            memory::push(&mut self.bytes, code as u8 | MORE);
            code >>= 7;
        }
        memory::push(&mut self.bytes, code as u8);
        (self.last, self.len) = (cell, self.len + 1);
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.bytes.split_inclusive(|byte| byte & MORE == 0).scan(Cell(0), |cell, bytes| {
            let code = bytes.iter().rev().fold(0, |code, byte| code << 7 | u64::from(byte & !MORE));
            let gap = (code >> 3) as usize;
            *cell = if code & 4 == 0 { *cell + gap } else { *cell - gap };
            Some(KINDS[code as usize & 3](self.board.point(*cell)))
        })
    }
}
