//! Turns a query into its line of output, and checks it against a published cost.

use std::io::Write;

use crate::base::SmallPoint;
use crate::cli::console::Status;
use crate::maze::{EndsError, Grid, KnownEnds, Length, Notation, Weights};
use crate::parse::{Diagnostic, Place, Query};
use crate::render::Summary;
use crate::route::Router;
use crate::solve::{Amount, CostOptions, Method, PricedTask};

/// Those to some queries in a row, waiting to be printed.
#[derive(Default)]
pub struct Answers {
    pub text: Vec<u8>,
    pub count: usize,
    pub status: Status,
    pub complaints: Vec<(Status, Diagnostic)>,
}

/// How answers are written and checked.
pub struct Form<'a> {
    pub prefix: String,
    pub waypoints: Option<Notation>,
    pub notation: Notation,
    /// If queries are pixels: the grid, and how far an end may move to find an open cell.
    pub snap: Option<(&'a Grid, usize)>,
    pub checks_costs: bool,
    pub pricing: Option<Pricing<'a>>,
    pub shows_cost: bool,
}

/// What answers queries in place of the router, which only counts steps.
pub struct Pricing<'a> {
    pub grid: &'a Grid,
    pub weights: Option<&'a Weights>,
    pub options: CostOptions,
}

/// What a priced search adds to a length.
type Priced = Option<(Amount, Vec<SmallPoint>)>;

impl Form<'_> {
    pub fn answer(
        &self,
        router: &mut Router,
        query: &Result<Query, Diagnostic>,
        answers: &mut Answers,
    ) {
        let Answers { text, count, status, complaints } = answers;
        let mut priced = None;
        let found = query.as_ref().map_err(Diagnostic::clone).and_then(|query| {
            let length = self.find(router, query, &mut priced)?;
            complaints.extend(self.disagreement(query, length).map(|why| (Status::No, why)));
            Ok(length)
        });
        let summary = found.as_ref().map_or(Summary::Error, |&length| Summary::of(length));
        match found {
            Ok(Some(_)) => {}
            Ok(None) => *status = Status::No,
            Err(error) => complaints.push((Status::Error, error)),
        }
        write!(text, "{}{summary}", self.prefix).expect("a Vec takes any write");
        match (&self.waypoints, summary) {
            (Some(waypoints), Summary::Solved(_)) => {
                text.push(b'\t');
                let turns = priced.as_ref().map_or(router.waypoints(), |(_, turns)| turns);
                crate::render::waypoints::write(turns, *waypoints, text);
                text.pop();
            }
            (Some(_), _) => text.extend_from_slice(b"\t-"),
            (None, _) => {}
        }
        if self.shows_cost {
            text.push(b'\t');
            text.extend(priced.map_or("-".into(), |(cost, _)| cost.to_string()).bytes());
        }
        text.push(b'\n');
        *count += 1;
    }

    fn find(
        &self,
        router: &mut Router,
        query: &Query,
        priced: &mut Priced,
    ) -> Result<Option<Length>, Diagnostic> {
        let snap =
            |end| self.snap.and_then(|(grid, reach)| grid.nearest_open(end, reach)).unwrap_or(end);
        let (from, to) = (snap(query.from), snap(query.to));
        let misplaced = |error: EndsError| {
            let notation = if query.published.is_some() { Notation::XY } else { self.notation };
            Diagnostic::at(Place::line(query.line), error.describe(notation))
        };
        let Some(Pricing { grid, weights, options }) = &self.pricing else {
            return router.find(from, to, self.waypoints.is_some()).map_err(misplaced);
        };
        KnownEnds::new(Some(from), vec![to]).check(grid).map_err(misplaced)?;
        let refuse = |error| Diagnostic::at(Place::line(query.line), error);
        let task = PricedTask::new((grid, *weights), from, &[to], options).map_err(refuse)?;
        let path = task.solve(Method::Fastest, &|_, _| {}).map_err(refuse)?.path;
        *priced = path
            .as_ref()
            .map(|path| (task.prices.of_path(path), path.waypoints().map(Into::into).collect()));
        Ok(path.map(|path| path.length()))
    }

    fn disagreement(&self, query: &Query, found: Option<Length>) -> Option<Diagnostic> {
        let published = query.published.filter(|_| self.checks_costs)?;
        // Published costs are rounded, to two decimals or to six digits.
        let tolerance = (published.abs() / 100_000.0).max(0.01);
        let ours = match found {
            Some(length) if (length.distance() - published).abs() <= tolerance => return None,
            Some(length) => format!("the distance is {length}"),
            // That is how the benchmarks write that there is none.
            None if published == 0.0 => return None,
            None => "there is no path".into(),
        };
        let message = format!("{ours}, but the published cost is {published}");
        Some(Diagnostic::at(Place::line(query.line), message))
    }
}
