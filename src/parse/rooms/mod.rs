//! Reads the forms that list each room's walls. They all become line mazes.

mod json;
mod list;
mod text;

pub use json::read_json;
use list::{Axes, RoomList, walls_of_bits};
pub use text::{is_also_listed, is_pyamaze, read_text};

use super::{Form, ReadOptions, Reading, Result, Source};
use crate::maze::{EndsPolicy, Grid};

fn found(grid: Grid, policy: EndsPolicy) -> Reading {
    Reading::new(grid, Form::Rooms).with_policy(policy)
}

/// A micromouse `.maz` file: a byte a room, column by column from the bottom left.
pub fn read_binary(source: &Source, options: &ReadOptions) -> Result<Option<Reading>> {
    let bytes = source.unread();
    let side = match bytes.len() {
        256 => 16,
        1024 => 32,
        _ => return Ok(None),
    };
    let is_text = |byte: &u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
    if !source.has_ended() || bytes.iter().all(is_text) {
        return Ok(None);
    }
    // Mice keep flags of their own in the upper bits.
    let list = RoomList::new([side; 2], bytes.iter().copied().map(walls_of_bits).collect())?;
    let plan = list.plan(Axes::XY_UPWARDS);
    if !options.lists_rooms && !plan.is_convincing() {
        return Ok(None);
    }
    Ok(Some(found(plan.grid(|_| None)?, EndsPolicy::Contest)))
}
