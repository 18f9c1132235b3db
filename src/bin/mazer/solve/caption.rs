//! The sentence that sums up a search.

use mazer::{
    Algorithm, Blocker, End, Movement, Path, Point, Puzzle, SearchOptions, Solution, Solver,
};

use super::Args;
use crate::wording;

/// Whether diagonal steps would help is tried only where a second search will not be felt.
const MOST_CELLS_RETRIED: usize = 1 << 20;

pub fn caption(solution: &Solution, puzzle: Puzzle, args: &Args) -> String {
    let grid = puzzle.grid();
    let visited = || wording::places(solution.visited_count(), grid);
    let explored = if args.explored { format!("; {} explored", visited()) } else { String::new() };
    let has_path = |rules: SearchOptions| {
        Solver::new(rules.cost(mazer::Cost::Steps))
            .solve(puzzle)
            .is_ok_and(|it| it.path().is_some())
    };
    let ends = ends(puzzle, puzzle.start(), puzzle.goals());
    if let Some(path) = solution.path() {
        solved(solution, path, puzzle, args) + &explored
    } else if solution.has_given_up() {
        let truth =
            if has_path(args.maze.rules()) { "a path, which -a tremaux finds" } else { "no path" };
        format!("gave up {ends}: the wall leads to no goal; there is {truth}{explored}")
    } else if let Some(Blocker { key, at, shuts_a_door, .. }) = solution.blocker() {
        let door = format!("the door {} stays shut, since ", key.to_ascii_uppercase());
        let (door, at) = (if shuts_a_door { &door[..] } else { "" }, puzzle.notation().show(at));
        format!("no walk {ends}: {door}the key {key} at {at} can't be reached")
    } else if puzzle.has_rules() || args.costs.rules.are_any() {
        format!("no walk {ends} under these rules: {} explored", visited())
    } else if args.costs.all_goals {
        format!("no path through every goal: {} reachable", visited())
    } else {
        let would_help = solution.movement() == Movement::Four
            && grid.rows() * grid.cols() <= MOST_CELLS_RETRIED
            && has_path(args.maze.rules().diagonals(true));
        let diagonals = if would_help { "-d 8 would find one; " } else { "" };
        let how = if solution.algorithm() == Algorithm::DeadEnd {
            "filled or reached"
        } else {
            "reachable"
        };
        format!("no path {ends}: {} {how}; {diagonals}'mazer info' says why", visited())
    }
}

fn solved(solution: &Solution, path: &Path, puzzle: Puzzle, args: &Args) -> String {
    let cost = solution.cost().filter(|_| args.costs.costs.shows_cost());
    let best = match cost {
        _ if args.costs.all_goals => "a best walk through every goal",
        _ if puzzle.has_rules() || args.costs.rules.are_any() => "a best walk",
        Some(_) => "a cheapest path",
        None => "a shortest path",
    };
    let method = match solution.algorithm() {
        Algorithm::DepthFirst => "depth-first; --shortest may find fewer".into(),
        Algorithm::BreadthFirst => "breadth-first: the fewest steps".into(),
        Algorithm::AStar => format!("by A*: {best}"),
        Algorithm::Dijkstra => format!("by Dijkstra's search: {best}"),
        Algorithm::Greedy => "greedily; --shortest may find fewer".into(),
        Algorithm::LeftHand | Algorithm::RightHand => "along the wall: the whole walk".into(),
        Algorithm::Tremaux => "by Tremaux's method: the whole walk".into(),
        Algorithm::DeadEnd => format!("by filling dead ends: {best}"),
        _ => best.to_owned(),
    };
    let cost = cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
    let (distance, ends) =
        (puzzle.notation().measure(path), ends(puzzle, path.start(), &[path.end()]));
    let straightened = if args.straighten.straighten { "; straightened" } else { "" };
    format!("{distance:#} {ends}{cost}, {method}{straightened}")
}

fn ends(puzzle: Puzzle, start: Point, goals: &[Point]) -> String {
    let show = |point| wording::notation(puzzle.notation(), puzzle.is_traced()).show(point);
    let start = wording::end(show(start), puzzle.is_assumed(End::Start));
    let goal = match *goals {
        [] => "every key".into(),
        [goal] => show(goal),
        _ => "any goal".into(),
    };
    format!("from {start} to {}", wording::end(goal, puzzle.is_assumed(End::Goal)))
}
