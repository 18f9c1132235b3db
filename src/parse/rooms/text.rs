//! The lists of rooms that are lines of text: mms `.num`, pyamaze CSV and hex digits.

use rustc_hash::FxHashSet;

use super::found;
use super::list::{Axes, RoomList, walls_of_bits};
use crate::base::memory;
use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Direction, Directions, EndsPolicy, Grid};
use crate::parse::lines::{Line, frame_around, is_separator};
use crate::parse::{Diagnostic, OptionName, Place, ReadOptions, Reading, Result, Symbol};

/// The memory that a room takes while its list grows, is sorted and becomes a grid.
const BYTES_A_ROOM: usize = 4 * size_of::<Room>();
/// A title or two may come before a list.
const LINES_ABOVE: usize = 20;
/// The most bytes in the line of a room. It spares the rows of a large grid a closer look.
const LONGEST_ROOM: usize = 100;

type Room = ([usize; 2], Directions, Place);

/// Reads a list of rooms, or gives `None` if the lines are in none of these forms.
pub fn read_text(lines: &[Line], options: &ReadOptions) -> Result<Option<Reading>> {
    let is_plain_grid = || {
        let is_cell = |c: char| !c.is_ascii_digit() || c <= '2';
        lines
            .iter()
            .filter(|line| mms_room(line).is_some())
            .all(|line| line.text.chars().all(is_cell))
    };
    let may_list = options.lists_rooms || options.symbols.is_empty();
    let (grid, policy, own) = if let Some((grid, own)) = pyamaze(lines)? {
        (grid, EndsPolicy::Homeward, own)
    } else if may_list
        && (options.lists_rooms || !is_plain_grid())
        && let Some((grid, own)) = mms(lines)?
    {
        (grid, EndsPolicy::Contest, own)
    } else if may_list && let Some((grid, own)) = hex(lines, options)? {
        (grid, EndsPolicy::Diagonal, own)
    } else {
        return Ok(None);
    };
    let mut found = found(grid, policy);
    frame_around(lines, own, options)?.finish(&mut found)?;
    Ok(Some(found))
}

/// Whether a grid of 0, 1 and 2 would be read as a list of rooms too.
pub fn is_also_listed(lines: &[Line]) -> bool {
    matches!(mms(lines), Ok(Some(_)))
}

/// A grid, and the indices of the lines that list it.
type Listed = Option<(Grid, std::ops::Range<usize>)>;

/// The lines from the first that passes `is_own` to the last that does.
fn span(lines: &[Line], is_own: impl Fn(&Line) -> bool) -> Option<std::ops::Range<usize>> {
    Some(lines.iter().position(&is_own)?..lines.iter().rposition(is_own)? + 1)
}

fn fields<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + Clone {
    line.text.split(|c| is_separator(c) || "\"'()".contains(c)).filter(|field| !field.is_empty())
}

