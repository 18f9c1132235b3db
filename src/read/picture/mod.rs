//! Reads a picture of a maze, as whole cells if it has them and otherwise by tracing.

mod blank;
mod cells;
mod decode;
pub mod levels;
mod marks;
mod mask;
pub mod occupancy;
mod own;
mod palette;
mod png;
mod route;
pub mod svg;
mod tones;
mod trace;

use std::sync::Arc;

use super::MIDDLE_GREY;
use cells::{CellFit, Shade};
pub use decode::{decode, format_of, unreadable};
use decode::{decode_unless_blank, form_of};
use image::ImageFormat;
pub use marks::ColourMarks;
use occupancy::{GreyScale, MapTones, map_tones};
use palette::Palette;
use png::Recorded;
use trace::Worksheet;
pub use trace::{Candidate, Clue, Footing, Ground};

use crate::base::{Plane, Point, Rgb, luma};
use crate::maze::{
    Directions, EndsPolicy, KnownEnds, MapFacts, Original, Picture, Placement, Raster, openings,
};
use crate::read::{Diagnostic, Form, Parsed, ReadOptions, Result, Setting};

pub fn read(bytes: &[u8], format: ImageFormat, options: &ReadOptions) -> Result<Parsed> {
    let form = form_of(format);
    if options.map.unknown.is_some() && tones_of_map(&decode(bytes, format)?, options).is_some() {
        return read_bare_map(bytes, format, options);
    }
    let two_tone = if form == Form::Png { png::read(bytes, options)? } else { None };
    let is_measured = options.picture.cell_size.is_none();
    let has_points_in_cells =
        !options.counts_pixels() && options.ends.cells().missing().count() < 2;
    let (open, photo) = match two_tone {
        Some(png::TwoTone { open, recorded: Some(recorded) }) if is_measured => {
            return read_own(&open, recorded, form, options);
        }
        Some(png::TwoTone { open, .. }) => (open, None),
        None => {
            let photo = decode_unless_blank(bytes, format, options)?;
            let measured = is_measured.then(|| own::measure(&photo)).flatten();
            // The lines of a worksheet may happen to lie on a fine grid, which is not its cells.
            let may_be_sheet = is_measured
                && !options.picture.names_shade()
                && measured.is_none_or(|it| !it.has_thin_walls);
            if let Some(sheet) = may_be_sheet.then(|| Worksheet::find(&photo)).flatten() {
                if has_points_in_cells {
                    return Err(no_whole_cells());
                }
                return route::read(vec![sheet.traced(photo, form)], options);
            }
            let recorded = measured.map(|it| it.recorded);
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
    let note = (!are_whole).then(no_whole_cells);
    if let Some(refusal) = note.as_ref().filter(|_| !has_points_in_cells || form == Form::Picture) {
        let photo = photo.map_or_else(|| decode(bytes, format), Ok)?;
        return match tones_of_map(&photo, options) {
            Some(MapTones::AllKnown | MapTones::WithUnknown) => {
                drop(photo);
                read_bare_map(bytes, format, options)
            }
            _ if has_points_in_cells => Err(refusal.clone()),
            _ if photo.width().min(photo.height()) <= cells::TOO_FEW_TO_TRACE => Err(too_small()),
            _ => route::read(trace::trace(photo, form, options)?, options),
        };
    }
    let is_walled = 2 * cells.grid.walls_on_border().0 > cells.grid.walls_on_border().1;
    // Whoever gives a threshold or a cell size has said how the pixels are to be taken.
    if let Some(photo) =
        photo.as_ref().filter(|_| options.picture.threshold.is_none() && is_measured)
    {
        check_tones(photo, is_walled, options)?;
    }
    let original =
        photo.map_or_else(|| Original::Encoded(bytes.into()), |it| Original::Decoded(it.into()));
    let mut parsed = reading_of(cells, marks, original, form, options);
    parsed.notes.extend(note);
    Ok(parsed)
}

fn too_small() -> Diagnostic {
    Diagnostic::new(
        "this picture is too small to trace, and its pixels are not clearly wall or floor",
    )
    .hint("if each pixel is a cell, say so: --cell-size 1 --threshold 128")
}

fn no_whole_cells() -> Diagnostic {
    Diagnostic::bad_options("this picture has no whole cells to count the given ends in")
        .hint("give them as X,Y in pixels, and it will be traced: --pixels")
}

pub fn read_svg(bytes: &[u8], options: &ReadOptions) -> Result<Parsed> {
    let svg::Drawn { photo, zoom } = svg::draw(bytes)?;
    let mut options = options.clone();
    if options.counts_pixels() {
        options.ends.magnify(zoom);
    }
    options.picture.cell_size =
        options.picture.cell_size.and_then(|it| it.get().checked_mul(zoom)?.try_into().ok());
    options.picture.zoom = Some(zoom);
    // A PPM is only a header before the pixels.
    let header = format!("P6 {} {} 255\n", photo.width(), photo.height());
    let file = [header.as_bytes(), photo.values().as_flattened()].concat();
    drop(photo);
    read(&file, ImageFormat::Pnm, &options)
}

/// Refuses a picture of cells in which it is not clear which tones are wall.
fn check_tones(photo: &Plane<Rgb>, is_walled: bool, options: &ReadOptions) -> Result<()> {
    if tones_of_map(photo, options) == Some(MapTones::WithUnknown) {
        let cause = Diagnostic::new("this may be a robot's map, whose grey is unknown ground");
        return Err(cause.between([Setting::UnknownIsWall, Setting::Threshold(MIDDLE_GREY)]));
    }
    let may_be_plot = !is_walled && !options.picture.is_inverted;
    let objection =
        tones::third_tone(photo).or_else(|| tones::false_colour(photo).filter(|_| may_be_plot));
    objection.map_or(Ok(()), Err)
}

/// `None` also if `options` say how its tones or its cells are to be read.
fn tones_of_map(photo: &Plane<Rgb>, options: &ReadOptions) -> Option<MapTones> {
    let is_told = options.picture.threshold.is_some()
        || options.picture.is_inverted
        || options.picture.cell_size.is_some();
    if is_told { None } else { map_tones(photo) }
}

fn read_bare_map(bytes: &[u8], format: ImageFormat, options: &ReadOptions) -> Result<Parsed> {
    let (mut parsed, unknown) = occupancy::read(bytes.into(), format, GreyScale::USUAL, options)?;
    let frame = Err("only a map's YAML file says where its cells lie");
    parsed.layout.map = Some(MapFacts { frame, unknown: Some(unknown), picture_file: None }.into());
    if options.map.unknown.is_none() {
        parsed.inferred = Setting::UnknownIsWall.into();
    }
    let note = Diagnostic::new("read as a robot's map: black is occupied, and grey is unknown");
    parsed.notes.push(note.hint("name its YAML file instead, for its thresholds and its metres"));
    Ok(parsed)
}

fn read_own(
    open: &Raster,
    Recorded { scale, inset }: Recorded,
    form: Form,
    options: &ReadOptions,
) -> Result<Parsed> {
    if inset.is_some() && options.picture.names_shade() {
        let why = "this is a drawing of mazer's own, which takes no --threshold or --invert";
        return Err(Diagnostic::bad_options(why));
    }
    let cells = if let Some([margin, rows, cols]) = inset {
        let placement =
            Placement { origin: Point::new(margin * scale, margin * scale), pitch: scale };
        let middles = Raster::from_fn(rows, cols, |cell| open.is_open(placement.middle(cell)));
        CellFit { placement, ..CellFit::of_size(&middles, 1, false)? }
    } else {
        CellFit::of_size(open, scale, false)?
    };
    let original = Original::Own { scale, is_figure: inset.is_some() };
    Ok(reading_of(cells, None, original, form, options))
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
    let may_trim = !options.keeps_margins();
    let fit = |open: &Raster| match options.picture.cell_size {
        Some(size) => CellFit::of_size(open, size.get(), may_trim),
        None => Ok(CellFit::measured(open, may_trim)),
    };
    let is_two_tone = photo.is_none_or(tones::is_two_tone);
    let are_whole =
        |cells: &CellFit| options.picture.cell_size.is_some() || cells.are_whole(is_two_tone);
    let plain = fit(&open)?;
    if options.picture.cell_size.is_none()
        && !options.picture.is_inverted
        && is_two_tone
        && let Some(cells) = CellFit::light_lines(&open)
    {
        return Ok((cells, None, true));
    }
    let marks = photo.filter(|_| is_two_tone || are_whole(&plain)).and_then(|photo| {
        let palette = Palette::of(photo, |it| Some(!open.is_open(it)))?;
        Some(ColourMarks::find(photo, palette, marks::VIVID, 1..=photo.whole().extent() / 3 + 1))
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
    let are_whole =
        are_whole(&marked) && (are_marks_in_cells || options.picture.cell_size.is_some());
    Ok((marked, Some(pair).filter(|_| are_marks_in_cells), are_whole))
}

fn reading_of(
    cells: CellFit,
    marks: Option<[Point; 2]>,
    original: Original,
    form: Form,
    options: &ReadOptions,
) -> Parsed {
    let CellFit { grid, placement, corridor, is_trimmed } = cells;
    let is_foreign = !matches!(original, Original::Own { .. });
    let picture = Picture {
        original,
        placement,
        corridor: corridor as f32,
        trace: None,
        is_map: false,
        zoom: options.picture.zoom,
    };
    let trimmed = if is_trimmed { Directions::STRAIGHT } else { Directions::default() };
    let mut found = Parsed { trimmed, ..Parsed::new(grid, form) };
    // Two marks side by side are a player and its last step, unless there is no room for more.
    let are_apart =
        |[a, b]: &[Point; 2]| a.squared_distance(*b) > 2 || found.grid().open_count() < 8;
    if let Some([start, goal]) =
        marks.map(|pair| pair.map(|pixel| placement.cell(pixel))).filter(are_apart)
    {
        found.ends.shown = KnownEnds::new(Some(start), vec![goal]);
    } else if let Some(room) = cells::central_room(found.grid()).filter(|_| is_foreign) {
        match openings(found.grid(), &KnownEnds::default())[..] {
            [gap] => found.ends.shown = KnownEnds::new(Some(gap), vec![room]),
            [_, _] => {}
            _ => {
                found.layout.policy =
                    EndsPolicy::Never("it has a central room, but not just one way in");
            }
        }
    }
    if options.counts_pixels() {
        let last = found.grid().last_point();
        let top_left = placement.origin;
        // A pixel of the margin is nearest to the edge of the grid.
        let inside = |it: Point| Point::new(it.row.max(top_left.row), it.col.max(top_left.col));
        let is_near =
            |it: Point| it.gap(inside(it)).0.max(it.gap(inside(it)).1) <= 2 * placement.pitch;
        let snap = |pixel: Point| {
            let cell = placement.cell(if is_near(pixel) { inside(pixel) } else { pixel });
            Some(
                found
                    .grid()
                    .nearest_open(cell, picture.reach())
                    .unwrap_or(Point::new(cell.row.min(last.row + 1), cell.col.min(last.col + 1))),
            )
        };
        found.ends.given = Some(options.ends.cells().filter_map(snap));
    } else if is_trimmed
        && placement.origin != Point::default()
        && options.ends.cells().missing().count() < 2
    {
        let Point { row, col } = placement.origin;
        let note = Diagnostic::new(format!(
            "points count from the maze's corner, at the pixel {col},{row}"
        ));
        found.notes.push(
            note.hint("to count the picture's own X,Y, say so: --pixels")
                .hint("or keep the margin: --no-trim"),
        );
    }
    found.layout.picture = Some(Arc::new(picture));
    found
}
