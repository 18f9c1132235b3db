//! What the targets in `.ci/fuzz/` do with their bytes. The first byte chooses the options.

use crate::maze::Notation;
use crate::parse::{QueryReader, Source, read_answer, read_source};
use crate::solve::Task;
use crate::{
    Algorithm, Corners, Maze, Movement, Point, ReadOptions, Router, Scene, SearchOptions, Style,
};

const SMALL_MAZE: &str = "S0010\n01000\n00012";

/// Reads a maze held and streamed, which must agree, and solves and draws it.
pub fn maze(bytes: &[u8]) {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let options = ReadOptions::new();
    let options = match choice % 16 {
        1 => options.wall("0"),
        2 => options.open("."),
        3 => options.wall("#").open(" ").goal_mark("10"),
        4 => options.start_mark("2").goal_mark("3"),
        5 => options.line_range(2..),
        6 => options.line_range(..=9),
        7 => options.cell_size(2.try_into().expect("2 is not 0")),
        8 => options.start(Point::new(0, 1)),
        9 => options.weights(),
        10 => options.weights().open("0").clearance(1.0),
        11 => options.weight("~", 2.5).central_goal(),
        12 => options.rooms(),
        13 => return drop(crate::readings(bytes, &options, &SearchOptions::new())),
        _ => options,
    };
    let Ok(held) = crate::read(bytes, &options) else { return };
    if let Ok(streamed) = read_source(Source::new(bytes, 16), &options) {
        assert!(streamed.grid.raster() == held.grid.raster());
    }
    if held.grid.rows() * held.grid.cols() < 10_000
        && let Ok(terrain) = held.into_terrain()
    {
        let maze = &terrain.maze;
        let path = crate::solve(maze, &SearchOptions::new());
        let best = crate::solve(maze, &SearchOptions::new().algorithm(Algorithm::Shortest));
        assert_eq!(path.is_some(), best.is_some());
        let cheapest = terrain.cheapest(&crate::CostOptions::default());
        assert!(cheapest.ok().is_none_or(|found| found.is_some() == path.is_some()));
        Scene { path: path.as_ref(), ..terrain.scene() }
            .write_text(std::io::sink(), Style::Blocks)
            .expect("a sink takes all");
    }
}

/// Traces a picture in which each byte is a square of some colour, so that no decoder is in the way.
pub fn picture(bytes: &[u8]) {
    let &[choice, across, ref squares @ ..] = bytes else { return };
    let (size, across) = (1 + usize::from(choice % 4), 1 + usize::from(across % 48));
    let (width, height) = (across * size, squares.len() / across * size);
    let mut file = format!("P6 {width} {height} 255\n").into_bytes();
    for at in 0..width * height {
        let byte = squares[at / width / size * across + at % width / size];
        let shade = byte.saturating_add((at * 7 % 11) as u8);
        file.extend(if byte % 32 == 5 { [shade, 255 - shade, 0] } else { [shade; 3] });
    }
    let options = match choice / 4 % 4 {
        0 => ReadOptions::new()
            .pixels()
            .start(Point::new(1, 1))
            .goal(Point::new(height / 2, width / 2)),
        1 => ReadOptions::new().threshold(100),
        _ => ReadOptions::new(),
    };
    if let Ok(maze) = crate::read(&file[..], &options).and_then(crate::Reading::into_maze) {
        assert!(maze.grid().is_open(maze.start()));
    }
}

fn rules(choice: u8) -> (Maze, SearchOptions, Notation) {
    let movement = if choice & 4 == 0 { Movement::Four } else { Movement::Eight(Corners::Avoid) };
    let notation = Notation::new(choice & 1 != 0, choice & 2 != 0);
    (SMALL_MAZE.parse().expect("it is a maze"), SearchOptions::new().movement(movement), notation)
}

/// Reads queries and answers them.
pub fn queries(bytes: &[u8]) {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let (maze, options, notation) = rules(choice);
    let mut batch = Vec::new();
    let mut reader = QueryReader::new(bytes, notation, maze.grid().rows(), maze.grid().cols());
    _ = reader.read_batch(&mut batch, usize::MAX, true);
    let mut router = Router::new(maze.grid(), &options, usize::from(choice));
    for query in batch.into_iter().flatten() {
        match router.route(query.from, query.to) {
            Ok(path) => assert_eq!(path.map(|path| path.end()), Some(query.to)),
            Err(error) => assert!(!error.describe(notation).is_empty()),
        }
    }
}

/// Reads an answer and judges it.
pub fn answer(bytes: &[u8]) {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let (maze, options, notation) = rules(choice);
    let task = Task::new(&maze, &options);
    if let Ok(answer) = read_answer(bytes, notation, task.board.movement()) {
        let verdict = crate::inspect::judge(&task, &answer, false);
        assert!(!matches!(verdict.result, Ok(Some(_))) || verdict.steps >= 4);
    }
}
