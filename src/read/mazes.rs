//! The mazes of one file, read as they are asked for.

use super::formats::Cases;
use super::plain::{Parts, Request};
use super::reading::Content;
use super::{Diagnostic, ReadError, Reading, Result, Settings};

/// The mazes of one file, in order. Each is read when it is asked for, and may fail by itself. A
/// fault in the rest of the file is the last item.
#[derive(Debug)]
pub struct Mazes<'a> {
    remaining: Remaining<'a>,
    are_cases: bool,
    pub(super) inferred: Settings,
    pub(super) guessed: Settings,
}

#[derive(Debug)]
enum Remaining<'a> {
    One(Option<Box<Reading>>),
    /// `next` counts within the current batch.
    Cases {
        cases: Box<Cases<'a>>,
        next: usize,
        request: Box<Request>,
    },
    Read(std::vec::IntoIter<Result<Reading, ReadError>>),
}

impl<'a> Mazes<'a> {
    /// Whether the file was read as [cases](crate::ReadOptions::cases), even if it has only one.
    pub fn are_cases(&self) -> bool {
        self.are_cases
    }

    fn new(remaining: Remaining<'a>, request: &Request) -> Self {
        let inferred = Settings::default();
        let guessed = Settings::default();
        Self { remaining, are_cases: request.options.text.has_cases, inferred, guessed }
    }

    pub(super) fn one(reading: Reading, request: &Request) -> Self {
        Self::new(Remaining::One(Some(reading.into())), request)
    }

    pub(super) fn already_read(all: Vec<Result<Reading, ReadError>>, request: &Request) -> Self {
        Self::new(Remaining::Read(all.into_iter()), request)
    }

    /// Fails if no maze of the first batch can be read.
    pub(super) fn of(parts: Parts<'a>, request: &Request) -> Result<Self> {
        let cases = match parts {
            Parts::One(parsed) => return Ok(Self::one(request.finish(*parsed)?, request)),
            Parts::Several(cases) => cases,
            Parts::Variables(_) => unreachable!("a `Reader` reads each variable by itself"),
        };
        if let Err(first_fault) = read_case(&cases, 0, request)
            && (1..cases.count()).all(|index| read_case(&cases, index, request).is_err())
        {
            return Err(*first_fault.diagnostic);
        }
        Ok(Self::new(Remaining::Cases { cases, next: 0, request: request.clone().into() }, request))
    }

    /// The reading of a file that is one maze.
    pub(super) fn only(&self) -> Option<&Reading> {
        let Remaining::One(reading) = &self.remaining else { return None };
        reading.as_deref()
    }

    pub(super) fn lack_of_ends(&self) -> Option<&Diagnostic> {
        let Content::WithoutEnds { why, .. } = &self.only()?.content else { return None };
        Some(why.diagnostic())
    }

    pub(super) fn with_reason_for_no_ends(mut self, reason: ReadError) -> Self {
        if let Remaining::One(Some(reading)) = &mut self.remaining
            && let Content::WithoutEnds { why, .. } = &mut reading.content
        {
            *why = reason;
        }
        self
    }

    pub(super) fn into_only(mut self) -> Result<Reading, ReadError> {
        match (self.next(), self.next()) {
            (Some(only), None) => only,
            _ => Err(Diagnostic::bad_options("this file has several cases; use read_all").into()),
        }
    }
}

fn read_case(cases: &Cases, index: usize, request: &Request) -> Result<Reading, ReadError> {
    let reading = request.finish(request.parse_case(cases, index)?)?;
    if request.need.insists_on_ends() {
        reading.maze()?;
    }
    Ok(reading)
}

impl Iterator for Mazes<'_> {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let reading = match &mut self.remaining {
            Remaining::One(reading) => Ok(*reading.take()?),
            Remaining::Cases { cases, next, request } => {
                if *next == cases.count() {
                    let has_more = request.advance(cases);
                    if !matches!(has_more, Ok(true)) {
                        self.remaining = Remaining::One(None);
                        return has_more.err().map(|fault| Err(fault.into()));
                    }
                    *next = 0;
                }
                *next += 1;
                read_case(cases, *next - 1, request)
            }
            Remaining::Read(readings) => return readings.next(),
        };
        Some(reading.map(|reading| Reading {
            inferred: reading.inferred.and(&self.inferred),
            guessed: self.guessed.clone(),
            ..reading
        }))
    }
}
