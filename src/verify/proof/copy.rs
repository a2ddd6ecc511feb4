//! The macros' copy of a table, which panics with the reason unless it is a square as asked.

use super::remedy::remedy;
use super::table::{Flat, Integer, SLICE_ORDER, Shape};
use crate::verify::fault::Wide;
use crate::verify::grid::{Cells, Grid};
use crate::verify::message::Message;
use crate::verify::property::Property;

/// What a macro casts each cell to. The bare name `i128` could be a type of the user's.
pub type Widest = i128;

/// One table at a time, in `i64`: `start`, `push` each cell, then `assert`.
pub struct TableCopy<'a> {
    /// The room for the cells, and for the verifier's scratch space.
    cells: &'a mut [i64],
    seen: &'a mut [bool],
    order: usize,
    pushed: usize,
    /// The table's index, if it is one of a list.
    index: Option<usize>,
    allows_repeats: bool,
}

impl<'a> TableCopy<'a> {
    #[inline]
    pub const fn new<const ROWS: usize, const COLUMNS: usize>(
        cells: &'a mut [[i64; COLUMNS]; ROWS],
        seen: &'a mut [[bool; COLUMNS]; ROWS],
    ) -> Self {
        let cells = cells.as_flattened_mut();
        let seen = seen.as_flattened_mut();
        Self { cells, seen, order: 0, pushed: 0, index: None, allows_repeats: false }
    }

    pub const fn set_index(&mut self, index: usize) {
        self.index = Some(index);
    }

    pub const fn allow_repeats(&mut self) {
        self.allows_repeats = true;
    }

    /// Checks a table's shape, and gives the number of cells to push.
    #[inline]
    #[track_caller]
    pub const fn start<T>(&mut self, table: &Flat<T>) -> usize {
        let count = table.cells.len();
        self.order = match table.shape {
            Shape::Nested { rows, columns } if rows == columns => rows,
            // 8 rows of 2 hold as many cells as order 4 does.
            Shape::Nested { rows, columns } => {
                let mut message = self.message();
                message.text("a square of integers is needed, not ").count(rows);
                message.text(if rows == 1 { " row of " } else { " rows of " }).count(columns);
                message.panic()
            }
            Shape::Flat => count.isqrt(),
        };
        if self.order * self.order != count {
            let mut message = self.message();
            message.text("a flat table has ").count(count);
            message.text(" cells, which is not a square number").panic();
        }
        if count > self.cells.len() {
            let mut message = self.message();
            message.text("a slice may be of order ").count(SLICE_ORDER);
            message.text(" at most; prove a larger table as an array").panic();
        }
        self.pushed = 0;
        count
    }

    /// `is_positive` tells a `u128` that the cast has wrapped from a negative number.
    #[inline]
    #[track_caller]
    pub const fn push(&mut self, cell: Widest, is_positive: bool) {
        if cell as i64 as Widest != cell || (cell > 0) != is_positive {
            let place = (self.pushed / self.order, self.pushed % self.order);
            let mut message = self.message();
            if is_positive {
                message.wide(&Wide { high: 0, low: cell as u128 });
            } else {
                message.number(cell);
            }
            message.text(" at ").place(place).text(" is beyond i64").panic();
        }
        self.cells[self.pushed] = cell as i64;
        self.pushed += 1;
    }

    /// For `assert_square!`, which may run on a device, and so links no search for a fix.
    #[inline]
    #[track_caller]
    pub const fn assert(&mut self, property: Property) {
        let (grid, seen) = self.grid_and_scratch();
        if let Err(defect) = grid.verify(property, seen) {
            self.message().fault(&defect.0).panic();
        }
    }

    /// For the items, which only the compiler runs. `_table` gives the type that a fix must fit.
    #[track_caller]
    pub const fn assert_or_name_fix<T: Integer>(&mut self, property: Property, _table: &Flat<T>) {
        let (grid, seen) = self.grid_and_scratch();
        let Err(defect) = grid.verify(property, seen) else { return };
        let remedy = remedy(grid, property, T::BOUNDS);
        self.message().fault(&defect.0).panic_with(&remedy);
    }

    #[inline(always)]
    #[track_caller]
    const fn grid_and_scratch(&mut self) -> (Grid<'_>, &mut [bool]) {
        // Cells that were never pushed are zeros, and zeros have magic sums.
        if self.pushed != self.order * self.order {
            self.message().text("the proof was not given every cell").panic();
        }
        let grid = Grid::of_order(self.order, Cells::I64(self.cells));
        (Grid { allows_repeats: self.allows_repeats, ..grid }, self.seen)
    }

    /// How every failure starts.
    #[inline]
    const fn message(&self) -> Message {
        let mut message = Message::new();
        if let Some(index) = self.index {
            message.text("index ").count(index).text(": ");
        }
        message
    }
}
