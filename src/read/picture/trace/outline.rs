//! The third step: which of the ink is the maze, how wide its corridors are, and what lies inside.

use crate::base::{Area, Component, Components, Connectivity, Plane, Point, Rgb, UNIT};
use crate::read::picture::palette::Palette;

/// In corridors: a piece of ink this long is a wall, not a letter or an arrow.
const LONG: f32 = 2.2;
/// In corridors: inside the maze, one this long is a wall too.
const ISLAND: f32 = 1.5;
/// In corridors: the radius of a disc that rolls round the maze, and into none of its gaps.
const DISC: f32 = 1.5;

/// The regularity from which corridors were surely drawn as such.
pub const REGULAR: f32 = 0.6;
/// With less of its edge walled than this share, a picture has been cropped within the outer wall.
const CROPPED: f32 = 0.3;
/// In corridors: pieces of one maze are less than twice this apart.
const LINK: f32 = 0.9;
/// In corridors: a loose piece of the outer wall is this near the rest, for most of its length.
const BESIDE: f32 = 1.4;

/// The planes are as large as the one that it was found in.
pub struct Outline {
    /// The usual widths, in pixels.
    pub corridor: f32,
    pub wall: f32,
    /// The share of the corridors that have about the usual width.
    pub regularity: f32,
    pub bounds: Area,
    pub walls: Plane<bool>,
    pub inside: Plane<bool>,
    /// Whether the edge of the picture stands in for an outer wall.
    pub is_edged: bool,
}

/// The labels of the pieces that might be a maze's main wall: the longest, but for frames.
pub fn seeds(pieces: &Components, most: usize) -> Vec<u32> {
    /// In pixels.
    const SMALLEST: usize = 24;
    let mut branching: Vec<_> = pieces
        .iter()
        .filter(|&(label, piece)| {
            piece.bounds.extent() >= SMALLEST && !is_plain_ring(label, pieces)
        })
        .collect();
    branching.sort_by_key(|(_, piece)| std::cmp::Reverse(piece.perimeter));
    let least = branching.first().map_or(0, |(_, longest)| longest.perimeter / 6);
    branching
        .iter()
        .take(most)
        .filter(|(_, piece)| piece.perimeter >= least)
        .map(|&(label, _)| label)
        .collect()
}

/// One line round its bounds, with nothing in the middle. Each of its two edges is about as long as
/// theirs, since pixels make a slanting line no shorter, and noise makes it a little longer.
fn is_plain_ring(label: u32, pieces: &Components) -> bool {
    let Component { perimeter, bounds: Area { rows, cols }, .. } = pieces.get(label);
    let inner =
        |side: &std::ops::Range<usize>| side.start + side.len() / 3..side.end - side.len() / 3;
    let round = 2 * (rows.len() + cols.len());
    (175 * round..=235 * round).contains(&(100 * perimeter))
        && Area { rows: inner(rows), cols: inner(cols) }
            .points()
            .all(|it| pieces.labels[it] != label)
}

