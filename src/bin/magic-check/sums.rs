//! The sums of a square's lines, and other plain facts about its numbers.

use magic_square::{Grid, Property, magic_sum};

use crate::trouble::{Result, refill};

pub struct LineSums {
    pub rows: Vec<i128>,
    pub columns: Vec<i128>,
    pub main_diagonal: i128,
    pub anti_diagonal: i128,
}

impl LineSums {
    pub fn of(cells: &[i64]) -> Self {
        let order = cells.len().isqrt();
        let mut sums = Self {
            rows: Vec::with_capacity(order),
            columns: vec![0; order],
            main_diagonal: 0,
            anti_diagonal: 0,
        };
        for (r, row) in cells.chunks(order).enumerate() {
            sums.rows.push(total(row));
            for (sum, &cell) in sums.columns.iter_mut().zip(row) {
                *sum += i128::from(cell);
            }
            sums.main_diagonal += i128::from(row[r]);
            sums.anti_diagonal += i128::from(row[order - 1 - r]);
        }
        sums
    }

    pub fn are_equal(&self) -> bool {
        self.all().all(|sum| sum == self.main_diagonal)
    }

    /// The rows, the columns, and the two diagonals.
    pub fn all(&self) -> impl Iterator<Item = i128> {
        let diagonals = [self.main_diagonal, self.anti_diagonal];
        self.rows.iter().chain(&self.columns).copied().chain(diagonals)
    }
}

/// The sum of each line of a magic square of this order, if there is one.
pub fn normal_sum(order: usize) -> Option<i128> {
    magic_sum(order).map(i128::from)
}

pub fn total<'a>(cells: impl IntoIterator<Item = &'a i64>) -> i128 {
    cells.into_iter().map(|&cell| i128::from(cell)).sum()
}

/// One number throughout has magic sums, but is a placeholder.
pub fn is_uniform(cells: &[i64]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

/// Whether so many cells fill a square.
pub fn is_square(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells
}

/// `0 1 2` or `1 2 3`.
pub fn counts_up<'a>(labels: impl IntoIterator<Item = &'a i64>) -> bool {
    let mut labels = labels.into_iter();
    let Some(&first @ 0..=1) = labels.next() else { return false };
    labels.zip(first + 1..).all(|(&label, next)| label == next)
}

/// With scratch space of its own. `line` is to blame if there is no memory for that.
pub fn has_property(cells: &[i64], property: Property, line: u64) -> Result<bool> {
    let mut seen = Vec::new();
    refill(&mut seen, cells.len(), line)?;
    Ok(Grid::from_i64(cells).is_some_and(|grid| grid.has([property], &mut seen)[0]))
}
