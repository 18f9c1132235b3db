//! Proposes what the symbols mean, from how often each occurs, what people use it for, and what
//! the file says of it.

use super::evidence::{
    EACH_MORE_GOAL, EACH_MORE_TERRAIN, EARLIER_MARK, MANY_GOALS, MARGIN, MERGES_MAIN_SYMBOLS,
    OCCURS_ONCE, STATED, USUAL_MARK,
};
use super::proposal::{Proposal, likeliest};
use crate::parse::Meaning::{self, Goal, Open, Start, Wall};
use crate::parse::{Census, Key, ReadOptions, Setting, Symbol, Tally, usual_marks};

/// With more symbols than this, a text is no drawing of a maze.
const MOST_SYMBOLS: usize = 14;
/// With more numbers than this, they are weights, heights or tiles.
const MOST_NUMBERS: usize = 6;
/// Each of the commonest so many is tried both as wall and as open.
const MOST_VARIED: usize = 5;

/// The symbols of one grid, and what is said of them.
pub struct Symbols<'a> {
    pub census: &'a Census,
    pub keys: &'a [Key],
    pub options: &'a ReadOptions,
}

impl<'a> Symbols<'a> {
    /// The likeliest has an evidence of 0.
    pub fn propose(&self, most: usize) -> Vec<Proposal> {
        let options = self.options;
        let (found, mut free) = self.sort_out_marks();
        let numbers = free.iter().filter(|tally| tally.symbol.is_number()).count();
        if options.meaning_of_the_rest().is_none()
            && (free.len() > MOST_SYMBOLS || numbers > MOST_NUMBERS)
        {
            return Vec::new();
        }
        free.sort_by_key(|tally| std::cmp::Reverse(tally.count));
        let candidates = |end: Meaning, is_given: bool| {
            let is_missing = !is_given && !options.names(end) && !found.contains(&end);
            let rarest = free.iter().rev().take(MOST_SYMBOLS).copied();
            let marks = rarest.filter(move |tally| is_missing && self.rarity(tally, end).is_some());
            std::iter::once(None).chain(marks.map(Some))
        };
        let mut proposals = Vec::new();
        for start in candidates(Start, options.ends.start.is_some()) {
            for goal in candidates(Goal, options.gives_goal()) {
                let Some(marks) = self.marks(start, goal) else { continue };
                let is_mark = |tally: &Tally| {
                    [start, goal].iter().flatten().any(|it| it.symbol == tally.symbol)
                };
                let terrain: Vec<&Tally> = free.iter().copied().filter(|it| !is_mark(it)).collect();
                if self.census.is_of_rooms {
                    proposals.push(marks);
                } else {
                    proposals.extend(self.terrains(&terrain).map(|terrain| terrain.and(&marks)));
                }
            }
        }
        let mut proposals = likeliest(proposals, most);
        let best = proposals[0].evidence;
        for proposal in &mut proposals {
            proposal.evidence -= best;
        }
        // What the maze then looks like can make up for much, but not for more than this.
        proposals.retain(|proposal| proposal.evidence > -2.0 * MARGIN);
        proposals
    }

    /// For or against a meaning, if the file has a legend.
    fn stated(&self, symbol: &Symbol, meaning: Meaning) -> f32 {
        let key = self.keys.iter().find(|key| key.symbol == *symbol);
        key.map_or(0.0, |key| if key.meaning == meaning { STATED / 2.0 } else { -STATED / 2.0 })
    }

