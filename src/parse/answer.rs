//! Reads somebody's path: points, moves, or the JSON that `solve` and `paths` print.

use std::collections::BTreeMap;
use std::io::Read;

use serde_json::value::RawValue;

use super::error::{Diagnostic, Result};
use super::place::Place;
use super::source::Source;
use super::symbol::Symbol;
use crate::maze::limits::ANSWER_POINTS;
use crate::maze::{Answer, Direction, Movement, Notation, Point, Steps};

pub fn read_answer(input: impl Read, notation: Notation, movement: Movement) -> Result<Answer> {
    let text = Source::text_of(input)?;
    let reader = Reader { text: &text };
    if text.trim_start().starts_with('{') {
        let members: BTreeMap<String, &RawValue> =
            serde_json::from_str(&text).map_err(|error| {
                let place = Place { line: error.line().max(1), column: error.column().max(1) };
                Diagnostic::at(place, "this is not one JSON object")
            })?;
        let path =
            members.get("path").ok_or_else(|| Diagnostic::new("this JSON object has no path"))?;
        return reader.points(path.get(), Notation::default());
    }
    match words(&text).next() {
        Some(first) if first.starts_with(char::is_alphabetic) => reader.moves(movement),
        // The moves of a path from a goal to itself.
        None if text.trim().is_empty() => Ok(Answer::Moves(Steps::default())),
        _ => reader.points(&text, notation),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| c.is_whitespace() || ",;()[]\"'→".contains(c);
    text.split(is_between).flat_map(|word| word.split("->")).filter(|word| !word.is_empty())
}

struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn refuse(&self, word: &str, what: &str) -> Diagnostic {
        let place = Place::START.of_part(word, self.text);
        Diagnostic::at(place, format!("{} {what}", Symbol::of(word)))
            .hint("an answer is points such as (1,1) -> (1,2), or moves such as E S S or RDD")
    }

    fn points(&self, part: &str, notation: Notation) -> Result<Answer> {
        // A negative number wraps to one outside every grid, and is judged as that.
        let number = |word: &str| {
            word.parse::<isize>()
                .map(isize::cast_unsigned)
                .map_err(|_| self.refuse(word, "is not a whole number"))
        };
        let mut points: Vec<Point> = Vec::new();
        let mut words = words(part);
        while let Some(first) = words.next() {
            let second = words.next().ok_or_else(|| self.refuse(first, "is half a point"));
            points.push(notation.point([number(first)?, number(second?)?]));
            if points.len() > ANSWER_POINTS {
                let message = format!("too many points: the limit is {ANSWER_POINTS}");
                return Err(Diagnostic::new(message).hint("give the path as moves"));
            }
        }
        if points.is_empty() {
            Err(Diagnostic::new("the path has no points"))
        } else {
            Ok(Answer::Points(points))
        }
    }

    fn moves(&self, movement: Movement) -> Result<Answer> {
        let mut steps = Steps::default();
        // Among single compass points, `SE` is a diagonal step even where none is allowed.
        let is_spaced = words(self.text).all(|word| Direction::from_name(word).is_some())
            && words(self.text).nth(1).is_some();
        for word in words(self.text) {
            let whole =
                Direction::from_name(word).filter(|_| is_spaced || movement != Movement::Four);
            let letters = word.chars().map(|letter| match letter.to_ascii_uppercase() {
                'U' => Some(Direction::North),
                'R' => Some(Direction::East),
                'D' => Some(Direction::South),
                'L' => Some(Direction::West),
                letter if movement == Movement::Four => {
                    Direction::from_name(letter.encode_utf8(&mut [0; 4]))
                }
                _ => None,
            });
            match whole {
                Some(direction) => steps.push(direction),
                None if letters.clone().all(|letter| letter.is_some()) => {
                    steps.extend(letters.flatten());
                }
                None => return Err(self.refuse(word, "is not a move")),
            }
        }
        Ok(Answer::Moves(steps))
    }
}
