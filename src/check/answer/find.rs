//! Chooses among the drawings, the lists and the other things that one text may give as its answer.

use super::passages::{self, Findings};
use super::reader::Reader;
use super::{Answer, Claim, Expect, Question, drawing, figure, json, tidy};
use crate::maze::{Fixtures, Steps};
use crate::read::{Diagnostic, Result};

impl<'a> Question<'a> {
    /// The claims of a text, of which there is at least one. Each of them has to be right.
    pub fn claims_in(self, text: &str) -> Result<Vec<Claim>> {
        let text = tidy::without_markup(text);
        if text.trim().is_empty() {
            // The moves of a maze that starts on its goal are an empty line.
            let needs_no_moves = self.maze.goals().contains(&self.maze.start());
            if needs_no_moves && self.expect == Expect::Path && !text.is_empty() {
                return Ok(vec![Answer::Moves(Steps::default()).into()]);
            }
            return Err(Diagnostic::new("there is no answer: nothing was printed"));
        }
        self.claims_among_rivals(&text)
    }

    fn reader(self, text: &'a str) -> Reader<'a> {
        Reader {
            text,
            notation: self.maze.notation(),
            movement: self.board.movement(),
            has_jumps: self.maze.fixtures().is_some_and(Fixtures::has_jumps),
        }
    }

    /// Where an output gives its answer in several ways, the most explicit counts.
    pub(super) fn claims_beside(
        self,
        drawings: &[drawing::Drawing],
        text: &str,
    ) -> Result<Vec<Claim>> {
        let text = &tidy::in_plain_punctuation(text);
        let reader = self.reader(text);
        if self.expect != Expect::Path {
            return Ok(vec![self.expect.read(reader, self.maze)?.into()]);
        } else if let Some(answers) = json::read(reader) {
            return Ok(answers?.into_iter().map(Claim::from).collect());
        }
        let Findings { paths, denial, trace, first_line } = passages::read(self, reader);
        let has_firm = |claims: &[Claim]| claims.iter().any(Claim::is_firm);
        let contradiction =
            |line| reader.refuse(line, "says that there is no path, but one is given");
        if paths.as_deref().is_ok_and(has_firm) {
            return denial.map_or(paths, |line| Err(contradiction(line)));
        }
        let drawn = drawing::claims(drawings, self);
        if let Some(line) = denial {
            // A search that fails may still show where it has been.
            let is_whole = |it: &Claim| it.is_firm() && matches!(it.answer, Answer::Points(_));
            if drawn.iter().any(is_whole) {
                return Err(contradiction(line));
            }
            return paths.map(|_| vec![Answer::NoPath.into()]);
        } else if has_firm(&drawn) {
            return Ok(drawn);
        }
        let doubtful = [trace.into_iter().collect(), paths?, drawn];
        doubtful.into_iter().find(|claims| !claims.is_empty()).ok_or_else(|| {
            let error = match first_line {
                Some(line) => reader.refuse(line, "is no path, nor is any line after it"),
                None => Diagnostic::new("the maze is drawn, but no path can be seen in it"),
            };
            figure::with_hint(error, reader, self.maze)
        })
    }
}