    /// The kinds of end that usual marks give, and the symbols that are still to be explained.
    fn sort_out_marks(&self) -> (Vec<Meaning>, Vec<&'a Tally>) {
        let Self { census, options, .. } = *self;
        let is_unnamed = |symbol: &Symbol| options.meaning_of(symbol).is_none();
        let count = |symbol: &Symbol| census.count(|other| other == symbol);
        let has_other_numbers =
            census.has(|it| it.is_number() && !it.is_one_of("012") && is_unnamed(it));
        let usual = usual_marks(census, options);
        let is_sure = |(symbol, end): &&(Symbol, Meaning)| {
            let has_a_single_rival =
                usual.iter().any(|(other, its)| its == end && count(other) == 1);
            let is_rare =
                count(symbol) <= 2 || *end == Goal && 10 * count(symbol) <= census.count(|_| true);
            // Beside a 3, a 2 is as often the start.
            !(symbol.is_number() && has_other_numbers)
                && self.stated(symbol, *end) >= 0.0
                && (count(symbol) == 1 || is_rare && !has_a_single_rival)
        };
        let mut sure: Vec<_> = usual.iter().filter(is_sure).cloned().collect();
        // These two are marks only as a pair.
        if sure.iter().filter(|it| it.0.is_one_of("AaBb")).count() == 1 {
            sure.retain(|it| !it.0.is_one_of("AaBb"));
        }
        let (marks, ends): (Vec<Symbol>, _) = sure.into_iter().unzip();
        let is_free = |tally: &&Tally| is_unnamed(&tally.symbol) && !marks.contains(&tally.symbol);
        (ends, census.tallies.iter().filter(is_free).collect())
    }

    /// `None` if both would be the same symbol.
    fn marks(&self, start: Option<&Tally>, goal: Option<&Tally>) -> Option<Proposal> {
        let mut proposal = Proposal::default();
        for (end, tally) in
            [(Start, start), (Goal, goal)].into_iter().filter_map(|it| Some((it.0, it.1?)))
        {
            proposal.settings.push(Setting::symbol(&tally.symbol, end));
            proposal.evidence += self.rarity(tally, end)? + self.stated(&tally.symbol, end);
        }
        let habits = |start: Option<&Tally>, goal: Option<&Tally>| {
            start.map_or(0.0, |it| habit(&it.symbol, Start))
                + goal.map_or(0.0, |it| habit(&it.symbol, Goal))
        };
        let (pair, either_way) = (start.zip(goal), habits(start, goal).max(habits(goal, start)));
        proposal.evidence += match pair.and_then(|(start, goal)| is_earlier(start, goal)) {
            _ if pair.is_some_and(|(start, goal)| start.symbol == goal.symbol) => return None,
            // Two usual initials, as of a mouse and its exit, can't go either way.
            Some(is_earlier) if either_way < 2.0 * USUAL_MARK => {
                either_way + if is_earlier { EARLIER_MARK } else { 0.0 }
            }
            _ => habits(start, goal),
        };
        Some(proposal)
    }

    /// For being a mark, by its count alone. A frequent symbol is none.
    fn rarity(&self, tally: &Tally, end: Meaning) -> Option<f32> {
        let is_binary = tally.symbol.is_one_of("01");
        match (tally.count, end) {
            _ if tally.symbol == Symbol::SPACE || tally.symbol.is_missing_value() => None,
            (1, _)
                if is_binary && self.census.has(|it| it.is_one_of("01") && *it != tally.symbol) =>
            {
                Some(0.0)
            }
            // The more it looks like terrain, the stranger it is that there is only one.
            (1, _) => Some(OCCURS_ONCE + wall_odds(tally).abs() / 2.0),
            (count, Goal) if 5 * count <= self.census.count(|_| true) && !is_binary => {
                Some((EACH_MORE_GOAL * (count as f32 - 3.0)).max(MANY_GOALS))
            }
            _ => None,
        }
    }

