//! The solver, its solutions and the examiner.

use std::fs::File;
use std::ops::ControlFlow;

use mazer::{
    Algorithm, CostOptions, Detail, Direction, Examiner, Fault, GenerateOptions, Generator, Maze,
    Misstep, Point, Reader, SearchOptions, SolveError, Solver,
};

#[test]
fn a_wall_follower_reaches_the_goal_of_every_perfect_maze() {
    for (seed, generator) in (0..60).zip([Generator::Backtracker, Generator::Wilson].iter().cycle())
    {
        let options =
            GenerateOptions::new(1 + seed % 9, 2 + seed % 7).unwrap().generator(*generator);
        let maze = mazer::generate(&options.seed(seed as u64).gaps(seed % 3 == 0));
        for hand in [Algorithm::LeftHand, Algorithm::RightHand] {
            let walk = mazer::solve(&maze, &SearchOptions::new().algorithm(hand));
            assert_eq!(walk.map(|walk| walk.end()), Some(maze.goals()[0]), "{seed} {hand:?}");
        }
    }
}

#[test]
fn a_solver_says_which_option_it_cannot_honour() {
    let (grid, rooms): (Maze, Maze) =
        ("S.\n.G".parse().unwrap(), "+-+-+\n|S G|\n+-+-+".parse().unwrap());
    let by = |algorithm| SearchOptions::new().algorithm(algorithm);
    let tour = Solver::with_costs(CostOptions::default().all_goals());
    for (solver, maze, error) in [
        (
            Solver::with_costs(CostOptions::new(by(Algorithm::Greedy))),
            &grid,
            SolveError::CannotWeigh,
        ),
        (
            Solver::new(by(Algorithm::LeftHand).diagonals(true)),
            &grid,
            SolveError::WallFollowerDiagonals,
        ),
        (Solver::new(SearchOptions::new().diagonals(true)), &rooms, SolveError::DiagonalsInRooms),
        (
            Solver::new(SearchOptions::new().facing(Direction::NorthEast)),
            &grid,
            SolveError::DiagonalFacing,
        ),
        (
            Solver::new(by(Algorithm::Shortest)).detail(Detail::Recording),
            &grid,
            SolveError::ShortestHasNoEvents,
        ),
        (tour.detail(Detail::Explored), &grid, SolveError::TourHasNoEvents),
    ] {
        assert_eq!(solver.solve(maze).unwrap_err(), error);
    }
    let stopped = Solver::new(SearchOptions::new()).watch(&grid, &mut |_| ControlFlow::Break(()));
    assert_eq!(stopped.unwrap_err(), SolveError::Stopped);
}

#[test]
fn a_solution_holds_what_was_explored_and_draws_a_film_of_it() {
    let maze: Maze = "S.#.\n..#G".parse().unwrap();
    let solver = Solver::new(SearchOptions::new().algorithm(Algorithm::BreadthFirst));
    let (plain, mut gif) = (solver.solve(&maze).unwrap(), Vec::new());
    assert_eq!(
        plain.visited(),
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, col)| Point::new(row, col))
    );
    assert_eq!((plain.path(), plain.expanded_count()), (None, Some(4)));
    assert!(plain.scene().write_gif(&mut gif).unwrap_err().to_string().contains("recorded"));
    solver.detail(Detail::Recording).solve(&maze).unwrap().scene().write_gif(&mut gif).unwrap();
    assert!(gif.starts_with(b"GIF89a"));
}

#[test]
fn a_photo_is_solved_by_a_shortest_path_that_lies_on_its_corridors() {
    let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes/photo.jpg")).unwrap();
    let reading = Reader::default().read_file(&file).unwrap();
    let solution = Solver::new(SearchOptions::new()).solve(reading.puzzle().unwrap()).unwrap();
    assert_eq!(solution.algorithm(), Algorithm::Shortest);
    let line = solution.line_in_picture().unwrap();
    let is_open = |&[x, y]: &[f32; 2]| reading.grid().is_open(Point::new(y as usize, x as usize));
    assert!(line.len() > 50 && line.iter().all(is_open));
}

#[test]
fn a_verdict_has_the_fault_and_any_excuse_as_data() {
    let maze: Maze = "S..\n.#.\n..G".parse().unwrap();
    let examiner =
        Examiner::new(&maze, &Solver::with_costs(CostOptions::default().turn_cost(1.0))).unwrap();
    let check = |answer: &str| examiner.check(answer.as_bytes()).unwrap();
    let [from, to] = [Point::new(0, 1), Point::new(1, 1)];
    assert_eq!(
        check("RD").result,
        Err(Fault::BadStep { number: 2, from, to, why: Misstep::IntoWall })
    );
    let excuse = check("1,1 1,2 1,3 2,3 3,3").excuse.unwrap();
    assert_eq!((excuse.is_reversed, excuse.one_based), (false, Some(true)));
}
