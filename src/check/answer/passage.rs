//! Some lines in a row that list points or moves, and the paths that they come to.

use super::Question;
use super::claim::{Answer, Claim};
use super::reader::{Reader, words};
use super::worded::{Gaps, WordedLine};
use super::wording::{fixed_words, has_fixed_words, tells_of_searching};
use crate::base::Point;
use crate::maze::limits::ANSWER_POINTS;
use crate::maze::{Direction, Steps};
use crate::read::Result;
use crate::read::table::numbers;

#[derive(Default)]
pub struct Passage<'a> {
    /// The words before it on its first line, or else the title above it.
    pub label: &'a str,
    pub first_line: &'a str,
    /// The plain lines that have not been read yet. A point may run over several of them.
    parts: Vec<&'a str>,
    points: Vec<Point>,
    /// The same points, but for those that have another reading.
    other_points: Vec<Point>,
    has_other_points: bool,
    /// What stood before and after the points of its last worded line.
    form: [&'a str; 2],
    changes_of_form: usize,
    pub lines: usize,
    /// Whether it shows the search at work.
    pub is_log: bool,
    /// Whether its numbers stand among prose, or may be a table of something else.
    is_doubtful: bool,
}

impl<'a> Passage<'a> {
    pub fn new(label: &'a str, first_line: &'a str) -> Self {
        Self { label, first_line, is_log: tells_of_searching(label), ..Self::default() }
    }

    /// Whether the same statement seems to have printed a line as printed this passage's last.
    pub fn has_form_of(&self, line: &WordedLine) -> bool {
        let is_same =
            |own: &str, other: &str| own == other || fixed_words(own).eq(fixed_words(other));
        self.parts.is_empty()
            && is_same(self.form[0], line.head)
            && is_same(self.form[1], line.tail)
    }

    pub fn first_point(&self) -> Option<Point> {
        self.points.first().copied()
    }

    pub fn has_moves(&self) -> bool {
        self.parts.first().is_some_and(|part| is_moves(part))
    }

    pub fn add_plain(&mut self, text: &'a str) {
        self.lines += 1;
        self.parts.push(text);
    }

    pub fn add_worded(&mut self, line: &WordedLine<'a>, reader: Reader) -> Result<()> {
        self.read_parts(reader)?;
        if !self.has_form_of(line) {
            self.changes_of_form += usize::from(self.lines > 0);
            self.is_log |= tells_of_searching(line.tail);
        }
        self.lines += 1;
        self.form = [line.head, line.tail];
        self.is_doubtful |=
            line.gaps == Gaps::Prose && line.points.len() > 2 || line.is_bare_triple;
        // A line that shows one move, as `(0, 1) -> (1, 1)`, begins where the last one ended.
        let repeats = line.points.len() == 2 && self.points.last() == line.points.first();
        let others = if line.other_points.is_empty() { &line.points } else { &line.other_points };
        self.has_other_points |= !line.other_points.is_empty();
        self.points.extend(&line.points[usize::from(repeats)..]);
        self.other_points.extend(&others[usize::from(repeats)..]);
        Ok(())
    }

    /// Reads the plain lines so far. Moves are returned, and points join the others.
    fn read_parts(&mut self, reader: Reader) -> Result<Option<Answer>> {
        let mut parts = std::mem::take(&mut self.parts);
        if is_size_of_points(&parts) {
            parts.remove(0);
        }
        self.is_doubtful |= is_matrix(&parts);
        match (!parts.is_empty()).then(|| reader.path(&parts)).transpose()? {
            Some(Answer::Points(points)) if self.points.is_empty() && !self.has_other_points => {
                self.points = points;
                self.other_points.clone_from(&self.points);
            }
            Some(Answer::Points(points)) => {
                self.points.extend(&points);
                self.other_points.extend(points);
            }
            moves => return Ok(moves),
        }
        Ok(None)
    }

    /// Its paths. There are several if they follow each other with nothing between.
    pub fn into_claims(mut self, question: Question, reader: Reader) -> Result<Vec<Claim>> {
        // Where a maze has jumps, two points far apart may be one move.
        let may_be_waypoints = self.parts.iter().all(|it| it.contains('\t'))
            && self.points.is_empty()
            && !question.may_pass_goals
            && reader.notation.floors.is_none();
        let answers = if let Some(words) = self.paths_in_words(question, reader) {
            words
        } else if let Some(moves) = self.read_parts(reader)? {
            vec![moves]
        } else {
            let paths = split_at_restarts(std::mem::take(&mut self.points), question);
            // A path that passes no goal enters no cell twice.
            let most_steps = question.maze.grid().size().min(ANSWER_POINTS / paths.len());
            let filled = |points| {
                if may_be_waypoints { between_waypoints(points, most_steps) } else { points }
            };
            paths.into_iter().map(filled).map(Answer::Points).collect()
        };
        let mut claims: Vec<Claim> = answers.into_iter().map(Claim::from).collect();
        if self.has_other_points {
            let others = split_at_restarts(std::mem::take(&mut self.other_points), question);
            // Each path has to be judged. If only the other reading gets to the goal and begins
            // again at the start, that is the one that was meant.
            if others.len() > claims.len() && question.is_first(others[0][0]) {
                claims = others.into_iter().map(|it| Answer::Points(it).into()).collect();
            } else if others.len() == claims.len() {
                for (claim, other) in claims.iter_mut().zip(others) {
                    claim.variants.push(Answer::Points(other));
                }
            }
        }
        // Only the first line and the last may have words of their own.
        let is_remark =
            self.lines == 1 && claims[0].answer.steps() == Some(0) && has_fixed_words(self.form[1]);
        if self.is_doubtful || self.is_log || self.changes_of_form > 2 || is_remark {
            let why = reader.refuse(self.first_line, "may be something other than a path");
            claims = claims.into_iter().map(|claim| claim.doubted(why.clone())).collect();
        }
        Ok(claims)
    }

