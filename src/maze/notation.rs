//! How the user writes points: in which order, from which corner and base, and in cells, pixels or
//! metres.

use super::{Distance, Floors, Georeference, Path, Picture, Placement};
use crate::base::Point;

/// A way to write points. The default is `ROW,COL` from 0, with row 0 at the top.
///
/// [`Reading::notation`](crate::Reading::notation) gives the same notation fitted to a maze, which
/// rows from the bottom, pixels and metres need.
///
/// ```
/// use mazer::{Notation, Point};
///
/// assert_eq!(Notation::default().xy(true).one_based(true).show(Point::new(0, 4)), "5,1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Notation {
    pub(crate) xy: bool,
    pub(crate) one_based: bool,
    counts_upwards: bool,
    /// The row that counts as the first, once rows count upwards on a known grid.
    bottom_row: Option<usize>,
    /// If points are pixels, where the cells lie among them.
    pub(crate) pixels: Option<Placement>,
    /// If those are an SVG's, how many of them make one of its own units, in which points count.
    zoom: Option<usize>,
    /// If points are in a map's own frame, where the cells lie in it.
    pub(crate) metres: Option<Georeference>,
    /// If there are floors, a point begins with the number of its own.
    pub(crate) floors: Option<Floors>,
}

impl Notation {
    /// Moving AI scenarios put the column first.
    pub(crate) const XY: Self = Self::new(true, false);
    /// Each order and base, the likeliest first.
    pub(crate) const ALL: [Self; 4] =
        [Self::new(false, false), Self::XY, Self::new(false, true), Self::new(true, true)];

    const fn new(xy: bool, one_based: bool) -> Self {
        Self {
            xy,
            one_based,
            counts_upwards: false,
            bottom_row: None,
            pixels: None,
            zoom: None,
            metres: None,
            floors: None,
        }
    }

    /// `X,Y` in the pixels of the maze's picture. A cell is written as its middle.
    pub fn pixels() -> Self {
        Self { pixels: Some(Placement::A_PIXEL_A_CELL), ..Self::XY }
    }

    /// `X,Y` in the frame of a robot's map or an Esri grid, with Y upward and distances in the
    /// map's unit. A cell is written as its middle. No other order, base or corner applies to it.
    pub fn metres() -> Self {
        Self { metres: Some(Georeference::UNIT), ..Self::XY }
    }

    /// Puts the column first.
    pub fn xy(self, xy: bool) -> Self {
        Self { xy, ..self }
    }

    /// Counts from 1.
    pub fn one_based(self, one_based: bool) -> Self {
        Self { one_based, ..self }
    }

    /// Counts rows from the bottom.
    pub fn upwards(self, counts_upwards: bool) -> Self {
        Self { counts_upwards, ..self }
    }

    /// Fits it to a maze of `rows` rows, which may have come from `picture`.
    pub(crate) fn on(self, picture: Option<&Picture>, rows: usize) -> Self {
        let bottom_row = self.counts_upwards.then(|| rows.saturating_sub(1));
        let pixels = self.pixels.and(picture).map(|picture| picture.placement);
        let zoom = self.pixels.and(picture).and_then(|picture| picture.zoom);
        Self { bottom_row: bottom_row.filter(|_| self.metres.is_none()), pixels, zoom, ..self }
    }

    /// Takes the pixels to be those of an SVG, if it has a zoom.
    pub(crate) fn zoomed(self, zoom: Option<usize>) -> Self {
        Self { zoom, ..self }
    }

    /// Fits it to a maze with `floors`. Each floor counts its rows from 0.
    pub(crate) fn on_floors(self, floors: Floors) -> Self {
        Self { floors: Some(floors), ..self.on(None, floors.rows) }
    }

    /// The default order, base and corner, as in JSON, with any floors that this one has.
    pub fn plain(self) -> Self {
        Self { floors: self.floors, ..Self::default() }
    }

    /// Whether points are positions in a map's own frame, and not whole numbers.
    pub fn is_metres(self) -> bool {
        self.metres.is_some()
    }

    /// How the floors lie in the grid, if it has been fitted to a maze that has any.
    pub fn floors(self) -> Option<Floors> {
        self.floors
    }

