//! Rivals to a reading that has succeeded. A cheap look raises a suspicion, and only then is the
//! file read again.

use std::ops::RangeInclusive;

use super::evidence::{self, JOINED, ONE_REGION};
use super::proposal::Proposal;
use super::trial::Trial;
use crate::base::{Area, Point};
use crate::maze::{Grid, Original, Puzzle};
use crate::parse::{
    Diagnostic, Doubt, Form, Meaning, OptionName, ReadOptions, Reading, Result, Setting, Symbol,
};
use crate::solve::SearchOptions;

/// Past so many cells, no search is made just to see whether there is a doubt.
const MOST_SEARCHED: usize = 1 << 16;
/// The gaps of an outer wall take up no more of it than this.
const MOST_GAP_SHARE: f32 = 1.0 / 3.0;
const LONG_BORDER: usize = 24;
/// The share of a maze that is floor. With more it is an open field.
const FLOOR_SHARE: RangeInclusive<f32> = 0.3..=0.8;

/// Adds to those that the parser has raised.
pub fn suspect(reading: &mut Reading, options: &ReadOptions, rules: &SearchOptions) {
    let denied = denied_by_legend(reading, options);
    // Under rules, the walls alone don't tell whether the ends are joined.
    let flipped = (denied.is_none() && reading.fixtures.is_none())
        .then(|| flipped(reading, options, rules))
        .flatten();
    let trimmed = way_in_margin(reading, rules);
    reading.doubts.extend(denied.into_iter().chain(flipped).chain(trimmed));
    reading.doubts.extend(absences(&reading.clues.absent));
}

pub fn absences(symbols: &[Symbol]) -> Vec<Doubt> {
    let cause = |symbol| Diagnostic::new(format!("an option names {symbol}, which the file lacks"));
    symbols.iter().map(|symbol| Doubt::new(cause(symbol), [])).collect()
}

fn denied_by_legend(reading: &Reading, options: &ReadOptions) -> Option<Doubt> {
    let taken_for =
        |symbol: &Symbol| reading.clues.legend.iter().find(|it| it.0 == *symbol).map(|it| it.1);
    let keys = || reading.clues.keys.iter().filter(|key| options.meaning_of(&key.symbol).is_none());
    let denied = || keys().filter(|key| taken_for(&key.symbol).is_some_and(|it| it != key.meaning));
    let first = denied().next()?;
    let cause = format!("this line gives {} another meaning than it was read with", first.symbol);
    let settings: Vec<_> = denied().map(|key| Setting::symbol(&key.symbol, key.meaning)).collect();
    Some(Doubt::new(Diagnostic::at(first.place, cause), settings))
}

fn way_in_margin(reading: &Reading, rules: &SearchOptions) -> Option<Doubt> {
    let settings = [OptionName::NoTrim.alone()];
    let is_new = reading.doubts.iter().all(|it| it.settings != settings);
    let is_open_border = || !evidence::is_walled(&reading.grid);
    (reading.is_trimmed && is_new && is_open_border() && is_cut_off(reading, rules)).then(|| {
        let cause = Diagnostic::new("the way may be through the margin that was trimmed");
        Doubt { is_by_shape: true, ..Doubt::new(cause, settings) }
    })
}

fn is_cut_off(reading: &Reading, rules: &SearchOptions) -> bool {
    reading.grid.rows() * reading.grid.cols() <= MOST_SEARCHED
        && reading.puzzle().is_ok_and(|puzzle| !evidence::is_joined(puzzle, rules))
}

/// Only custom says that 1 is wall, and that dark is.
fn flipped(reading: &Reading, options: &ReadOptions, rules: &SearchOptions) -> Option<Doubt> {
    let (grid, zero) = (&reading.grid, Symbol::Char('0'));
    let is_foreign_picture = reading.picture.as_ref().is_some_and(|picture| {
        !picture.has_pixels_for_cells() && !matches!(picture.original, Original::Own { .. })
    });
    let is_digits = reading.clues.legend.contains(&(Symbol::Char('1'), Meaning::Wall))
        && reading.clues.legend.contains(&(zero.clone(), Meaning::Open));
    let (what, setting) = if grid.is_line_maze()
        || options.names_terrain()
        || options.is_inverted
        || options.is_weighted()
        || options.clearance.is_some()
    {
        return None;
    } else if is_foreign_picture {
        ("the light part", OptionName::Invert.alone())
    } else if is_digits && reading.form == Form::Grid {
        ("0", Setting::symbol(&zero, Meaning::Wall))
    } else {
        return None;
    };
    // A thin maze is all border, so the walk along that comes last.
    let is_inside_out = evidence::wall_share_of_border(grid) <= MOST_GAP_SHARE
        && evidence::open_share(grid) <= *FLOOR_SHARE.end()
        && walls_in_border(grid) <= 2;
    let why = if is_inside_out {
        "the border is open all round, but for a gap or two"
    } else if may_be_joined_if_flipped(reading, rules) {
        "the ends are not joined as it was read"
    } else {
        return None;
    };
    let cause = Diagnostic::new(format!("{what} may be wall: {why}"));
    // No field of obstacles keeps so long a border so clear, and a way along it proves nothing.
    let is_beyond_chance = is_inside_out
        && grid.walls_on_border().1 >= LONG_BORDER
        && evidence::wall_share_of_border(grid) <= evidence::OPEN_BORDER;
    Some(Doubt { is_by_shape: !is_beyond_chance, ..Doubt::new(cause, [setting]) })
}

