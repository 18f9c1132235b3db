//! Reads a picture of a maze, as whole cells if it has them and otherwise by tracing.

mod blank;
mod cells;
mod decode;
mod levels;
mod marks;
pub mod occupancy;
mod own;
mod png;
mod tones;
mod trace;

use std::sync::Arc;

use cells::{CellFit, Shade};
use decode::decode_unless_blank;
pub use decode::{decode, format_of, unreadable};
use image::ImageFormat;
pub use marks::ColourMarks;
use marks::usual_colour;
use occupancy::{MapTones, map_tones};
use png::Recorded;
pub use trace::{Candidate, Clue, Footing, Ground, Tracing};

use crate::base::{Plane, Point, Rgb, luma};
use crate::maze::{EndsPolicy, KnownEnds, Original, Picture, Placement, Raster, openings};
use crate::parse::{Diagnostic, Doubt, Form, GreyScale, OptionName, ReadOptions, Reading, Result};

pub enum Pictured {
    /// It has whole cells or rooms.
    Cells(Box<Reading>),
    /// It has none, and the way between its ends is still to be tested.
    Traced(Box<Tracing>),
}

pub fn read(bytes: &[u8], format: ImageFormat, options: &ReadOptions) -> Result<Pictured> {
    let form = if format == ImageFormat::Png { Form::Png } else { Form::Picture };
    if options.has_weights || options.rules.climb.is_some() {
        return Ok(Pictured::Cells(levels::read(bytes, format, form, options)?.into()));
    } else if options.unknown.is_some() && tones_of_map(&decode(bytes, format)?, options).is_some()
    {
        return read_bare_map(bytes, format, options);
    }
    let two_tone = if form == Form::Png { png::read(bytes, options)? } else { None };
    let is_measured = options.cell_size.is_none();
    let (open, photo) = match two_tone {
        Some(png::TwoTone { open, recorded: Some(recorded) }) if is_measured => {
            return read_own(&open, recorded, form, options);
        }
        Some(png::TwoTone { open, .. }) => (open, None),
        None => {
            let photo = decode_unless_blank(bytes, format, options)?;
            let recorded = is_measured.then(|| own::measure(&photo)).flatten();
            let shade = if recorded.is_some_and(|it| it.inset.is_some()) {
                Shade::OF_FIGURES
            } else {
                Shade::of(options)
            };
            let open =
                Raster::from_fn(photo.height(), photo.width(), |it| shade.is_open(luma(photo[it])));
            if let Some(recorded) = recorded {
                return read_own(&open, recorded, form, options);
            }
            (open, Some(photo))
        }
    };
    let (cells, marks, are_whole) = measure(open, photo.as_ref(), options)?;
    let has_points_in_cells = !options.in_pixels && options.ends.missing().count() < 2;
    let note = (!are_whole).then(|| {
        Diagnostic::bad_options("this picture has no whole cells to count the given ends in")
            .remedy(
                "give them as X,Y in pixels, and it will be traced",
                [OptionName::Pixels.alone()],
            )
    });
    if let Some(refusal) = note.as_ref().filter(|_| !has_points_in_cells || form == Form::Picture) {
        let photo = photo.map_or_else(|| decode(bytes, format), Ok)?;
        return match tones_of_map(&photo, options) {
            Some(MapTones::AllKnown | MapTones::WithUnknown) => {
                drop(photo);
                read_bare_map(bytes, format, options)
            }
            _ if has_points_in_cells => Err(refusal.clone()),
            _ => Ok(Pictured::Traced(trace::trace(photo, form, options)?.into())),
        };
    }
    let is_walled = 2 * cells.grid.walls_on_border().0 > cells.grid.walls_on_border().1;
    let doubt = photo.as_ref().filter(|_| options.threshold.is_none()).and_then(|photo| {
        let cause = || Diagnostic::new("this may be a robot's map, whose grey is unknown ground");
        (tones_of_map(photo, options) == Some(MapTones::WithUnknown))
            .then(|| Doubt::new(cause(), [OptionName::Unknown.set_to("wall")]))
            .or_else(|| tones::third_tone(photo))
            .or_else(|| tones::false_colour(photo, options).filter(|_| !is_walled))
    });
    let original = photo.map_or_else(|| Original::Encoded(bytes.into()), Original::Decoded);
    let mut reading = reading_of(cells, marks, original, form, options);
    reading.notes.extend(note);
    reading.doubts.extend(doubt);
    Ok(Pictured::Cells(reading.into()))
}

/// `None` also if `options` say how its tones or its cells are to be read.
fn tones_of_map(photo: &Plane<Rgb>, options: &ReadOptions) -> Option<MapTones> {
    let is_told = options.threshold.is_some() || options.is_inverted || options.cell_size.is_some();
    if is_told { None } else { map_tones(photo) }
}

fn read_bare_map(bytes: &[u8], format: ImageFormat, options: &ReadOptions) -> Result<Pictured> {
    let (mut found, facts) = occupancy::read(bytes.into(), format, GreyScale::USUAL, options)?;
    let note = Diagnostic::new("read as a robot's map: black is occupied, and grey is unknown");
    found.notes.push(note.hint("name its YAML file instead, for its thresholds and its metres"));
    Ok(Pictured::Cells(Reading { map: Some(facts.into()), ..found }.into()))
}

/// The picture of a map or a raster, whose pixels are its cells.
fn map_picture(bytes: Vec<u8>) -> Arc<Picture> {
    let (original, placement) = (Original::Encoded(bytes), Placement::A_PIXEL_A_CELL);
    Arc::new(Picture { original, placement, corridor: 1.0, trace: None, is_map: true })
}