impl Outline {
    pub fn around(seed: u32, pieces: &Components, is_whole_picture: bool) -> Option<Self> {
        let (main, whole) = (pieces.get(seed), pieces.labels.whole());
        // Without the short walls, corridors may seem twice as wide as they are.
        let width_among = |least: usize| {
            corridor_width(
                &pieces.mask(|_, piece| piece.bounds.extent() >= least).crop(&main.bounds),
            )
        };
        let (roughly, _) = width_among(main.bounds.extent() / 8)?;
        let (corridor, regularity) = width_among((main.bounds.extent() / 8).min(roughly as usize))?;
        let members = members(seed, pieces, corridor);
        let of_members = || members.iter().map(|&label| pieces.get(label));
        let bounds = of_members().fold(main.bounds.clone(), |all, piece| all.union(&piece.bounds));
        let wall = 2.0 * of_members().map(|it| it.pixels).sum::<usize>() as f32
            / of_members().map(|it| it.perimeter).sum::<usize>() as f32;
        let walls = pieces.mask(|label, _| members.binary_search(&label).is_ok());

        let fills_picture =
            is_whole_picture && bounds.grown((corridor / 4.0) as usize + 1, &whole) == whole;
        let is_edged = fills_picture
            && share_of_edge(&walls, &bounds, wall) < CROPPED
            && is_filled_to_the_corners(&walls, corridor);
        let mut inside = walls.map(|_| is_edged);
        if !is_edged {
            inside.paste(&enclosed(&walls.crop(&bounds), DISC * corridor), bounds.first());
        }
        let islands = pieces.mask(|_, piece| {
            piece.bounds.extent() as f32 >= ISLAND * corridor && inside[piece.bounds.middle()]
        });
        let walls = walls.zip(&islands.zip(&inside, |a, b| a && b), |is_member, is_island| {
            is_member || is_island
        });
        Some(Self { corridor, wall, regularity, bounds, walls, inside, is_edged })
    }

    /// Takes ink out of the walls, and with it whatever only that ink enclosed.
    pub fn erase(&mut self, erased: &Plane<bool>) {
        let walls = self.walls.zip(erased, |is_wall, is_erased| is_wall && !is_erased);
        if !self.is_edged && walls.count() < self.walls.count() {
            self.inside.paste(
                &enclosed(&walls.crop(&self.bounds), DISC * self.corridor),
                self.bounds.first(),
            );
        }
        self.walls = walls;
    }

    /// Takes out what is far wider than a wall and stands apart from the maze, such as white paper
    /// beside white walls. It would make a corridor of the floor outside the outer wall.
    pub fn erase_slabs(&mut self) {
        let blurred = self.walls.dilated(2.0);
        let pieces = Components::of(&blurred, Connectivity::Corners);
        let slabs = blurred.without_thinner_than(1.5 * (self.corridor + self.wall));
        let middle = Area::around(self.bounds.middle(), self.bounds.extent() / 6, &self.bounds);
        let is_slab = |label, piece: &Component| {
            middle.points().all(|it| pieces.labels[it] != label)
                && piece.bounds.points().any(|it| slabs[it] && pieces.labels[it] == label)
        };
        self.erase(&pieces.mask(is_slab));
    }

    /// For a picture that is no maze of corridors, and in which one may go anywhere that is not wall.
    pub fn of_plan(walls: Plane<bool>) -> Self {
        /// In pixels. It only sets how narrow a crack is still a way.
        const CORRIDOR: f32 = 6.0;
        let (bounds, inside) = (walls.whole(), walls.map(|_| true));
        Self {
            corridor: CORRIDOR,
            wall: 1.0,
            regularity: 1.0,
            bounds,
            walls,
            inside,
            is_edged: true,
        }
    }

    /// For a worksheet, whose widths are known. Its arrows are among the `ink`, and stand in the
    /// gaps as posts would. What is not joined to `start` is writing on the page.
    pub fn of_sheet(
        walls: Plane<bool>,
        ink: &Plane<bool>,
        start: Point,
        [corridor, wall]: [f32; 2],
    ) -> Option<Self> {
        let parts = Components::of(&enclosed(ink, DISC * corridor), Connectivity::Corners);
        let maze = parts.labels.get(start).filter(|&label| label != 0)?;
        let inside = parts.mask(|label, _| label == maze);
        let bounds = parts.get(maze).bounds.clone();
        Some(Self { corridor, wall, regularity: 1.0, bounds, walls, inside, is_edged: false })
    }

    /// The colours of `photo`, in which this outline was found.
    pub fn palette(&self, photo: &Plane<Rgb>) -> Option<Palette> {
        Palette::of(photo, |it| self.inside[it].then(|| self.walls[it]))
    }

