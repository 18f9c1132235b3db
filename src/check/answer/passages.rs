//! Gathers the lines of an answer into passages, and picks those that are meant as its paths.

use super::claim::{Answer, Claim, Doubt};
use super::passage::{Passage, is_moves};
use super::reader::{Reader, is_between, words};
use super::roles::{Role, role};
use super::worded::{Gaps, WordedLine};
use super::wording::{has_fixed_words, names_a_best_path, names_a_path};
use super::{Question, trace};
use crate::base::Point;
use crate::maze::limits::{ANSWER_PATHS, ANSWER_POINTS};
use crate::read::table::{Line, Table};
use crate::read::{Diagnostic, ReadOptions, Result};

/// What the lines of an answer hold.
pub struct Findings<'a> {
    /// It is empty if they hold no path, and an error if one may be mistyped.
    pub paths: Result<Vec<Claim>>,
    /// A line that says that there is no path.
    pub denial: Option<&'a str>,
    pub trace: Option<Claim>,
    pub first_line: Option<&'a str>,
}

/// A path, with what was printed around it.
struct Listed<'a> {
    claim: Claim,
    label: &'a str,
    is_log: bool,
    /// A line of other words that stands between this path and the one before, unless it is a title.
    interruption: Option<&'a str>,
}

struct Gatherer<'a> {
    question: Question<'a>,
    reader: Reader<'a>,
    listed: Vec<Listed<'a>>,
    /// How many points those have in all. A few waypoints may stand for very many.
    points: usize,
    open: Option<Passage<'a>>,
    /// The last line that was passed over, if no passage has begun since.
    aside: Option<&'a str>,
    /// That line for the open passage, unless it was its title.
    interruption: Option<&'a str>,
    /// A line of words with a point or two, which is a part of a path only if another like it follows.
    mention: Option<(&'a str, WordedLine<'a>)>,
    /// The ends that were named in such lines.
    mentioned: Vec<Point>,
    loose_numbers: Vec<&'a str>,
    denial: Option<&'a str>,
    steps: Vec<trace::Step>,
}

pub fn read<'a>(question: Question<'a>, reader: Reader<'a>) -> Findings<'a> {
    let mut gatherer = Gatherer {
        question,
        reader,
        listed: Vec::new(),
        points: 0,
        open: None,
        aside: None,
        interruption: None,
        mention: None,
        mentioned: Vec::new(),
        loose_numbers: Vec::new(),
        denial: None,
        steps: Vec::new(),
    };
    let paths = gatherer.take_all().and_then(|()| gatherer.chosen());
    let first_line = reader.text.lines().map(str::trim).find(|line| !line.is_empty());
    let trace = trace::claim(&gatherer.steps, question.maze);
    Findings { paths, denial: gatherer.denial, trace, first_line }
}

/// The lines that aren't blank, without any headings or index of a table of points.
fn lines_of(Reader { text, notation, .. }: Reader<'_>) -> Result<Vec<&str>> {
    let options = &ReadOptions::of_numbers();
    let mut lines = Line::in_range(text, options)?;
    let is_numeric = |line: &&Line| {
        line.text.trim_end_matches(is_between).ends_with(char::is_numeric)
            && !line.text.contains(['(', ':', '='])
            && !line.text.trim_start().starts_with(char::is_alphabetic)
    };
    // A column of floors may count up as an index does.
    if notation.floors.is_none()
        && 2 * lines.iter().filter(is_numeric).count()
            > lines.iter().filter(|it| !it.is_blank()).count()
    {
        lines = Table::of_sheet(lines, options).lines;
    }
    Ok(lines.iter().filter(|line| !line.is_blank()).map(|line| line.text.trim()).collect())
}

impl<'a> Gatherer<'a> {
    fn take_all(&mut self) -> Result<()> {
        let text = self.reader.text.trim();
        let is_array = text.starts_with(['[', '(']) && !text.contains(char::is_alphabetic);
        let is_letters = || text.chars().all(|c| c == ' ' || "UDLRNESWudlrnesw".contains(c));
        if !text.is_empty() && (is_array && self.reader.can_read(text) || is_letters()) {
            self.take_plain(text, "", text)?;
        } else {
            lines_of(self.reader)?.into_iter().try_for_each(|line| self.take(line))?;
        }
        self.drop_mention()?;
        self.close()
    }

