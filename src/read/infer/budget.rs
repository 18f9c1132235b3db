//! Bounds the time that goes into one file's readings, by counting work and never by a clock.

use std::cell::Cell;

/// The bytes that may be read and the cells that may be searched for one file: about a second.
const WORK: usize = 72 << 20;

pub struct Budget {
    /// The work of reading the file once.
    pass: usize,
    left: Cell<usize>,
    /// Whether something was left untried for lack of work.
    has_run_out: Cell<bool>,
}

impl Budget {
    /// `None` if the file could not be read even once.
    pub fn for_file(bytes: &[u8], is_binary: bool) -> Option<Self> {
        /// A line takes as long as so many bytes.
        const LINE: usize = 32;
        /// Cells that are separated, drawn on spaces or not ASCII take so many times as long.
        const SEPARATED: usize = 2;

        let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
        let (count, longest) = lines.fold((0, 0), |it, line| (it.0 + 1, line.len().max(it.1)));
        // Short rows are padded, so a small text can be a large grid.
        let cells = if is_binary { 0 } else { count * longest };
        let slow = bytes.iter().filter(|&byte| b",;\t ".contains(byte) || !byte.is_ascii()).count();
        let slowness = if is_binary || slow < count { 1 } else { SEPARATED };
        let line_ends = memchr::memchr_iter(b'\n', bytes).count();
        let pass = cells.max(bytes.len()) * slowness + LINE * line_ends.max(count);
        (pass <= WORK).then(|| Self { pass, left: WORK.into(), has_run_out: false.into() })
    }

    /// For a program, whose mazes are read again without the rest of its text.
    pub fn for_cells(cells: usize) -> Self {
        Self { pass: cells, left: WORK.into(), has_run_out: false.into() }
    }

    /// Takes `work` from what is left, if there is that much.
    pub fn spend(&self, work: usize) -> Option<()> {
        let left = self.left.get().checked_sub(work);
        self.has_run_out.set(self.has_run_out.get() || left.is_none());
        left.map(|left| self.left.set(left))
    }

    pub fn spend_passes(&self, passes: usize) -> Option<()> {
        self.spend(passes * self.pass)
    }

    /// Whether more is left than the `share` that is kept for later stages.
    pub fn exceeds(&self, share: f32) -> bool {
        let has_more = self.left.get() as f32 > share * WORK as f32;
        self.has_run_out.set(self.has_run_out.get() || !has_more);
        has_more
    }

    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }
}
