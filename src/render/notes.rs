//! What a cell shows in text if it has a sign, or a walk under rules passes it.

use std::collections::BTreeMap;

use super::{Scene, Style, Tile};
use crate::base::Point;
use crate::maze::{Direction, Directions, Fixtures, Move, Sign};

/// One character: a byte of printable ASCII, or below that a code for one that depends on the style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(u8);

impl Glyph {
    /// The codes from 0 are the directions, and the next four the axes of a walk that doubles back.
    const AXES: u8 = 8;
    const CROSSING: Self = Self(12);
    const STAIRS: Self = Self(13);
    const BLANK: Self = Self(b' ');

    fn of_ways(ways: Directions) -> Option<Self> {
        let first = ways.first()?;
        Some(match ways.len() {
            1 => Self(first as u8),
            2 if ways.contains(first.opposite()) => Self(Self::AXES + first as u8),
            _ => Self::CROSSING,
        })
    }

    fn of_sign(sign: Sign) -> Self {
        match sign {
            Sign::Key(key) => Self(b'a' + key),
            Sign::Door(key) => Self(b'A' + key),
            Sign::Portal(name) => Self(name),
            Sign::Arrow(way) => Self(b"^>v<"[way as usize / 2]),
            Sign::Stairs => Self::STAIRS,
        }
    }

    pub fn text(self, style: Style) -> &'static str {
        const PRINTABLE: &str = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz";
        let code = usize::from(self.0);
        match (self.0, style) {
            (..Self::AXES, _) => style.arrow(Direction::from_index(code)),
            (b' '.., _) => &PRINTABLE[code - 32..=code - 32],
            (_, Style::Ascii) => ["|", "/", "=", "\\", "*", "H"][code - 8],
            _ => ["↕", "⤢", "↔", "⤡", "*", "≡"][code - 8],
        }
    }
}

/// How a walk leaves one cell.
#[derive(Default)]
struct Exits {
    ways: Directions,
    jump: Option<Move>,
}

impl Scene<'_> {
    /// The tiles that differ from the ground, by their points in the raster.
    pub(super) fn notes(&self) -> BTreeMap<Point, Tile> {
        let (grid, mut passed) = (self.grid, BTreeMap::<Point, Exits>::new());
        if let Some(path) = self.path {
            for (from, by) in path.points().zip(path.all_moves()) {
                let exits = passed.entry(grid.to_raster(from)).or_default();
                match by.direction() {
                    Some(step) => exits.ways = exits.ways | Directions::only(step),
                    None => exits.jump = Some(by),
                }
            }
            passed.entry(grid.to_raster(path.end())).or_default();
        }
        let signs = self.fixtures.into_iter().flat_map(Fixtures::signs);
        let mut notes: BTreeMap<_, _> = signs
            .map(|(at, sign)| (at, Tile::Sign([Glyph::of_sign(sign), Glyph::BLANK])))
            .collect();
        for (at, Exits { ways, jump }) in passed {
            let sign = match notes.get(&at) {
                Some(&Tile::Sign([sign, _])) => Some(sign),
                _ => (self.start.map(|it| grid.to_raster(it)) == Some(at)).then_some(Glyph(b'S')),
            };
            let jump = jump.map(|jump| Glyph(jump.name().as_bytes()[0]));
            let wall = (!grid.raster().is_open(at)).then_some(Glyph(b'#'));
            let mut glyphs = [sign, jump, Glyph::of_ways(ways), wall].into_iter().flatten();
            let first = glyphs.next().unwrap_or(Glyph::CROSSING);
            notes.insert(at, Tile::Passed([first, glyphs.next().unwrap_or(Glyph::BLANK)]));
        }
        notes
    }
}
