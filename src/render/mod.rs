//! Mazes and paths as text and pictures, into any `Write`.
//!
//! A `scene` says what there is to draw, and `tiles` what each cell of it shows. `text` turns
//! tiles into characters, and `png`, `svg` and `film` turn them and a `figure` into pictures.

mod cell_format;
mod cells;
mod centre_line;
mod figure;
mod film;
mod numbers;
mod overlay;
mod palette;
mod path_text;
mod pen;
mod pixels;
mod png;
mod rooms;
mod save;
mod scene;
mod style;
mod svg;
mod text;
mod tiles;
mod waypoints;

use cell_format::{CellFormat, CellWriter};
pub use numbers::TableFormat;
pub use overlay::ImageFormat;
pub use path_text::{PathFormat, PathWriter};
pub use save::{Format, Loss};
pub use scene::Scene;
pub use style::Style;
use tiles::Tile;
