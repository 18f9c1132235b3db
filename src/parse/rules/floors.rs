//! Stacks the floors of a maze in one grid, with a row of wall between each and the next.

use crate::base::Point;
use crate::maze::{Floors, Grid, KnownEnds, Raster, Weights, limits};
use crate::parse::symbols::Sightings;
use crate::parse::{Clues, Diagnostic, Place, Reading, Result};

/// The floors are the cases of `whole`, or else the layers of its one grid.
pub fn stack(mut whole: Reading) -> Result<(Reading, Floors)> {
    let cases =
        std::mem::take(&mut whole.cases).into_iter().map(|it| it.map_err(|it| it.diagnostic));
    let mut pieces = cases.collect::<Result<Vec<_>>>()?;
    if pieces.is_empty() {
        pieces.push(whole);
    }
    let (first, layers) = (&pieces[0], pieces[0].clues.layers.max(1));
    let size = |it: &Reading| (it.grid.rows(), it.grid.cols(), it.grid.units());
    if let Some(at) = pieces.iter().position(|it| size(it) != size(first)) {
        let ((rows, cols, _), (odd_rows, odd_cols, _)) = (size(first), size(&pieces[at]));
        return Err(Diagnostic::new(format!(
            "the floors differ in size: the first has {rows} rows of {cols}, but number {} has {odd_rows} of {odd_cols}",
            at + 1
        )));
    }
    let floors = Floors { count: pieces.len() * layers, rows: first.grid.rows() / layers };
    let (rows, cols) = (floors.count * floors.pitch() - 1, first.grid.cols());
    // Gives the piece and the point in it for a point of the stack, where a floor has `height` rows.
    let source = |point: Point, height: usize| {
        let (floor, row) = (point.row / (height + 1), point.row % (height + 1));
        (row < height).then(|| {
            (&pieces[floor / layers], Point::new(floor % layers * height + row, point.col))
        })
    };
    let (height, width) = (first.grid.raster().height() / layers, first.grid.raster().width());
    limits::check_size(floors.count * (height + 1), width)?;
    let raster = Raster::from_fn(floors.count * (height + 1) - 1, width, |point| {
        source(point, height).is_some_and(|(piece, at)| piece.grid.raster().is_open(at))
    });
    let grid = Grid::new(raster, first.grid.units()).with_default_rules(first.grid.default_rules());
    let mut stacked = Reading::new(grid, first.form);
    if first.weights.is_some() {
        let weight = |point| {
            let (piece, at) = source(point, floors.rows).filter(|it| it.0.grid.is_open(it.1))?;
            Some(piece.weights.as_ref()?.of(at))
        };
        stacked.weights = Some(Weights::from_fn(rows, cols, weight)?.1.into());
    }
    stacked.clues.absent.clone_from(&first.clues.absent);
    for (number, piece) in pieces.into_iter().enumerate() {
        let lifted = |Point { row, col }| {
            floors.join(number * layers + row / floors.rows, Point::new(row % floors.rows, col))
        };
        for layer in piece.clues.heights.chunks(floors.rows * cols) {
            stacked.clues.heights.extend(layer.iter().chain(std::iter::repeat_n(&f64::NAN, cols)));
        }
        stacked.take_marks(piece, lifted);
    }
    stacked.clues.shown = KnownEnds::new(Some(Point::default()), vec![stacked.grid.last_point()]);
    Ok((stacked, floors))
}

impl Reading {
    fn take_marks(&mut self, piece: Self, lifted: impl Fn(Point) -> Point) {
        let Clues { signs, second_start, .. } = piece.clues;
        for start in piece.ends.start.into_iter().chain(piece.other_starts) {
            self.add_start(lifted(start), second_start.map_or(Place::START, |it| it.0));
        }
        self.ends.goals.extend(piece.ends.goals.into_iter().map(&lifted));
        for Sightings { symbol, first, points } in signs {
            Sightings::of(&mut self.clues.signs, symbol, || first)
                .extend(points.into_iter().map(&lifted));
        }
        self.no_ends = self.no_ends.take().or(piece.no_ends);
        self.notes.extend(piece.notes);
        self.doubts.extend(piece.doubts);
    }
}