fn read_own(
    open: &Raster,
    Recorded { scale, inset }: Recorded,
    form: Form,
    options: &ReadOptions,
) -> Result<Pictured> {
    let cells = if let Some([margin, rows, cols]) = inset {
        let placement =
            Placement { origin: Point::new(margin * scale, margin * scale), pitch: scale };
        let middles = Raster::from_fn(rows, cols, |cell| open.is_open(placement.middle(cell)));
        CellFit { placement, ..CellFit::of_size(&middles, 1, false)? }
    } else {
        CellFit::of_size(open, scale, false)?
    };
    let original = Original::Own { scale, is_figure: inset.is_some() };
    Ok(Pictured::Cells(reading_of(cells, None, original, form, options).into()))
}

/// The colours of an [`Original::Encoded`].
pub fn decode_again(bytes: &[u8]) -> Result<Plane<Rgb>> {
    decode(bytes, format_of(bytes, false).expect("it has been read"))
}

/// The cells that fit best, the pixels of any two marks, and whether the cells are whole.
fn measure(
    mut open: Raster,
    photo: Option<&Plane<Rgb>>,
    options: &ReadOptions,
) -> Result<(CellFit, Option<[Point; 2]>, bool)> {
    let may_trim = !options.keeps_margins;
    let fit = |open: &Raster| match options.cell_size {
        Some(size) => CellFit::of_size(open, size.get(), may_trim),
        None => Ok(CellFit::measured(open, may_trim)),
    };
    let is_two_tone = photo.is_none_or(tones::is_two_tone);
    let are_whole = |cells: &CellFit| options.cell_size.is_some() || cells.are_whole(is_two_tone);
    let plain = fit(&open)?;
    if options.cell_size.is_none()
        && !options.is_inverted
        && is_two_tone
        && let Some(cells) = CellFit::light_lines(&open)
    {
        return Ok((cells, None, true));
    }
    let marks = photo.filter(|_| is_two_tone || are_whole(&plain)).and_then(|photo| {
        let [wall, ground] =
            [false, true].map(|is_open| usual_colour(photo, |it| open.is_open(it) == is_open));
        Some(ColourMarks::find(
            photo,
            [wall?, ground?],
            marks::VIVID,
            1..=photo.whole().extent() / 3 + 1,
        ))
    });
    let Some((pair, marks)) =
        marks.filter(ColourMarks::are_all_spots).and_then(|marks| Some((marks.pair()?, marks)))
    else {
        let are_whole = are_whole(&plain);
        return Ok((plain, None, are_whole));
    };
    marks.pixels().for_each(|pixel| open.set(pixel, true));
    let marked = fit(&open)?;
    let are_marks_in_cells = pair.iter().all(|&it| marked.grid.is_open(marked.placement.cell(it)));
    let are_whole = are_whole(&marked) && (are_marks_in_cells || options.cell_size.is_some());
    Ok((marked, Some(pair).filter(|_| are_marks_in_cells), are_whole))
}

fn reading_of(
    cells: CellFit,
    marks: Option<[Point; 2]>,
    original: Original,
    form: Form,
    options: &ReadOptions,
) -> Reading {
    let CellFit { grid, placement, corridor, is_trimmed } = cells;
    let is_foreign = !matches!(original, Original::Own { .. });
    let picture =
        Picture { original, placement, corridor: corridor as f32, trace: None, is_map: false };
    let mut found = Reading { is_trimmed, ..Reading::new(grid, form) };
    // Two marks side by side are a player and its last step, unless there is no room for more.
    let are_apart = |[a, b]: &[Point; 2]| a.squared_distance(*b) > 2 || found.grid.open_count() < 8;
    if let Some([start, goal]) =
        marks.map(|pair| pair.map(|pixel| placement.cell(pixel))).filter(are_apart)
    {
        found.clues.shown = KnownEnds::new(Some(start), vec![goal]);
    } else if let Some(room) = cells::central_room(&found.grid).filter(|_| is_foreign) {
        match openings(&found.grid, &KnownEnds::default())[..] {
            [gap] => found.clues.shown = KnownEnds::new(Some(gap), vec![room]),
            [_, _] => {}
            _ => {
                found.clues.policy =
                    EndsPolicy::Never("it has a central room, but not just one way in");
            }
        }
    }
    if options.in_pixels {
        let (last, top_left) = (found.grid.last_point(), placement.origin);
        // A pixel of the margin is nearest to the edge of the grid.
        let inside = |it: Point| Point::new(it.row.max(top_left.row), it.col.max(top_left.col));
        let is_near =
            |it: Point| it.gap(inside(it)).0.max(it.gap(inside(it)).1) <= 2 * placement.pitch;
        let snap = |pixel: Point| {
            let cell = placement.cell(if is_near(pixel) { inside(pixel) } else { pixel });
            Some(
                found
                    .grid
                    .nearest_open(cell, picture.reach())
                    .unwrap_or(Point::new(cell.row.min(last.row + 1), cell.col.min(last.col + 1))),
            )
        };
        found.clues.given = Some(options.ends.filter_map(snap));
    } else if is_trimmed
        && placement.origin != Point::default()
        && options.ends.missing().count() < 2
    {
        let Point { row, col } = placement.origin;
        let note = Diagnostic::new(format!(
            "points count from the maze's corner, at the pixel {col},{row}"
        ));
        found.notes.push(
            note.remedy("to count the picture's own X,Y, say so", [OptionName::Pixels.alone()])
                .remedy("or keep the margin", [OptionName::NoTrim.alone()]),
        );
    }
    Reading { picture: Some(Arc::new(picture)), ..found }
}
