//! Reads a map of the Moving AI benchmarks.

use crate::base::Point;
use crate::maze::limits::{self, HELD_LINES};
use crate::maze::{DefaultRules, EndsPolicy, Grid, RasterBuilder, Units, Weights};
use crate::read::{Diagnostic, Form, Input, Parsed, Place, ReadOptions, Result, Symbol};

pub const POLICY: EndsPolicy = EndsPolicy::Never("a Moving AI map has no marks");

const OPEN: u8 = 1;
const UNKNOWN: u8 = 2;
const WATER: u8 = 4;
const TERRAIN: [u8; 256] = {
    let mut terrain = [UNKNOWN; 256];
    let mut byte = 0;
    while byte < 256 {
        match byte as u8 {
            b'.' | b'G' | b'S' => terrain[byte] = OPEN,
            b'@' | b'O' | b'T' => terrain[byte] = 0,
            b'W' => terrain[byte] = WATER,
            _ => {}
        }
        byte += 1;
    }
    terrain
};

pub fn is_map(input: &Input, _: &ReadOptions) -> bool {
    let rest = input.unread().trim_ascii_start().strip_prefix(b"type");
    rest.is_some_and(|rest| rest.trim_ascii_start().starts_with(b"octile"))
}

pub fn read(input: &mut Input, options: &ReadOptions) -> Result<Parsed> {
    let mut terrain = TERRAIN;
    let mut weights = [1.0; 256];
    let mut cells = Vec::new();
    for (symbol, weight) in &options.symbols.weighted {
        let byte = symbol.as_byte().ok_or_else(|| no_terrain(symbol))?;
        (terrain[usize::from(byte)], weights[usize::from(byte)]) = (OPEN, *weight);
    }
    let mut size = [None, None];
    let (mut raster, mut water) = (None, None);
    let mut blank_lines = 0;
    while let Some((number, bytes)) = input.next_line()? {
        let (line, place) = (bytes.trim_ascii(), Place::line(number));
        match (&mut raster, size) {
            _ if line.is_empty() && blank_lines < HELD_LINES => blank_lines += 1,
            (Some(raster), [Some(height), _]) => {
                let has_water = read_row(line, number, height, &terrain, raster)?;
                if !options.symbols.weighted.is_empty() {
                    cells.extend_from_slice(line);
                }
                if has_water || water.is_some() {
                    read_water(line, raster.height() - 1, &mut water)?;
                }
            }
            (_, [Some(height), Some(width)]) if line == b"map" => {
                limits::check_size(height, width)
                    .map_err(|error| Diagnostic { place: Some(place), ..error.into() })?;
                raster = Some(RasterBuilder::new(width));
            }
            // This is the line `type octile`, which `is_map` has checked.
            _ if number == blank_lines + 1 => {}
            _ => read_side(&String::from_utf8_lossy(line), &mut size).ok_or_else(|| {
                Diagnostic::at(place, "expected the lines 'height N', 'width N' and 'map'")
            })?,
        }
    }
    // A script may weigh a terrain of the format on every map, whether or not this one has any.
    let is_known = |byte: u8| TERRAIN[usize::from(byte)] != UNKNOWN || cells.contains(&byte);
    let mut weighted = options.symbols.weighted.iter().map(|(symbol, _)| symbol);
    if let Some(symbol) = weighted.find(|symbol| !symbol.as_byte().is_some_and(is_known)) {
        return Err(no_terrain(symbol));
    }
    match (raster, size) {
        (Some(raster), [Some(height), _]) if raster.height() == height => {
            let grid = |raster: RasterBuilder| {
                Grid::new(raster.finish(), Units::Cells).with_default_rules(DefaultRules::OCTILE)
            };
            let mut parsed = Parsed::new(grid(raster), Form::MovingAi).with_policy(POLICY);
            parsed.layout.water = water.map(grid);
            if !cells.is_empty() {
                let cols = parsed.grid().cols();
                let weight = |point: Point| {
                    let terrain = cells[point.row * cols + point.col];
                    parsed.grid().is_open(point).then(|| weights[usize::from(terrain)])
                };
                parsed.layout.weights = Some(Weights::from_fn(height, cols, weight)?.1.into());
            }
            Ok(parsed)
        }
        _ => Err(Diagnostic::new("the map ends before the height that its header gives")),
    }
}

/// Reads `height N` or `width N`. It fails on any other line, or if that side is known already.
fn read_side(line: &str, [height, width]: &mut [Option<usize>; 2]) -> Option<()> {
    let (side, value) = match line.split_once(char::is_whitespace)? {
        ("height", value) => (height, value),
        ("width", value) => (width, value),
        _ => return None,
    };
    let value = value.trim().parse().ok().filter(|&value| value > 0)?;
    side.replace(value).is_none().then_some(())
}

fn no_terrain(symbol: &Symbol) -> Diagnostic {
    Diagnostic::bad_options(format!("{symbol} is not a terrain of Moving AI maps"))
}

/// Adds a row of water. Few maps have any, so its raster is made at the first row that does.
fn read_water(row: &[u8], rows_above: usize, water: &mut Option<RasterBuilder>) -> Result<()> {
    let water = water.get_or_insert_with(|| RasterBuilder::new(row.len()));
    while water.height() <= rows_above {
        let is_this_row = water.height() == rows_above;
        for &byte in row {
            water.push_cell(is_this_row && byte == b'W');
        }
        water.end_row()?;
    }
    Ok(())
}

/// Adds a row of land, and says whether the row has water too.
fn read_row(
    row: &[u8],
    line: usize,
    height: usize,
    terrains: &[u8; 256],
    raster: &mut RasterBuilder,
) -> Result<bool> {
    let refuse =
        |col: usize, message: String| Err(Diagnostic::at(Place { line, column: col + 1 }, message));
    let width = raster.width();
    if raster.height() == height {
        let message = format!("one row more than the height of {height} that the header gives");
        return refuse(0, message);
    }
    let mut seen = 0;
    for chunk in row.chunks(64) {
        let open = chunk.iter().rev().fold(0, |open, &byte| {
            let terrain = terrains[usize::from(byte)];
            seen |= terrain;
            open << 1 | u64::from(terrain & OPEN)
        });
        raster.push_cells(open, chunk.len());
    }
    if seen & UNKNOWN != 0 {
        let col = row.iter().take_while(|&&byte| terrains[usize::from(byte)] != UNKNOWN).count();
        let symbol =
            Symbol::Char(String::from_utf8_lossy(&row[col..]).chars().next().unwrap_or(' '));
        return refuse(col, format!("{symbol} is not a terrain of Moving AI maps"));
    }
    if row.len() != width {
        let message =
            format!("this row's length is {}, but the header's width is {width}", row.len());
        return refuse(row.len().min(width), message);
    }
    raster.end_row()?;
    Ok(seen & WATER != 0)
}
