//! The fourth step: every place that might be an end, with the clues that speak for it.

mod centre;
mod pointers;
mod spots;

use super::gaps::Interior;
use super::ground::Ground;
use crate::base::Point;
use crate::read::picture::ColourMarks;

/// In corridors: clues that lie this close, with no wall between, speak for the same end.
const SAME_END: f32 = 2.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// An arrow or the star of a worksheet that mazer drew.
    OwnMark,
    ColourMark,
    Gap,
    /// A solid dot or a ring, in the ink of the walls.
    Dot,
    CentralRoom,
    /// Where the one path of a labyrinth stops, near its middle.
    PathsEnd,
    Arrow,
    /// A gap at one threshold that is wall at another.
    FaintGap,
    /// Any other small piece of ink in a corridor.
    Letter,
    /// The middle of a maze that is round.
    Hub,
    /// Writing or a picture just outside.
    Word,
}

impl Clue {
    pub fn name(self) -> &'static str {
        match self {
            Self::OwnMark => "its mark",
            Self::ColourMark => "a coloured mark",
            Self::Gap => "a gap",
            Self::Dot => "a dot",
            Self::CentralRoom => "the central room",
            Self::PathsEnd => "the end of the path",
            Self::Arrow => "an arrow",
            Self::FaintGap => "a faint gap",
            Self::Letter => "a letter",
            Self::Hub => "the centre",
            Self::Word => "a word",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Candidate {
    /// In a corridor.
    pub at: Point,
    /// The most telling first. There is at least one.
    pub clues: Vec<Clue>,
    /// Above 0 if it looks like a start, and below if like a goal.
    pub lead: i32,
}

impl Candidate {
    fn new(at: Point, clue: Clue) -> Self {
        Self { at, clues: vec![clue], lead: 0 }
    }

    pub fn is_gap(&self) -> bool {
        self.clues.iter().any(|it| matches!(it, Clue::Gap | Clue::FaintGap))
    }
}

pub fn list(ground: &Ground, marks: &ColourMarks) -> Vec<Candidate> {
    // The outer wall can't be told from a mat, so nothing along it can be trusted to be a gap.
    let (gaps, pointers) = if ground.mat.is_none() {
        (gaps(ground), pointers::find(ground, marks))
    } else {
        Default::default()
    };
    let centre = centre::find(ground, gaps.first().map(|gap| gap.at));
    let mut all: Vec<Candidate> = Vec::new();
    for found in [spots::find(ground, marks), gaps, Vec::from_iter(centre)].concat() {
        let same = all.iter_mut().find(|it| ground.is_short_walk(it.at, found.at, SAME_END));
        match same {
            Some(same) => same.absorb(found),
            None => all.push(found),
        }
    }
    for pointer in pointers {
        let is_at_the_edge = |it: &&mut Candidate| ground.depth_of(it.at) <= SAME_END;
        let near =
            all.iter_mut().filter(is_at_the_edge).filter(|it| pointer.may_mean(it.at, ground));
        match near.min_by_key(|it| it.at.squared_distance(pointer.tip)) {
            Some(meant) => meant
                .absorb(Candidate { lead: pointer.lead, ..Candidate::new(meant.at, pointer.clue) }),
            None => all.extend(pointer.through_the_wall(ground)),
        }
    }
    // Glare may hide an end, and leaves scraps of wall. A weak clue must not stand in for that end.
    if ground.has_glare() {
        all.retain(|it| it.clues[0] <= Clue::Gap);
    }

    all
}

impl Candidate {
    /// The end is where the most telling clue has it.
    fn absorb(&mut self, other: Self) {
        if other.clues[0] < self.clues[0] {
            self.at = other.at;
        }
        self.clues.extend(other.clues);
        self.clues.sort_unstable();
        self.clues.dedup();
        self.lead += other.lead;
    }
}

/// A faint stretch of the outer wall makes a gap, and a faint line across one hides it.
fn gaps(ground: &Ground) -> Vec<Candidate> {
    /// A line across a gap is less than this share as thick as the walls.
    const THIN: f32 = 0.5;

    let of = |walls| Interior::of(&ground.outline, walls).gaps;
    let faint = ground.walls_with_the_faint();
    let plain = ground.walls_thicker_than(THIN);
    let [sure, usual, any] = [&faint, &ground.outline.walls, &plain].map(of);
    let mut found: Vec<Candidate> = Vec::new();
    for gap in usual.iter().chain(&any) {
        let is_here = |at: Point| ground.are_within(at, gap.middle, 1.0);
        let clue =
            if sure.iter().any(|it| is_here(it.middle)) { Clue::Gap } else { Clue::FaintGap };
        let at = ground.place(gap.middle).and_then(|walk| walk.last().copied());
        if let Some(at) = at.filter(|_| !found.iter().any(|it| is_here(it.at))) {
            found.push(Candidate::new(at, clue));
        }
    }
    found
}
