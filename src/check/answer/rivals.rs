//! Weighs the ways to part a text into drawings and other lines. In a small maze there are several,
//! since a few points may look like the maze, and its rows like points.

use super::echo::first_echo;
use super::{Answer, Claim, Question, drawing};
use crate::read::{Diagnostic, Place, Result};

impl Question<'_> {
    /// The claims of the likeliest way. They carry the other ways as their variants, or as readings
    /// that are unlikely.
    pub(super) fn claims_among_rivals(self, text: &str) -> Result<Vec<Claim>> {
        if !self.may_mislead(text) {
            return self.claims_with_drawings(text);
        }
        let mut claims = self.claims_with_any_echo(text)?;
        if let [claim] = &mut claims[..] {
            self.rivals_in_last_paragraph(text).for_each(|rival| claim.add_rival(rival));
        }
        Ok(claims)
    }

    /// The rows of small drawings are easily grouped wrongly, or taken for points. So a text is not
    /// surely wrong if it ends in a paragraph that is right by itself.
    fn rivals_in_last_paragraph(self, text: &str) -> impl Iterator<Item = Claim> {
        let lines: Vec<&str> = text.trim_end_matches(['\r', '\n']).lines().collect();
        let first = lines.iter().rposition(|line| line.is_empty()).map(|empty| empty + 1);
        first.into_iter().flat_map(move |first| {
            let why =
                Diagnostic::at(Place::line(first + 1), "the answer may begin here, or earlier")
                    .hint("print nothing but the answer, or put it between <answer> and </answer>");
            let paragraph = "\n".repeat(first) + &lines[first..].join("\n");
            let claims = self.claims_with_drawings(&paragraph).unwrap_or_default();
            claims.into_iter().map(move |claim| claim.by_chance(why.clone()))
        })
    }

    fn claims_with_any_echo(self, text: &str) -> Result<Vec<Claim>> {
        let whole = self.claims_with_drawings(text);
        let Some(echo) = first_echo(text, self.maze) else { return whole };
        let without_echo = self.claims_with_drawings(&echo.rest);
        if echo.is_within_a_list && self.keeps_lists_whole() {
            return Ok(with_cut_list(whole?, without_echo.into_iter().flatten(), echo.line));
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
        let grid = self.maze.grid();
        // The rows of so thin a maze look like points, or like a word.
        let is_thin = grid.rows() == 1 || grid.cols() <= 3;
        if drawings.is_empty() || !is_thin && !self.may_mislead(text) {
            return claims;
        }
        let within_a_list = drawings.iter().find(|it| it.is_within_a_list);
        let plain = match self.claims_beside(&[], text) {
            Ok(plain) => plain,
            Err(why) if within_a_list.is_some() && self.keeps_lists_whole() => return Err(why),
            Err(_) => return claims,
        };
        // No drawing passes for several whole paths.
        if plain.len() > 1 && plain.iter().all(|it| self.is_whole(it)) {
            return Ok(plain);
        }
        let hides_points =
            || claims.as_ref().is_ok_and(|it| self.hides_points(&drawings, it, &plain));
        if self.keeps_lists_whole() && (within_a_list.is_some() || hides_points()) {
            let rivals = claims.into_iter().flatten().chain(drawing::claims(&drawings, self));
            return Ok(with_cut_list(plain, rivals, within_a_list.unwrap_or(&drawings[0]).line));
        }
        let begins_well = matches!(&plain[0].answer, Answer::Points(it) if self.is_first(it[0]));
        let are_moves = !matches!(plain[0].answer, Answer::Points(_));
        match claims {
            _ if !is_thin && plain.len() == 1 && begins_well && plain[0].is_firm() => {
                Ok(with_variants(plain, claims))
            }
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

    /// Whether some `claims` are whole paths only because other points were taken for `drawings`,
    /// which show no clear path. `plain` is what the text claims with those lines left in.
    fn hides_points(
        self,
        drawings: &[drawing::Drawing],
        claims: &[Claim],
        plain: &[Claim],
    ) -> bool {
        let count_points = |claims: &[Claim]| -> usize {
            let of_one = |claim: &Claim| match &claim.answer {
                Answer::Points(points) => points.len(),
                _ => 0,
            };
            claims.iter().map(of_one).sum()
        };
        count_points(plain) > count_points(claims)
            && claims.iter().all(|it| self.is_whole(it))
            && !drawing::claims(drawings, self).iter().any(|it| it.is_firm() && self.is_whole(it))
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
fn with_cut_list(
    mut claims: Vec<Claim>,
    cut: impl Iterator<Item = Claim>,
    line: usize,
) -> Vec<Claim> {
    let why =
        Diagnostic::at(Place::line(line), "these lines may be points, or a drawing of the maze")
            .hint("print the path as (ROW, COL), or put a title above it");
    let [claim] = &mut claims[..] else { return all_doubted(claims, &why) };
    for rival in cut {
        claim.add_rival(rival.by_chance(why.clone()));
    }
    claims
}

fn all_doubted(claims: Vec<Claim>, why: &Diagnostic) -> Vec<Claim> {
    claims.into_iter().map(|claim| claim.doubted(why.clone())).collect()
}
