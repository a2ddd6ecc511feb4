//! Whether any cell repeats, whatever the numbers are.
//!
//! With no heap there is no sort. So each pass over the cells marks those that fall in a window of
//! numbers, and finds the number at which the next window starts.

use super::basic::clear;
use super::defect::Defect;
use super::fault::Fault;
use super::grid::{Grid, at};

/// The window where `seen` gives no wider one. It is on the stack, and holds the primes of order 3.
const OWN_WINDOW: usize = 128;

/// What one pass over the cells finds.
enum Pass {
    /// The index of a cell that repeats an earlier one.
    Repeat(usize),
    /// No repeat in this window, and the rank at which the next starts.
    Next(u64),
    /// No repeat in this window, and no cell beyond it.
    Last,
}

impl Grid<'_> {
    /// Gives the first repeat in row order, however wide the window is.
    pub(crate) const fn distinct(&self, seen: &mut [bool]) -> Result<(), Defect> {
        let count = self.order * self.order;
        let width = if seen.len() < count { seen.len() } else { count };
        // The index of the first repeat so far. Later windows may hold an earlier one.
        let mut end = count;
        let mut start = 0;
        loop {
            let pass = if width > OWN_WINDOW {
                clear(seen, width);
                self.pass(start, end, seen.split_at_mut(width).0)
            } else {
                self.pass(start, end, &mut [false; OWN_WINDOW])
            };
            match pass {
                Pass::Repeat(index) => end = index,
                Pass::Next(rank) => start = rank,
                Pass::Last if end == count => return Ok(()),
                Pass::Last => return Err(self.repeat(end)),
            }
        }
    }

    /// Marks the cells before index `end` whose ranks lie in the window from `start`.
    ///
    /// Ranks run 1, 2, 3 and on, then through the negative numbers, and end at 0. So 1 to n² takes
    /// one pass, and a square from 0 or around 0 takes two.
    const fn pass(&self, start: u64, end: usize, window: &mut [bool]) -> Pass {
        let width = window.len() as u64;
        let mut pass = Pass::Last;
        let mut i = 0;
        while i < end {
            let cell = at!(self, i);
            let rank = if cell == 0 { u64::MAX } else { cell as u64 - 1 };
            if rank >= start && rank - start < width {
                let offset = (rank - start) as usize;
                if window[offset] {
                    return Pass::Repeat(i);
                }
                window[offset] = true;
            } else if rank > start && !matches!(pass, Pass::Next(next) if next < rank) {
                pass = Pass::Next(rank);
            }
            i += 1;
        }
        pass
    }

    /// The defect of the cell at `index`, which is known to repeat an earlier one.
    #[inline(always)]
    pub(crate) const fn repeat(&self, index: usize) -> Defect {
        let n = self.order;
        let cell = at!(self, index);
        let mut i = 0;
        while at!(self, i) != cell {
            i += 1;
        }
        Defect(Fault::Repeat { cell, at: (index / n, index % n), first: (i / n, i % n) })
    }
}
