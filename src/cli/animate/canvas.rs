//! The picture of a search so far.

use std::io;

use crate::maze::Event;
use crate::render::{Look, Painter, Tile};
use crate::{Algorithm, Direction, Maze, Point, Scene};

pub struct Canvas<'a> {
    scene: Scene<'a>,
    /// By the rows of the raster.
    tiles: Vec<Vec<Tile>>,
    /// That of a depth-first search, which is drawn as a path.
    stack: Option<Vec<Point>>,
}

impl<'a> Canvas<'a> {
    pub fn new(maze: &'a Maze, algorithm: Algorithm) -> io::Result<Self> {
        let mut tiles = Vec::new();
        Scene::new(maze).for_each_row(|row| {
            tiles.push(row.to_vec());
            Ok(())
        })?;
        let stack = (algorithm == Algorithm::DepthFirst).then(Vec::new);
        Ok(Self { scene: Scene::new(maze), tiles, stack })
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Push(point) => {
                let cell = self.scene.grid.to_raster(point);
                self.paint_step_to(cell, |direction| [Tile::Path(direction); 2]);
                self.stack.iter_mut().for_each(|stack| stack.push(cell));
                self.paint(cell, Tile::Active);
            }
            Event::Pop(point) => {
                let cell = self.scene.grid.to_raster(point);
                self.stack.as_mut().map(Vec::pop);
                self.paint_step_to(cell, |_| [Tile::Active, Tile::Explored]);
                self.paint(cell, Tile::Explored);
            }
        }
    }

    /// Paints the top of the stack and the cell after it, which in a line maze is a door.
    fn paint_step_to(&mut self, cell: Point, tiles: impl Fn(Direction) -> [Tile; 2]) {
        if let Some(&top) = self.stack.as_deref().and_then(<[Point]>::last)
            && let Some(direction) = Direction::towards(top, cell)
        {
            let [on_top, after] = tiles(direction);
            self.paint(top, on_top);
            self.paint(top.step(direction), after);
        }
    }

    /// The ends stay in sight.
    fn paint(&mut self, cell: Point, tile: Tile) {
        let old = &mut self.tiles[cell.row][cell.col];
        if !matches!(old, Tile::Start(_) | Tile::Goal) {
            *old = tile;
        }
    }

    pub fn text(&self, look: Look) -> Vec<u8> {
        let (mut painter, mut text) = (Painter::new(self.scene, look), Vec::new());
        for row in &self.tiles {
            text.extend_from_slice(painter.paint(row));
        }
        text
    }
}
