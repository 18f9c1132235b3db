//! Readings of a file whose symbols, lines or ends are in doubt: sets of flags that are proposed,
//! tried and ranked.
//!
//! A proposal picks a stretch of lines, a legend for its symbols, and any ends that are still
//! missing. The file is then read with those flags, as it would be if the user pasted them, and
//! the evidence of what comes out is added to that of the proposal.

use std::fmt::Write;

use super::choice::{Choice, Proposal, likeliest, with_choices};
use super::forms::find_in;
use super::{ends, evidence, legends};
use crate::base::Point;
use crate::maze::{EndsPolicy, Movement, Units};
use crate::parse;
use crate::parse::{Census, Diagnostic, Form, Need, ReadOptions, Reading, Stretch, Suggestion};
use crate::solve::SearchOptions;

const MOST_OFFERED: usize = 3;
/// A reading with so much less evidence than the best is not worth a mention.
const MARGIN: f32 = 5.0;

/// A proposal, and what came of it.
struct Tried {
    choices: Vec<Choice>,
    evidence: f32,
    reading: Reading,
    way: Option<(usize, Point)>,
}

impl Tried {
    fn reads_as(&self, other: &Reading) -> bool {
        let ends = |it: &Reading| it.puzzle().ok().map(|it| (it.start, it.goals.to_vec()));
        self.reading.grid.has_walls_of(&other.grid) && ends(&self.reading) == ends(other)
    }
}

pub struct Readings {
    /// The likeliest first.
    pub list: Vec<Suggestion>,
    /// Each symbol of the grid with its count; empty if it has none.
    pub symbols: String,
    pub has_many_numbers: bool,
}

/// One file, and what is asked of it.
pub struct Trial<'a> {
    pub bytes: &'a [u8],
    pub options: &'a ReadOptions,
    pub rules: &'a SearchOptions,
}

