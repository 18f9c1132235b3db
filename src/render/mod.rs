//! Mazes and paths as text and pictures, into any `Write`.

mod cell_format;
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
mod save;
mod scene;
pub(crate) mod steps;
mod style;
mod summary;
mod svg;
mod text;
mod tiles;
pub(crate) mod waypoints;

pub(crate) use cell_format::{CellFormat, CellWriter};
pub(crate) use film::{Film, MOST_FRAMES};
pub(crate) use replay::Replay;
pub use save::Format;
pub(crate) use save::Saved;
pub use scene::Scene;
pub use style::Style;
pub(crate) use summary::Summary;
pub(crate) use text::Look;
pub(crate) use tiles::Tile;
