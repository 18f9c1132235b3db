//! Mazes and paths as text and pictures, into any `Write`.

mod cells;
mod palette;
mod picture;
mod rooms;
mod scene;
pub(crate) mod steps;
mod svg;
mod table;
mod text;
mod waypoints;

pub use scene::Scene;
pub(crate) use scene::Tile;
pub(crate) use table::{Table, TableWriter};
pub use text::Style;
pub(crate) use text::{Look, Painter};
pub(crate) use waypoints::WaypointWriter;
