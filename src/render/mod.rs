//! Mazes and paths as text and pictures, into any `Write`.

mod cells;
mod centre_line;
mod figure;
mod film;
pub(crate) mod numbers;
pub(crate) mod overlay;
mod palette;
mod pen;
mod picture;
mod pixels;
mod replay;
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

pub(crate) use film::{Film, MOST_FRAMES};
pub(crate) use replay::Replay;
pub use scene::Scene;
pub use style::Style;
pub(crate) use summary::Summary;
pub(crate) use table::{Table, TableWriter};
pub(crate) use text::Look;
pub(crate) use tiles::Tile;
pub(crate) use waypoints::WaypointWriter;
