//! Notices a square that is printed again with its sums, as a check: `8 1 6 sum = 15` and the other
//! rows, or the columns, under that square.

use std::hash::{DefaultHasher, Hasher};

use crate::read::square::Square;
use crate::verdict::Verdict;

/// A square with no totals. Its cells are not kept, since they may take 128 MiB.
pub struct Original {
    fingerprint: u64,
    /// So that no false square is taken for a true one, even if their fingerprints agree.
    passes: bool,
}

impl Original {
    pub fn of(square: &Square, verdict: &Verdict) -> Self {
        Self { fingerprint: fingerprint(square.cells), passes: verdict.passes() }
    }

    /// `square` has totals. With a header of its own, it is a square in its own right.
    pub fn is_checked_by(&self, square: &Square, verdict: &Verdict) -> bool {
        let order = square.order;
        let columns = (0..order).flat_map(|column| square.cells[column..].iter().step_by(order));
        let is_copy = fingerprint(square.cells) == self.fingerprint
            || fingerprint(columns) == self.fingerprint;
        is_copy && verdict.passes() == self.passes && square.header.is_none()
    }
}

fn fingerprint<'a>(cells: impl IntoIterator<Item = &'a i64>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for &cell in cells {
        hasher.write_i64(cell);
    }
    hasher.finish()
}
