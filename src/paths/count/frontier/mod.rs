//! Counts the paths through one block, by carrying a count for each state along a sweep.
//!
//! The sweep is cut into stages and the states into shards, and each shard goes through a whole
//! stage by itself: in cache, and on any thread.

mod shards;
mod stage;
mod state;
mod state_counts;
mod sweep;

use num_bigint::BigUint;

use super::junctions::Network;
use crate::base::{Progress, Threads};
use crate::paths::CountError;
use shards::{Dealer, Worker};
use stage::Stage;
use state::State;
use state_counts::StateCounts;
use sweep::{MOST_SLOTS, Step, Sweep};

pub fn count(
    block: &Network,
    memory: usize,
    threads: Threads,
    progress: Progress,
) -> Result<BigUint, CountError> {
    let sweep = Sweep::choose(block).ok_or(CountError::TooWide)?;
    let count =
        if sweep.width() <= u128::SLOTS { count_in::<u128> } else { count_in::<[u8; MOST_SLOTS]> };
    count(&sweep.steps, memory, threads, progress).ok_or(CountError::OutOfMemory { limit: memory })
}

/// Counts with states of type `S`, or gives `None` if it runs out of memory.
pub fn count_in<S: State>(
    mut steps: &[Step],
    memory: usize,
    threads: Threads,
    progress: Progress,
) -> Option<BigUint> {
    let (total_steps, mut paths) = (steps.len(), BigUint::ZERO);
    let mut first = StateCounts::new(1);
    first.push(S::EMPTY, &[1]);
    let (mut shards, mut stage) = (vec![first], Stage::take(&mut steps, 1));
    let mut most_bits = 1;
    while !stage.steps.is_empty() {
        let states: usize = shards.iter().map(StateCounts::len).sum();
        let (next_stage, limbs) = (Stage::take(&mut steps, states), stage.limbs(states, most_bits));
        let dealer = Dealer::new(&next_stage, &shards, limbs, memory);
        let run = |worker: &mut Worker<S>, shard| worker.run(shard, stage.steps, &dealer);
        let results = threads.map_with(shards, Worker::new, run);
        most_bits = 1;
        for result in results {
            let (completed, bits) = result?;
            (paths, most_bits) = (paths + completed, most_bits.max(bits));
        }
        shards = dealer.into_shards();
        progress(total_steps - steps.len() - next_stage.steps.len(), total_steps);
        stage = next_stage;
    }
    Some(paths)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Maze, Point, SearchOptions, count_paths};

    #[test]
    fn a_frontier_of_many_slots_counts_the_same() {
        let grid = Grid::from_fn(6, 7, |_| true);
        let maze = Maze::new(grid, Point::new(0, 0), [Point::new(5, 6)]).unwrap();
        let task = crate::solve::Task::new(&maze, &SearchOptions::new());
        let network = Network::of(&task, usize::MAX).unwrap();
        let steps =
            sweep::Sweep::choose(&crate::paths::count::blocks::between_ends(&network).unwrap()[0])
                .unwrap()
                .steps;
        let count_wide = count_in::<[u8; sweep::MOST_SLOTS]>;
        let wide = count_wide(&steps, usize::MAX, task.threads, &|_, _| {}).unwrap();
        assert_eq!(
            wide.to_string(),
            count_paths(&maze, &SearchOptions::new()).unwrap().to_string()
        );
    }
}
