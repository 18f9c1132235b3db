//! Counts of paths against known numbers.

use mazer::{
    CountError, Direction, Grid, Maze, Point, SearchOptions, count_paths, count_shortest_paths,
    paths,
};

fn empty(rows: usize, cols: usize) -> Maze {
    Maze::new(
        Grid::from_fn(rows, cols, |_| true),
        Point::new(0, 0),
        [Point::new(rows - 1, cols - 1)],
    )
    .unwrap()
}

#[test]
fn empty_squares_give_oeis_a007764() {
    let known = "1 2 12 184 8512 1262816 575780564 789360053252 3266598486981642 \
                 41044208702632496804 1568758030464750013214100";
    for (side, want) in (1..).zip(known.split(' ')) {
        for threads in [1, 3] {
            let options = SearchOptions::new().threads(threads.try_into().unwrap());
            assert_eq!(count_paths(&empty(side, side), &options).unwrap().to_string(), want);
        }
    }
}

#[test]
fn counts_grow_past_any_fixed_width() {
    // Each column of a ladder but the last has a rung to take or leave.
    let want = num_bigint::BigUint::from(2u8).pow(999);
    assert_eq!(
        count_paths(&empty(2, 1000), &SearchOptions::new()).unwrap().to_string(),
        want.to_string()
    );
}

#[test]
fn a_count_that_cannot_fit_says_so() {
    let options = SearchOptions::new().memory_limit(1 << 20);
    let error = count_paths(&empty(20, 20), &options).unwrap_err();
    assert!(matches!(error, CountError::OutOfMemory { limit, .. } if limit == 1 << 20));
    assert_eq!(count_paths(&empty(100, 100), &SearchOptions::new()), Err(CountError::TooWide));
    assert!(count_shortest_paths(&empty(100, 100), &options).is_ok());
}

#[test]
fn listing_does_not_wander_in_rooms_that_lead_nowhere() {
    // Plain backtracking would never leave the room below the corridor.
    let grid = Grid::from_fn(60, 60, |p| p.row != 2 || p.col == 5);
    let maze = Maze::new(grid, Point::new(0, 0), [Point::new(0, 12)]).unwrap();
    let options = SearchOptions::new().order(mazer::Order::List(vec![Direction::South]));
    assert_eq!(
        Some(paths(&maze, &options).count() as u128),
        count_paths(&maze, &options).unwrap().to_u128()
    );
}