    /// The pixels inside through which something `share` of a corridor wide can pass.
    pub fn free(&self, clearance: &Plane<u16>, share: f32) -> Plane<bool> {
        let least = ((share * self.corridor / 2.0 * f32::from(UNIT)) as u16).max(1);
        clearance.zip(&self.inside, |clearance, is_inside| is_inside && clearance >= least)
    }
}

/// Twice the median distance to the walls along the middle of what they enclose, and the share
/// of that middle line which is near the median.
fn corridor_width(walls: &Plane<bool>) -> Option<(f32, f32)> {
    let (height, width) = (walls.height(), walls.width());
    let mut columns = vec![(usize::MAX, 0); width];
    for row in 0..height {
        for ((first, last), _) in
            columns.iter_mut().zip(walls.row(row)).filter(|(_, is_wall)| **is_wall)
        {
            *first = row.min(*first);
            *last = row;
        }
    }
    let distances = walls.distances();
    let mut counts = vec![0u32; 1 << 13];
    for row in 1..height.saturating_sub(1) {
        let [above, here, below] = [row - 1, row, row + 1].map(|row| distances.row(row));
        let is_wall = |&is_wall: &bool| is_wall;
        let (Some(first), Some(last)) =
            (walls.row(row).iter().position(is_wall), walls.row(row).iter().rposition(is_wall))
        else {
            continue;
        };
        for col in first + 1..last {
            let is_crest = |before: u16, after: u16| before < here[col] && after <= here[col];
            if (is_crest(here[col - 1], here[col + 1]) || is_crest(above[col], below[col]))
                && (columns[col].0..columns[col].1).contains(&row)
                && let Some(count) = counts.get_mut(usize::from(here[col]))
            {
                *count += 1;
            }
        }
    }
    // By length alone, the holes in hatching would win; by area, any open ground would.
    let weights: Vec<f32> = counts
        .iter()
        .enumerate()
        .map(|(distance, &count)| count as f32 * (distance as f32).sqrt())
        .collect();
    let total = weights.iter().sum::<f32>();
    let mut sum = 0.0;
    let median = weights.iter().position(|weight| {
        sum += weight;
        2.0 * sum > total
    })?;
    let near: f32 =
        weights.iter().take(median * 3 / 2 + 3).skip((median * 2 / 3).saturating_sub(2)).sum();
    Some((2.0 * median as f32 / f32::from(UNIT) - 0.5, near / total))
}

/// The long pieces that are linked to the seed by gaps of under two corridors, in order.
fn members(seed: u32, pieces: &Components, corridor: f32) -> Vec<u32> {
    let (main, whole) = (pieces.get(seed), pieces.labels.whole());
    let is_near_edge = |piece: &Component, margin: usize| {
        let Area { rows, cols } = &piece.bounds;
        rows.start.min(cols.start).min(whole.rows.end - rows.end).min(whole.cols.end - cols.end)
            <= margin
    };
    let surrounds =
        |piece: &Component| piece.bounds.union(&main.bounds.grown(1, &whole)) == piece.bounds;
    // An outer wall has spokes that reach in among the other walls, and a frame has none.
    let is_frame = |label, piece: &Component| {
        surrounds(piece)
            && (is_plain_ring(label, pieces)
                || main.bounds.points().all(|it| pieces.labels[it] != label))
    };
    let is_table = |piece: &Component| {
        is_near_edge(piece, 0)
            && !is_near_edge(main, 0)
            && (surrounds(piece) || !is_near_edge(main, (1.5 * corridor) as usize))
    };
    // A loose stretch of the outer wall may lie a little beyond the bounds of the rest.
    let reach = main.bounds.grown((LINK * corridor) as usize, &whole);
    // A rabbit at the way in is no plain line, and is small beside the maze.
    let is_drawing = |piece: &Component| {
        !is_line(piece)
            && 5 * piece.perimeter < main.perimeter
            && !reach.contains(piece.bounds.middle())
    };
    // A long arrow or the edge of a table may come near, but does not run beside the maze as a
    // piece of its outer wall does.
    let is_body = |piece: &Component| {
        reach.contains(piece.bounds.middle())
            || !is_line(piece) && 5 * piece.perimeter >= main.perimeter
    };
    let beside = pieces
        .mask(|_, piece| {
            is_body(piece) && piece.bounds.extent() as f32 >= LONG * corridor && !surrounds(piece)
                || piece.bounds == main.bounds
        })
        .dilated(BESIDE * corridor);
    let is_astray = |label: u32, piece: &Component| {
        let near =
            || piece.bounds.points().filter(|&it| pieces.labels[it] == label && beside[it]).count();
        !is_body(piece) && 5 * near() < 3 * piece.pixels
    };
    let long = pieces.mask(|label, piece| {
        label == seed
            || piece.bounds.extent() as f32 >= LONG * corridor
                && !is_table(piece)
                && !is_drawing(piece)
                && !is_frame(label, piece)
                && !is_astray(label, piece)
    });
    let groups = Components::of(&long.dilated(LINK * corridor), Connectivity::Sides);
    let group = |label: u32| {
        let Area { rows, cols } = pieces.get(label).bounds.clone();
        let top =
            cols.map(|col| Point::new(rows.start, col)).find(|&it| pieces.labels[it] == label);
        top.filter(|&it| long[it]).map(|it| groups.labels[it])
    };
    let own = group(seed);
    pieces.iter().map(|(label, _)| label).filter(|&label| group(label) == own).collect()
}

