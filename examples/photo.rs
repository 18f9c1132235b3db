//! Solves a photo of a maze, and draws the answer on it.
//!
//!     cargo run --release --example photo -- mazes/photo.jpg solved.png

use std::env;
use std::error::Error;
use std::fs::File;

use mazer::{ImageFormat, Reader, SearchOptions, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let (Some(photo), Some(solved)) = (env::args().nth(1), env::args().nth(2)) else {
        return Err("name a photo, and a PNG to write".into());
    };
    let reading = Reader::default().read_file(&File::open(photo)?)?;
    let solution = Solver::new(SearchOptions::new()).solve(reading.puzzle()?)?;
    if let Some([[x, y], ..]) = solution.line_in_picture().as_deref() {
        println!("the path begins at the pixel {x:.0},{y:.0}");
    }
    Ok(solution.scene().write_image(ImageFormat::Png, &mut File::create(solved)?)?)
}
