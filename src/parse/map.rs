//! What a robot's map or a raster says besides its walls, and why a point of it won't do as an end.

use std::path::{Path, PathBuf};

use super::{Diagnostic, OptionName, ReadErrorKind, ReadOptions, Reading, Result, Setting};
use crate::base::Point;
use crate::maze::{End, Georeference, Grid, Raster};

const NEAREST: &str = "the nearest that would do is";

/// What to make of the cells that a robot has not seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unknown {
    /// No path enters them.
    #[default]
    Wall,
    /// They are as good as free.
    Open,
}

#[derive(Debug, Default)]
pub struct MapFacts {
    pub georeference: Option<Georeference>,
    /// If it is a robot's map, its unknown cells are the open ones of this.
    pub unknown: Option<Raster>,
    pub picture_file: Option<PathBuf>,
}

impl Reading {
    /// The least X and Y of a map in its own frame, and the greatest.
    pub fn bounds(&self) -> Option<[[f64; 2]; 2]> {
        self.georeference().map(|it| it.bounds())
    }

    /// Its [`bounds`](Self::bounds) in words.
    pub fn extent(&self) -> Option<String> {
        self.georeference().map(|it| it.extent())
    }

    /// How many cells of a robot's map are unknown.
    pub fn unknown_count(&self) -> Option<usize> {
        Some(self.map.as_ref()?.unknown.as_ref()?.open().count_ones())
    }

    /// The picture that a map's YAML file names, and that was read with it.
    pub fn picture_file(&self) -> Option<&Path> {
        self.map.as_ref()?.picture_file.as_deref()
    }

    pub(crate) fn georeference(&self) -> Option<Georeference> {
        self.map.as_ref()?.georeference
    }

    /// Puts the notation into the map's frame, if `options` ask for metres.
    pub(super) fn fit_metres(&mut self, options: &ReadOptions) -> Result<()> {
        let metres = [OptionName::Metres.alone()];
        if options.notation.metres.is_none() {
            let error =
                Diagnostic::bad_options("a point of a grid is whole numbers from 0, such as 3,4");
            let is_cell = options.ends_in_metres.is_empty();
            let error = error.remedy("if it is in the frame of a map, say so", metres);
            return if is_cell { Ok(()) } else { Err(error) };
        }
        let Some(georeference) = self.georeference() else {
            let why = "only a map's YAML file, or an Esri grid with a corner, says where cells lie";
            return Err(Diagnostic::bad_options(why).remedy("leave out that option", metres));
        };
        if georeference.side().is_none() {
            let note =
                "the cells are oblong: a distance is true, but the search takes them for square";
            self.notes.push(Diagnostic::new(note));
        }
        self.notation.metres = Some(georeference);
        Ok(())
    }

    /// As [`misplaced`](Self::misplaced), in one line, for an end that no option has given.
    pub(crate) fn misplaced_in_query(&self, end: End, point: Point) -> String {
        let Diagnostic { message, hints, .. } = self.misplaced(end, point, &self.grid);
        let mut settings = hints.iter().flat_map(|hint| &hint.settings);
        match settings.find(|it| matches!(it.name, OptionName::Start | OptionName::Goal)) {
            Some(Setting { value: Some(nearest), .. }) => format!("{message}; {NEAREST} {nearest}"),
            _ => message,
        }
    }

    /// Says why `point` is not open in `cleared`, the grid under its clearance, and which is the
    /// nearest that is.
    pub(crate) fn misplaced(&self, end: End, point: Point, cleared: &Grid) -> Diagnostic {
        let (name, option) = if end == End::Start {
            ("start", OptionName::Start)
        } else {
            ("goal", OptionName::Goal)
        };
        let (notation, shown) = (self.notation, self.notation.show(point));
        let refusal = |why: String| Diagnostic::new(why).of(ReadErrorKind::Ends);
        if !cleared.contains(point) {
            let range = format!("whose points run {}", notation.range(cleared.last_point()));
            let covers = self.extent().map(|extent| format!("which covers {extent}"));
            return match (notation.metres, covers) {
                (Some(_), Some(covers)) => {
                    refusal(format!("the {name} is outside the map, {covers}"))
                }
                (_, None) => refusal(format!("the {name} {shown} is outside the map, {range}")),
                (_, Some(covers)) => {
                    refusal(format!("the {name} {shown} is outside the map, {range}, and {covers}"))
                        .remedy("for points in that frame, say so", [OptionName::Metres.alone()])
                }
            };
        }
        let unknown = self.map.as_ref().and_then(|it| it.unknown.as_ref());
        let refusal = |what| refusal(format!("the {name} {shown} is {what}"));
        let error = match unknown {
            _ if self.before_clearance.as_deref().unwrap_or(&self.grid).is_open(point) => {
                refusal("too near a wall").remedy("allow less", [OptionName::Clearance.set_to("R")])
            }
            Some(unknown) if unknown.is_open(point) => refusal("in an unknown cell")
                .remedy("if those may be crossed, say so", [OptionName::Unknown.set_to("open")]),
            Some(_) => refusal("in an occupied cell"),
            None => refusal("a wall"),
        };
        let nearest =
            cleared.nearest_open_anywhere(point).map(|it| option.set_to(notation.show(it)));
        nearest.into_iter().fold(error, |error, it| error.remedy(NEAREST, [it]))
    }
}
