//! The sizes at which a search changes its method. None of them changes the cost of an answer.

/// Tests pass small values, so that mazes which brute force can check take every branch.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// Setting up the tables for eight directions takes as long as visiting this many cells.
    pub cells_for_tables: usize,
    /// A queue is swept of stale entries once it holds this many.
    pub stale_entries: usize,
    /// A breadth-first search visits at least this many cells before it adds a second front.
    pub cells_alone: usize,
    /// The most cells for Dial's algorithm. On more, two fronts with a thread each are as fast.
    pub cells_for_one_front: usize,
    /// Two fronts look at each other after this many cells, and later after twice as many.
    pub first_round: usize,
    /// The most cells that two fronts visit between looks at each other.
    pub longest_round: usize,
    /// Backtracking takes this many fruitless steps before it looks from the goals.
    pub fruitless_steps: usize,
    /// The most nodes for which a table of all distances is built. It then costs as much as a few
    /// hundred searches.
    pub table_nodes: usize,
    /// The memory in which an index of jump points keeps the jumps that it has found.
    pub jump_bytes: usize,
    /// A single search uses jump points only if the maze has at least so many cells for each. A
    /// jump point takes about 30 bytes.
    pub cells_a_jump_point: usize,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            cells_for_tables: 1 << 12,
            stale_entries: 1 << 16,
            cells_alone: 1 << 16,
            cells_for_one_front: 1 << 21,
            first_round: 1 << 8,
            longest_round: 1 << 17,
            fruitless_steps: 256,
            table_nodes: 512,
            jump_bytes: 256 << 20,
            cells_a_jump_point: 16,
        }
    }
}
