//! The changes and swaps that give every row and column one sum. The cells at fault lie in the wrong
//! rows and columns, so there are at most n to try, and each is tried on those lines' sums alone.

use super::edit::{Cell, Edit};
use crate::verify::fault::Part::{self, Column, Row};
use crate::verify::grid::{Grid, at};

/// A swap spoils two rows and two columns at most.
const MOST_WRONG: usize = 4;

/// The values that a table's type can hold, as far as the verifier's `i64` can too.
#[derive(Clone, Copy)]
pub struct Bounds {
    least: i64,
    most: i64,
}

impl Bounds {
    /// Of a type's `MIN` and `MAX`.
    pub(crate) const fn new(least: i128, most: u128) -> Self {
        Self {
            least: if least < i64::MIN as i128 { i64::MIN } else { least as i64 },
            most: if most > i64::MAX as u128 { i64::MAX } else { most as i64 },
        }
    }
}

/// An iterator, which a `const fn` cannot have.
pub struct Candidates<'a> {
    grid: Grid<'a>,
    sum: i128,
    bounds: Bounds,
    wrong: WrongLines,
    tried: usize,
}

/// The rows, and then the columns, that lack the sum, and the sums that they have.
struct WrongLines {
    lines: [Part; MOST_WRONG],
    sums: [i128; MOST_WRONG],
    count: usize,
}

impl WrongLines {
    const NONE: Self = Self { lines: [Row(0); MOST_WRONG], sums: [0; MOST_WRONG], count: 0 };

    /// It gives no lines if more are wrong than one fix can correct.
    const fn of(grid: &Grid, sum: i128) -> Self {
        let n = grid.order;
        let mut wrong = Self::NONE;
        let mut i = 0;
        while i < 2 * n {
            let line = grid.line(i);
            let found = grid.sum(line.start, line.stride, n);
            if found != sum {
                if wrong.count == MOST_WRONG {
                    return Self::NONE;
                }
                wrong.lines[wrong.count] = if i < n { Row(i) } else { Column(i - n) };
                wrong.sums[wrong.count] = found;
                wrong.count += 1;
            }
            i += 1;
        }
        wrong
    }

    const fn are_mended_by(&self, edit: &Edit, sum: i128, order: usize) -> bool {
        let mut i = 0;
        while i < self.count {
            if self.sums[i] + edit.added_to(self.lines[i], order) != sum {
                return false;
            }
            i += 1;
        }
        true
    }
}

impl<'a> Candidates<'a> {
    pub const fn of(grid: Grid<'a>, sum: i128, bounds: Bounds) -> Self {
        Self { grid, sum, bounds, wrong: WrongLines::of(&grid, sum), tried: 0 }
    }

    /// They are one change, one swap across two rows and two columns, or rival swaps within lines.
    pub const fn next(&mut self) -> Option<Edit> {
        while let Some(edit) = self.edit(self.tried) {
            self.tried += 1;
            if self.wrong.are_mended_by(&edit, self.sum, self.grid.order) {
                return Some(edit);
            }
        }
        None
    }

    /// One of the edits that touch the wrong lines and spoil no other, counting from 0.
    const fn edit(&self, index: usize) -> Option<Edit> {
        let n = self.grid.order;
        let (one, other) = match *self.wrong.lines.split_at(self.wrong.count).0 {
            [Row(row), Column(column)] if index == 0 => return self.change(row, column),
            [Row(top), Row(bottom), Column(left), Column(right)] => match index {
                0 => (self.cell(top, left), self.cell(bottom, right)),
                1 => (self.cell(top, right), self.cell(bottom, left)),
                _ => return None,
            },
            // A swap within a row leaves that row's sum alone, so it may be in any.
            [Column(left), Column(right)] if index < n => {
                (self.cell(index, left), self.cell(index, right))
            }
            [Row(top), Row(bottom)] if index < n => {
                (self.cell(top, index), self.cell(bottom, index))
            }
            _ => return None,
        };
        Some(Edit::Swap(one, other))
    }

    /// Of the cell where the one wrong row and the one wrong column cross.
    const fn change(&self, row: usize, column: usize) -> Option<Edit> {
        let cell = self.cell(row, column);
        let rest_of_row = self.wrong.sums[0] - cell.value as i128;
        let needed = self.sum.saturating_sub(rest_of_row);
        if needed < self.bounds.least as i128 || needed > self.bounds.most as i128 {
            return None;
        }
        Some(Edit::Change { cell, to: needed as i64 })
    }

    const fn cell(&self, row: usize, column: usize) -> Cell {
        Cell { place: (row, column), value: at!(self.grid, row * self.grid.order + column) }
    }
}
