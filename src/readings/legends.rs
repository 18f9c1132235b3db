//! Proposes what the symbols mean, from how often each occurs and what people use it for.

use super::choice::{Choice, Proposal, likeliest};
use crate::parse::Meaning::{self, Goal, Open, Start, Wall};
use crate::parse::{Census, ReadOptions, Symbol, Tally, usual_marks};

/// With more symbols than this, a text is no drawing of a maze.
const MOST_SYMBOLS: usize = 14;
/// With more numbers than this, they are weights, heights or tiles.
const MOST_NUMBERS: usize = 6;
/// Each of the commonest so many is tried both as wall and as open.
const MOST_VARIED: usize = 5;

/// The likeliest has an evidence of 0.
pub fn propose(census: &Census, options: &ReadOptions) -> Vec<Proposal> {
    const IMPLAUSIBLE: f32 = -9.0;
    let (found, mut free) = sort_out_marks(census, options);
    let numbers = free.iter().filter(|tally| tally.symbol.is_number()).count();
    if options.meaning_of_the_rest().is_none()
        && (free.len() > MOST_SYMBOLS || numbers > MOST_NUMBERS)
    {
        return Vec::new();
    }
    free.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    let cells = census.count(|_| true);
    let candidates = |end: Meaning, is_given: bool| {
        let is_missing = !is_given && !options.names(end) && !found.contains(&end);
        let marks = free.iter().rev().take(MOST_SYMBOLS).filter(move |_| is_missing);
        let weighed = marks
            .filter_map(move |&tally| Some(Some((tally, as_mark(tally, end, cells, census)?))));
        std::iter::once(None).chain(weighed)
    };

    let mut proposals = Vec::new();
    for start in candidates(Start, options.ends.start.is_some()) {
        for goal in candidates(Goal, !options.ends.goals.is_empty()) {
            let Some(marks) = marks(start, goal) else { continue };
            let is_mark = |tally: &Tally| {
                [start, goal].iter().flatten().any(|it| it.0.symbol == tally.symbol)
            };
            let terrain: Vec<&Tally> =
                free.iter().copied().filter(|tally| !is_mark(tally)).collect();
            if census.is_of_rooms {
                proposals.push(marks);
            } else {
                proposals.extend(terrains(&terrain, options).map(|terrain| terrain.and(&marks)));
            }
        }
    }
    let mut proposals = likeliest(proposals, usize::MAX);
    let best = proposals[0].evidence;
    for proposal in &mut proposals {
        proposal.evidence -= best;
    }
    proposals.retain(|proposal| proposal.evidence > IMPLAUSIBLE);
    proposals
}

/// The kinds of end that usual marks give, and the symbols that are still to be explained.
fn sort_out_marks<'c>(census: &'c Census, options: &ReadOptions) -> (Vec<Meaning>, Vec<&'c Tally>) {
    let is_unnamed = |symbol: &Symbol| options.meaning_of(symbol).is_none();
    let count = |symbol: &Symbol| census.count(|other| other == symbol);
    let has_other_numbers =
        census.has(|it| it.is_number() && !it.is_one_of("012") && is_unnamed(it));
    let usual = usual_marks(census, options);
    let is_sure = |(symbol, end): &&(Symbol, Meaning)| {
        let has_a_single_rival = usual.iter().any(|(other, its)| its == end && count(other) == 1);
        let is_rare =
            count(symbol) <= 2 || *end == Goal && 10 * count(symbol) <= census.count(|_| true);
        // Beside a 3, a 2 is as often the start.
        !(symbol.is_number() && has_other_numbers)
            && (count(symbol) == 1 || is_rare && !has_a_single_rival)
    };
    let (marks, ends): (Vec<Symbol>, _) = usual.iter().filter(is_sure).cloned().unzip();
    let is_free = |tally: &&Tally| is_unnamed(&tally.symbol) && !marks.contains(&tally.symbol);
    (ends, census.tallies.iter().filter(is_free).collect())
}

/// `None` if both would be the same symbol.
fn marks(start: Option<(&Tally, f32)>, goal: Option<(&Tally, f32)>) -> Option<Proposal> {
    let mut proposal = Proposal::default();
    for (end, (tally, evidence)) in
        [(Start, start), (Goal, goal)].into_iter().filter_map(|(end, it)| Some((end, it?)))
    {
        proposal.choices.push(Choice::Symbol(end, tally.symbol.clone()));
        proposal.evidence += evidence;
    }
    if let (Some((start, _)), Some((goal, _))) = (start, goal) {
        let is_earlier = match (start.symbol.number(), goal.symbol.number()) {
            _ if start.symbol == goal.symbol => return None,
            (Some(start), Some(goal)) => start.abs() < goal.abs(),
            _ => start.first < goal.first,
        };
        proposal.evidence += if is_earlier { 0.3 } else { 0.0 };
    }
    Some(proposal)
}

