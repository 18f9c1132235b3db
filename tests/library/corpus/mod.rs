//! Mazes with known answers, saved as people save them. The ranking of readings is measured here.
//!
//! `cargo test --test library corpus -- --nocapture` prints the tally. With `MAZER_CORPUS` set to
//! the name of an outcome, it also prints the files that came to it.

mod dress;
mod truth;

use std::collections::BTreeMap;

use mazer::{Need, ReadOptions, Reader, Reading};

use crate::dice::Dice;
use dress::Dress;
use truth::Truth;

const FILES: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Right,
    RightWithIdleDoubt,
    RightWithGuess,
    Refused,
    WrongGuess,
    WrongWithDoubt,
    WrongWithoutDoubt,
}

fn is_right(reading: &Reading, truths: &[Truth]) -> bool {
    match reading.cases() {
        [] => matches!(truths, [truth] if truth.is_read_by(reading)),
        cases => {
            let is_read = |(case, truth): (&Result<_, _>, &Truth)| {
                case.as_ref().is_ok_and(|case| truth.is_read_by(case))
            };
            cases.len() == truths.len() && cases.iter().zip(truths).all(is_read)
        }
    }
}

fn outcome(text: &str, truths: &[Truth]) -> Outcome {
    let reader = Reader::new(ReadOptions::new().need(Need::Ends)).either_direction(true);
    match reader.read(text.as_bytes()) {
        Ok(reading) => match (is_right(&reading, truths), reading.doubts().is_empty()) {
            (true, false) if reading.guessed().is_empty() => Outcome::RightWithIdleDoubt,
            (true, _) => Outcome::Right,
            (false, true) => Outcome::WrongWithoutDoubt,
            (false, false) => Outcome::WrongWithDoubt,
        },
        Err(error) => match error.readings().first() {
            Some(first) if is_right(first.reading(), truths) => Outcome::RightWithGuess,
            Some(_) => Outcome::WrongGuess,
            None => Outcome::Refused,
        },
    }
}

#[test]
fn most_files_are_read_rightly_and_none_wrongly_in_silence() {
    let shown = std::env::var("MAZER_CORPUS").unwrap_or_default();
    let mut tally: BTreeMap<Outcome, u64> = BTreeMap::new();
    for seed in 0..FILES {
        let dice = &mut Dice::new(seed);
        let dress = Dress::new(dice);
        let truths: Vec<Truth> = (0..dress.cases).map(|_| Truth::new(dice, dress.ends)).collect();
        let text = dress.write(&truths);
        let outcome = outcome(&text, &truths);
        *tally.entry(outcome).or_default() += 1;
        if format!("{outcome:?}") == shown {
            println!("seed {seed}:\n{text}");
        }
    }
    println!("{tally:?}");
    let per_thousand = |outcomes: &[Outcome]| {
        1000 * outcomes.iter().filter_map(|it| tally.get(it)).sum::<u64>() / FILES
    };
    assert_eq!(tally.get(&Outcome::WrongWithoutDoubt), None);
    assert!(per_thousand(&[Outcome::Right, Outcome::RightWithGuess]) >= 950);
    assert!(per_thousand(&[Outcome::WrongGuess]) <= 10);
    assert!(per_thousand(&[Outcome::RightWithIdleDoubt]) <= 2);
}
