//! Every priced search against the definition.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

use super::*;
use crate::base::Point;
use crate::generate::Dice;
use crate::maze::End;
use crate::maze::{Amount, Cost, Direction, Grid, Maze, Path, Units};
use crate::solve::{Algorithm, SolveError, Solver};
use crate::testing::{Rules, assert_ran, can_step, open_points};

struct Case {
    maze: Maze,
    rules: Rules,
    options: CostOptions,
    facing: Option<Direction>,
}

impl Case {
    fn new(dice: &mut Dice, side: usize, has_turns: bool) -> Self {
        let maze = dice.maze(side, side);
        let rules = dice.rules().suiting(maze.grid());
        let kind = dice.below(7);
        let facing = dice.flip().then(|| dice.pick(&Direction::STRAIGHT));
        let mut options = CostOptions::new(
            facing.into_iter().fold(rules.options(), crate::SearchOptions::facing),
        );
        options = options.charge(dice.pick(&[Charge::Entered, Charge::Entered, Charge::Mean]));
        options = options.turn_cost(if has_turns { dice.pick(&[0.5, 1.0, 1000.0]) } else { 0.0 });
        let grid = maze.grid();
        let weight = |point| match kind {
            _ if !grid.is_open(point) => -1.0,
            0 => 1.0 + dice.below(9) as f64,
            1 => dice.pick(&[0.0, 0.0, 1.0, 2.0]),
            2 => dice.pick(&[1.0, 1.0, 5000.0]),
            3 => dice.pick(&[0.001, 1.0, 1e12]),
            4 => 1.0 + dice.below(1000) as f64 / 1e5,
            _ => {
                if dice.chance(0.1) {
                    2.5
                } else {
                    1.0
                }
            }
        };
        let maze = if kind == 6 || grid.units() == Units::Rooms {
            maze.clone()
        } else {
            Maze::from_weights(
                grid.rows(),
                grid.cols(),
                weight,
                maze.start(),
                maze.goals().to_vec(),
            )
            .unwrap()
        };
        Self { maze, rules, options, facing }
    }

    fn price(&self, from: Point, heading: Option<Direction>, step: Direction) -> f64 {
        let weight = |point| self.maze.layout.weights.as_ref().map_or(1.0, |it| it.of(point));
        let (here, next) = (weight(from), weight(from.step(step)));
        let length =
            if step.is_diagonal() && self.rules.cost == Cost::Distance { SQRT_2 } else { 1.0 };
        let eighths = heading.map_or(0, |heading| heading.eighths_to(step));
        length * if self.options.charge == Charge::Mean { f64::midpoint(here, next) } else { next }
            + self.options.turn_cost.unwrap_or(0.0) * eighths as f64 / 2.0
    }

    /// The least cost of each point, by Bellman and Ford's method.
    fn costs_from(&self, start: Point) -> BTreeMap<Point, f64> {
        let (mut best, mut least) = (BTreeMap::new(), BTreeMap::new());
        let mut queue = std::collections::VecDeque::from([(start, self.facing, 0.0)]);
        while let Some((point, heading, cost)) = queue.pop_front() {
            let heading = heading.filter(|_| self.options.turn_cost > Some(0.0));
            let known = best.entry((point, heading.map(|it| it as u8))).or_insert(f64::INFINITY);
            if cost < *known {
                *known = cost;
                least.entry(point).and_modify(|it: &mut f64| *it = it.min(cost)).or_insert(cost);
                let steps = Direction::ALL
                    .into_iter()
                    .filter(|&to| can_step(self.maze.grid(), self.rules.movement, point, to));
                queue.extend(
                    steps.map(|to| {
                        (point.step(to), Some(to), cost + self.price(point, heading, to))
                    }),
                );
            }
        }
        least
    }

    fn least_from(&self, start: Point) -> Option<f64> {
        let costs = self.costs_from(start);
        self.maze.goals().iter().filter_map(|goal| costs.get(goal).copied()).reduce(f64::min)
    }
}

/// A cheapest path and its cost, which is its length if nothing else has a price.
fn cheapest(maze: &Maze, options: CostOptions) -> Result<Option<(Path, f64)>, SolveError> {
    let task = WeightedTask::new(maze, &options)?;
    let path = Solver::with_costs(options).solve(maze)?.into_path();
    Ok(path.map(|path| {
        let cost = task.prices.of_path(&path).0;
        (path, cost)
    }))
}

#[track_caller]
fn assert_close(got: Option<f64>, want: Option<f64>) {
    let is_close = |(got, want): (f64, f64)| (got - want).abs() <= 1e-7 * want + 1e-12;
    assert!(got == want || got.zip(want).is_some_and(is_close), "{got:?} is not {want:?}");
}

