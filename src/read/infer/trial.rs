//! Tries proposals on a file.
//!
//! A proposal picks a frame, a legend for its symbols, and any ends that are still missing. The
//! file is read with those options, as it would be if the user pasted them, and the evidence of
//! what comes out is added to that of the proposal.

use super::budget::Budget;
use super::evidence::{self, BEST_MAZE, EACH_LATER_ALTERNATIVE, suggest};
use super::frames::{self, Frame};
use super::proposal::{Certainty, Proposal};
use super::standings::{Standings, Tried};
use super::{ends, legends, variables};
use crate::base::counted;
use crate::maze::{End, Movement};
use crate::read::formats::{self, FileFormat};
use crate::read::plain::{Parts, Request};
use crate::read::rivals::shape::is_walled;
use crate::read::source::Program;
use crate::read::{
    BLOCK, Census, Diagnostic, Form, Input, Meaning, Need, Parsed, Result, Setting, Settings,
    Suggestion, Symbol, text_from,
};

/// Of a file of cases, so many speak for all.
const SAMPLED_CASES: usize = 8;

/// The kinds of reading that a caller can use, besides those of one plain maze.
#[derive(Clone, Copy)]
pub struct Offers {
    pub cases: bool,
    pub rules: bool,
}

pub struct TrialResult {
    pub readings: Vec<Suggestion>,
    pub is_sure: bool,
    /// The symbols of the grid, in the likeliest frame.
    pub census: Option<Census>,
}

/// The first few mazes of a file under some options, and how many it has if they are cases.
#[derive(Clone)]
struct Sample {
    mazes: Vec<Parsed>,
    cases: Option<usize>,
}

impl Sample {
    fn are_separate_mazes(&self) -> bool {
        let is_maze = |it: &Parsed| {
            it.form == self.mazes[0].form && (it.grid().rows() > 1 || it.ends.are_both_marked())
        };
        // A start in one block and a goal in another belong together.
        let lacks_only = |end: End| {
            let mut missing = self.mazes.iter().map(|it| it.ends.marks.missing());
            missing.any(|it| it.includes(end) && it.count() == 1)
        };
        self.mazes.len() > 1
            && self.mazes.iter().all(is_maze)
            && !(lacks_only(End::Start) && lacks_only(End::Goal))
    }
}

/// One file, and what is asked of it.
pub struct Trial<'a> {
    bytes: &'a [u8],
    pub request: &'a Request,
    format: &'static FileFormat,
    /// What the file's source says, if it is a program. That is worked out only once.
    program: Option<Program>,
    offers: Offers,
    budget: Budget,
}

impl<'a> Trial<'a> {
    /// `None` if the file is too much work.
    pub fn new(bytes: &'a [u8], request: &'a Request, offers: Offers) -> Option<Self> {
        let mut input = Input::new(bytes, BLOCK);
        let format = request.format(&mut input).ok()?;
        let program =
            format.is_program().then(|| formats::program::analyse(&input, &request.options));
        let program = program.transpose().ok()?;
        let budget = match &program {
            Some(program) => Budget::for_cells(
                program.mazes.iter().map(|it| it.rows.iter().map(|row| row.0.len()).sum()).max()?,
            ),
            None => Budget::for_file(bytes, formats::npy::is_array(&input, &request.options))?,
        };
        Some(Self { bytes, request, format, program, offers, budget })
    }

