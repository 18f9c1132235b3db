//! Makes a reading of a traced picture: settles its ends, and opens the surest way between them.

use std::sync::Arc;

use super::surest_way;
use crate::base::{Plane, Point};
use crate::maze::{
    EndsPolicy, Grid, KnownEnds, Original, Picture, Placement, Raster, Trace, Units,
};
use crate::parse::{
    Clues, Diagnostic, Need, OptionName, ReadErrorKind, ReadOptions, Reading, Result,
};
use crate::picture::{ColourMarks, Footing, Ground, Tracing, find_ends};

pub fn read(tracing: Tracing, options: &ReadOptions) -> Result<Reading> {
    let Tracing { photo, form, has_light_walls, ground, marks, placement } = tracing;
    let settled = if options.need == Need::Walls {
        Settled::default()
    } else {
        settle_ends(&ground, &marks, placement, options)?
    };
    let open = settled
        .open
        .unwrap_or_else(|| ground.footing(&[]).map(|footing| footing <= Footing::Tight));

    let cols: Vec<usize> =
        (0..photo.width()).map(|col| placement.cell(Point::new(0, col)).col).collect();
    let mut line = (usize::MAX, &[][..]);
    let raster = Raster::from_fn(photo.height(), photo.width(), |pixel| {
        if line.0 != pixel.row {
            let row = placement.cell(pixel).row;
            line = (pixel.row, if row < open.height() { open.row(row) } else { &[] });
        }
        line.1.get(cols[pixel.col]) == Some(&true)
    });
    let walls =
        Plane::new(open.width(), open.whole().points().map(|it| ground.is_ink(it)).collect());
    let clearance = ground
        .clearance
        .zip(&ground.outline.inside, |it, is_inside| if is_inside { it } else { 0 });
    let corridor = ground.outline.corridor * placement.pitch as f32;
    let shade = if has_light_walls { "light" } else { "dark" };
    let trace = Some(Trace { placement, clearance, walls });
    let picture = Picture {
        original: Original::Decoded(photo),
        placement: Placement::A_PIXEL_A_CELL,
        corridor,
        trace,
    };
    Ok(Reading {
        clues: Clues {
            policy: EndsPolicy::Never("nothing in the picture shows it"),
            given: settled.given,
            shown: settled.assumed,
            ..Clues::default()
        },
        no_ends: settled.refusal,
        notes: vec![Diagnostic::new(format!(
            "traced the picture: {shade} walls, corridors about {corridor:.0} pixels wide"
        ))],
        picture: Some(Arc::new(picture)),
        ..Reading::new(Grid::new(raster, Units::Cells), form)
    })
}

/// In the picture's own pixels.
#[derive(Default)]
struct Settled {
    given: Option<KnownEnds>,
    assumed: KnownEnds,
    refusal: Option<Diagnostic>,
    /// What may be walked on, as the second look has it.
    open: Option<Plane<bool>>,
}

fn settle_ends(
    ground: &Ground,
    marks: &ColourMarks,
    placement: Placement,
    options: &ReadOptions,
) -> Result<Settled> {
    let show =
        |point: Point| format!("{1},{0}", placement.middle(point).row, placement.middle(point).col);
    let snap = |pixel: Point| {
        let Point { row, col } = pixel;
        let far =
            || Diagnostic::new(format!("no corridor of the maze is near the pixel {col},{row}"));
        ground.snap(placement.cell(pixel)).ok_or_else(|| far().of(ReadErrorKind::Tracing))
    };
    let mut start = options.ends.start.map(snap).transpose()?;
    let mut goals: Vec<Point> =
        options.ends.goals.iter().copied().map(snap).collect::<Result<_>>()?;
    let missing = options.ends.missing();
    let refuse = |why: &str, candidates: &[Point]| {
        let shown: Vec<String> = candidates.iter().take(8).map(|&it| show(it)).collect();
        let mut refusal = Diagnostic::new(why).of(ReadErrorKind::Tracing);
        let ends = [(missing.start, OptionName::Start), (missing.goal, OptionName::Goal)];
        let points = shown.iter().map(String::as_str).chain(["X,Y"; 2]);
        let ends = ends.iter().filter(|it| it.0).zip(points).map(|(end, at)| end.1.set_to(at));
        let pixels = (!options.in_pixels).then(|| OptionName::Pixels.alone());
        if missing.count() > 0 {
            let settings: Vec<_> = pixels.into_iter().chain(ends).collect();
            refusal = refusal.remedy("give the ends, for instance", settings);
        }
        if shown.len() > missing.count() {
            refusal = refusal.hint(&format!("the candidates are {}", shown.join(" ")));
        }
        let threshold = [OptionName::Threshold.set_to("N")];
        let refusal = Some(refusal.remedy("to change what is wall, set a threshold", threshold));
        Ok(Settled { refusal, ..Settled::default() })
    };
    if missing.count() > 0 {
        let known = start.or(goals.first().copied());
        let is_other = |end: &Point| known.is_none_or(|known| !ground.are_within(known, *end, 3.0));
        let found = find_ends(ground, marks)
            .map(|pair| pair.into_iter().filter(is_other).collect::<Vec<_>>());
        match found {
            Ok(ends) if ends.len() == missing.count() => {
                start.get_or_insert(ends[0]);
                goals.extend(ends.last().filter(|_| missing.goal));
            }
            Ok(ends) => return refuse("can't tell which is the other end", &ends),
            Err((why, candidates)) => {
                return refuse(&why, &candidates.into_iter().filter(is_other).collect::<Vec<_>>());
            }
        }
    }
    let start = start.expect("it was given or found");
    let mut open = match surest_way::open_pixels(ground, start, &goals, missing.count() > 0) {
        Ok(open) => open,
        Err(why) => return refuse(why, &[start, goals[0]][usize::from(!missing.start)..]),
    };
    for &end in goals.iter().chain([&start]) {
        open[end] = true;
    }
    // A given pixel that is open stays just where it is.
    let in_picture = |end: Point, given: Option<&Point>| {
        given.copied().filter(|&it| placement.cell(it) == end).unwrap_or(placement.middle(end))
    };
    let start = in_picture(start, options.ends.start.as_ref());
    let goals: Vec<Point> = goals
        .iter()
        .enumerate()
        .map(|(at, &it)| in_picture(it, options.ends.goals.get(at)))
        .collect();
    let only = |has_start: bool, has_goals: bool| {
        KnownEnds::new(
            Some(start).filter(|_| has_start),
            if has_goals { goals.clone() } else { Vec::new() },
        )
    };
    Ok(Settled {
        given: Some(only(!missing.start, !missing.goal)),
        assumed: only(missing.start, missing.goal),
        refusal: None,
        open: Some(open),
    })
}
