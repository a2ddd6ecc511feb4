//! The options.

#[derive(Default)]
pub struct Request {
    pub any_numbers: bool,
    /// Each row is a whole square.
    pub flat: bool,
    /// Those of `--expect`, or none without it.
    pub orders: Vec<usize>,
}

impl Request {
    /// Whether text that is no square is skipped. Without `--expect`, it may end the file.
    pub fn skips_text(&self) -> bool {
        !self.orders.is_empty()
    }

    /// What the cells of a flat square may be, or `None` without `--flat`.
    pub fn flat_cells(&self) -> Option<Cells> {
        self.flat.then_some(if self.any_numbers { Cells::Any } else { Cells::Small })
    }
}

/// What tells a square's cells from other numbers on a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Cells {
    /// They are about as small as their count, while times, seeds and counters are not.
    Small,
    /// Under `--any-numbers`, nothing does.
    Any,
}

impl Cells {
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
