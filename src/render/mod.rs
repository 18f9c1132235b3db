//! Mazes and paths as text and pictures, into any `Write`.

mod cells;
mod centre_line;
pub(crate) mod overlay;
mod palette;
mod pen;
mod picture;
mod rooms;
mod scene;
pub(crate) mod steps;
mod style;
mod summary;
mod svg;
mod table;
mod text;
mod tiles;
mod waypoints;

pub use scene::Scene;
pub use style::Style;
pub(crate) use summary::Summary;
pub(crate) use table::{Table, TableWriter};
pub(crate) use text::{Look, Painter};
pub(crate) use tiles::Tile;
pub(crate) use waypoints::WaypointWriter;
