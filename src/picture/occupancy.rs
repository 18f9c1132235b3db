//! Reads a picture as a robot's map, in which each pixel is a free, occupied or unknown cell.

use image::DynamicImage;

use super::decode::decode_as_stored;
use super::{ImageFormat, map_picture};
use crate::base::{Plane, Rgb, luma};
use crate::maze::{DefaultRules, EndsPolicy, Grid, Raster, RasterBuilder, Units};
use crate::parse::{Diagnostic, Form, GreyScale, MapFacts, ReadOptions, Reading, Result, Unknown};

/// The tones in which `map_saver` writes unknown and free cells.
const UNKNOWN_TONE: u8 = 205;
const FREE_TONE: u8 = 254;

/// Nav2's static layer takes a cell for free below this occupancy.
const BLOCKING_OCCUPANCY: u8 = 99;

/// The bits of what a pixel stands for.
const IS_OPEN: u8 = 1;
const IS_UNKNOWN: u8 = 2;
const IS_PARTLY_OCCUPIED: u8 = 4;

/// What a picture is, if it has only the tones of a saved map.
#[derive(Clone, Copy, PartialEq)]
pub enum MapTones {
    /// It may as well be any drawing.
    BlackAndWhite,
    AllKnown,
    WithUnknown,
}

pub fn map_tones(photo: &Plane<Rgb>) -> Option<MapTones> {
    let mut seen = [false; 256];
    for &[red, green, blue] in photo.values() {
        (red == green && red == blue && matches!(red, 0 | UNKNOWN_TONE | FREE_TONE..))
            .then_some(())?;
        seen[usize::from(red)] = true;
    }
    Some(match [UNKNOWN_TONE, FREE_TONE].map(|tone| seen[usize::from(tone)]) {
        [true, _] => MapTones::WithUnknown,
        [_, true] => MapTones::AllKnown,
        _ => MapTones::BlackAndWhite,
    })
}

/// The map, whose facts the caller completes.
pub fn read(
    bytes: Vec<u8>,
    format: ImageFormat,
    greys: GreyScale,
    options: &ReadOptions,
) -> Result<(Reading, MapFacts)> {
    let class = |grey: usize, is_opaque| match greys.occupancy(grey as u8, is_opaque) {
        None if options.unknown == Some(Unknown::Open) => IS_UNKNOWN | IS_OPEN,
        None => IS_UNKNOWN,
        Some(0) => IS_OPEN,
        Some(BLOCKING_OCCUPANCY..) => 0,
        Some(_) => IS_OPEN | IS_PARTLY_OCCUPIED,
    };
    let [translucent, opaque]: [[u8; 256]; 2] =
        [false, true].map(|is_opaque| std::array::from_fn(|grey| class(grey, is_opaque)));
    let (image, _) = decode_as_stored(&bytes, format)?;
    let width = image.width() as usize;
    let classes = if let DynamicImage::ImageLuma8(greys) = image {
        greys.into_raw().into_iter().map(|grey| opaque[usize::from(grey)]).collect()
    } else {
        let class = |&[red, green, blue, alpha]: &[u8; 4]| {
            (if alpha == u8::MAX { &opaque } else { &translucent })
                [usize::from(luma([red, green, blue]))]
        };
        image.into_rgba8().as_chunks().0.iter().map(class).collect()
    };
    let classes = Plane::new(width, classes);
    let grid = Grid::new(those_with(IS_OPEN, &classes)?, Units::Cells);
    let mut found = Reading::new(grid.with_default_rules(DefaultRules::OCTILE), Form::Map)
        .with_policy(EndsPolicy::Never("none can be assumed on a robot's map"));
    if classes.values().iter().fold(0, |all, class| all | class) & IS_PARTLY_OCCUPIED != 0 {
        let note =
            "cells that are partly occupied count as open, as they do in Nav2's static layer";
        found.notes.push(Diagnostic::new(note));
    }
    found.picture = Some(map_picture(bytes));
    Ok((
        found,
        MapFacts { unknown: Some(those_with(IS_UNKNOWN, &classes)?), ..MapFacts::default() },
    ))
}

fn those_with(bit: u8, classes: &Plane<u8>) -> Result<Raster> {
    /// The lowest bit of each byte.
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    /// A product with it has those eight bits side by side in its top byte, and nothing carries.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut raster = RasterBuilder::new(classes.width());
    for row in 0..classes.height() {
        let (eights, rest) = classes.row(row).as_chunks();
        raster.push_chunks(eights.len(), 8, |at| {
            (u64::from_le_bytes(eights[at]) >> bit.trailing_zeros() & LOW_BITS).wrapping_mul(GATHER)
                >> 56
        });
        for class in rest {
            raster.push_cell(class & bit != 0);
        }
        raster.end_row()?;
    }
    Ok(raster.finish())
}
