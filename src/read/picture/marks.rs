//! Finds the spots of another colour with which people mark the ends.

use super::palette::Palette;
use crate::base::{Area, Component, Components, Connectivity, Plane, Point, Rgb, Spot, luma};

/// How far a mark's colour lies from every blend of wall and ground, in levels of 255. A pale one
/// is still well clear of the fringes that JPEG leaves along a line.
pub const VIVID: i32 = 64;
pub const PALE: i32 = 38;

pub struct Mark {
    pub bounds: Area,
    pub colour: Rgb,
    label: u32,
}

impl Mark {
    /// Green is for go, and red for stop.
    pub fn greenness(&self) -> i32 {
        (i32::from(self.colour[1]) - i32::from(self.colour[0])) / VIVID
    }
}

pub struct ColourMarks {
    pub list: Vec<Mark>,
    spots: Components,
}

impl ColourMarks {
    pub fn none() -> Self {
        Self {
            list: Vec::new(),
            spots: Components::of(&Plane::filled(1, 1, false), Connectivity::Corners),
        }
    }

    /// Compact spots whose colour is no blend of wall and floor, as an edge or a shadow is.
    pub fn find(
        photo: &Plane<Rgb>,
        palette: Palette,
        least_distance: i32,
        extents: std::ops::RangeInclusive<usize>,
    ) -> Self {
        let is_coloured = photo.map(|it| palette.is_off_the_blends(it, least_distance));
        let spots = Components::of(&is_coloured, Connectivity::Corners);
        // A disc, a ring or a letter is about as wide as long, and is more than one thin stroke.
        let is_compact = |Component { pixels, bounds, perimeter }: &Component| {
            let (height, width) = (bounds.rows.len(), bounds.cols.len());
            let is_ring = *perimeter > 3 * (height + width) && 5 * pixels >= bounds.size();
            extents.contains(&bounds.extent())
                && 2 * bounds.extent() <= 5 * height.min(width)
                && (5 * pixels >= 2 * bounds.size() || is_ring)
        };
        let mark = |(label, spot): (u32, &Component)| {
            let own = spot.bounds.points().filter(|&it| spots.labels[it] == label);
            let inmost = own.min_by_key(|it| it.squared_distance(spot.bounds.middle()))?;
            Some(Mark { bounds: spot.bounds.clone(), colour: photo[inmost], label })
        };
        let list = spots.iter().filter(|(_, spot)| is_compact(spot)).filter_map(mark).collect();
        Self { list, spots }
    }

    /// Whether nothing else in the picture has a colour of its own.
    pub fn are_all_spots(&self) -> bool {
        self.list.len() == self.spots.list.len()
    }

    /// The start and the goal, if there are just two.
    pub fn pair(&self) -> Option<[Point; 2]> {
        let [first, second] = &self.list[..] else { return None };

        let pair =
            if second.greenness() > first.greenness() { [second, first] } else { [first, second] };
        Some(pair.map(|mark| mark.bounds.middle()))
    }

    /// Drops those that have the hue of the walls, whose colour is fuller where they meet.
    pub fn without_hue_of(mut self, wall: Rgb, ground: Rgb) -> Self {
        /// In levels of 255: a wall with less colour is grey.
        const GREY: f32 = 10.0;
        /// The cosine of about 25 degrees.
        const SAME_HUE: f32 = 0.9;
        let chroma = |colour: Rgb| {
            let [r, g, b] = [0, 1, 2].map(|at| {
                f32::from(colour[at])
                    - f32::from(ground[at]) * f32::from(luma(colour))
                        / f32::from(luma(ground).max(1))
            });
            Spot::new(r - g.midpoint(b), 0.866 * (g - b))
        };
        if chroma(wall).length() > GREY {
            self.list.retain(|mark| chroma(mark.colour).unit().dot(chroma(wall).unit()) < SAME_HUE);
        }
        self
    }

    pub fn pixels(&self) -> impl Iterator<Item = Point> {
        self.list.iter().flat_map(|mark| self.pixels_of(mark))
    }

    pub fn pixels_of(&self, mark: &Mark) -> impl Iterator<Item = Point> {
        mark.bounds.points().filter(|&it| self.spots.labels[it] == mark.label)
    }
}
