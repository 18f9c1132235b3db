//! The usual colours of a picture's walls and floor, and where another colour lies beside them.

use crate::base::{Plane, Point, Rgb};

#[derive(Clone, Copy)]
pub struct Palette {
    pub wall: Rgb,
    pub floor: Rgb,
}

impl Palette {
    /// `is_wall` is `None` for a pixel that is neither wall nor floor.
    pub fn of(photo: &Plane<Rgb>, is_wall: impl Fn(Point) -> Option<bool>) -> Option<Self> {
        let wall = usual_colour(photo, |it| is_wall(it) == Some(true))?;
        let floor = usual_colour(photo, |it| is_wall(it) == Some(false))?;
        Some(Self { wall, floor })
    }

    /// How far a colour lies along the line of blends, from 0 at the floor to 100 at the wall.
    pub fn percent_of_wall(self, colour: Rgb) -> u8 {
        (100 * self.dot(colour, self.wall) / self.dot(self.wall, self.wall).max(1)).clamp(0, 255)
            as u8
    }

    /// Whether a colour lies further than `distance` from that line. An edge or a shadow lies on it.
    pub fn is_off_the_blends(self, colour: Rgb, distance: i32) -> bool {
        let along = self.dot(colour, self.wall);
        // This is Pythagoras' theorem, multiplied by the squared length of the line.
        let beside = self.dot(colour, colour) - i64::from(distance.pow(2));
        beside * self.dot(self.wall, self.wall) > along * along
    }

    /// The dot product of two colours, each measured from the floor's.
    fn dot(self, a: Rgb, b: Rgb) -> i64 {
        let from_floor = |colour: Rgb, at: usize| i32::from(colour[at]) - i32::from(self.floor[at]);
        (0..3).map(|at| from_floor(a, at) * from_floor(b, at)).sum::<i32>().into()
    }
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