    /// Reads `DDRR DRDR`, or a path on each line. If no piece reaches a goal by itself, they are
    /// the pieces of one path.
    fn paths_in_words(&self, question: Question, reader: Reader) -> Option<Vec<Answer>> {
        let each = |pieces: Vec<&str>| {
            let read = |piece: &&str| Reader { text: piece, ..reader }.path(&[piece]).ok();
            let answers: Vec<Answer> = pieces.iter().map(read).collect::<Option<_>>()?;
            let is_whole = |it: &Answer| it.steps() > Some(1) && question.is_reached_by(it);
            let are_long = answers.iter().all(|it| it.steps() > Some(1));
            (answers.len() > 1 && are_long && answers.iter().any(is_whole)).then_some(answers)
        };
        let is_one_path = || reader.path(&self.parts).is_ok_and(|it| question.is_reached_by(&it));
        if !self.has_moves() || question.may_pass_goals || is_one_path() {
            return None;
        }
        let is_run =
            |word: &str| word.len() > 1 && word.chars().all(|c| Direction::of_letter(c).is_some());
        let runs = || self.parts.iter().flat_map(|part| words(part));
        let by_words = runs().all(is_run).then(|| each(runs().collect())).flatten();
        by_words.or_else(|| each(self.parts.clone()))
    }
}

/// Whether some plain text is moves, and not points.
pub fn is_moves(text: &str) -> bool {
    let is_in_number = |c: char| c.is_ascii_digit() || c == '.';
    !text.contains(is_in_number)
        && text.contains(|c: char| !c.is_whitespace() && !"[](),".contains(c))
        || text.contains(char::is_alphabetic) && !text.contains(['.', '+', '(', ','])
}

/// Cuts a list wherever it gets to its end and begins again. If it begins again and again from a
/// single point, it shows a search at work. Then only the last attempt counts, and any that got to
/// the end before.
fn split_at_restarts(mut points: Vec<Point>, question: Question) -> Vec<Vec<Point>> {
    let grid = question.maze.grid();
    let size = question.maze.notation().point([grid.rows(), grid.cols()]);
    if points.len() > 1 && points[0] == size && !grid.contains(size) {
        points.remove(0);
    }
    let first = points[0];
    if question.may_pass_goals {
        return vec![points];
    }
    let attempts: Vec<&[Point]> = points.chunk_by(|_, &next| next != first).collect();
    if attempts.len() == 1 {
        vec![points]
    } else if let [[_], earlier @ .., last] = &attempts[..]
        && !earlier.is_empty()
    {
        let whole = earlier.iter().filter(|it| question.is_last(it[it.len() - 1]));
        whole.chain([last]).map(|it| it.to_vec()).collect()
    } else {
        let pieces = points.chunk_by(|&last, &next| !question.is_last(last) || next != first);
        let pieces: Vec<_> = pieces.map(<[_]>::to_vec).collect();
        // A lone point is no further path, but one more step of this one.
        let has_stub = !question.is_last(first) && pieces.iter().any(|it| it.len() == 1);
        if has_stub { vec![points] } else { pieces }
    }
}

/// Fills in the cells of `solve -f waypoints`, where each point is a turn at the end of a straight
/// run. Any other list stays as it is, and so does one from which a single cell may have dropped.
fn between_waypoints(points: Vec<Point>, most_steps: usize) -> Vec<Point> {
    let run = |[from, to]: &[Point; 2]| {
        from.run_to(*to).filter(|&(_, steps)| from.is_in_line_with(*to) && steps <= most_steps)
    };
    let Some(runs) = points.array_windows().map(run).collect::<Option<Vec<_>>>() else {
        return points;
    };
    let turns = |[a, b]: &[(Direction, usize); 2]| a.0 != b.0 && a.0 != b.0.opposite();
    let skipped: usize = runs.iter().map(|run| run.1 - 1).sum();
    if !runs.array_windows().all(turns) || !(2..=most_steps).contains(&skipped) {
        return points;
    }
    let steps: Steps =
        runs.into_iter().flat_map(|(step, count)| std::iter::repeat_n(step, count)).collect();
    steps.points_from(points[0]).collect()
}

/// Whether the first line is like `7 2`, over seven points that are written otherwise and don't go
/// on from 7,2.
fn is_size_of_points(parts: &[&str]) -> bool {
    let [size, first, _, _, ..] = parts else { return false };
    let count = parts.len() - 1;
    let is_far = |point: Vec<usize>| matches!(point[..], [row, col] if row.abs_diff(count).max(col.abs_diff(2)) > 1);
    numbers(size) == Some(vec![count, 2])
        && numbers(first).is_some_and(is_far)
        && size.contains(['x', 'X', '×', ' '])
        && !first.contains(' ')
}

/// Whether the first two lines each have the same number of bare numbers, and more than a point has.
fn is_matrix(parts: &[&str]) -> bool {
    let width = |line: &str| {
        let is_paired = line.contains(['>', '→'])
            || line.contains(',') && line.split(',').any(|it| it.trim().contains(' '));
        Some(words(line).count()).filter(|&count| count > 3 && !is_paired && !is_moves(line))
    };
    matches!(parts, [first, second, ..] if width(first).is_some() && width(first) == width(second))
}