    fn take(&mut self, line: &'a str) -> Result<()> {
        let role = role(self.reader, line);
        if !matches!(role, Role::Worded(_)) {
            self.drop_mention()?;
        }
        match role {
            Role::Plain { text, label } => return self.take_plain(text, label, line),
            Role::Worded(worded) => return self.take_worded(worded, line),
            Role::Event(step) => self.steps.push(step),
            Role::Denial => self.denial = Some(line),
            Role::Numbers => self.loose_numbers.push(line),
            Role::Aside if words(line).next().is_none() => return Ok(()),
            Role::Aside => {}
        }
        self.pass_over(line)
    }

    fn take_plain(&mut self, text: &'a str, label: &'a str, line: &'a str) -> Result<()> {
        let goes_on =
            |open: &Passage| !has_fixed_words(label) && open.has_moves() == is_moves(text);
        if !self.open.as_ref().is_some_and(goes_on) {
            self.begin(label, line)?;
        }
        self.open.iter_mut().for_each(|open| open.add_plain(text));
        Ok(())
    }

    fn take_worded(&mut self, worded: WordedLine<'a>, line: &'a str) -> Result<()> {
        let has_label = has_fixed_words(worded.head);
        let is_list = worded.points.len() > 2
            || worded.gaps == Gaps::Signs
                && (!has_label
                    || names_a_path(worded.head)
                        && worded.head.trim_end_matches([' ', '[']).ends_with([':', '=']));
        let restarts = |open: &Passage| open.first_point() == Some(worded.points[0]) && is_list;
        let goes_on = |open: &Passage| {
            !open.has_moves()
                && (!has_label && is_list || open.has_form_of(&worded) && !restarts(open))
        };
        if self.mention.is_some() || !self.open.as_ref().is_some_and(goes_on) {
            let mut twin = Passage::default();
            if let Some((_, earlier)) = &self.mention {
                twin.add_worded(earlier, self.reader)?;
            }
            match self.mention.take_if(|_| twin.has_form_of(&worded) && !is_list) {
                Some((first_line, earlier)) => {
                    self.begin(earlier.head, first_line)?;
                    self.open
                        .iter_mut()
                        .try_for_each(|open| open.add_worded(&earlier, self.reader))?;
                }
                None if is_list => {
                    self.drop_mention()?;
                    self.begin(worded.head, line)?;
                }
                None => {
                    self.drop_mention()?;
                    self.mention = Some((line, worded));
                    return Ok(());
                }
            }
        }
        self.open.iter_mut().try_for_each(|open| open.add_worded(&worded, self.reader))
    }

    fn drop_mention(&mut self) -> Result<()> {
        let Some((line, worded)) = self.mention.take() else { return Ok(()) };
        if let [point] = worded.points[..]
            && (self.question.is_first(point) || self.question.is_last(point))
            && !self.mentioned.contains(&point)
        {
            self.mentioned.push(point);
        }
        self.pass_over(line)
    }

    fn pass_over(&mut self, line: &'a str) -> Result<()> {
        self.close()?;
        self.aside = Some(line);
        Ok(())
    }

    fn begin(&mut self, label: &'a str, line: &'a str) -> Result<()> {
        self.close()?;
        let aside = self.aside.take();
        let title = aside.filter(|it| it.ends_with(':') || names_a_path(it));
        let label = if has_fixed_words(label) { label } else { title.unwrap_or_default() };
        self.interruption = aside.filter(|_| label.is_empty());
        self.open = Some(Passage::new(label, line));
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let Some(passage) = self.open.take() else { return Ok(()) };
        let Passage { label, is_log, .. } = passage;
        for claim in passage.into_claims(self.question, self.reader)? {
            if let Answer::Points(points) = &claim.answer {
                self.points += points.len();
            }
            self.listed.push(Listed {
                claim,
                label,
                is_log,
                interruption: self.interruption.take(),
            });
        }
        if self.listed.len() > ANSWER_PATHS || self.points > ANSWER_POINTS {
            return Err(Diagnostic::too_large(format!(
                "too many paths: the limit is {ANSWER_PATHS}, with {ANSWER_POINTS} points in all"
            )));
        }
        Ok(())
    }

