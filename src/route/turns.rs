//! The cells at which a taut path may turn round a wall, 64 at a time.

use crate::maze::{Bits, Board, Cell, Direction};

/// Those for one who comes in any direction. They are the outer corners of the walls.
pub fn outer_corners(board: &Board) -> Bits {
    use Direction::{East, North, South, West};
    board.grid().raster().mask_of(|at| {
        let in_row = passed(board, at, East) | passed(board, at, West);
        // One who avoids corners turns at the same cells in a column.
        let in_column = || passed(board, at, North) | passed(board, at, South);
        in_row | if board.movement().cuts_corners() { in_column() } else { 0 }
    })
}

/// Those for one who goes straight in `direction`.
pub fn corners_passed(board: &Board, direction: Direction) -> Bits {
    board.grid().raster().mask_of(|at| passed(board, at, direction))
}

/// ```text
/// # .    A path that avoids corners turns     # .    One that cuts them turns
/// . X    when it is past the wall.            X      while it is beside it.
/// ```
#[inline(always)]
fn passed(board: &Board, at: Cell, direction: Direction) -> u64 {
    let open = |turn| board.open().window(board.step(at, direction.turned(turn)));
    if board.movement().cuts_corners() {
        open(1) & !open(2) | open(7) & !open(6)
    } else {
        open(4) & (open(2) & !open(3) | open(6) & !open(5))
    }
}
