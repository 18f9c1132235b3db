//! What holds for a maze of any shape.

use mazer::Generator::{Backtracker, Eller, Kruskal, Prim, Wilson};
use mazer::Shape::{Hex, Round, Square, Triangle};
use mazer::{Blueprint, GenerateOptions, Mask, Point, Scene, ShapeError, Worksheet};

/// A ring, which has a hole, beside a smaller blot.
pub fn ring() -> Mask {
    let is_dark =
        |x: f32, y: f32| (12.0..29.0).contains(&(x - 30.0).hypot(y - 30.0)) || x > 70.0 && y < 9.0;
    let pixels =
        (0..60 * 80).map(|at| if is_dark((at % 80) as f32, (at / 80) as f32) { 0 } else { 255 });
    Mask::read(&b"P5 80 60 255 ".iter().copied().chain(pixels).collect::<Vec<u8>>()[..]).unwrap()
}

fn blueprints() -> Vec<Blueprint> {
    let whole = [Square, Hex, Triangle, Round]
        .into_iter()
        .flat_map(|shape| [1, 2, 7].map(|rows| Blueprint::new(shape, rows, None)));
    let masked = [Square, Hex, Triangle].map(|shape| Blueprint::masked(shape, 14, None, &ring()));
    whole.chain(masked).map(Result::unwrap).collect()
}

fn is_connected(maze: &Worksheet) -> bool {
    let mut part: Vec<usize> = (0..maze.rooms()).collect();
    for [a, b] in maze.passages() {
        let (from, to) = (part[a], part[b]);
        part.iter_mut().filter(|it| **it == from).for_each(|it| *it = to);
    }
    part.iter().all(|&it| it == part[0])
}

fn middles(maze: &Worksheet) -> Vec<[f64; 2]> {
    let mut json = Vec::new();
    maze.sheet().write_graph(&mut json).unwrap();
    serde_json::from_value(
        serde_json::from_slice::<serde_json::Value>(&json).unwrap()["rooms"].take(),
    )
    .unwrap()
}

#[test]
fn every_generator_makes_a_perfect_maze_of_every_shape() {
    for generator in [Backtracker, Kruskal, Prim, Wilson] {
        for (seed, blueprint) in (0..).zip(blueprints()) {
            let blueprint = blueprint.generator(generator).unwrap();
            let maze = blueprint.carve(seed);
            assert!(
                is_connected(&maze) && maze.passages().count() + 1 == maze.rooms(),
                "{blueprint:?}"
            );
            let way = maze.solution();
            assert_eq!(
                (way[0], way[maze.steps()], way.len()),
                (maze.start(), maze.goal(), maze.steps() + 1)
            );
            assert!(
                way.windows(2)
                    .all(|step| maze.passages().any(|it| it == *step || it == [step[1], step[0]]))
            );
        }
    }
}

#[test]
fn a_door_joins_rooms_that_lie_side_by_side() {
    for blueprint in blueprints().into_iter().chain([Blueprint::new(Round, 60, None).unwrap()]) {
        let blueprint = blueprint.braid(1.0);
        let maze = blueprint.carve(1);
        let rooms = middles(&maze);
        let span =
            |[a, b]: [usize; 2]| (rooms[a][0] - rooms[b][0]).hypot(rooms[a][1] - rooms[b][1]);
        let least = maze.passages().map(span).fold(f64::MAX, f64::min);
        assert!(maze.passages().all(|it| span(it) < 2.4 * least), "{blueprint:?}");
        assert!(maze.rooms() < 40 || maze.passages().count() > maze.rooms());
    }
}

#[test]
fn a_mask_keeps_its_hole_and_has_its_gaps_far_apart_outside() {
    let blueprint = Blueprint::masked(Square, 20, None, &ring()).unwrap();
    let maze = blueprint.carve(1);
    let rooms = middles(&maze);
    let centre =
        [0, 1].map(|axis| rooms.iter().map(|it| it[axis]).sum::<f64>() / rooms.len() as f64);
    let apart = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
    let radius = rooms.iter().map(|&it| apart(it, centre)).fold(0.0, f64::max);
    assert!(rooms.iter().all(|&it| apart(it, centre) > 0.38 * radius));
    assert!(apart(rooms[maze.start()], rooms[maze.goal()]) > 1.7 * radius);
}

#[test]
fn squares_have_the_mazes_of_the_grid() {
    for generator in [Backtracker, Kruskal, Wilson, Eller] {
        let grid =
            mazer::generate(&GenerateOptions::new(5, 8).unwrap().generator(generator).seed(9));
        let blueprint = Blueprint::new(Square, 5, Some(8)).unwrap().generator(generator).unwrap();
        let door = |[a, b]: [usize; 2]| Point::new(a / 8 + b / 8 + 1, a % 8 + b % 8 + 1);
        assert!(blueprint.carve(9).passages().all(|it| grid.grid().is_open(door(it))));
        assert!(Scene::new(&grid).write_graph(&mut Vec::new()).is_ok());
    }
}

#[test]
fn steps_are_sought_only_where_they_can_be() {
    let squares = Blueprint::new(Square, 4, None).unwrap();
    let maze = squares.carve_with_steps(5, 11..=12).unwrap();
    assert!(maze.steps() == 12 && (5..maze.seed()).all(|seed| squares.carve(seed).steps() != 12));
    for impossible in [0..=5, 7..=7, 15..=99] {
        let error = squares.carve_with_steps(0, impossible).unwrap_err();
        assert!(matches!(error, ShapeError::ImpossibleSteps { least: 6, most: 14, .. }));
    }
    let larger = Blueprint::new(Hex, 7, None).unwrap().generator(Prim).unwrap();
    assert!(matches!(larger.carve_with_steps(0, 48..=48), Err(ShapeError::GaveUp { .. })));
}
