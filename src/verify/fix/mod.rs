//! The one changed cell, or the one swap, that mends a square.

pub mod candidates;

use core::fmt::{self, Debug, Display, Formatter};

use candidates::{Bounds, Candidates};

use super::fault::{Part, Place};
use super::grid::{Cells, Grid};
use super::message::Message;

/// One changed cell, or one swap, as [`Grid::fix`] finds it.
///
/// It displays as one line, with rows and columns counted from 1: `row 1, column 2 should be 3`, or
/// `swap 9 at row 2, column 3 with 7 at row 3, column 2`.
#[derive(Clone, Copy)]
pub struct Fix {
    order: usize,
    edit: Edit,
}

#[derive(Clone, Copy)]
enum Edit {
    Change { cell: Cell, to: i64 },
    Swap(Cell, Cell),
}

/// A cell as it stands, before the fix.
#[derive(Clone, Copy)]
struct Cell {
    place: Place,
    value: i64,
}

impl Grid<'_> {
    /// One changed cell, or one swap, that gives every row, every column and both diagonals this sum.
    /// If several would, it gives one. It is `None` if none would, or if they all have the sum already.
    ///
    /// A new value fits the grid's type, but may repeat another cell. Where that matters,
    /// [`apply`](Fix::apply) the fix to a copy, and verify that.
    ///
    /// ```
    /// let mut cells = [17, 89, 71, 113, 95, 5, 47, 29, 101];
    /// let grid = magic_square::Grid::from_i64(&cells).unwrap();
    /// let fix = grid.fix(grid.expected_sum()).unwrap();
    /// assert_eq!(fix.to_string(), "row 2, column 2 should be 59");
    ///
    /// fix.apply(&mut cells);
    /// assert_eq!(cells[3..6], [113, 59, 5]);
    /// ```
    #[must_use]
    pub const fn fix(&self, sum: i128) -> Option<Fix> {
        let n = self.order;
        if n == 0 {
            return None;
        }
        let bounds = match self.cells {
            Cells::U8(_) => Bounds::new(0, u8::MAX as u128),
            Cells::U16(_) => Bounds::new(0, u16::MAX as u128),
            Cells::I64(_) => Bounds::new(i64::MIN as i128, i64::MAX as u128),
        };
        let main_diagonal = self.sum(0, n + 1, n);
        let anti_diagonal = self.sum(n - 1, n - 1, n);
        let mut candidates = Candidates::of(*self, sum, bounds);
        while let Some(fix) = candidates.next() {
            if main_diagonal + fix.added_to(Part::MainDiagonal) == sum
                && anti_diagonal + fix.added_to(Part::AntiDiagonal) == sum
            {
                return Some(fix);
            }
        }
        None
    }
}

impl Fix {
    /// Makes the change or the swap in the square's `cells`, which are in row order.
    ///
    /// # Panics
    ///
    /// If they are not as many as the square has.
    #[track_caller]
    pub const fn apply(&self, cells: &mut [i64]) {
        assert!(cells.len() == self.order * self.order, "the fix is for a square of another order");
        match self.edit {
            Edit::Change { cell, to } => cells[self.index(cell)] = to,
            Edit::Swap(one, other) => cells.swap(self.index(one), self.index(other)),
        }
    }

    const fn index(&self, cell: Cell) -> usize {
        let (row, column) = cell.place;
        row * self.order + column
    }

    /// How much the sum of a line grows by it.
    const fn added_to(&self, line: Part) -> i128 {
        match self.edit {
            Edit::Change { cell, to } => self.added_by(cell, to, line),
            Edit::Swap(one, other) => {
                self.added_by(one, other.value, line) + self.added_by(other, one.value, line)
            }
        }
    }

    /// The share of one `cell`, which becomes `to`.
    const fn added_by(&self, cell: Cell, to: i64, line: Part) -> i128 {
        if line.contains(cell.place, self.order) { to as i128 - cell.value as i128 } else { 0 }
    }

    /// Ends `message` with the fix in words.
    pub(crate) const fn describe<'a>(&self, message: &'a mut Message) -> &'a mut Message {
        match self.edit {
            Edit::Change { cell, to } => {
                message.place(cell.place).text(" should be ").number(to as i128)
            }
            Edit::Swap(one, other) => {
                message.text("swap ").cell(one.value, one.place);
                message.text(" with ").cell(other.value, other.place)
            }
        }
    }
}

impl Display for Fix {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.describe(&mut Message::new()).as_str())
    }
}

impl Debug for Fix {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Fix({self})")
    }
}