    /// The number that is printed for the floor of `point`, if there are floors.
    #[inline]
    pub fn floor(self, point: Point) -> Option<usize> {
        Some(self.floors?.split(point).0 + usize::from(self.one_based))
    }

    /// The point that a floor's number and two more stand for.
    pub(crate) fn point_on(self, floor: usize, numbers: [usize; 2]) -> Point {
        let floor = floor.wrapping_sub(self.one_based.into());
        let point = self.point(numbers);
        self.floors.map_or(point, |floors| floors.join(floor, point))
    }

    /// Turns a row counted from the top into the user's, or the reverse.
    #[inline]
    pub(crate) fn flipped(self, Point { row, col }: Point) -> Point {
        Point::new(self.bottom_row.map_or(row, |last| last.wrapping_sub(row)), col)
    }

    /// The two numbers in the order in which they are printed, unless they are metres.
    #[inline]
    pub(crate) fn numbers(self, point: Point) -> [usize; 2] {
        let point = self.floors.map_or(point, |floors| floors.split(point).1);
        let point = self.pixels.map_or(self.flipped(point), |placement| placement.middle(point));
        let point = self.zoom.map_or(point, |zoom| Point::new(point.row / zoom, point.col / zoom));
        let [row, col] = [point.row, point.col].map(|n| n.wrapping_add(self.one_based.into()));
        if self.xy { [col, row] } else { [row, col] }
    }

    /// The point that two numbers stand for. A 0 counted from 1 lies outside every grid.
    pub fn point(self, numbers: [usize; 2]) -> Point {
        let [first, second] = numbers.map(|n| n.wrapping_sub(self.one_based.into()));
        let point = if self.xy { Point::new(second, first) } else { Point::new(first, second) };
        let pixel =
            Placement { origin: Point::default(), pitch: self.zoom.unwrap_or(1) }.middle(point);
        self.pixels.map_or(self.flipped(point), |placement| placement.cell(pixel))
    }

    /// The point that two numbers stand for. It is `None` if they have a fraction, unless they are
    /// metres.
    pub fn locate(self, numbers: [f64; 2]) -> Option<Point> {
        let is_fit = |it: &f64| it.is_finite() && (self.metres.is_some() || it.fract() == 0.0);
        // A negative number wraps to one outside every grid.
        let in_cells = || self.point(numbers.map(|it| it as isize as usize));
        numbers.iter().all(is_fit).then(|| self.metres.map_or_else(in_cells, |it| it.cell(numbers)))
    }

    /// The two numbers that stand for a point, in the order in which they are printed.
    pub fn coordinates(self, point: Point) -> [f64; 2] {
        let in_cells = || self.numbers(point).map(|it| it as isize as f64);
        self.metres.map_or_else(in_cells, |it| it.middle(point))
    }

    /// How far a path goes, in the unit of its points.
    pub fn measure(self, path: &Path) -> Distance {
        if path.is_straightened() || self.metres.is_some_and(|it| it.side().is_none()) {
            Distance::along(path.length(), path.waypoints(), self.metres)
        } else {
            Distance::of(path.length(), self.metres)
        }
    }

    /// The points of a grid that ends at `last`, as `from 0,0 to 3,4`.
    pub(crate) fn range(self, last: Point) -> String {
        let [first, last] = [Point::default(), last].map(|it| self.show(self.flipped(it)));
        format!("from {first} to {last}")
    }

    /// Writes a point as two numbers and a comma, `3,4`, after that of any floor.
    pub fn show(self, point: Point) -> String {
        if let Some(metres) = self.metres {
            let [x, y] = metres.middle(point).map(|it| metres.written(it));
            return format!("{x},{y}");
        }
        let [first, second] = self.numbers(point).map(|n| n as isize);
        let floor = self.floor(point).map(|floor| format!("{floor},")).unwrap_or_default();
        format!("{floor}{first},{second}")
    }

    /// How a hint spells a point that the user is to fill in, such as `ROW,COL`.
    pub(crate) fn placeholder(self) -> &'static str {
        let whole = if self.xy { "FLOOR,X,Y" } else { "FLOOR,ROW,COL" };
        if self.floors.is_some() { whole } else { &whole["FLOOR,".len()..] }
    }
}
