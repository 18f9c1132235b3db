//! Tries proposals and ranks them.
//!
//! A proposal picks a frame, a legend for its symbols, and any ends that are still missing. The
//! file is then read with those options, as it would be if the user pasted them, and the evidence
//! of what comes out is added to that of the proposal.

use std::cell::Cell;

use super::ends::Unended;
use super::evidence::{self, MARGIN};
use super::forms::{find_in, is_described};
use super::frames::{self, Frame};
use super::legends::Symbols;
use super::proposal::{Proposal, likeliest};
use super::traced;
use crate::maze::{EndsPolicy, Movement, Units};
use crate::parse::table::without_size;
use crate::parse::{
    self, Census, Diagnostic, Form, Need, OptionName, ReadOptions, Reading, Setting, Source,
    Suggestion,
};
use crate::solve::SearchOptions;

const MOST_OFFERED: usize = 3;
/// For each frame, and for each of its legends.
const MOST_LEGENDS: usize = 48;
const MOST_ENDS: usize = 24;
/// The bytes that may be read and the cells that may be searched for one file: about a second.
const WORK: usize = 72 << 20;

/// A proposal, and what came of it.
pub struct Tried {
    pub evidence: f32,
    pub suggestion: Suggestion,
}

/// One file, and what is asked of it.
pub struct Trial<'a> {
    bytes: &'a [u8],
    pub options: &'a ReadOptions,
    pub rules: &'a SearchOptions,
    /// Whether the caller can answer for several mazes.
    pub takes_cases: bool,
    /// The work of reading the file once.
    pass: usize,
    work_left: Cell<usize>,
}

impl<'a> Trial<'a> {
    pub fn new(bytes: &'a [u8], options: &'a ReadOptions, rules: &'a SearchOptions) -> Self {
        /// A line takes as long as so many bytes.
        const LINE: usize = 32;
        /// Cells that are separated, drawn on spaces or not ASCII take so many times as long.
        const SEPARATED: usize = 2;
        // Short rows are padded, so a small text can be a large grid.
        let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
        let (count, longest) = lines.fold((0, 0), |it, line| (it.0 + 1, line.len().max(it.1)));
        let cells = if bytes.contains(&0) { 0 } else { count * longest };
        let slow = bytes.iter().filter(|&byte| b",;\t ".contains(byte) || !byte.is_ascii()).count();
        let is_packed = bytes.contains(&0) || slow < count;
        let pass = cells.max(bytes.len()) * if is_packed { 1 } else { SEPARATED }
            + LINE * memchr::memchr_iter(b'\n', bytes).count().max(count);
        Self { bytes, options, rules, takes_cases: true, pass, work_left: WORK.into() }
    }

    /// Takes `work` from what is left, if there is that much.
    fn afford(&self, work: usize) -> Option<()> {
        self.work_left.get().checked_sub(work).map(|left| self.work_left.set(left))
    }

    pub fn can_read(&self) -> bool {
        self.work_left.get() >= self.pass
    }

    /// What the file holds with `settings`, before any ends are put on it.
    pub fn find(&self, settings: &[Setting]) -> Option<Reading> {
        self.afford(self.pass)?;
        find_in(self.bytes, &self.options.with(settings)).ok()
    }

    /// The symbols of all the grid, with every letter taken for a cell.
    pub fn census(&self) -> Option<Census> {
        self.afford(self.pass)?;
        parse::census_of(self.bytes, &self.options.clone().keys())
    }

    /// The plausible readings, the likeliest first, and the symbols of the grid.
    pub fn run(&self) -> (Vec<Suggestion>, Option<Census>) {
        if is_described(self.bytes, self.options) {
            return (Vec::new(), None);
        }
        let text = self.afford(2 * self.pass).and_then(|()| Source::text_of(self.bytes).ok());
        if let Some(found) =
            text.is_none().then(|| self.find(&[])).flatten().filter(Reading::is_traced)
        {
            return (traced::suggestions(&found, self.options, self.rules), None);
        }
        let frames = text.map(|text| frames::propose(&text, self.options, self.takes_cases));
        let frames = frames.unwrap_or_else(|| vec![Frame::default()]);
        let (mut proposals, mut censuses) = (Vec::new(), Vec::new());
        for (at, frame) in frames.iter().enumerate().take_while(|_| self.work_left.get() > WORK / 2)
        {
            let (legends, census) = self.legends(frame);
            proposals.extend(legends.iter().map(|legend| (frame.proposal.and(legend), at)));
            censuses.push(census);
        }
        proposals.sort_by(|a, b| b.0.evidence.total_cmp(&a.0.evidence));
        let mut ranked: Vec<(Tried, usize)> = Vec::new();
        // The rest of the work is for making the options few.
        for (proposal, at) in proposals.iter().take_while(|_| self.work_left.get() > WORK / 5) {
            let best = ranked.first().map_or(f32::MIN, |it| it.0.evidence - MARGIN);
            let least = ranked.get(MOST_OFFERED - 1).map_or(best, |it| it.0.evidence.max(best));
            let tried = self.try_with_ends(proposal, &frames[*at], least);
            ranked.extend(tried.into_iter().map(|it| (it, *at)));
            ranked.sort_by(|a, b| b.0.evidence.total_cmp(&a.0.evidence));
            for next in std::mem::take(&mut ranked) {
                let is_new = !ranked
                    .iter()
                    .any(|kept| kept.0.suggestion.reading.is_same_as(&next.0.suggestion.reading));
                ranked.extend((is_new && ranked.len() < MOST_OFFERED).then_some(next));
            }
        }
        let (least, best) = ranked.first().map_or((0.0, 0), |it| (it.0.evidence - MARGIN, it.1));
        let plausible = ranked.into_iter().filter(|it| it.0.evidence >= least);
        let list = plausible.filter_map(|it| self.with_fewest_settings(it.0.suggestion)).collect();
        (list, censuses.into_iter().skip(best).flatten().next())
    }