/// A symbol that occurs once is a mark, and a frequent one is not.
fn as_mark(tally: &Tally, end: Meaning, cells: usize, census: &Census) -> Option<f32> {
    let rarity = match (tally.count, end) {
        _ if tally.symbol == Symbol::SPACE => return None,
        (1, _) if tally.symbol.is_one_of("01") => 0.5,
        (1, _) => 3.5 + wall_odds(tally).abs() / 2.0,
        (count, Goal) if 5 * count <= cells && !tally.symbol.is_one_of("01") => {
            1.0 - (count as f32 / 3.0).min(4.0)
        }
        _ => return None,
    };
    // Initials of start, begin, in, entrance, départ, mouse, rat, robot and player; and of goal,
    // finish, exit, target, salida, Ziel, cheese, queijo, out and win.
    let (usual, less_usual) = match end {
        Start if census.has(|symbol| symbol.is_one_of("3")) => ("SIAMRPD@2", "EBCKHO^>3"),
        Start => ("SIAMRPD@", "EBCKHO^>21"),
        _ => ("GFEXTBZQC$32", "SOWAMDH*.!9"),
    };
    let letter = Symbol::of(&tally.symbol.text().to_uppercase());
    let habit = if letter.is_one_of(usual) {
        1.2
    } else if letter.is_one_of(less_usual) {
        0.6
    } else {
        0.0
    };
    Some(rarity + habit)
}

/// For being wall rather than open.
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
    match &tally.symbol {
        // With no space in them, short rows are better padded with wall.
        Symbol::Char(' ') if tally.count == 0 => 2.0,
        Symbol::Char('─'..='╿') => 4.0,
        Symbol::Truth(truth) => {
            if *truth {
                0.8
            } else {
                -0.8
            }
        }
        number if number.number().is_some_and(|it| it < 0.0 || !it.is_finite()) => 3.0,
        symbol => HABITS.iter().find(|(chars, _)| symbol.is_one_of(chars)).map_or(0.0, |it| it.1),
    }
}

/// The ways of dividing `symbols`, the commonest first, into walls and open cells.
fn terrains<'a>(
    symbols: &'a [&Tally],
    options: &'a ReadOptions,
) -> impl Iterator<Item = Proposal> + 'a {
    let odds = move |tally: &Tally| match options.meaning_of_the_rest() {
        Some(Wall) => 12.0,
        Some(_) => -12.0,
        // A rare symbol is more often a thing that lies on the floor.
        None if 20 * tally.count < symbols[0].count && tally.count > 0 => {
            wall_odds(tally).min(4.0) / 2.0 - 1.0
        }
        None => wall_odds(tally),
    };
    // Of two frequent symbols, one is a wall.
    let needs_wall = !options.names(Wall) && symbols.get(1).is_some_and(|second| second.count > 1);
    (usize::from(needs_wall)..1 << symbols.len().min(MOST_VARIED)).map(move |walls: usize| {
        let is_wall = |at: usize| {
            if at < MOST_VARIED { walls >> at & 1 == 1 } else { odds(symbols[at]) > 0.0 }
        };
        let mut proposal = Proposal::default();
        for (at, tally) in symbols.iter().enumerate() {
            proposal
                .choices
                .push(Choice::Symbol(if is_wall(at) { Wall } else { Open }, tally.symbol.clone()));
            proposal.evidence += if is_wall(at) { odds(tally) } else { -odds(tally) } / 2.0;
        }
        let position = |digit| symbols.iter().position(|tally| tally.symbol.is_one_of(digit));
        let are_alike =
            |pair: Option<(usize, usize)>| pair.is_some_and(|(a, b)| is_wall(a) == is_wall(b));
        // The two commonest symbols differ for a reason, and so do 0 and 1.
        let commonest = symbols.get(1).filter(|second| second.count > 1).map(|_| (0, 1));
        let merged =
            [commonest, position("0").zip(position("1"))].into_iter().filter(|&it| are_alike(it));
        if !options.names_terrain() {
            proposal.evidence -= 3.5 * merged.count() as f32;
        }
        // Most mazes have one wall symbol and one open one.
        proposal.evidence -= symbols.iter().filter(|tally| tally.count > 0).skip(2).count() as f32;
        proposal
    })
}