    /// `alternatives` are those that the plain reading could not choose between.
    pub fn run(&self, alternatives: &[Settings]) -> TrialResult {
        /// The shares of the work that are kept for trying proposals, and then for pruning them.
        const FOR_TRYING: f32 = 0.5;
        const FOR_PRUNING: f32 = 0.2;
        let frames = self.frames();
        let mut proposals: Vec<_> = self.each_of(alternatives).map(|it| (it, 0)).collect();
        let mut censuses = Vec::new();
        for (index, frame) in
            frames.iter().enumerate().take_while(|_| self.budget.exceeds(FOR_TRYING))
        {
            let (legends, census) = self.legends(frame);
            proposals.extend(legends.iter().map(|legend| (frame.proposal.and(legend), index)));
            censuses.push(census);
        }
        proposals.sort_by(|a, b| b.0.evidence.total_cmp(&a.0.evidence));

        let mut standings = Standings::new(self.request.need);
        for (proposal, index) in proposals {
            let most = proposal.evidence + frames[index].around.most_for_ends() + BEST_MAZE;
            if most >= standings.bar() && self.budget.exceeds(FOR_PRUNING) {
                self.try_proposal(&proposal, &frames, index, &mut standings);
            }
        }
        let is_sure = standings.is_settled() && !self.budget.has_run_out();
        let plausible = standings.into_plausible();
        let best_frame = plausible.first().map_or(0, |tried| tried.frame);
        let readings: Vec<_> = plausible.into_iter().map(|it| self.suggestion(it)).collect();
        let census = censuses.into_iter().skip(best_frame).flatten().next();
        TrialResult { readings, is_sure, census }
    }

    /// Except in a program, the first frame is the whole file.
    fn frames(&self) -> Vec<Frame> {
        if let Some(program) = &self.program {
            return variables::frames(program, self.request);
        }
        let is_text = self.format.has_lines() && self.budget.spend_passes(2).is_some();
        match is_text.then(|| Input::whole_text(self.bytes)) {
            Some(Ok(bytes)) => {
                frames::propose(&text_from(&bytes), &self.request.options, self.offers.cases)
            }
            _ => vec![Frame::default()],
        }
    }

    /// A format names alternatives only where it can't choose, so each of them is a guess.
    fn each_of(&self, alternatives: &[Settings]) -> impl Iterator<Item = Proposal> {
        // Cases have a frame of their own, if the caller takes them.
        let usable = alternatives.iter().filter(|it| !it.0.contains(&Setting::Cases));
        let is_text = self.format.has_lines();
        usable.enumerate().map(move |(at, settings)| Proposal {
            settings: settings.clone(),
            evidence: EACH_LATER_ALTERNATIVE * at as f32
                + if is_text { evidence::RANGE } else { 0.0 },
            certainty: Certainty::Guess,
        })
    }

    pub fn census(&self, request: &Request) -> Option<Census> {
        self.budget.spend_passes(1)?;
        match &self.program {
            Some(program) => formats::program::census_from(program, &request.options).ok(),
            None => self.format.census?(self.bytes, &request.options).ok(),
        }
    }

    fn legends(&self, frame: &Frame) -> (Vec<Proposal>, Option<Census>) {
        let request = &self.request.with(&frame.proposal.settings);
        if self.format.census.is_none() && self.program.is_none() || frame.is_ruled_out {
            return (Vec::new(), None);
        }
        let plain = self.sample(request);
        let mut keys = frame.around.remarks.keys.clone();
        let mut has_stated_ends = frame.around.may_give_ends();
        match &plain {
            Ok(sample)
                if request.options.symbols.are_weights || sample.mazes[0].form == Form::Rooms =>
            {
                return (vec![Proposal::default()], None);
            }
            Ok(sample) => {
                keys.extend(sample.mazes[0].remarks.keys.iter().cloned());
                has_stated_ends |=
                    sample.mazes[0].remarks.mentions.iter().any(|it| it.numbers.is_some());
            }
            // Options would only hide the damage.
            Err(error) if !error.may_have_readings() => return (Vec::new(), None),
            Err(_) if request.options.symbols.are_weights => {
                return (vec![Proposal::default()], None);
            }
            Err(_) => {}
        }
        let Some(census) = self.census(request) else { return (Vec::new(), None) };
        if !census.is_of_rooms && !evidence::is_drawn(&census, frame.is_excerpt) {
            // A table of many numbers is still worth describing, since it may be weights.
            return (Vec::new(), Some(census).filter(|it| !it.has(|symbol| !symbol.is_number())));
        }
        let mut legends = legends::propose(&census, &keys, has_stated_ends, &request.options);
        // The conventions may read these lines in a way that their census does not show.
        let is_conventional = plain.is_ok() && keys.is_empty();
        legends.extend(is_conventional.then(Proposal::default));
        (legends, Some(census))
    }

