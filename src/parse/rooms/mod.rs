//! Reads the forms that list each room's walls. They all become line mazes.

mod bits;
mod json;
mod lattice;
mod list;
mod numbers;
mod text;

pub use bits::RoomBits;
pub use json::read_json;
pub use lattice::{from_lattice, read_list_or_lattice};
use list::{Axes, RoomList};
pub use numbers::bits_that_fit;
pub use text::{is_also_listed, read_pyamaze, read_text};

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
    let walls = bytes.iter().map(|&byte| options.bits.unwrap_or_default().walls(byte.into()));
    let list = RoomList::new([side; 2], walls.collect())?;
    let plan = list.plan(Axes::XY_UPWARDS);
    if !options.lists_rooms && !plan.is_convincing() {
        return Ok(None);
    }
    Ok(Some(found(plan.grid(|_| None)?, EndsPolicy::Contest)))
}