    /// The ways of dividing `symbols`, the commonest first, into walls and open cells.
    fn terrains(&self, symbols: &[&Tally]) -> impl Iterator<Item = Proposal> {
        let options = self.options;
        let odds = move |tally: &Tally| match options.meaning_of_the_rest() {
            Some(rest) => {
                if rest == Wall {
                    2.0 * STATED
                } else {
                    -2.0 * STATED
                }
            }
            // A rare symbol is more often a thing that lies on the floor.
            None if 20 * tally.count < symbols[0].count && tally.count > 0 => {
                wall_odds(tally).min(4.0) / 2.0 - 1.0
            }
            None => wall_odds(tally),
        };
        let position = |digit| symbols.iter().position(|tally| tally.symbol.is_one_of(digit));
        let commonest = symbols.get(1).filter(|second| second.count > 1).map(|_| (0, 1));
        let main_pairs = [commonest, position("0").zip(position("1"))];
        // Of two frequent symbols, one is a wall.
        let needs_wall = !options.names(Wall) && commonest.is_some();
        (usize::from(needs_wall)..1 << symbols.len().min(MOST_VARIED)).map(move |walls: usize| {
            let is_wall = |at: usize| {
                if at < MOST_VARIED { walls >> at & 1 == 1 } else { odds(symbols[at]) > 0.0 }
            };
            let mut proposal = Proposal::default();
            for (at, tally) in symbols.iter().enumerate() {
                let (meaning, odds) =
                    if is_wall(at) { (Wall, odds(tally)) } else { (Open, -odds(tally)) };
                proposal.settings.push(Setting::symbol(&tally.symbol, meaning));
                proposal.evidence += odds / 2.0 + self.stated(&tally.symbol, meaning);
            }
            let merged = main_pairs.iter().flatten().filter(|&&(a, b)| is_wall(a) == is_wall(b));
            let merged = if options.names_terrain() { 0 } else { merged.count() };
            let more = symbols.iter().filter(|tally| tally.count > 0).skip(2).count();
            proposal.evidence +=
                MERGES_MAIN_SYMBOLS * merged as f32 + EACH_MORE_TERRAIN * more as f32;
            proposal
        })
    }
}

/// For two letters or two numbers that could go either way.
fn is_earlier(start: &Tally, goal: &Tally) -> Option<bool> {
    let letter = |tally: &Tally| match tally.symbol {
        Symbol::Char(c) if c.is_alphabetic() => c.to_lowercase().next(),
        _ => None,
    };
    let by_letter = letter(start).zip(letter(goal)).map(|(start, goal)| start < goal);
    let by_number = start
        .symbol
        .number()
        .zip(goal.symbol.number())
        .map(|(start, goal)| start.abs() < goal.abs());
    by_letter.or(by_number).filter(|_| goal.count == 1)
}

/// The initials of start, begin, in, entrance, départ, mouse, rat, robot and player; and of goal,
/// finish, exit, target, salida, Ziel, cheese, queijo, out and win.
fn habit(symbol: &Symbol, end: Meaning) -> f32 {
    let (usual, less_usual) =
        if end == Start { ("SIAMRPD@", "EBCKHO^>21") } else { ("GFEXTBZQC$32", "SOWAMDH*.!9") };
    match Symbol::of(&symbol.text().to_uppercase()) {
        capital if capital.is_one_of(usual) => USUAL_MARK,
        capital if capital.is_one_of(less_usual) => USUAL_MARK / 2.0,
        _ => 0.0,
    }
}

/// For being wall rather than open, by what people use it for.
fn wall_odds(tally: &Tally) -> f32 {
    const HABITS: [(&str, f32); 9] = [
        ("#█■▓", 6.0),
        ("%XxWw@=|", 4.0),
        ("+Bb", 2.0),
        ("1*", 1.2),
        ("0Oo", -1.2),
        ("-PpCc", -1.5),
        ("_", -4.0),
        (".·□░", -6.0),
        (" ", -8.0),
    ];
    let like = |habit| HABITS.iter().find(|it| it.0.contains(habit)).map_or(0.0, |it| it.1);
    match &tally.symbol {
        // With no space in them, short rows are better padded with wall.
        Symbol::Char(' ') if tally.count == 0 => like('+'),
        Symbol::Char('─'..='╿') => like('|'),
        Symbol::Char(c) => like(*c),
        Symbol::Truth(truth) => like(if *truth { '1' } else { '0' }),
        Symbol::Word(word) if word.is_empty() => like('_'),
        number if number.number().is_some_and(|it| it < 0.0 || !it.is_finite()) => like('X'),
        _ => 0.0,
    }
}
