//! The second step: how strongly each pixel stands out from the ground near it.

use crate::base::{Plane, Rgb, luma, otsu};
use crate::read::ReadOptions;

/// A guess at what walls are drawn with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub is_light: bool,
    sensor: Sensor,
    /// Whether the ground is taken to be the same everywhere, so that a wall may be of any width.
    pub is_evenly_lit: bool,
    pub cut: Cut,
}

/// Which of the ink is wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// What lies above Otsu's threshold.
    Usual,
    /// The faint too, as where part of a page is in glare.
    Faint,
    /// Only the strongest, as over the lines of graph paper.
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sensor {
    /// The channel in which the ink is strongest, so that it may have any colour.
    Any,
    /// The channel in which it is weakest, so that it is black or white among colours.
    Plain,
    /// For a ground that has a colour of its own.
    Channel(usize),
    /// The user's, on the plain lightness.
    Threshold(u8),
}

pub struct Contrast {
    /// 0 for ground, and 255 for the strongest ink.
    pub plane: Plane<u8>,
    /// The least contrast of a wall.
    pub threshold: u8,
}

impl Ink {
    /// Those worth trying, given the flags.
    pub fn candidates(photo: &Plane<Rgb>, options: &ReadOptions) -> Vec<Self> {
        let sensors = match options.picture.threshold {
            Some(threshold) => vec![Sensor::Threshold(threshold)],
            None => sensors_for(photo),
        };
        let shades = match options.picture.threshold {
            _ if options.picture.is_inverted => &[true][..],
            Some(_) => &[false],
            None => &[false, true],
        };
        sensors
            .iter()
            .flat_map(|&sensor| {
                shades.iter().map(move |&is_light| Self {
                    is_light,
                    sensor,
                    is_evenly_lit: false,
                    cut: Cut::Usual,
                })
            })
            .collect()
    }

    pub fn evenly_lit(self) -> Self {
        Self { is_evenly_lit: true, ..self }
    }

    pub fn with_cut(self, cut: Cut) -> Self {
        // A shadow would pass for faint ink.
        Self { cut, is_evenly_lit: false, ..self }
    }

    /// Ground is what is left where nothing narrower than twice `radius` is dark. Dividing by it
    /// evens out the light.
    pub fn contrast(self, photo: &Plane<Rgb>, radius: usize) -> Contrast {
        /// Where the ground is darker than this, noise would pass for ink.
        const DIMMEST: u8 = 48;
        /// Below this, nothing is drawn.
        const FAINTEST: u8 = 16;
        let flip = if self.is_light { 255 } else { 0 };
        let tone = match self.sensor {
            Sensor::Any => photo.map(|[r, g, b]| (r ^ flip).min(g ^ flip).min(b ^ flip)),
            Sensor::Plain => photo.map(|[r, g, b]| (r ^ flip).max(g ^ flip).max(b ^ flip)),
            Sensor::Channel(channel) => photo.map(|colour| colour[channel] ^ flip),
            Sensor::Threshold(threshold) => {
                let plane =
                    photo.map(
                        |colour| if (luma(colour) < threshold) == self.is_light { 0 } else { 255 },
                    );
                return Contrast { plane, threshold: 128 };
            }
        };
        let share = |tone: u8, ground: u8| {
            (f32::from(ground - tone) * 255.0 / f32::from(ground.max(DIMMEST))) as u8
        };
        let plane = if self.is_evenly_lit {
            let mut sample: Vec<u8> = tone.values().iter().step_by(17).copied().collect();
            let among_the_lightest = sample.len() * 9 / 10;
            let ground = *sample.select_nth_unstable(among_the_lightest).1;
            tone.map(|tone| share(tone.min(ground), ground))
        } else {
            tone.zip(&tone.closed(radius), share)
        };
        let sample = || plane.values().iter().step_by(3).copied();
        let usual = otsu(sample()).max(FAINTEST);
        let threshold = match self.cut {
            Cut::Usual => usual,
            Cut::Faint => (usual / 3).max(FAINTEST + FAINTEST / 2),
            Cut::Bold => otsu(sample().filter(|&it| it >= usual)).max(usual),
        };
        Contrast { plane, threshold }
    }
}

impl Contrast {
    /// Whether wide areas lie close to the threshold, as in a shadow and nowhere in a drawing.
    pub fn has_shade(&self) -> bool {
        const CLOSE: f32 = 0.15;
        /// In pixels: the soft edge of a line is narrower than twice this.
        const EDGE: f32 = 3.0;
        let is_far = self
            .walls(1.0 - CLOSE)
            .zip(&self.walls(1.0 + CLOSE), |above_low, above_high| !above_low || above_high);
        50 * is_far.dilated(EDGE).count() < 49 * self.plane.values().len()
    }

    /// Whether much ink is too faint to be wall, besides the blurred edges of what is.
    pub fn has_faint_ink(&self) -> bool {
        has_much_besides(&self.walls(1.0 / 3.0), &self.walls(1.0))
    }

    /// Whether many of some `walls`, which were cut as [`Cut::Faint`], are indeed faint.
    pub fn are_many_faint(&self, walls: &Plane<bool>) -> bool {
        has_much_besides(walls, &self.walls(3.0).zip(walls, |a, b| a && b))
    }

    /// At a multiple of the threshold.
    pub fn walls(&self, times: f32) -> Plane<bool> {
        let least = (f32::from(self.threshold) * times) as u8;
        self.plane.map(|contrast| contrast >= least)
    }
}

/// Whether `ink` has an eighth as much again as `strong`, besides the blurred edges of that.
fn has_much_besides(ink: &Plane<bool>, strong: &Plane<bool>) -> bool {
    /// In pixels.
    const EDGE: f32 = 3.0;
    8 * ink.zip(&strong.dilated(EDGE), |is_ink, is_near| is_ink && !is_near).count()
        > strong.count()
}

/// More of them, the more of the picture is coloured.
fn sensors_for(photo: &Plane<Rgb>) -> Vec<Sensor> {
    let mut changes = [0; 3];
    let mut coloured = 0;
    let mut all = 0;
    for pair in photo.values().chunks_exact(3).step_by(7) {
        let ([r, g, b], next) = (pair[0], pair[2]);
        all += 1;
        coloured += usize::from(r.max(g).max(b) - r.min(g).min(b) > 90);
        for (change, (here, next)) in changes.iter_mut().zip(pair[0].into_iter().zip(next)) {
            *change += u64::from(here.abs_diff(next)).pow(2);
        }
    }
    let busiest = (0..3).max_by_key(|&channel| changes[channel]).filter(|_| 2 * coloured > all);
    let others = [(6 * coloured > all).then_some(Sensor::Plain), busiest.map(Sensor::Channel)];
    std::iter::once(Sensor::Any).chain(others.into_iter().flatten()).collect()
}
