//! Whether a square's own cells were rounded, as its title and its totals may be instead.

use super::border::Border;
use crate::read::row::Row;

/// Counts rows from the bottom, since a square is always the last rows of its table.
#[derive(Default)]
pub struct Rounding {
    /// The rows with no rounded number.
    exact_rows: usize,
    /// The rows with none before the last column: `333 333 334 1e3`.
    exact_rows_but_for_totals: usize,
}

impl Rounding {
    #[inline(always)]
    pub fn record(&mut self, row: &Row) {
        self.exact_rows += 1;
        self.exact_rows_but_for_totals += 1;
        let Some(column) = row.first_rounded else { return };
        self.exact_rows = 0;
        if column + 1 < row.numbers.len() {
            self.exact_rows_but_for_totals = 0;
        }
    }

    /// Of the square that `border` leaves.
    pub fn touches_square(&self, border: Border, order: usize) -> bool {
        let has_totals = border.right > 0;
        let exact_rows = if has_totals { self.exact_rows_but_for_totals } else { self.exact_rows };
        exact_rows < order
    }
}
