//! Under `--flat`, what tells a square's cells from other numbers on a line.

use crate::request::Request;

#[derive(Clone, Copy, PartialEq)]
pub enum CellSize {
    /// Cells are about as small as their count, while times, seeds and counters are not.
    Small,
    /// Under `--any-numbers`, size tells nothing.
    Any,
}

impl CellSize {
    /// `None` without `--flat`.
    pub fn under_flat(request: &Request) -> Option<Self> {
        request.flat.then_some(if request.any_numbers { Self::Any } else { Self::Small })
    }

    /// Whether `count` numbers that go up to `largest` may be those of a damaged square.
    pub fn may_be_damaged(self, count: usize, largest: f64) -> bool {
        self == Self::Any || largest <= 2.0 * count as f64
    }

    /// Whether n² numbers are a square of their own, whatever stands before them. The last 9 cells of
    /// a larger square hold one above 9.
    pub fn stand_alone(self, numbers: &[i64]) -> bool {
        self == Self::Any || numbers.iter().all(|&number| number <= numbers.len() as i64)
    }
}
