//! What a figure draws over its ground, alike in every format: the path, the ends, the arrows of
//! a worksheet, and a scale. A cell is a unit square, and 0,0 is the maze's top-left corner.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::centre_line::CanvasPoint;
use super::palette::{GOAL_MARK, LINE, OPEN, Rgb, START_MARK, WALL, ground_color};
use super::tiles::SHADES;
use super::{Scene, Tile};
use crate::base::Point;
use crate::maze::{Amount, Direction, Ends, KnownEnds, Path};

pub struct Shape {
    pub outline: tiny_skia::Path,
    pub fill: Option<Rgb>,
    /// The colour and the width of the outline.
    pub stroke: Option<(Rgb, f32)>,
}

impl Shape {
    pub fn paint(&self, canvas: &mut Pixmap, transform: Transform) {
        let paint = |[r, g, b]: Rgb| {
            let mut paint = Paint::default();
            paint.set_color_rgba8(r, g, b, 255);
            paint
        };
        if let Some(fill) = self.fill {
            canvas.fill_path(&self.outline, &paint(fill), FillRule::Winding, transform, None);
        }
        if let Some((color, width)) = self.stroke {
            let pen = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            canvas.stroke_path(&self.outline, &paint(color), &pen, transform, None);
        }
    }

    /// A line whose corners are cut by curves that begin at most `radius` before them.
    pub fn line(points: &[CanvasPoint], radius: f32, color: Rgb, width: f32) -> Option<Self> {
        let (mut builder, first, last) = (PathBuilder::new(), points.first()?, points.last()?);
        builder.move_to(first.x, first.y);
        for &[before, corner, after] in points.array_windows() {
            let [from, to] = [before, after]
                .map(|it| corner.towards(it, (radius / corner.distance(it)).min(0.5)));
            builder.line_to(from.x, from.y);
            builder.quad_to(corner.x, corner.y, to.x, to.y);
        }
        builder.line_to(last.x, last.y);
        Some(Self { outline: builder.finish()?, fill: None, stroke: Some((color, width)) })
    }

    fn polygon(corners: &[CanvasPoint], fill: Rgb) -> Option<Self> {
        let mut builder = PathBuilder::new();
        builder.move_to(corners[0].x, corners[0].y);
        corners[1..].iter().for_each(|corner| builder.line_to(corner.x, corner.y));
        builder.close();
        Some(Self { outline: builder.finish()?, fill: Some(fill), stroke: None })
    }

    /// The start's mark, a blue disc.
    pub fn start(CanvasPoint { x, y }: CanvasPoint, radius: f32) -> Option<Self> {
        let outline = PathBuilder::from_circle(x, y, 0.85 * radius)?;
        Some(Self { outline, fill: Some(START_MARK), stroke: Some((OPEN, radius / 4.0)) })
    }

    /// A goal's mark, an amber diamond.
    pub fn goal(middle: CanvasPoint, radius: f32) -> Option<Self> {
        let corners = Direction::STRAIGHT.map(|side| beside(middle, side, radius, 0.0));
        Some(Self { stroke: Some((WALL, radius / 6.0)), ..Self::polygon(&corners, GOAL_MARK)? })
    }
}

/// The point that lies `ahead` along a heading, and `right` to the right of that.
fn beside(from: CanvasPoint, heading: Direction, ahead: f32, right: f32) -> CanvasPoint {
    let (down, east) = heading.offset();
    let unit = if heading.is_diagonal() { std::f32::consts::FRAC_1_SQRT_2 } else { 1.0 };
    let (down, east) = (down as f32 * unit, east as f32 * unit);
    CanvasPoint { x: from.x + east * ahead - down * right, y: from.y + down * ahead + east * right }
}

fn middle(cell: Point) -> CanvasPoint {
    CanvasPoint { x: cell.col as f32 + 0.5, y: cell.row as f32 + 0.5 }
}

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub scene: &'a Scene<'a>,
    /// These three count cells, and the last two include the margins.
    pub margin: usize,
    pub width: usize,
    pub height: usize,
}

