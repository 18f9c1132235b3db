//! Fills the dead ends of a maze, since no path enters one.

use crate::maze::{Bits, Board, Cell, Units, ones};

/// The places that are left when dead ends are taken away until there are none.
pub fn fill(board: &Board, is_end: impl Fn(Cell) -> bool) -> Bits {
    let (mut alive, raster) = (board.cells(), board.grid().raster());
    for at in raster.window_starts() {
        let mut suspects = alive.window(at);
        if board.grid().units() == Units::Cells {
            // A cell with two of these is no dead end, under any movement.
            let beside = [at - board.stride(), at + board.stride(), at - 1, at + 1];
            let [north, south, west, east] = beside.map(|at| alive.window(at));
            suspects &= !(north & south | west & east | (north | south) & (west | east));
        }
        for mut cell in ones(suspects).map(|bit| at + bit) {
            loop {
                let exits = board.exits_into(&alive, cell);
                if exits.has_several() || is_end(cell) {
                    break;
                }
                alive.clear(cell);
                let Some(direction) = exits.first() else { break };
                cell = board.step(cell, direction);
            }
        }
    }
    alive
}
