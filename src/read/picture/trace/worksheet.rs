//! Traces a worksheet that mazer drew, which it knows by the colour of its ink and by its arrows.
//!
//! Such a maze may have too few rooms to look like one, and its arrows leave no doubt about its ends.

use std::sync::Arc;

use super::binarise::Contrast;
use super::candidates::{Candidate, Clue};
use super::ground::Ground;
use super::outline::Outline;
use super::sighting::MOST_PIXELS;
use super::{ColourMarks, Tracing};
use crate::base::{Component, Components, Connectivity, Plane, Point, Rgb, Spot};
use crate::maze::Placement;
use crate::maze::own_look::{ARROW, ARROW_GAP, GOAL_MARK, PAPER, WALL, WALL_WIDTH};
use crate::read::{Diagnostic, Form};

/// The least contrast of a wall. A wall that is a pixel wide has more, and the answer's line less.
const THRESHOLD: u8 = 70;
/// In corridors: how far the middle of a room lies behind its gap.
const INTO_THE_ROOM: f32 = 0.5;

pub struct Worksheet {
    ground: Ground,
    ends: [Point; 2],
}

impl Worksheet {
    /// `None` for any other picture.
    pub fn find(photo: &Plane<Rgb>) -> Option<Self> {
        let pixels = photo.values();
        let has_own_ink = pixels[0] == PAPER && pixels.iter().step_by(7).any(|&it| it == WALL);
        if !has_own_ink || pixels.len() > MOST_PIXELS {
            return None;
        }
        let plane = photo.map(|[r, g, b]| !r.max(g).max(b));
        let contrast = Contrast { plane, threshold: THRESHOLD };
        let pieces = Components::of(&contrast.walls(1.0), Connectivity::Corners);
        let arrows: Vec<Arrow> =
            pieces.iter().filter_map(|(label, _)| Arrow::of(label, &pieces)).collect();
        let walls = pieces.mask(|label, _| arrows.iter().all(|it| it.label != label));
        let to_walls = walls.distances();
        let away = |spot: Spot| to_walls.get(pixel_at(spot));
        let (inward, outward): (Vec<&Arrow>, Vec<&Arrow>) =
            arrows.iter().partition(|it| away(it.tip) < away(it.tail));
        let [way_in] = inward[..] else { return None };

        let nearest = |it: &Point| it.squared_distance(pixel_at(way_in.tip));
        let wall = walls.whole().points().filter(|&it| walls[it]).min_by_key(nearest)?;
        let Component { pixels, perimeter, .. } = *pieces.get(pieces.labels[wall]);
        let thickness = 2.0 * pixels as f32 / perimeter as f32;
        let corridor = thickness / WALL_WIDTH;

        let reach = (ARROW_GAP + INTO_THE_ROOM) * corridor;
        let start = pixel_at(way_in.tip + way_in.heading() * reach);
        let goal = match outward[..] {
            [] => star(photo)?,
            [way_out] => way_out.tail - way_out.heading() * reach,
            _ => return None,
        };
        let outline = Outline::of_sheet(walls, &contrast.walls(1.0), start, [corridor, thickness])?;
        let ground = Ground::new(outline, contrast, &ColourMarks::none());
        let in_corridor = |end: Point| ground.place(end)?.last().copied();
        let ends = [in_corridor(start)?, in_corridor(pixel_at(goal))?];
        Some(Self { ground, ends })
    }

    /// `photo` is the picture that it was found in.
    pub fn traced(self, photo: Plane<Rgb>, form: Form) -> Tracing {
        let end = |(at, lead)| Candidate { at, clues: vec![Clue::OwnMark], lead };
        Tracing {
            photo: Arc::new(photo),
            form,
            ground: self.ground,
            placement: Placement::A_PIXEL_A_CELL,
            candidates: self.ends.into_iter().zip([1, -1]).map(end).collect(),
            note: Diagnostic::new("traced the picture: a worksheet of mazer's own"),
        }
    }
}

fn pixel_at(spot: Spot) -> Point {
    Point::new(spot.y as usize, spot.x as usize)
}

/// The middle of the star that marks a goal in a central room.
fn star(photo: &Plane<Rgb>) -> Option<Spot> {
    let pixels = photo.whole().points().filter(|&it| photo[it] == GOAL_MARK);
    Spot::mean(pixels.map(|it| Spot::middle_of(it, 1)))
}

struct Arrow {
    label: u32,
    tail: Spot,
    tip: Spot,
}

impl Arrow {
    /// In pixels: a smaller piece of ink has no shape to go by.
    const SHORTEST: usize = 10;
    /// In pixels: how far the ink may lie outside the shape, since its edge is soft.
    const SLACK: f32 = 1.5;

    /// `None` unless that piece of ink has the very shape of a worksheet's arrow.
    fn of(label: u32, pieces: &Components) -> Option<Self> {
        let Component { bounds, pixels, .. } = pieces.get(label);
        // An arrow covers over a fifth of its bounds at any slant, and the walls of a maze don't.
        if bounds.extent() < Self::SHORTEST || 5 * pixels < bounds.size() {
            return None;
        }
        let own = bounds.points().filter(|&it| pieces.labels[it] == label);
        let spots: Vec<Spot> = own.map(|it| Spot::middle_of(it, 1)).collect();
        let middle = Spot::mean(spots.iter().copied())?;
        let axis = long_axis(&spots, middle);
        let along = || spots.iter().map(|&it| (it - middle).dot(axis));
        let ends = [along().fold(0.0, f32::min), along().fold(0.0, f32::max)];
        let [one, other] = ends.map(|it| middle + axis * it);
        [(one, other), (other, one)]
            .into_iter()
            .map(|(tail, tip)| Self { label, tail, tip })
            .find(|arrow| arrow.is_drawn_by(&spots))
    }

    fn heading(&self) -> Spot {
        (self.tip - self.tail).unit()
    }

    fn is_drawn_by(&self, spots: &[Spot]) -> bool {
        let length = self.tail.distance(self.tip);
        let slack = Self::SLACK / length;
        let is_within = |&spot: &Spot| {
            let offset = (spot - self.tail) * (1.0 / length);
            let (ahead, aside) = (offset.dot(self.heading()), offset.dot(self.heading().right()));
            let half_width = if ahead < ARROW.neck - slack {
                ARROW.shaft
            } else {
                ARROW.barb * (1.0 + slack - ahead) / (1.0 - ARROW.neck)
            };
            aside.abs() <= half_width + slack
        };
        let area = 2.0 * ARROW.shaft * ARROW.neck + ARROW.barb * (1.0 - ARROW.neck);
        spots.len() as f32 > 0.9 * area * length * length && spots.iter().all(is_within)
    }
}

/// The direction in which the spots spread most, from their second moments.
fn long_axis(spots: &[Spot], middle: Spot) -> Spot {
    let [xx, xy, yy] = spots
        .iter()
        .map(|&it| it - middle)
        .fold([0.0; 3], |[xx, xy, yy], it| [xx + it.x * it.x, xy + it.x * it.y, yy + it.y * it.y]);
    Spot::new(1.0, 0.0).turned(libm::atan2f(2.0 * xy, xx - yy) / 2.0)
}