/// How many separate stretches of the border are wall, or 3 if there are more.
fn walls_in_border(grid: &Grid) -> usize {
    let Point { row: bottom, col: right } = grid.last_point();
    let clockwise = ((0..right).map(|col| Point::new(0, col)))
        .chain((0..bottom).map(|row| Point::new(row, right)))
        .chain((1..=right).rev().map(|col| Point::new(bottom, col)))
        .chain((0..=bottom).rev().map(|row| Point::new(row, 0)));
    let steps = clockwise.clone().zip(clockwise.skip(1));
    steps.filter(|&(from, to)| grid.is_open(from) && !grid.is_open(to)).take(3).count()
}

/// In a walled maze, the walls join almost any two cells, which is no evidence.
fn may_be_joined_if_flipped(reading: &Reading, rules: &SearchOptions) -> bool {
    let grid = &reading.grid;
    let has_wall_corners = !grid.is_open(Point::default()) && !grid.is_open(grid.last_point());
    grid.rows() * grid.cols() <= MOST_SEARCHED
        && (has_wall_corners || reading.clues.is_marked)
        && !(evidence::is_walled(grid) && evidence::open_share(grid) > *FLOOR_SHARE.start())
        && is_cut_off(reading, rules)
}

impl Trial<'_> {
    /// Keeps the doubts whose rivals fit, and fails if the file is clearly several mazes.
    pub fn weigh_doubts(&self, reading: &mut Reading) -> Result<()> {
        for mut doubt in std::mem::take(&mut reading.doubts) {
            if doubt.settings.is_empty() || !self.can_read() {
                reading.doubts.push(doubt);
                continue;
            }
            let Some(rival) = self.find(&doubt.settings) else { continue };
            let tried = self.try_one(&rival, &Proposal::new(doubt.settings.clone(), 0.0));
            doubt.steps = tried.as_ref().and_then(|it| it.suggestion.steps());

            if tried.as_ref().is_some_and(|it| it.suggestion.reading.is_same_as(reading)) {
                continue;
            }
            if doubt.settings[0].name == OptionName::Cases {
                self.refuse_separate_mazes(&rival, &mut doubt)?;
            } else if doubt.is_by_shape {
                let theirs = tried.filter(|it| it.suggestion.reading.no_ends.is_none());
                let theirs =
                    theirs.map(|it| it.evidence).or_else(|| self.evidence_without_ends(&rival));
                if theirs < Some(self.evidence_of(reading)) {
                    continue;
                }
            }
            reading.doubts.push(doubt);
        }
        Ok(())
    }

    fn evidence_of(&self, reading: &Reading) -> f32 {
        let of_ends = reading.puzzle().map(|puzzle| evidence::of_ends(puzzle, self.rules).0);
        let whole = of_ends.map(|of_ends| evidence::of_walls(&reading.grid) + of_ends);
        whole.ok().or_else(|| self.evidence_without_ends(reading)).unwrap_or(f32::MIN)
    }

    /// Where the floor is all one region, any ends would be joined. Given ends have their say.
    fn evidence_without_ends(&self, found: &Reading) -> Option<f32> {
        let grid = &found.grid;
        let mut points = Area { rows: 0..grid.rows(), cols: 0..grid.cols() }.points();
        let first = points
            .find(|&it| grid.is_open(it))
            .filter(|_| self.options.ends.missing().count() == 2)?;
        let share = evidence::reached_share(Puzzle::between(grid, first, &[first]), self.rules);
        Some(
            evidence::of_walls(grid) + ONE_REGION * share + if share >= 1.0 { JOINED } else { 0.0 },
        )
    }

    fn refuse_separate_mazes(&self, rival: &Reading, doubt: &mut Doubt) -> Result<()> {
        let mazes: Vec<&Reading> = rival.cases.iter().flatten().collect();
        let do_widths_differ = mazes.iter().any(|maze| maze.grid.cols() != rival.grid.cols());
        if mazes.len() > 1
            && (do_widths_differ || mazes.iter().all(|maze| evidence::stands_alone(maze)))
        {
            let message = "a blank line parts what look like several mazes";
            return Err(Diagnostic { message: message.into(), ..doubt.note() }.ambiguous());
        } else if let Some(gap) = doubt.cause.place.filter(|_| !self.takes_cases) {
            doubt.settings = vec![OptionName::LineRange.range(&(1..=gap.line - 1))];
        }
        Ok(())
    }
}