/// Whether it has no branches, so that its outline is about as long as that of its bounds.
fn is_line(piece: &Component) -> bool {
    10 * piece.perimeter <= 26 * (piece.bounds.rows.len() + piece.bounds.cols.len())
}

/// How much of the edge of `bounds` has a wall along it.
fn share_of_edge(walls: &Plane<bool>, bounds: &Area, thickness: f32) -> f32 {
    let first = bounds.first();
    let last = Point::new(bounds.rows.end - 1, bounds.cols.end - 1);
    let across =
        bounds.cols.clone().flat_map(|col| [Point::new(first.row, col), Point::new(last.row, col)]);
    let down =
        bounds.rows.clone().flat_map(|row| [Point::new(row, first.col), Point::new(row, last.col)]);
    let has_wall = |&point: &Point| {
        Area::around(point, (thickness as usize).min(4) + 1, bounds).points().any(|it| walls[it])
    };
    across.chain(down).filter(has_wall).count() as f32
        / (2 * (bounds.rows.len() + bounds.cols.len())) as f32
}

/// A round maze touches all four edges too, but leaves the corners empty.
fn is_filled_to_the_corners(walls: &Plane<bool>, corridor: f32) -> bool {
    let (bottom, right) = (walls.height() - 1, walls.width() - 1);
    let corners =
        [(0, 0), (0, right), (bottom, 0), (bottom, right)].map(|(row, col)| Point::new(row, col));
    let reach = ((2.5 * corridor) as usize).min(bottom.min(right) / 8 + 1);
    let has_wall = |corner: &&Point| {
        Area::around(**corner, reach, &walls.whole()).points().any(|it| walls[it])
    };
    corners.iter().filter(has_wall).count() >= 3
}

/// All that a disc can't reach from outside.
fn enclosed(walls: &Plane<bool>, radius: f32) -> Plane<bool> {
    let margin = radius as usize + 2;
    let clear = walls.padded(margin, false).dilated(radius).map(|is_near| !is_near);
    // The first pixel of the margin has the first label.
    let centres = Components::of(&clear, Connectivity::Sides).mask(|label, _| label == 1);
    let within =
        Area { rows: margin..margin + walls.height(), cols: margin..margin + walls.width() };
    centres
        .dilated(radius + 1.0)
        .crop(&within)
        .zip(walls, |is_outside, is_wall| is_wall || !is_outside)
}
