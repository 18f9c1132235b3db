//! Chooses among the drawings, the lists and the other things that one text may give as its answer.

use super::echo::first_echo;
use super::passages::{self, Findings};
use super::reader::Reader;
use super::{Answer, Claim, Expect, Question, drawing, figure, json, tidy};
use crate::maze::{Fixtures, Steps};
use crate::read::{Diagnostic, Place, Result};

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
        let whole = self.claims_with_drawings(&text);
        let Some(echo) = self.may_mislead(&text).then(|| first_echo(&text, self.maze)).flatten()
        else {
            return whole;
        };
        let without_echo = self.claims_with_drawings(&echo.rest);
        if echo.is_within_a_list && self.keeps_lists_whole() {
            return Ok(with_cut_list(whole?, without_echo, echo.line));
        }
        // What seems an echo may have been the answer.
        match without_echo {
            Ok(claims) => Ok(with_variants(claims, whole)),
            Err(why) => whole.map(|claims| all_doubted(claims, &why)),
        }
    }

    /// In a small maze, there are too few walls to tell its drawing from any other lines.
    fn may_mislead(self, text: &str) -> bool {
        const MOST_WALLS: usize = 64;
        const LONGEST_READ_TWICE: usize = 64 << 10;
        let grid = self.maze.grid();
        text.len() <= LONGEST_READ_TWICE && grid.size() - grid.open_count() <= MOST_WALLS
    }

    /// Almost any points have the shape of a narrow maze, so what is left of a list without them
    /// may be a path by chance. Among many mazes, the wider ones show whether a program is right.
    fn keeps_lists_whole(self) -> bool {
        !self.is_among_many
    }

    fn claims_with_drawings(self, text: &str) -> Result<Vec<Claim>> {
        let (drawings, rest) = drawing::take_out(text, self.maze);
        let claims = self.claims_beside(&drawings, &rest);
        if let Some(drawing) = drawings.iter().find(|it| it.is_within_a_list)
            && self.keeps_lists_whole()
        {
            return Ok(with_cut_list(self.claims_beside(&[], text)?, claims, drawing.line));
        }
        let grid = self.maze.grid();
        // The rows of so thin a maze look like points, or like a word.
        let is_thin = grid.rows() == 1 || grid.cols() <= 3;
        if drawings.is_empty() || !is_thin && !self.may_mislead(text) {
            return claims;
        }
        let Ok(plain) = self.claims_beside(&[], text) else { return claims };
        let begins_well = matches!(&plain[0].answer, Answer::Points(it) if self.is_first(it[0]));
        let are_moves = !matches!(plain[0].answer, Answer::Points(_));
        match claims {
            _ if !is_thin && begins_well && plain[0].is_firm() => Ok(with_variants(plain, claims)),
            Ok(claims)
                if is_thin
                    && plain.len() == 1
                    && (begins_well || are_moves)
                    && !claims[0].is_firm() =>
            {
                Ok(with_variants(plain, Ok(claims)))
            }
            Ok(claims) => Ok(with_variants(claims, Ok(plain))),
            Err(why) if is_thin => Ok(all_doubted(plain, &why)),
            Err(why) => Err(why),
        }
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
    fn claims_beside(self, drawings: &[drawing::Drawing], text: &str) -> Result<Vec<Claim>> {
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

/// Lets another reading of the same text make a claim right, if each has only one.
fn with_variants(mut claims: Vec<Claim>, other: Result<Vec<Claim>>) -> Vec<Claim> {
    if let ([claim], Ok(Ok([other]))) = (&mut claims[..], other.map(<[Claim; 1]>::try_from)) {
        claim.add_rival(other);
    }
    claims
}

/// Adds what a text says if its list of points has a drawing of the maze at some `line`. That
/// reading can't make a claim right, but it can keep it from being called wrong.
fn with_cut_list(mut claims: Vec<Claim>, cut: Result<Vec<Claim>>, line: usize) -> Vec<Claim> {
    let why =
        Diagnostic::at(Place::line(line), "these lines may be points, or a drawing of the maze")
            .hint("print the path as (ROW, COL), or part it from the maze by an empty line");
    for rival in cut.into_iter().flatten() {
        claims[0].add_rival(rival.by_chance(why.clone()));
    }
    claims
}

fn all_doubted(claims: Vec<Claim>, why: &Diagnostic) -> Vec<Claim> {
    claims.into_iter().map(|claim| claim.doubted(why.clone())).collect()
}
