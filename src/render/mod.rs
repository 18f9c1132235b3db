//! Mazes and paths as text and pictures, into any `Write`.
//!
//! A `scene` says what there is to draw, and `tiles` what each cell of it shows. `text` turns
//! tiles into characters. A picture is a `drawing`: a list of strokes and text, from `vectors` for a
//! scene, `sheet` for a worksheet or `overlay` for a photo, which `png`, `svg` and `pdf` each write.
//! Only the cells of a PNG or a `film` are laid straight into `pixels`, which keeps them exact.

mod booklet;
mod cell_format;
mod cells;
mod centre_line;
mod drawing;
mod figure;
mod film;
mod graph;
mod notes;
mod numbers;
mod overlay;
mod palette;
mod path_text;
mod pdf;
mod pen;
mod photo;
mod pixels;
mod png;
mod rooms;
mod save;
mod scene;
mod sheet;
mod style;
mod svg;
mod text;
mod tiles;
mod tracing;
mod vectors;
mod walk;
mod waypoints;

pub use booklet::{Booklet, Paper};
use cell_format::{CellFormat, CellWriter};
pub use numbers::TableFormat;
pub use path_text::{PathFormat, PathWriter};
pub use photo::ImageFormat;
pub use save::{Format, Loss};
pub use scene::Scene;
use scene::check_title;
pub use sheet::Sheet;
pub use style::Style;
use tiles::Tile;
