//! How many tones a picture has.

use crate::base::{Plane, Rgb, luma};
use crate::parse::{Diagnostic, Doubt, OptionName};

/// The colours of a few thousand pixels, each with its count, the commonest first.
fn sampled_colours(photo: &Plane<Rgb>) -> (Vec<(Rgb, usize)>, usize) {
    let mut sample: Vec<Rgb> =
        photo.values().iter().step_by(photo.values().len() / 5000 * 2 + 1).copied().collect();
    sample.sort_unstable();
    let mut colours: Vec<_> =
        sample.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
    colours.sort_by_key(|it| std::cmp::Reverse(it.1));
    (colours, sample.len())
}

/// Whether it has only two colours, but for a few marks.
pub fn is_two_tone(photo: &Plane<Rgb>) -> bool {
    let (colours, pixels) = sampled_colours(photo);
    colours.len() <= 4 || 100 * colours.iter().skip(2).map(|it| it.1).sum::<usize>() < pixels
}

/// A doubt if a grey between the wall and the floor fills large areas, since it might be either.
pub fn third_tone(photo: &Plane<Rgb>) -> Option<Doubt> {
    /// Greys that differ by less look the same, and so do the channels of one grey.
    const LEAST_STEP: u8 = 16;
    const MIDDLE: u8 = 128;
    let (colours, pixels) = sampled_colours(photo);
    let is_grey = |colour: Rgb| colour.iter().all(|it| it.abs_diff(luma(colour)) < LEAST_STEP);
    let greys = || colours.iter().filter(|it| is_grey(it.0)).map(|it| (luma(it.0), it.1));
    let (dark, light) = (greys().map(|it| it.0).min()?, greys().map(|it| it.0).max()?);
    let is_between = |grey: u8| grey - dark >= LEAST_STEP && light - grey >= LEAST_STEP;
    let (grey, _) =
        greys().find(|&(grey, count)| is_between(grey) && 20 * count >= pixels.max(80))?;
    let threshold = if grey < MIDDLE { dark.midpoint(grey) } else { grey.midpoint(light) };
    let cause =
        format!("large areas are of a third tone, {grey} of 255, which may be wall or floor");
    Some(Doubt::new(Diagnostic::new(cause), [OptionName::Threshold.set_to(threshold)]))
}
