//! The colours, for pictures and for terminals.
//!
//! Start, path and goal are blue, amber and vermilion: they differ in lightness as well as in
//! hue, so that colour-blind readers and grey printers can tell them apart.

use anstyle::{Ansi256Color, Color, Style};

use super::Tile;
pub use crate::plane::Rgb;

pub const WALL: Rgb = [0x26, 0x2b, 0x36];
pub const OPEN: Rgb = [0xff, 0xff, 0xff];
// These four are light enough to be read back as open cells.
pub const EXPLORED: Rgb = [0xd9, 0xe3, 0xee];
pub const PATH: Rgb = [0xff, 0xc2, 0x33];
pub const START: Rgb = [0x56, 0xb4, 0xe9];
pub const GOAL: Rgb = [0xee, 0x66, 0x33];

/// Fixed colours from the 256, which read well on light and dark themes alike.
pub fn terminal_color(tile: Tile) -> Option<Color> {
    let index = match tile {
        Tile::Open => return None,
        Tile::Wall => 243,
        Tile::Explored => 152,
        Tile::Path(_) => 221,
        Tile::Start(_) => 25,
        Tile::Goal => 160,
        Tile::Active => 208,
    };
    Some(Ansi256Color(index).into())
}

/// A solid wall also gets its colour behind it, since many fonts leave gaps between blocks.
pub fn terminal_style(tile: Tile, is_solid: bool) -> Style {
    const BLACK: Color = Color::Ansi256(Ansi256Color(16));
    const WHITE: Color = Color::Ansi256(Ansi256Color(231));
    let color = terminal_color(tile);
    let on = |ink| Style::new().fg_color(Some(ink)).bg_color(color);
    match tile {
        Tile::Open | Tile::Wall => {
            Style::new().fg_color(color).bg_color(color.filter(|_| is_solid))
        }
        Tile::Explored | Tile::Path(_) | Tile::Active => on(BLACK),
        Tile::Start(_) | Tile::Goal => on(WHITE).bold(),
    }
}
