//! Generated mazes in legends that mazer doesn't know.

use super::readings;
use crate::base::Point;
use crate::generate::{Dice, Generator, Size};
use crate::parse::{ReadOptions, Suggestion};
use crate::solve::SearchOptions;

#[test]
fn the_first_reading_is_the_maze_that_was_written() {
    let legends = [
        ["1", "0", "m", "e"],
        ["0", "1", "2", "3"],
        ["x", "*", "i", "f"],
        ["o", "#", "@", "%"],
        ["-1", "0", "1", "2"],
        ["True", "False", "P", "Z"],
        ["w", " ", "R", "C"],
        ["p", "q", "7", "9"],
    ];
    let mut dice = Dice::new(1);
    for seed in 0..64 {
        let [wall, open, start, goal] = legends[seed % legends.len()];
        let size = Size::new(4 + dice.below(8), 4 + dice.below(8)).unwrap();
        let raster = Generator::Kruskal.generate(size, 0.3, seed as u64);
        let ends = size.ends();
        let symbol = |point: Point| match point {
            _ if point == ends[0] => start,
            _ if point == ends[1] => goal,
            _ if raster.is_open(point) => open,
            _ => wall,
        };
        let gap = if wall.len() > 1 {
            dice.pick(&[" ", ","])
        } else if open == " " {
            ""
        } else {
            dice.pick(&["", " ", ","])
        };
        let row = |row| {
            (0..raster.width())
                .map(|col| symbol(Point::new(row, col)))
                .collect::<Vec<_>>()
                .join(gap)
                + "\n"
        };
        let text = String::from(dice.pick(&["", "3 17 255\n"]))
            + &(0..raster.height()).map(row).collect::<String>();

        let readings = readings(text.as_bytes(), &ReadOptions::new(), &SearchOptions::new());
        let is_right = |Suggestion { reading, .. }: &Suggestion| {
            *reading.grid.raster() == raster
                && (reading.start(), reading.goals()) == (Some(ends[0]), &ends[1..])
        };
        // Nearly everybody means a wall by `#`, so that habit may outweigh the border.
        let flags: Vec<_> = readings.iter().map(Suggestion::flags).collect();
        assert!(
            readings.iter().take(if open == "#" { 3 } else { 1 }).any(is_right),
            "{text}{flags:?}"
        );
    }
}