    fn sample(&self, request: &Request) -> Result<Sample> {
        let out_of_work = || Diagnostic::too_large("too much work");
        // Cases are read once to find a common legend, and then one by one.
        let passes = if request.options.text.has_cases { 2 } else { 1 };
        self.budget.spend_passes(passes).ok_or_else(out_of_work)?;
        let parts = match &self.program {
            Some(program) => request.parse_program(program)?,
            None if request.options.text.has_cases => {
                // Readings are compared by how many cases they find, so those must be one batch.
                let mut input = Input::new(self.bytes, BLOCK);
                input.hold_all()?;
                request.parse(input)?
            }
            None => request.parse(Input::new(self.bytes, BLOCK))?,
        };
        let cases = match parts {
            Parts::One(parsed) => return Ok(Sample { mazes: vec![*parsed], cases: None }),
            Parts::Several(cases) => cases,
            Parts::Variables(_) => return Err(Diagnostic::new("each variable is read by itself")),
        };
        let indices = 0..cases.count().min(SAMPLED_CASES);
        let mazes =
            indices.map(|index| request.parse_case(&cases, index)).collect::<Result<_>>()?;
        Ok(Sample { mazes, cases: Some(cases.count()) })
    }

    fn try_proposal(
        &self,
        proposal: &Proposal,
        frames: &[Frame],
        index: usize,
        standings: &mut Standings,
    ) {
        let frame = &frames[index];
        let request = self.request.with(&proposal.settings);
        let sample = match self.sample(&request) {
            Ok(sample) if self.is_plausible(&sample, frame) => sample,
            Ok(_) => return,
            Err(error) => {
                // An alternative answers its own objection, so this ends.
                let is_new = |it: &Proposal| {
                    !it.settings.0.iter().any(|it| proposal.settings.0.contains(it))
                };
                for alternative in self.each_of(&error.alternatives).filter(is_new) {
                    self.try_proposal(&proposal.and(&alternative), frames, index, standings);
                }
                return;
            }
        };
        let first = &sample.mazes[0];
        let choices = match sample.cases {
            _ if first.layout.picture.is_some() => vec![Proposal::default()],
            None => ends::propose(first, &frame.around, &request.options),
            Some(_) if first.ends.marks.missing().goal && first.ends.marks.start.is_some() => {
                vec![Proposal::default(), Proposal { evidence: -1.0, ..ends::any_way_out() }]
            }
            Some(_) => vec![Proposal::default()],
        };
        for mut choice in choices {
            if self.request.need == Need::Walls {
                choice = Proposal { evidence: choice.evidence, ..Proposal::default() };
            }
            match self.weigh(sample.clone(), proposal.and(&choice), index) {
                Ok(tried) => standings.add(tried),
                Err(error) => {
                    for alternative in self.each_of(&error.alternatives) {
                        let proposal = proposal.and(&choice).and(&alternative);
                        let sample = self.sample(&self.request.with(&proposal.settings));
                        if let Ok(tried) = sample.and_then(|it| self.weigh(it, proposal, index)) {
                            standings.add(tried);
                        }
                    }
                }
            }
        }
    }

    fn is_plausible(&self, sample: &Sample, frame: &Frame) -> bool {
        let grid = sample.mazes[0].grid();
        let is_proposed = !frame.proposal.settings.is_empty();
        (!grid.is_line_maze() || self.request.search.movement_on(grid) == Movement::Four)
            // Lines of one value each are no maze of one column.
            && (!is_proposed || grid.cols() > 1)
            && (!frame.is_excerpt || evidence::is_substantial(grid))
            && (!frame.proposal.settings.0.contains(&Setting::Cases) || sample.are_separate_mazes())
    }

