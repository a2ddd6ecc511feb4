//! Notices a square that is printed again with its sums, as a check: `8 1 6 sum = 15` and the other
//! rows, or the columns, under that square.

use crate::read::outlet::Square;
use crate::verdict::Verdict;

/// The last square that was found.
#[derive(Default)]
pub struct Original {
    /// The main diagonal, which is the same by rows and by columns.
    diagonal: Vec<i64>,
    passes: bool,
}

impl Original {
    pub fn replace(&mut self, square: &Square, verdict: &Verdict) {
        self.diagonal.clear();
        self.diagonal.extend(diagonal(square, verdict.order));
        self.passes = verdict.passes();
    }

    /// A copy with another verdict, or with a header of its own, is a square in its own right.
    pub fn is_repeated_by(&self, square: &Square, verdict: &Verdict) -> bool {
        square.has_marked_totals
            && square.header.is_none()
            && verdict.passes() == self.passes
            && diagonal(square, verdict.order).eq(&self.diagonal)
    }
}

fn diagonal<'a>(square: &Square<'a>, order: usize) -> impl Iterator<Item = &'a i64> {
    square.cells.iter().step_by(order + 1)
}
