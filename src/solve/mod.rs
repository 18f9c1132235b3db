//! From a maze to a path. `solver` is the way in. The textbook searches are here, a file each;
//! their faster twins are in `tuned`, the searches that weigh steps in `costs`, and those that
//! follow rules in `states`.

mod arrivals;
mod astar;
mod best_first;
mod bfs;
mod costs;
pub mod dead_ends;
mod dfs;
mod dijkstra;
mod error;
mod flood;
mod greedy;
mod observer;
mod options;
mod outcome;
mod priced;
mod recording;
mod replay;
mod search;
mod solution;
mod solver;
mod states;
mod task;
mod thresholds;
mod tremaux;
mod tuned;
mod wall_follower;

pub use arrivals::Arrivals;
pub use costs::{Charge, CostOptions, Distances, Exact, Flow, PricedTask, Prices, Score, Tariff};
pub use error::{CostError, SolveError};
pub use flood::flood;
pub use observer::{Event, Observer, Stopped};
pub use options::{Algorithm, SearchOptions};
pub use outcome::{Blocker, Outcome};
pub use replay::{Replay, Visit};
pub use search::Search;
pub use solution::Solution;
pub use solver::{Detail, Solver, solve};
pub use states::{Game, Stance};
pub use task::Task;
pub use thresholds::Thresholds;

#[cfg(test)]
mod tests;