    /// Puts the ends on what `proposal` has found, and adds the evidence of the maze.
    fn weigh(&self, sample: Sample, mut proposal: Proposal, frame: usize) -> Result<Tried> {
        let request = self.request.with(&proposal.settings);
        let mut mazes = Vec::new();
        for parsed in sample.mazes {
            let cells = parsed.grid().raster().height() * parsed.grid().raster().width();
            self.budget.spend(cells).ok_or_else(|| Diagnostic::too_large("too much work"))?;
            // A sheet doesn't show its empty rows and columns at the edge, which may be floor too.
            let has_empty_floor = parsed.symbols.meaning(&Symbol::of("")) == Some(Meaning::Open);
            proposal = proposal.guess_if(has_empty_floor && !is_walled(parsed.grid()));
            let reading = request.finish(parsed)?;
            let is_on_goal = reading.start().is_some_and(|start| reading.goals().contains(&start));
            if is_on_goal && !matches!(request.need, Need::Only(_)) {
                return Err(Diagnostic::new("the start is on the goal"));
            }
            mazes.push(reading);
        }
        // Some of several mazes are meant to have no path, so the best speaks for them all.
        let each = mazes.iter().map(|reading| evidence::of_reading(reading, &request.search));
        proposal.evidence += each.fold(f32::MIN, f32::max);
        Ok(Tried { proposal, mazes, cases: sample.cases, frame })
    }

    /// Reads the file as a user would who pasted `settings`.
    pub fn read_with(&self, settings: Settings) -> Option<Tried> {
        let sample = self.sample(&self.request.with(&settings)).ok()?;
        self.weigh(sample, Proposal { settings, ..Proposal::default() }, 0).ok()
    }

    fn suggestion(&self, tried: Tried) -> Suggestion {
        let Tried { proposal, mazes, cases, .. } = self.with_fewest_settings(tried);
        let suggestion = suggest(proposal.settings, &mazes[0], &self.request.search);
        match cases.filter(|&count| count > 1) {
            Some(count) => Suggestion { outcome: counted(count, "maze"), ..suggestion },
            None => suggestion,
        }
    }

    /// Drops the settings that change nothing, as far as the work allows.
    fn with_fewest_settings(&self, mut tried: Tried) -> Tried {
        const MOST_PRUNED: usize = 16;
        let all = tried.proposal.settings.0.clone();
        let of_meaning = |wanted: fn(Meaning) -> bool| -> Vec<Setting> {
            all.iter()
                .filter(|it| matches!(it, Setting::Symbol(_, meaning) if wanted(*meaning)))
                .cloned()
                .collect()
        };
        let mut singles: Vec<Vec<Setting>> = all.iter().map(|it| vec![it.clone()]).collect();
        // Walls are dropped last, since `--wall 0` says more than `--open 1`.
        singles.sort_by_key(|it| matches!(it[0], Setting::Symbol(_, Meaning::Wall)));
        let groups = [of_meaning(|it| !it.is_mark()), of_meaning(Meaning::is_mark)];
        for dropped in groups.into_iter().chain(singles).take(MOST_PRUNED) {
            let kept = &tried.proposal.settings.0;
            let fewer: Settings = kept.iter().filter(|it| !dropped.contains(it)).cloned().collect();
            let assumed = |it: &Tried| it.mazes[0].maze().ok().map(|maze| maze.ends.assumed);
            if (1..kept.len()).contains(&fewer.0.len())
                && let Some(shorter) = self.read_with(fewer)
                && shorter.is_same_as(&tried, self.request.need)
                && assumed(&shorter) == assumed(&tried)
            {
                tried = shorter;
            }
        }
        tried
    }
}
