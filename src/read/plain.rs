//! Reads a file once, under exactly the options that it is given.

use std::borrow::Cow;

use super::Diagnostic;
use super::formats::{ARRAY, Cases, FileFormat, check_form, npy, program};
use super::options::conflicts;
use super::rivals::{self, Suspicions};
use super::source::Program;
use super::{Input, Need, Parsed, ReadOptions, Reading, Result, Settings, ends, rules};
use crate::solve::SearchOptions;

/// What a caller asks of a file.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub options: ReadOptions,
    /// The movement that decides whether two ends are joined.
    pub search: SearchOptions,
    pub need: Need,
}

/// What a file holds, before any ends are settled.
pub enum Parts<'a> {
    One(Box<Parsed>),
    /// They are parsed one at a time, since there may be very many.
    Several(Box<Cases<'a>>),
    /// The names of the mazes in a program. Each may need a reading of its own.
    Variables(Vec<String>),
}

impl Request {
    pub fn with(&self, settings: &Settings) -> Self {
        Self { options: self.options.with(settings), search: self.search.clone(), need: self.need }
    }

    /// The options as a format takes them.
    fn for_formats(&self) -> Cow<'_, ReadOptions> {
        let mut options = Cow::Borrowed(&self.options);
        // Heights stand in a file just as weights do.
        if options.rules.climb.is_some() {
            options.to_mut().symbols.are_weights = true;
        }
        if self.need == Need::Walls {
            options.to_mut().picture.ignores_ends = true;
        }
        options
    }

    pub fn format(&self, input: &mut Input) -> Result<&'static FileFormat> {
        conflicts::check(&self.options)?;
        FileFormat::of(input, &self.for_formats())
    }

    pub fn parse<'a>(&self, mut input: Input<'a>) -> Result<Parts<'a>> {
        let format = self.format(&mut input)?;
        let options = &self.for_formats();
        if options.text.has_cases && format.has_lines() {
            return Ok(Parts::Several(Cases::of(input, options)?.into()));
        } else if options.text.has_cases && format.is_program() {
            let mazes = program::analyse(&input, options)?.mazes;
            return Ok(Parts::Variables(mazes.into_iter().map(|maze| maze.name).collect()));
        }
        let parsed = rules::apply(format.read(&mut input, options)?, &self.options)?;
        Ok(Parts::One(parsed.into()))
    }

    pub fn parse_program(&self, program: &Program) -> Result<Parts<'static>> {
        Ok(Parts::One(self.parse_with(|options| program::read_from(program, options))?.into()))
    }

    pub fn parse_case(&self, cases: &Cases, index: usize) -> Result<Parsed> {
        self.parse_with(|options| cases.parse(index, options))
    }

    /// Goes on to the next batch of cases, and says whether there is one.
    pub fn advance(&self, cases: &mut Cases) -> Result<bool> {
        cases.advance(&self.for_formats())
    }

    pub fn parse_array(&self, array: npy::Array) -> Result<Parts<'static>> {
        conflicts::check(&self.options)?;
        ARRAY.check(&self.options)?;
        Ok(Parts::One(self.parse_with(|options| npy::read_array(array, options))?.into()))
    }

    fn parse_with(&self, read: impl FnOnce(&ReadOptions) -> Result<Parsed>) -> Result<Parsed> {
        let options = &self.for_formats();
        let parsed = read(options)?;
        check_form(&parsed, options)?;
        rules::apply(parsed, &self.options)
    }

    /// Settles the ends, and refuses a file that evidently has another reading.
    pub fn finish(&self, parsed: Parsed) -> Result<Reading> {
        rivals::check_symbols(&parsed, &self.options)?;
        if let Some(place) = parsed.remarks.diagonals
            && !self.options.text.has_diagonals
            && self.search.has_diagonals.is_none()
        {
            return Err(Diagnostic::at(place, "the program takes diagonal steps").ambiguous());
        }
        let suspicions = Suspicions::of(&parsed, &self.options);
        let reading = ends::settle(parsed, &self.options, self.need)?;
        suspicions.check(&reading, self.search.movement_on(reading.grid()))?;
        Ok(reading)
    }
}