    fn legends(&self, frame: &Frame) -> (Vec<Proposal>, Option<Census>) {
        let options = &self.options.with(&frame.proposal.settings);
        match self
            .afford(2 * self.pass)
            .map(|()| find_in(self.bytes, options).map(|found| found.form))
        {
            Some(Ok(form)) if options.has_weights || !matches!(form, Form::Grid | Form::Lines) => {
                return (vec![Proposal::default()], None);
            }
            // Options would only hide the damage.
            Some(Err(error)) if !error.may_have_readings() => return (Vec::new(), None),
            None => return (Vec::new(), None),
            _ => {}
        }
        let (census, keys) = (parse::census_of(self.bytes, options), &frame.around.remarks.keys);
        let is_junk = |it: &Census| !it.is_of_rooms && !evidence::is_drawn(it, frame.is_excerpt);
        if census.as_ref().is_some_and(is_junk) {
            // Weights may be what is meant.
            return (Vec::new(), census.filter(|it| !it.has(|symbol| !symbol.is_number())));
        }
        let legends = census
            .iter()
            .flat_map(|census| Symbols { census, keys, options }.propose(MOST_LEGENDS));
        // The usual rules may read these lines, whatever their census suggests.
        (legends.chain(keys.is_empty().then(Proposal::default)).collect(), census)
    }

    /// Nothing is tried that could not come to the `least` evidence.
    fn try_with_ends(&self, proposal: &Proposal, frame: &Frame, least: f32) -> Vec<Tried> {
        let shortfall = least - proposal.evidence - evidence::BEST_MAZE;
        let found =
            (shortfall < frame.around.most_for_ends()).then(|| self.find(&proposal.settings));
        let Some(found) = found.flatten().filter(|it| self.is_plausible(it, frame)) else {
            return Vec::new();
        };
        let mut tried = Vec::from_iter(self.try_one(&found, proposal));
        let known = found.known_ends(&self.options.ends);
        let is_open_ended = self.options.need != Need::Walls
            && !matches!(found.clues.policy, EndsPolicy::Never(_))
            && known.missing().count()
                > usize::from(known.goals.is_empty() && self.options.gives_goal());
        if !is_open_ended {
            return tried;
        }
        let notation = self.options.notation.on(found.picture.as_deref(), found.grid.rows());
        let (unended, is_one) =
            (Unended { found: &found, known, notation }, found.cases.is_empty());
        let try_all = |ends: Vec<Proposal>| {
            (likeliest(ends, MOST_ENDS).into_iter())
                .filter(|ends| ends.evidence > shortfall)
                .filter_map(|ends| self.try_one(&found, &proposal.and(&ends)))
        };
        tried.extend(try_all(if is_one { unended.stated(&frame.around) } else { Vec::new() }));
        if tried.iter().all(|it| {
            it.suggestion.reading.no_ends.is_some()
                || it.suggestion.reading.cases.iter().any(Result::is_err)
        }) {
            let way_out = || Vec::from_iter(unended.known.start.map(|_| Unended::any_way_out()));
            let invented = try_all(if is_one { unended.by_shape() } else { way_out() });
            // Ends of our own making that aren't even joined help nobody.
            tried
                .extend(invented.filter(|it| {
                    it.suggestion.way.is_some() || found.clues.second_start.is_some()
                }));
        }
        tried
    }