impl Trial<'_> {
    pub fn run(&self) -> Readings {
        // Each try is a pass over the file, so a large one gets only the likeliest.
        let most = ((16 << 20) / self.bytes.len().max(1)).clamp(4, 48);
        let stretches = parse::stretches_of(self.bytes, self.options);
        let mut tried: Vec<Tried> = Vec::new();
        let mut census = None;
        for (lines, stretch) in self.choices_of_lines(&stretches).into_iter().take(most / 2) {
            let options = with_choices(self.options, &lines.choices);
            let (legends, its_census) = self.legends(&options);
            let before = best_evidence(&tried);
            for legend in legends.iter().take(most) {
                tried.extend(self.try_with_ends(&lines.and(legend), stretch, most));
                keep_the_best(&mut tried);
            }
            if census.is_none() || best_evidence(&tried) > before {
                census = its_census;
            }
        }
        let least = best_evidence(&tried) - MARGIN;
        tried.retain(|suggestion| suggestion.evidence >= least);
        let list = tried.into_iter().filter_map(|suggestion| self.confirm(&suggestion)).collect();
        let numbers =
            |census: &Census| census.tallies.iter().filter(|it| it.symbol.is_number()).count();
        Readings {
            list,
            has_many_numbers: census.as_ref().is_some_and(|it| numbers(it) >= 4),
            symbols: census.as_ref().map(describe).unwrap_or_default(),
        }
    }

    /// The file as it is, and then each stretch of it.
    fn choices_of_lines<'s>(
        &self,
        stretches: &'s [Stretch],
    ) -> Vec<(Proposal, Option<&'s Stretch>)> {
        if self.options.line_range.is_some() {
            return vec![(Proposal::default(), stretches.first())];
        }
        let part = |stretch: &'s Stretch| {
            // A part of the largest loses rows, but a smaller one beside it may be a maze too.
            let (lines, largest) = (&stretch.lines, &stretches[0]);
            let is_apart =
                lines.end() < largest.lines.start() || largest.lines.end() < lines.start();
            let share = stretch.size as f32 / largest.size.max(1) as f32;
            let left_out = 1.0 - if is_apart { (5.0 * share).min(1.0) } else { share };
            let is_later = stretches.iter().any(|other| other.lines.end() < stretch.lines.start());
            let evidence = -0.5 - 6.0 * left_out - if is_later { 1.0 } else { 0.0 };
            (
                Proposal { choices: vec![Choice::Lines(stretch.lines.clone())], evidence },
                Some(stretch),
            )
        };
        std::iter::once((Proposal::default(), None)).chain(stretches.iter().map(part)).collect()
    }

    fn legends(&self, options: &ReadOptions) -> (Vec<Proposal>, Option<Census>) {
        match find_in(self.bytes, options).map(|found| found.form) {
            Ok(_) if options.has_weights => return (vec![Proposal::default()], None),
            Ok(Form::Rooms | Form::MovingAi | Form::Png | Form::Picture) => {
                return (vec![Proposal::default()], None);
            }
            // Flags would only hide the damage.
            Err(error) if !error.is_doubt() => return (Vec::new(), None),
            _ => {}
        }
        let census = parse::census_of(self.bytes, options);
        let legends =
            census.as_ref().map(|census| legends::propose(census, options)).unwrap_or_default();
        // The usual rules may read these lines, whatever their census suggests.
        let as_it_is = Proposal { evidence: -0.1, ..Proposal::default() };
        (legends.into_iter().chain([as_it_is]).collect(), census)
    }

    fn try_with_ends(
        &self,
        proposal: &Proposal,
        stretch: Option<&Stretch>,
        most: usize,
    ) -> Vec<Tried> {
        let options = with_choices(self.options, &proposal.choices);
        let Ok(found) = find_in(self.bytes, &options) else { return Vec::new() };
        if found.grid.units() == Units::Rooms
            && self.rules.movement_on(&found.grid) != Movement::Four
        {
            return Vec::new();
        }
        // Lines of one value each are no maze of one column.
        if stretch.is_some() && found.grid.cols() == 1 {
            return Vec::new();
        }
        let size =
            if stretch.is_some_and(|it| ends::states_size(it, &found.grid)) { 0.5 } else { 0.0 };
        let proposal = Proposal {
            evidence: proposal.evidence + size + evidence::of_walls(&found.grid),
            ..proposal.clone()
        };
        let mut tried: Vec<_> = self.try_one(&found, &proposal).into_iter().collect();
        if self.options.need != Need::Walls && !matches!(found.clues.policy, EndsPolicy::Never(_)) {
            let known = found.known_ends(&options.ends);
            let numbered = likeliest(ends::from_numbers(&found, &known, stretch), most);
            tried.extend(
                numbered.iter().filter_map(|ends| self.try_one(&found, &proposal.and(ends))),
            );
            if tried.iter().all(|it| it.reading.no_ends.is_some()) && known.missing().count() > 0 {
                let invented = likeliest(ends::from_shape(&found, &known), most / 2);
                let invented =
                    invented.iter().filter_map(|ends| self.try_one(&found, &proposal.and(ends)));
                // Ends of our own making that aren't even joined help nobody.
                tried.extend(
                    invented.filter(|it| it.way.is_some() || found.clues.second_start.is_some()),
                );
            }
        }
        tried
    }

    fn try_one(&self, found: &Reading, proposal: &Proposal) -> Option<Tried> {
        let mut found = found.clone();
        let notation = self.options.notation.on(None, found.grid.rows());
        let pasted: Vec<Choice> =
            proposal.choices.iter().map(|it| it.as_pasted(notation)).collect();
        let options = with_choices(self.options, &pasted);
        if let Some(given) = &mut found.clues.given {
            for flag in &proposal.choices {
                flag.add_to(given);
            }
        }
        let reading = found.settle_ends(&options).ok()?;
        let (evidence, path) = match reading.puzzle() {
            Ok(puzzle) => evidence::of_ends(puzzle, self.rules),
            Err(_) if options.need.has_to_have_ends() => return None,
            Err(_) => (0.0, None),
        };
        let way = path.map(|path| (path.steps(), path.end()));
        Some(Tried {
            choices: proposal.choices.clone(),
            evidence: proposal.evidence + evidence,
            reading,
            way,
        })
    }

    /// Drops the flags that change nothing, and reads the file once more with those that stay.
    fn confirm(&self, suggestion: &Tried) -> Option<Suggestion> {
        const MOST_PRUNED: usize = 16;
        let read = |choices: &[Choice]| {
            let pasted: Vec<Choice> =
                choices.iter().map(|it| it.as_pasted(suggestion.reading.notation)).collect();
            let options = with_choices(self.options, &pasted);
            let reading = find_in(self.bytes, &options).ok()?.settle_ends(&options).ok()?;
            (suggestion.reads_as(&reading) && reading.assumed == suggestion.reading.assumed)
                .then_some(reading)
        };
        let is_terrain =
            |flag: &Choice| matches!(flag, Choice::Symbol(meaning, _) if !meaning.is_mark());
        let mut flags = suggestion.choices.clone();
        let without_terrain: Vec<Choice> =
            flags.iter().filter(|flag| !is_terrain(flag)).cloned().collect();
        if read(&without_terrain).is_some() {
            flags = without_terrain;
        }
        // Walls stay for last, since `--wall 0` says more than `--open 1`.
        let mut spare = flags.clone();
        spare.sort_by_key(|flag| matches!(flag, Choice::Symbol(parse::Meaning::Wall, _)));
        for flag in spare.iter().take(MOST_PRUNED) {
            let fewer: Vec<Choice> = flags.iter().filter(|other| *other != flag).cloned().collect();
            if read(&fewer).is_some() {
                flags = fewer;
            }
        }
        let mut reading = read(&flags).filter(|_| !flags.is_empty())?;
        if self.options.need == Need::Walls {
            reading.no_ends = Some(Diagnostic::bad_options("the ends were not asked for"));
        }
        let settings = flags.iter().map(|choice| choice.setting(reading.notation)).collect();
        Some(Suggestion { settings, reading, way: suggestion.way })
    }
}

fn best_evidence(sorted: &[Tried]) -> f32 {
    sorted.first().map_or(f32::NEG_INFINITY, |best| best.evidence)
}

/// Of flags that come to the same, only the likeliest stay.
fn keep_the_best(tried: &mut Vec<Tried>) {
    tried.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    for suggestion in std::mem::take(tried) {
        if tried.len() < MOST_OFFERED
            && !tried.iter().any(|kept| kept.reads_as(&suggestion.reading))
        {
            tried.push(suggestion);
        }
    }
}

/// `'#' ×20, '.' ×7, 'm' ×1`
fn describe(census: &Census) -> String {
    const MOST_SHOWN: usize = 14;
    let mut tallies: Vec<_> = census.tallies.iter().filter(|tally| tally.count > 0).collect();
    tallies.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    let shown = tallies.iter().take(MOST_SHOWN).map(|it| format!("{} ×{}", it.symbol, it.count));
    let mut text = shown.collect::<Vec<_>>().join(", ");
    if tallies.len() > MOST_SHOWN {
        _ = write!(text, " and {} more", tallies.len() - MOST_SHOWN);
    }
    text
}