/// Reads a line of two numbers and a 0 or 1 for each of `sides`.
fn room(line: &Line, sides: [Direction; 4], wall: u8) -> Option<Room> {
    let mut fields = fields(Some(line).filter(|line| line.text.len() < LONGEST_ROOM)?);
    let numbers = [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
    let mut walls = Directions::default();
    for side in sides {
        if Symbol::of(fields.next()?).as_byte().filter(|flag| b"01".contains(flag))? == wall {
            walls = walls | Directions::only(side);
        }
    }
    fields.next().is_none().then_some((numbers, walls, line.place))
}

fn mms_room(line: &Line) -> Option<Room> {
    room(line, [North, East, South, West], b'1')
}

fn all_rooms(
    lines: &[Line],
    read: impl Fn(&Line) -> Option<Room>,
    shape: &str,
) -> Result<Vec<Room>> {
    let expected = |line: &Line| Diagnostic::at(line.place, format!("expected a room, as {shape}"));
    let listed = lines.iter().filter(|line| !line.is_blank());
    listed.map(|line| read(line).ok_or_else(|| expected(line))).collect()
}

fn numbered_grid(mut rooms: Vec<Room>, axes: Axes) -> Result<Grid> {
    rooms.sort_by_key(|room| room.0);
    let places: Vec<Place> = rooms.iter().map(|room| room.2).collect();
    RoomList::numbered(rooms)?.plan(axes).grid(|index| places.get(index).copied())
}

/// Reads lines of `X Y N E S W`, as the mms simulator writes them.
fn mms(lines: &[Line]) -> Result<Listed> {
    let Some(mut own) = span(lines, |line| mms_room(line).is_some()) else { return Ok(None) };
    memory::expect_room(own.len() * BYTES_A_ROOM);
    // Rows of a grid six cells wide repeat their first two cells, and rooms don't.
    let distinct: FxHashSet<_> = lines.iter().filter_map(mms_room).map(|room| room.0).collect();
    let listed = lines[own.clone()].iter().filter(|line| !line.is_blank()).count();
    let has_corner = |corner: usize| distinct.contains(&[corner; 2]);
    if distinct.len() < 4 || 5 * distinct.len() < 4 * listed || !(has_corner(0) || has_corner(1)) {
        return Ok(None);
    }
    // A last line that was cut short belongs to the list too.
    own.end += lines[own.end..]
        .iter()
        .take_while(|line| fields(line).count() > 2 && line.starts_with_digit())
        .count();
    let rooms = all_rooms(&lines[own.clone()], mms_room, "X Y N E S W with 0 or 1 for each wall")?;
    Ok(Some((numbered_grid(rooms, Axes::XY_UPWARDS)?, own)))
}

/// The index of the heading `cell,E,W,N,S`, and its sides in their order.
fn pyamaze_heading(lines: &[Line]) -> Option<(usize, [Direction; 4])> {
    let sides_named = |line: &Line| {
        let mut fields = fields(line).take(6);
        fields.next().filter(|first| first.eq_ignore_ascii_case("cell"))?;
        let sides: Vec<Direction> = fields.map(Direction::from_name).collect::<Option<_>>()?;
        let are_all = sides.iter().copied().collect::<Directions>() == Directions::STRAIGHT;
        <[Direction; 4]>::try_from(sides).ok().filter(|_| are_all)
    };
    let mut short_lines = lines
        .iter()
        .enumerate()
        .take(LINES_ABOVE)
        .filter(|(_, line)| line.text.len() < LONGEST_ROOM);
    short_lines.find_map(|(at, line)| Some((at, sides_named(line)?)))
}

pub fn is_pyamaze(lines: &[Line]) -> bool {
    pyamaze_heading(lines).is_some()
}

/// Reads lines of `"(row, col)",1,0,0,1`, where 1 is open.
fn pyamaze(lines: &[Line]) -> Result<Listed> {
    let Some((at, sides)) = pyamaze_heading(lines) else { return Ok(None) };
    let Some(last) = lines[at..].iter().rposition(Line::starts_with_digit) else {
        return Err(Diagnostic::at(lines[at].place, "no rooms follow this heading"));
    };
    memory::expect_room(last * BYTES_A_ROOM);
    let read = |line: &Line| room(line, sides, b'0');
    let rooms = all_rooms(&lines[at + 1..=at + last], read, "\"(ROW, COL)\" and four of 0 or 1")?;
    Ok(Some((numbered_grid(rooms, Axes::ROW_COL)?, at..at + last + 1)))
}

/// A room's walls as one number up to 15: packed hex digits, or separated in either base.
fn hex_row(line: &Line) -> Option<Vec<Directions>> {
    let digit = |c: char| c.to_digit(16).map(|bits| walls_of_bits(bits as u8));
    if fields(line).nth(1).is_none() {
        return fields(line).next()?.chars().map(digit).collect();
    }
    let room = |field: &str| match field.strip_prefix("0x").unwrap_or(field) {
        one if one.len() == 1 => digit(one.chars().next()?),
        _ => field.parse().ok().filter(|&bits| bits < 16).map(walls_of_bits),
    };
    fields(line).map(room).collect()
}

fn hex(lines: &[Line], options: &ReadOptions) -> Result<Listed> {
    // The top row has its north walls. Its south or west walls keep it from being 0s and 1s.
    let is_top = |row: &Vec<Directions>| {
        let count = |side| row.iter().filter(|walls| walls.contains(side)).count();
        2 * count(North).max(count(South)) > row.len()
            && (row[0].contains(West) || count(South) > 0)
    };
    for (first, top) in lines.iter().enumerate().take(LINES_ABOVE) {
        let has_west_or_south_walls = top.text.bytes().max() > Some(b'3');
        let top_row = (has_west_or_south_walls || options.lists_rooms).then(|| hex_row(top));
        let Some(mut walls) = top_row.flatten().filter(|row| options.lists_rooms || is_top(row))
        else {
            continue;
        };
        if first > 0 && hex_row(&lines[first - 1]).is_some_and(|above| above.len() == walls.len()) {
            continue;
        }
        let (cols, mut places, mut end) = (walls.len(), vec![top.place], first + 1);
        for (at, line) in lines.iter().enumerate().skip(end).filter(|(_, line)| !line.is_blank()) {
            let Some(row) = hex_row(line).filter(|row| row.len() == cols) else { break };
            walls.extend(row);
            places.push(line.place);
            end = at + 1;
        }
        let list = RoomList::new([places.len(), cols], walls)?;
        let plan = list.plan(Axes::ROW_COL);
        let is_all = || lines.iter().filter(|line| !line.is_blank()).count() == places.len();
        if !(plan.is_convincing() || options.lists_rooms && is_all()) {
            continue;
        }
        let is_broken_row =
            |line: &&Line| !line.is_blank() && line.text.len().abs_diff(top.text.len()) <= 1;
        if let Some(line) = lines.get(end).filter(is_broken_row).filter(|_| !plan.has_floor()) {
            return Err(Diagnostic::at(
                line.place,
                format!("expected {cols} hex digits, one for each room"),
            ));
        }
        if !plan.has_floor() && !options.lists_rooms {
            let error = Diagnostic::at(lines[end - 1].end(), "the rooms end without a bottom wall");
            return Err(error.remedy("if no row is missing, say so", [OptionName::Rooms.alone()]));
        }
        return Ok(Some((plan.grid(|index| Some(places[index / cols]))?, first..end)));
    }
    Ok(None)
}
