//! Ends that a file speaks of outside its grid, as in `start: 0 4`.

use super::Place;
use crate::maze::{End, Ends, Notation};

/// The words for a start, in English, Spanish, Portuguese, French, Italian and German.
const START_WORDS: &str = "start starting begin entry entrance source src origin from initial \
    player inicio início entrada depart départ entree partenza eingang";
const GOAL_WORDS: &str = "goal goals end ending exit exits finish target dest destination to fin \
    fim meta salida saida saída sortie arrivee uscita ziel ausgang";
/// These may stand between the name of an end and its numbers.
const FILLERS: &str = "at is cell point pos position row col column r c x y";

/// Two numbers that are a point in some order, counted from 0 or from 1.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub end: End,
    /// The two numbers, or `None` if they can't be made out.
    pub numbers: Option<[usize; 2]>,
    pub place: Place,
    /// Whether it is a field of data, which must be heeded. Prose may only describe the usual ends.
    pub is_field: bool,
}

/// The end that a word names, in any letter case.
pub fn end_named(word: &str) -> Option<End> {
    let word = word.to_lowercase();
    let names = [(START_WORDS, End::Start), (GOAL_WORDS, End::Goal)];
    names.into_iter().find(|it| is_among(it.0, &word)).map(|it| it.1)
}

/// Whether `word` is one of those that spaces part in `list`, in any case of its ASCII letters.
pub fn is_among(list: &str, word: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

/// The runs of letters, and of digits with their points.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_alphanumeric() && c != '.');
    runs.map(|run| run.trim_matches('.')).filter(|run| !run.is_empty())
}

impl Mention {
    /// Finds each name of an end that is followed by just two whole numbers.
    pub fn all_in(line: &str, place: Place) -> Vec<Self> {
        const LONGEST_LINE: usize = 200;
        let is_filler = |word: &&str| is_among(FILLERS, word);
        let words: Vec<&str> = match line.len() {
            ..=LONGEST_LINE => words(line).filter(|word| !is_filler(word)).collect(),
            _ => Vec::new(),
        };
        let mention = |at: usize| {
            let end = end_named(words[at])?;
            let numbers: Vec<usize> =
                words[at + 1..].iter().map_while(|it| it.parse().ok()).collect();
            Some(Self { end, numbers: Some(numbers.try_into().ok()?), place, is_field: false })
        };
        (0..words.len()).filter_map(mention).collect()
    }

    /// Whether it would be ignored if `ends` were taken as they are.
    pub fn is_passed_over_by(&self, ends: &Ends) -> bool {
        let assumed = if self.end == End::Start { &[ends.start][..] } else { &ends.goals };
        let fits = |numbers| Notation::ALL.iter().any(|it| assumed.contains(&it.point(numbers)));
        ends.assumed.includes(self.end) && (self.is_field || !self.numbers.is_some_and(fits))
    }
}