    /// Of all the lists, those that are meant as paths.
    fn chosen(&mut self) -> Result<Vec<Claim>> {
        let mut listed = std::mem::take(&mut self.listed);
        let question = self.question;
        if listed.iter().all(|it| it.is_log) {
            listed.drain(..listed.len().saturating_sub(1));
        }
        prefer(&mut listed, |it| !it.is_log);
        prefer(&mut listed, |it| it.claim.is_firm());
        for list in &mut listed {
            self.add_mentioned_ends(&mut list.claim);
        }
        let begins_well = |it: &Listed| question.begins_well(&it.claim);
        for [earlier, later] in listed.array_windows() {
            let is_unfinished = !question.ends_well(&earlier.claim);
            if let Some(line) = later.interruption.filter(|_| is_unfinished && !begins_well(later))
            {
                return Err(self.reader.refuse(line, "stands within the path"));
            }
        }
        // A program may print its path a second time, the other way round.
        let runs_back = |it: &Listed| match &it.claim.answer {
            Answer::Points(points) => question.is_last(points[0]) && !begins_well(it),
            _ => false,
        };
        prefer(&mut listed, |it| !runs_back(it));
        let is_numbered = |it: &Listed| {
            it.label.is_empty() && it.interruption.is_none() && it.claim.answer.steps() > Some(1)
        };
        prefer(&mut listed, |it| {
            names_a_path(it.label)
                || begins_well(it)
                || question.ends_well(&it.claim)
                || is_numbered(it)
        });
        prefer(&mut listed, |it| it.claim.answer.steps() > Some(0));
        prefer(&mut listed, |it| !question.wants_best || names_a_best_path(it.label));
        Ok(listed.into_iter().map(|it| self.finished(it.claim)).collect())
    }

    /// An end may have a line of its own, such as `Start at (0, 0)`.
    fn add_mentioned_ends(&self, claim: &mut Claim) {
        let Answer::Points(points) = &mut claim.answer else { return };
        let beside = |point: Point, is_end: &dyn Fn(Point) -> bool| {
            let is_missing = |it: &Point| is_end(*it) && it.squared_distance(point) <= 2;
            self.mentioned.iter().copied().find(is_missing).filter(|_| !is_end(point))
        };
        let first = beside(points[0], &|it| self.question.is_first(it));
        points.extend(beside(points[points.len() - 1], &|it| self.question.is_last(it)));
        points.splice(..0, first);
    }

    /// Turns a path round if it runs backwards, and notes any number that may have been a point.
    fn finished(&self, mut claim: Claim) -> Claim {
        if let (Answer::Points(points), None) = (&claim.answer, &claim.doubt) {
            let is_length = |line: &str| {
                line.parse().is_ok_and(|it: usize| it == points.len() || it + 1 == points.len())
            };
            let suspect = self.loose_numbers.iter().find(|line| !is_length(line));
            let doubt = |line: &&str| self.reader.refuse(line, "may be a point with a slip in it");
            claim.doubt = suspect.map(doubt).map(Doubt::Ends);
        }
        if self.question.is_backwards {
            let mut reversed: Vec<Answer> = claim.readings().flat_map(Answer::reversals).collect();
            if !reversed.is_empty() {
                claim.answer = reversed.remove(0);
                claim.variants = reversed;
            }
        }
        claim
    }
}

/// Keeps only the lists that pass a test, unless none does.
fn prefer(listed: &mut Vec<Listed>, test: impl Fn(&Listed) -> bool) {
    if listed.iter().any(&test) {
        listed.retain(test);
    }
}