#[test]
fn every_method_finds_the_least_cost() {
    let mut dice = Dice::new(1);
    for round in 0..900 {
        let case = Case::new(&mut dice, if round % 3 == 0 { 9 } else { 24 }, round % 3 == 0);
        let (task, maze) = (WeightedTask::new(&case.maze, &case.options).unwrap(), &case.maze);
        let want = case.least_from(maze.start());
        for method in [Algorithm::Shortest, Algorithm::Dijkstra, Algorithm::AStar] {
            let path = task.solve(method, &|_, _| {}).unwrap().path;
            assert_close(path.as_ref().map(|path| task.prices.of_path(path).0), want);
            if let Some(path) = path {
                case.rules.assert_solves(maze, &path);
                assert_eq!(
                    path.points().collect::<std::collections::BTreeSet<_>>().len(),
                    path.steps() + 1
                );
            }
        }
    }
    assert_ran(&[
        "first way is best",
        "first to come up",
        "fronts meet",
        "dive",
        "Dial",
        "later years",
        "counting sort",
    ]);
}

#[test]
fn tables_hold_the_least_cost_of_each_cell() {
    let mut dice = Dice::new(2);
    for round in 0..150 {
        let case = Case::new(&mut dice, 6, round % 3 == 0);
        let solver = Solver::with_costs(case.options.clone());
        let outward = solver.distances(&case.maze, End::Start).unwrap();
        let inward = solver.distances(&case.maze, End::Goal).unwrap();
        let want = case.costs_from(case.maze.start());
        for point in open_points(case.maze.grid()) {
            assert_close(outward.get(point), want.get(&point).copied());
            assert_close(inward.get(point), case.least_from(point));
        }
    }
}

#[test]
fn a_tour_is_the_best_of_all_orders() {
    fn best(case: &Case, from: Point, left: &[Point]) -> f64 {
        let costs = case.costs_from(from);
        let via = |&goal: &Point| {
            let rest: Vec<_> = left.iter().copied().filter(|&other| other != goal).collect();
            costs.get(&goal).map_or(f64::INFINITY, |cost| cost + best(case, goal, &rest))
        };
        left.iter().map(via).reduce(f64::min).unwrap_or(0.0)
    }
    let mut dice = Dice::new(3);
    for _ in 0..100 {
        let case = Case::new(&mut dice, 6, false);
        let maze = &case.maze;
        let found = cheapest(maze, case.options.clone().all_goals()).unwrap();
        let want = Some(best(&case, maze.start(), maze.goals())).filter(|cost| cost.is_finite());
        assert_close(found.as_ref().map(|found| found.1), want);
        assert!(found.is_none_or(|(walk, _)| {
            maze.goals().iter().all(|&goal| walk.points().any(|it| it == goal))
        }));
    }
}

#[test]
fn of_the_shortest_paths_one_has_the_fewest_turns() {
    let mut dice = Dice::new(4);
    for _ in 0..300 {
        let maze = dice.maze(6, 6);
        let rules = dice.rules().suiting(maze.grid());
        let options = CostOptions::new(rules.options()).fewest_turns();
        let turns = |path: Path| path.waypoints().count();
        let want = crate::shortest_paths(&maze, &rules.options()).map(turns).min();
        assert_eq!(cheapest(&maze, options).unwrap().map(|found| turns(found.0)), want);
    }
}

#[test]
fn a_sum_is_exact_or_refused() {
    let cost = |weight| {
        let ends = [Point::new(0, 3)];
        let maze = Maze::from_weights(1, 4, |_| weight, Point::new(0, 0), ends).unwrap();
        cheapest(&maze, CostOptions::default()).map(|found| Amount(found.unwrap().1).to_string())
    };
    assert_eq!(cost(1e15 + 1.0).unwrap(), "3000000000000003");
    assert_eq!(cost(1e-9).unwrap(), "0.000000003");
    assert_eq!(
        [cost(2e15), cost(f64::MAX)],
        [Err(SolveError::CostTooLarge), Err(SolveError::CostTooLarge)]
    );
}

#[test]
fn clearance_is_a_disc_around_each_wall() {
    let mut dice = Dice::new(5);
    for _ in 0..100 {
        let (grid, radius) =
            (dice.grid(12, 14).recast(Units::Cells), dice.pick(&[0.0, 1.0, 1.5, 2.0, 3.7, 1e9]));
        let cleared = grid.with_clearance(radius);
        let all = open_points(&Grid::from_fn(grid.rows(), grid.cols(), |_| true));
        for &point in &all {
            let is_near = |wall: &Point| {
                !grid.is_open(*wall) && wall.squared_distance(point) as f64 <= radius * radius
            };
            assert_eq!(cleared.is_open(point), !all.iter().any(is_near));
        }
    }
}