impl<'a> Figure<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let (height, width) = (scene.grid.raster().height(), scene.grid.raster().width());
        // A long thin maze would be lost in a margin that went by its length.
        let margin = (height.max(width) / 25).min(height.min(width)).max(1)
            + usize::from(scene.has_thin_walls);
        let legend = if scene.distances.is_some() { 2 * margin } else { 0 };
        Self { scene, margin, width: width + 2 * margin, height: height + 2 * margin + legend }
    }

    /// Draws the path as several lines, since some readers of SVG take no long attribute.
    pub fn path(self, path: &Path, mut draw: impl FnMut(Option<Shape>)) {
        const TURNS_A_PIECE: usize = 4000;
        let grid = self.scene.grid;
        let width = if self.scene.has_thin_walls { 0.6 } else { 0.46 };
        for (color, width) in
            [(OPEN, width + 0.16), (LINE, width)].into_iter().skip((!self.scene.is_shaded()).into())
        {
            let mut piece: Vec<CanvasPoint> = Vec::new();
            for turn in path.waypoints().map(|point| middle(grid.to_raster(point))) {
                if piece.len() == TURNS_A_PIECE {
                    let joint = piece[TURNS_A_PIECE - 1].towards(turn, 0.5);
                    piece.push(joint);
                    draw(Shape::line(
                        &std::mem::replace(&mut piece, vec![joint]),
                        width,
                        color,
                        width,
                    ));
                }
                piece.push(turn);
            }
            draw(Shape::line(&piece, width, color, width));
        }
        // Arrowheads are too small to see in a large maze. They stand between cells, where no bend is.
        let every = if self.width.max(self.height) <= 120 { 4 / grid.span() } else { return };
        for (point, step) in path.points().zip(path.moves()).skip(1).step_by(every) {
            let between = middle(grid.to_raster(point))
                .towards(middle(grid.to_raster(point.step(step))), 0.5);
            let corners = [(-0.16, -0.28), (0.16, 0.0), (-0.16, 0.28)];
            let corners =
                corners.map(|(ahead, right)| beside(between, step, ahead * width, right * width));
            draw(Shape::line(&corners, 0.0, OPEN, width / 6.0));
        }
    }

    /// Draws the ends, the arrows and the scale. No mark reaches the middle of another cell, so a
    /// picture reads back.
    pub fn marks(self, mut draw: impl FnMut(Option<Shape>)) {
        let Scene { grid, start, goals, has_thin_walls, .. } = *self.scene;
        let is_large = self.width.max(self.height) > 120;
        let radius = if is_large || has_thin_walls { 0.72 } else { 0.6 };
        // A worksheet that marks no ends has them at its gaps.
        let assumed = (has_thin_walls && start.is_none() && goals.is_empty())
            .then(|| Ends::find(grid, KnownEnds::default(), self.scene.policy).ok())
            .flatten();
        let (start, goals) =
            assumed.as_ref().map_or((start, goals), |ends| (Some(ends.start), &ends.goals));
        let ends = goals.iter().map(|goal| (goal, Shape::goal as fn(_, _) -> _));
        for (&end, mark) in ends.chain(start.as_ref().map(|start| (start, Shape::start as _))) {
            let (cell, gap) = (grid.to_raster(end), self.gap_at(grid.to_raster(end)));
            if let Some((gap, outwards)) = gap.filter(|_| has_thin_walls) {
                draw(arrow(middle(gap), outwards, start != Some(end)));
            }
            if gap.is_none()
                || !has_thin_walls
                || self.scene.solution.is_some()
                || self.scene.distances.is_some()
            {
                draw(mark(middle(cell), radius));
            }
            if is_large && goals.len() <= 4 && !has_thin_walls {
                draw(mark(self.in_margin_beside(cell), 0.4 * self.margin as f32));
            }
        }
        if let Some(distances) = self.scene.distances {
            self.legend(distances.most(), draw);
        }
    }

    /// A gap in the outer wall at or beside a cell, and the way out of it.
    fn gap_at(self, cell: Point) -> Option<(Point, Direction)> {
        let raster = self.scene.grid.raster();
        let is_outside = |point: Point| point.row >= raster.height() || point.col >= raster.width();
        let sides = [0, 1]
            .into_iter()
            .flat_map(|steps| Direction::STRAIGHT.map(|side| (cell.leap(side, steps), side)));
        sides.into_iter().find(|&(gap, side)| raster.is_open(gap) && is_outside(gap.step(side)))
    }

    fn in_margin_beside(self, cell: Point) -> CanvasPoint {
        let raster = self.scene.grid.raster();
        let room =
            [cell.row, raster.width() - 1 - cell.col, raster.height() - 1 - cell.row, cell.col];
        let (cells, side) =
            room.into_iter().zip(Direction::STRAIGHT).min().expect("there are four");
        beside(middle(cell), side, cells as f32 + 0.5 + self.margin as f32 / 2.0, 0.0)
    }

    /// A bar of every shade, with the least and the greatest cost below its ends.
    fn legend(self, most: f64, mut draw: impl FnMut(Option<Shape>)) {
        let raster = self.scene.grid.raster();
        let (width, unit) = (raster.width() as f32, self.margin as f32);
        let top = raster.height() as f32 + 0.7 * unit;
        for shade in 0..SHADES {
            let left = width * f32::from(shade) / f32::from(SHADES);
            let corners =
                [(left, top), (width, top), (width, top + 0.6 * unit), (left, top + 0.6 * unit)];
            draw(Shape::polygon(
                &corners.map(|(x, y)| CanvasPoint { x, y }),
                ground_color(Tile::Far(shade)),
            ));
        }
        let label = Amount(if most < 100.0 { most } else { (most + 0.5).trunc() }).to_string();
        let pitch = (0.6 * unit).min(width / (label.len() + 2) as f32);
        let lefts = (1..=label.len()).rev().map(|places| width - pitch * (places as f32 - 0.3));
        for (digit, x) in label.bytes().zip(lefts).chain([(b'0', 0.0)]) {
            let stroke: Vec<CanvasPoint> = strokes_of(digit)
                .map(|(right, down)| CanvasPoint {
                    x: x + 0.6 * pitch * right,
                    y: top + unit + 0.55 * pitch * down,
                })
                .collect();
            draw(Shape::line(&stroke, pitch / 4.0, WALL, pitch / 6.0));
        }
    }
}

