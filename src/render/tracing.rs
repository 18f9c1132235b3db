//! Shows what tracing saw in a picture.

use std::io::{self, Write};

use super::drawing::{Batch, Drawing, Frame, Item};
use super::palette::WALL;
use super::photo::{self, ImageFormat};
use super::vectors::Layer;
use crate::base::{Area, Plane, Rgb};
use crate::parse::Reading;

impl Reading {
    /// Draws what tracing took for wall in black, for corridor in white, and for the outside in grey.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the maze [is not traced](Self::is_traced).
    pub fn write_tracing(&self, format: ImageFormat, out: &mut dyn Write) -> io::Result<()> {
        let trace = self.picture.as_ref().and_then(|picture| picture.trace.as_ref());
        let trace = trace.ok_or_else(|| io::Error::other("this maze was not traced"))?;
        let shade = |point| match (trace.walls.get(point), trace.clearance.get(point)) {
            (Some(true), _) => [0; 3],
            (_, Some(1..)) => [255; 3],
            _ => [0xd9; 3],
        };
        let pixels = Area { rows: 0..self.grid.rows(), cols: 0..self.grid.cols() }.points();
        let shades = pixels.map(|pixel| shade(trace.placement.cell(pixel)));
        photo::write(&Shades(Plane::new(self.grid.cols(), shades.collect())), format, None, out)
    }
}

struct Shades(Plane<Rgb>);

impl Drawing for Shades {
    fn frame(&self) -> Frame {
        Frame::of(&self.0)
    }

    fn draw(&self, add: &mut dyn FnMut(Item)) {
        add(Item::Photo(&self.0));
    }
}

/// The walls alone, as vectors.
pub struct TracedWalls<'a>(pub &'a Plane<bool>);

impl Drawing for TracedWalls<'_> {
    fn frame(&self) -> Frame {
        Frame::of(self.0)
    }

    fn draw(&self, add: &mut dyn FnMut(Item)) {
        let mut layer = Layer::new(Batch::filled(WALL, add), 0.0);
        (0..self.0.height()).for_each(|row| layer.add_row(self.0.row(row), true));
        layer.finish();
    }
}
