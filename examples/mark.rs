//! Marks a class's answers to one maze. Each must be a shortest path.

use std::error::Error;

use mazer::{Algorithm, Examiner, Maze, Notation, SearchOptions, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let maze: Maze = "S..\n.#.\n..G".parse()?;
    let solver = Solver::new(SearchOptions::new().algorithm(Algorithm::Shortest));
    let examiner = Examiner::new(&maze, &solver)?;
    for answer in ["RRDD", "(0,0) (1,0) (1,1)", "no path", "down, down, rihgt"] {
        let mark = match examiner.check(answer.as_bytes()).map(|verdict| verdict.result) {
            Ok(Ok(merit)) => format!("right: {merit}"),
            Ok(Err(fault)) => format!("wrong: {}", fault.describe(Notation::default())),
            Err(error) => format!("unreadable: {error}"),
        };
        println!("{answer:20} {mark}");
    }
    Ok(())
}
