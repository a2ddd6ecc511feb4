//! The one changed cell, or the one swap, that fixes a square.

pub mod candidates;
pub mod edit;
pub mod rivals;

use core::fmt::{self, Debug, Display, Formatter};

use candidates::{Bounds, Candidates};
use edit::{Cell, Edit};
use rivals::Rivals;

use super::fault::Part;
use super::grid::{Cells, Grid};
use super::message::Message;

/// One changed cell, or one swap, that gives a square the right sums. [`Grid::fix`] finds it.
///
/// It displays as one line, in which rows and columns count from 1:
///
/// | What would work | Sample |
/// |---|---|
/// | one change | `row 1, column 2 should be 3` |
/// | one swap | `swap 9 at row 2, column 3 with 7 at row 3, column 2` |
/// | any of up to 16 swaps | `swap rows 4 and 5 in column 2, 3 or 6` |
/// | any of more than 16 swaps, or of more than one above order 65,535 | `swap columns 4 and 5 in one of 498 rows` |
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fix {
    order: usize,
    first: Edit,
    rivals: Rivals,
}

impl Grid<'_> {
    /// Finds one changed cell, or one swap, that gives this `sum` to every row, every column and both
    /// diagonals. If several swaps would work, the [`Fix`] says so.
    ///
    /// Returns `None` if there is no such fix, or if all the lines already have the sum.
    ///
    /// A new value always fits the grid's type, but it may repeat another cell. If that matters,
    /// [`apply`](Fix::apply) the fix to a copy, and verify the copy.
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
        let mut fix = None;
        let mut candidates = Candidates::of(*self, sum, bounds);
        while let Some(edit) = candidates.next() {
            if main_diagonal + edit.added_to(Part::MainDiagonal, n) == sum
                && anti_diagonal + edit.added_to(Part::AntiDiagonal, n) == sum
            {
                Fix::record(&mut fix, edit, n);
            }
        }
        fix
    }
}

impl Fix {
    /// Returns how many different changes or swaps would give the square its sums. It is 1 if the fix
    /// is certain. If it is more, only the author of the square knows which swap is the right one.
    ///
    /// ```
    /// let mut board: [[u8; 6]; 6] = magic_square::square_u8();
    /// board[3].swap(1, 4);
    /// let fix = magic_square::Grid::from_u8(board.as_flattened()).unwrap().fix(111).unwrap();
    /// assert_eq!(fix.count(), 3);
    /// ```
    #[must_use]
    pub const fn count(&self) -> usize {
        self.rivals.count + 1
    }

    /// Makes the change or the swap in `cells`, which hold the square row after row.
    ///
    /// If [`count`](Self::count) is more than 1, it makes the first of the swaps. That may not be the
    /// one that the author meant.
    ///
    /// # Panics
    ///
    /// Panics if the number of `cells` is not the number that the square has.
    #[track_caller]
    pub const fn apply(&self, cells: &mut [i64]) {
        assert!(cells.len() == self.order * self.order, "the fix is for a square of another order");
        self.first.apply(cells, self.order);
    }

    /// Returns the row, the column and the new value of each cell that [`apply`](Self::apply) would
    /// change. Rows and columns count from 0, and the values fit the grid's type.
    ///
    /// If [`count`](Self::count) is more than 1, these are the two cells of the first swap only.
    ///
    /// ```
    /// let mut board: [[u8; 3]; 3] = [[8, 1, 6], [3, 5, 9], [4, 7, 2]];
    /// let fix = magic_square::Grid::from_u8(board.as_flattened()).unwrap().fix(15).unwrap();
    /// for (row, column, value) in fix.changes() {
    ///     board[row][column] = value as u8;
    /// }
    /// assert_eq!(board, [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);
    /// ```
    pub fn changes(&self) -> impl Iterator<Item = (usize, usize, i64)> + use<> {
        let put = |Cell { place: (row, column), .. }, value| (row, column, value);
        let changes = match self.first {
            Edit::Change { cell, to } => [Some(put(cell, to)), None],
            Edit::Swap(one, other) => [Some(put(one, other.value)), Some(put(other, one.value))],
        };
        changes.into_iter().flatten()
    }

    /// Adds an `edit` that fixes a square of this `order` to what has been `found` for it.
    pub(crate) const fn record(found: &mut Option<Self>, edit: Edit, order: usize) {
        match found {
            None => *found = Some(Self { order, first: edit, rivals: Rivals::NONE }),
            Some(fix) => fix.rivals.push(&edit),
        }
    }

    /// Ends `message` with the fix in words.
    pub(crate) const fn describe<'a>(&self, message: &'a mut Message) -> &'a mut Message {
        match &self.first {
            Edit::Change { cell, to } => {
                message.place(cell.place).text(" should be ").number(*to as i128)
            }
            Edit::Swap(one, other) if self.rivals.count == 0 => {
                message.text("swap ").cell(one.value, one.place);
                message.text(" with ").cell(other.value, other.place)
            }
            Edit::Swap(one, other) => self.rivals.describe(one, other, self.order, message),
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