/// A digit or a point as one stroke over two columns and three rows, numbered in reading order.
fn strokes_of(digit: u8) -> impl Iterator<Item = (f32, f32)> {
    const DIGITS: &str = "201542 15 013245 0132354 02315 102354 104532 015 201324532 320154";
    let stroke = DIGITS.split(' ').nth(digit.wrapping_sub(b'0').into()).unwrap_or("44");
    let dots = stroke.bytes().map(|dot| dot - b'0');
    dots.zip(0u8..)
        .map(|(dot, index)| (f32::from(dot % 2) + f32::from(index % 2) / 20.0, f32::from(dot / 2)))
}

/// An arrow in the margin that points into or out of a gap.
fn arrow(gap: CanvasPoint, outwards: Direction, points_out: bool) -> Option<Shape> {
    let (tail, heading) = if points_out { (0.5, outwards) } else { (2.1, outwards.opposite()) };
    let tail = beside(gap, outwards, tail, 0.0);
    let corners =
        [(0.0, -0.13), (0.8, -0.13), (0.8, -0.5), (1.6, 0.0), (0.8, 0.5), (0.8, 0.13), (0.0, 0.13)];
    Shape::polygon(&corners.map(|(ahead, right)| beside(tail, heading, ahead, right)), WALL)
}
