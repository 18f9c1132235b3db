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
    let options = match choice % 12 {
        1 => options.wall("0"),
        2 => options.open("."),
        3 => options.wall("#").open(" ").goal_mark("10"),
        4 => options.start_mark("2").goal_mark("3"),
        5 => options.line_range(2..),
        6 => options.line_range(..=9),
        7 => options.cell_size(2.try_into().expect("2 is not 0")),
        8 => options.start(Point::new(0, 1)),
        _ => options,
    };
    let Ok(held) = crate::read(bytes, &options) else { return };
    if let Ok(streamed) = read_source(Source::new(bytes, 16), &options) {
        assert!(streamed.grid.raster() == held.grid.raster());
    }
    if held.grid.rows() * held.grid.cols() < 10_000
        && let Ok(maze) = held.into_maze()
    {
        let path = crate::solve(&maze, &SearchOptions::new());
        let best = crate::solve(&maze, &SearchOptions::new().algorithm(Algorithm::Shortest));
        assert_eq!(path.is_some(), best.is_some());
        Scene { path: path.as_ref(), ..Scene::new(&maze) }
            .write_text(std::io::sink(), Style::Blocks)
            .expect("a sink takes all");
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
