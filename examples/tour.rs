//! Reads a maze and puts each part of the library to work on it.
//!
//!     cargo run --example tour -- mazes/classic.txt

use std::error::Error;
use std::fs::File;
use std::{env, io};

use mazer::{Algorithm, Corners, Movement, ReadOptions, Router, Scene, SearchOptions, Style};

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args().nth(1).ok_or("name a maze file")?;
    let reading = mazer::read(File::open(file)?, &ReadOptions::new())?;
    for note in reading.notes() {
        eprintln!("note: {note}");
    }
    let maze = reading.into_maze()?;

    let options = SearchOptions::new().algorithm(Algorithm::Shortest);
    let path = mazer::solve(&maze, &options).ok_or("there is no path")?;
    Scene::new(&maze).path(&path).write_text(io::stdout(), Style::Blocks)?;
    println!("a shortest path has {} steps", path.steps());

    println!("there are {} paths; the first three:", mazer::count_paths(&maze, &options)?);
    for path in mazer::paths(&maze, &options).take(3) {
        let moves: Vec<String> = path.moves().map(|step| step.to_string()).collect();
        println!("  {}", moves.join(" "));
    }

    let diagonal = SearchOptions::new().movement(Movement::Eight(Corners::Avoid));
    let mut router = Router::new(maze.grid(), &diagonal, path.steps());
    for turn in path.waypoints() {
        if let Some(rest) = router.route(turn, path.end())? {
            println!(
                "from {},{} it is {:.2} with diagonal steps",
                turn.row,
                turn.col,
                rest.distance()
            );
        }
    }
    Ok(())
}