    fn is_plausible(&self, found: &Reading, frame: &Frame) -> bool {
        const MOST_OTHER_NUMBERS: usize = 8;
        let (grid, numbers) = (&found.grid, &frame.around.numbers);
        let is_own_frame = !frame.proposal.settings.is_empty();
        // Among many numbers, two are the size by chance.
        let has_size = || {
            let others = without_size(numbers, grid.rows(), grid.cols()).0.len();
            others < numbers.len() && others <= MOST_OTHER_NUMBERS
        };
        let mazes = found.cases.iter().flatten().filter(|case| case.grid.rows() > 1).count();
        let are_cases = mazes > 1 && 2 * mazes > found.cases.len();
        (grid.units() == Units::Cells || self.rules.movement_on(grid) == Movement::Four)
            // Lines of one value each are no maze of one column.
            && (!is_own_frame || grid.cols() > 1)
            && (!frame.is_excerpt || evidence::is_substantial(grid))
            && (!frame.is_partial || evidence::stands_alone(found) || has_size())
            && (!is_own_frame || found.cases.is_empty() || are_cases)
    }

    /// Puts the ends on what `proposal` has found, and weighs it.
    pub fn try_one(&self, found: &Reading, proposal: &Proposal) -> Option<Tried> {
        const MOST_CASES: usize = 8;
        let reading = self.settle(found.clone(), &proposal.settings)?;
        let weigh = |maze: &Reading| {
            self.afford(maze.grid.raster().height() * maze.grid.raster().width())?;
            let (of_ends, way) = match maze.puzzle() {
                Ok(puzzle) => evidence::of_ends(puzzle, self.rules),
                Err(_) if self.options.need.has_to_have_ends() => return None,
                Err(_) => (0.0, None),
            };
            let is_on_goal =
                way.is_some_and(|it| it.0 == 0) && !matches!(self.options.need, Need::Only(_));
            (!is_on_goal).then(|| (evidence::of_walls(&maze.grid) + of_ends, way))
        };
        let (first, way) = weigh(&reading)?;
        // Some of several mazes are meant to have no path, so the best speaks for them all.
        let others = reading.cases.iter().flatten().take(MOST_CASES).skip(1).filter_map(weigh);
        let evidence = proposal.evidence + others.fold(first, |best, other| best.max(other.0));
        Some(Tried {
            evidence,
            suggestion: Suggestion { settings: proposal.settings.clone(), reading, way },
        })
    }

    fn settle(&self, mut found: Reading, settings: &[Setting]) -> Option<Reading> {
        self.afford(found.cases.len().min(1) * self.pass)?;
        // A picture's parser turns pixels into cells, and it ran before these ends were proposed.
        let notation = self.options.notation.on(found.picture.as_deref(), found.grid.rows());
        for setting in settings {
            let (Some(ends), Some(numbers)) = (&mut found.clues.given, setting.numbers()) else {
                continue;
            };
            match setting.name {
                OptionName::Start => ends.start = Some(notation.point(numbers)),
                OptionName::Goal => ends.goals.push(notation.point(numbers)),
                _ => {}
            }
        }
        found.settle_ends(&self.options.with(settings)).ok()
    }

    /// Drops the settings that change nothing, as far as the work allows.
    fn with_fewest_settings(&self, mut suggestion: Suggestion) -> Option<Suggestion> {
        const MOST_PRUNED: usize = 16;
        let is_terrain = |it: &Setting| matches!(it.name, OptionName::Wall | OptionName::Open);
        let mut spare: Vec<Vec<Setting>> =
            suggestion.settings.iter().map(|it| vec![it.clone()]).collect();
        // Walls stay for last, since `--wall 0` says more than `--open 1`.
        spare.sort_by_key(|it| it[0].name == OptionName::Wall);
        spare.insert(0, suggestion.settings.iter().filter(|it| is_terrain(it)).cloned().collect());
        for dropped in spare.iter().take(MOST_PRUNED) {
            let fewer: Vec<Setting> =
                suggestion.settings.iter().filter(|it| !dropped.contains(it)).cloned().collect();
            let found =
                (fewer.len() < suggestion.settings.len()).then(|| self.find(&fewer)).flatten();
            let reading =
                found.and_then(|found| found.settle_ends(&self.options.with(&fewer)).ok());
            let is_same = |it: &Reading| {
                it.is_same_as(&suggestion.reading)
                    && it.assumed == suggestion.reading.assumed
                    && it.doubts.len() <= suggestion.reading.doubts.len()
            };
            if let Some(reading) = reading.filter(is_same) {
                (suggestion.settings, suggestion.reading) = (fewer, reading);
            }
        }
        if self.options.need == Need::Walls {
            suggestion.reading.no_ends =
                Some(Diagnostic::bad_options("the ends were not asked for"));
        }
        (!suggestion.settings.is_empty()).then_some(suggestion)
    }
}
