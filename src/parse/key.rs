//! What a file says of its own symbols, as in `S = start, # = wall`.

use super::table::is_quote;
use super::{Meaning, Place, Symbol, end_named, is_among};
use crate::maze::End;

const WALL_WORDS: &str = "wall walls blocked block blocks obstacle obstacles barrier solid rock \
    impassable pared muro parede mur wand";
const OPEN_WORDS: &str = "open free empty path paths passage floor corridor road walkable \
    passable libre camino livre caminho chemin weg";
const LINKS: &str = "= : - – -> => → == is are means marks for represents denotes";

/// One entry of a legend in words.
#[derive(Clone, Debug)]
pub struct Key {
    pub symbol: Symbol,
    pub meaning: Meaning,
    pub place: Place,
}

enum Term {
    Symbol(Symbol),
    Meaning(Meaning),
}

fn meaning_named(word: &str) -> Option<Meaning> {
    match end_named(word) {
        Some(End::Start) => Some(Meaning::Start),
        // As in `0 to 9`.
        Some(End::Goal) => (word != "to").then_some(Meaning::Goal),
        None if is_among(WALL_WORDS, word) => Some(Meaning::Wall),
        None => is_among(OPEN_WORDS, word).then_some(Meaning::Open),
    }
}

fn term(word: &str) -> Option<Term> {
    let bare = word.trim_matches(|c| is_quote(c) || "()[]`".contains(c));
    let is_article = word == "a";
    if let Some(meaning) = meaning_named(bare.trim_end_matches('.')) {
        Some(Term::Meaning(meaning))
    } else if is_article || is_among(LINKS, word) || bare.is_empty() {
        None
    } else {
        let symbol = Symbol::of(bare);
        (!matches!(symbol, Symbol::Word(_))).then_some(Term::Symbol(symbol))
    }
}

impl Key {
    /// Finds none unless symbols and meanings take turns, so that `start: 0 4` is no legend.
    pub fn all_in(line: &str, place: Place) -> Vec<Self> {
        const LONGEST_LINE: usize = 200;
        if line.len() > LONGEST_LINE {
            return Vec::new();
        }
        let words = line.split(|c: char| c.is_whitespace() || ",;=:".contains(c));
        let mut terms: Vec<Term> = words.filter_map(term).collect();
        // An `open path` has one meaning.
        terms.dedup_by(|a, b| matches!((a, b), (Term::Meaning(a), Term::Meaning(b)) if a == b));
        let is_comment = terms.len() % 2 == 1 && line.trim_start().starts_with(['#', '%', '*']);
        let key = |pair: &[Term]| match pair {
            [Term::Symbol(symbol), Term::Meaning(meaning)]
            | [Term::Meaning(meaning), Term::Symbol(symbol)] => {
                Some(Self { symbol: symbol.clone(), meaning: *meaning, place })
            }
            _ => None,
        };
        terms[usize::from(is_comment)..]
            .chunks(2)
            .map(key)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }
}
