//! Generates a maze, opens the wall that saves the most steps, and solves it again.

use std::error::Error;
use std::io::stdout;

use mazer::{Algorithm, GenerateOptions, Point, Scene, SearchOptions, Style, Wall};

fn main() -> Result<(), Box<dyn Error>> {
    let mut maze = mazer::generate(&GenerateOptions::new(6, 16)?.seed(1));
    let shortest = SearchOptions::new().algorithm(Algorithm::Shortest);
    let before = mazer::solve(&maze, &shortest).ok_or("no path")?;

    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    let inside = (1..rows - 1).flat_map(|row| (1..cols - 1).map(move |col| Point::new(row, col)));
    let best = inside.map(Wall::Cell).min_by_key(|&wall| {
        let mut trial = maze.clone();
        trial.remove_wall(wall).expect("it is inside the grid");
        mazer::solve(&trial, &shortest).map(|path| path.steps())
    });
    maze.remove_wall(best.ok_or("no wall")?)?;

    let after = mazer::solve(&maze, &shortest).ok_or("no path")?;
    Scene::new(&maze).path(&after).write_text(stdout(), Style::Ascii)?;
    println!("{} steps, down from {}", after.steps(), before.steps());
    Ok(())
}
