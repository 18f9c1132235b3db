//! Finds the spots of another colour with which people mark the ends.

use crate::base::{Area, Component, Components, Connectivity, Plane, Point, Rgb};

pub struct Mark {
    pub bounds: Area,
    colour: Rgb,
    label: u32,
}

pub struct ColourMarks {
    pub list: Vec<Mark>,
    spots: Components,
}

/// The median of each channel, over a sample of the pixels that are wanted.
pub fn usual_colour(photo: &Plane<Rgb>, is_wanted: impl Fn(Point) -> bool) -> Option<Rgb> {
    let (len, width) = (photo.values().len(), photo.width());
    let sample =
        (0..len).step_by(len / 20_000 * 2 + 1).map(|at| Point::new(at / width, at % width));
    let mut colours: Vec<Rgb> = sample.filter(|&it| is_wanted(it)).map(|it| photo[it]).collect();
    let middle = colours.len().checked_sub(1)? / 2;
    Some(
        [0, 1, 2]
            .map(|channel| colours.select_nth_unstable_by_key(middle, |it| it[channel]).1[channel]),
    )
}

impl ColourMarks {
    /// Compact spots whose colour is no blend of `wall` and `ground`, as an edge or a shadow is.
    pub fn find(
        photo: &Plane<Rgb>,
        wall: Rgb,
        ground: Rgb,
        extents: std::ops::RangeInclusive<usize>,
    ) -> Self {
        const LEAST_DISTANCE: i32 = 64;
        let from_ground =
            |colour: Rgb| [0, 1, 2].map(|at| i32::from(colour[at]) - i32::from(ground[at]));
        let dot = |a: [i32; 3], b: [i32; 3]| i64::from(a[0] * b[0] + a[1] * b[1] + a[2] * b[2]);
        let axis = from_ground(wall);
        let is_off_the_line = |colour: Rgb| {
            let (offset, along) = (from_ground(colour), dot(from_ground(colour), axis));
            let beside = dot(offset, offset) - i64::from(LEAST_DISTANCE.pow(2));
            beside * dot(axis, axis) > along * along
        };
        let spots = Components::of(&photo.map(is_off_the_line), Connectivity::Corners);
        let is_compact = |Component { pixels, bounds, .. }: &Component| {
            let narrower = bounds.rows.len().min(bounds.cols.len());
            extents.contains(&bounds.extent())
                && 2 * bounds.extent() <= 5 * narrower
                && 5 * pixels >= 2 * bounds.size()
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

    /// The start and the goal, if there are just two. Green is for go, and red for stop.
    pub fn pair(&self) -> Option<[Point; 2]> {
        let [first, second] = &self.list[..] else { return None };
        let greenness = |mark: &Mark| (i32::from(mark.colour[1]) - i32::from(mark.colour[0])) / 64;
        let pair =
            if greenness(second) > greenness(first) { [second, first] } else { [first, second] };
        Some(pair.map(|mark| mark.bounds.middle()))
    }

    pub fn pixels(&self) -> impl Iterator<Item = Point> {
        self.list
            .iter()
            .flat_map(|mark| mark.bounds.points().filter(|&it| self.spots.labels[it] == mark.label))
    }
}
