//! Reads the queries of `route`: four numbers a line, or a Moving AI `.scen` file.

use std::io::Read;

use super::{BLOCK, Diagnostic, Place, Reading, Result, Source};
use crate::base::Point;
use crate::maze::Notation;

pub struct Query {
    pub line: usize,
    pub from: Point,
    pub to: Point,
    /// The distance that a `.scen` file gives.
    pub published: Option<f64>,
}

/// The queries for a [`Dispatcher`](crate::Dispatcher): two points a line, or a Moving AI `.scen` file.
pub struct Queries<'a> {
    source: Source<'a>,
    notation: Notation,
    /// The map's width and height, as a `.scen` file states them.
    map_size: [usize; 2],
    /// Whether it is a `.scen` file, which the first line that is not blank tells.
    is_scen: Option<bool>,
    pub(crate) is_whole: bool,
}

brief_debug!(Queries<'_>);

impl<'a> Queries<'a> {
    /// Queries about `map`, in its notation. Each is answered before the next is waited for.
    pub fn new(input: impl Read + 'a, map: &Reading) -> Self {
        let (source, map_size) = (Source::new(input, BLOCK), [map.grid.cols(), map.grid.rows()]);
        Self { source, notation: map.notation, map_size, is_scen: None, is_whole: false }
    }

    /// Says that all of them are there already, as in a file, so that their number can choose the
    /// index.
    #[must_use]
    pub fn whole(self, is_whole: bool) -> Self {
        Self { is_whole, ..self }
    }

    /// Adds up to `most` queries, or for a bad line what is wrong with it, to `batch`. An error
    /// ends the whole file.
    pub(crate) fn read_batch(&mut self, batch: &mut Vec<Result<Query>>, most: usize) -> Result<()> {
        while batch.len() < most && (self.is_whole || batch.is_empty() || self.source.has_line()) {
            let Some((line, bytes)) = self.source.next_line()? else { break };
            let text = String::from_utf8_lossy(bytes);
            let text = text.trim();
            if text.is_empty() {
                continue;
            }
            let is_header = self.is_scen.is_none() && text.starts_with("version");
            let is_scen = *self.is_scen.get_or_insert(is_header);
            if is_header {
                continue;
            }
            let expected =
                |what: &str| Diagnostic::at(Place::line(line), format!("expected {what}"));
            batch.push(if is_scen {
                match scenario(text, line) {
                    Some((size, query)) if size == self.map_size => Ok(query),
                    Some((size, _)) => return Err(other_map(line, size, self.map_size)),
                    None => {
                        Err(expected("bucket, map, width, height, four coordinates and a cost"))
                    }
                }
            } else {
                let point = self.notation.placeholder();
                plain(text, line, self.notation)
                    .ok_or_else(|| expected(&format!("two points, as {point} {point}")))
            });
        }
        Ok(())
    }
}

fn plain(text: &str, line: usize, notation: Notation) -> Option<Query> {
    let mut words =
        text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let mut point =
        || Some(notation.point([words.next()?.parse().ok()?, words.next()?.parse().ok()?]));
    let (from, to) = (point()?, point()?);
    words.next().is_none().then_some(Query { line, from, to, published: None })
}

/// Reads a line of a `.scen` file from the right, since the map's name may hold spaces.
fn scenario(text: &str, line: usize) -> Option<([usize; 2], Query)> {
    let mut words = text.split_ascii_whitespace().rev();
    let published = words.next()?.parse().ok().filter(|cost: &f64| cost.is_finite())?;
    let mut point = || Some(Point::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?));
    let (to, from, size) = (point()?, point()?, point()?);
    words.nth(1)?;
    Some(([size.col, size.row], Query { line, from, to, published: Some(published) }))
}

fn other_map(line: usize, [width, height]: [usize; 2], [cols, rows]: [usize; 2]) -> Diagnostic {
    let message =
        format!("this is for a map {width} wide and {height} high, not {cols} and {rows}");
    Diagnostic::at(Place::line(line), message)
}
