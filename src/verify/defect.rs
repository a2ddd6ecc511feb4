//! Why a square lacks a property, and where.

use core::fmt::{self, Debug, Display, Formatter};

use super::fault::{Fault, Part, Place};
use super::message::Message;

/// The first reason why a square does not have a property.
///
/// It displays as one line, in which rows and columns count from 1. [`DefectKind`] has samples.
///
/// ```
/// use magic_square::{DefectKind, verify};
///
/// let defect = verify(&[[8, 1, 6], [3, 5, 9], [4, 7, 2]]).unwrap_err();
/// assert_eq!(defect.to_string(), "row 2 sums to 17, expected 15");
/// assert_eq!(defect.kind(), DefectKind::Row);
/// assert!(defect.involves(1, 0) && !defect.involves(0, 0));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Defect(pub(crate) Fault);

/// The kinds of [`Defect`], each with a sample of its message.
///
/// The rows are checked first, then the columns, then the two diagonals, and then whatever else the
/// property needs. If the cells must be 1 to n², they are checked before all of that. Otherwise,
/// repeated cells are looked for last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DefectKind {
    /// `the square is empty`
    Empty,
    /// `17 at row 2, column 3 is outside 1..9`
    Outside,
    /// `3 at row 2, column 3 repeats row 1, column 2`
    Repeat,
    /// `row 2 sums to 17, expected 15`
    Row,
    /// `column 1 sums to 14, expected 15`
    Column,
    /// `main diagonal sums to 6, expected 15`, or the same for the `anti-diagonal`
    Diagonal,
    /// `diagonal down-right from column 2 sums to 28, expected 34`, or `down-left`
    WrappedDiagonal,
    /// `pair at row 1, column 1 and row 4, column 4 sums to 11, expected 17`
    Pair,
    /// `2x2 block from row 1, column 2 sums to 26, expected 34`
    Block,
    /// `order 5 is not divisible by 4`
    Order,
    /// `squares of row 2 sum to 83, expected 101`, or the same for a column or a diagonal
    Squares,
}

impl Defect {
    /// Returns what kind of defect this is.
    #[must_use]
    pub const fn kind(&self) -> DefectKind {
        match self.0 {
            Fault::Empty => DefectKind::Empty,
            Fault::Outside { .. } => DefectKind::Outside,
            Fault::Repeat { .. } => DefectKind::Repeat,
            Fault::Sum { part, .. } => match part {
                Part::Row(_) => DefectKind::Row,
                Part::Column(_) => DefectKind::Column,
                Part::MainDiagonal | Part::AntiDiagonal => DefectKind::Diagonal,
                Part::DownRight(_) | Part::DownLeft(_) => DefectKind::WrappedDiagonal,
                Part::Pair(..) => DefectKind::Pair,
                Part::Block(_) => DefectKind::Block,
            },
            Fault::Order(_) => DefectKind::Order,
            Fault::Squares { .. } => DefectKind::Squares,
        }
    }

    /// Returns whether the message is about this cell. `row` and `column` count from 0.
    ///
    /// It is true for a cell that the message names, and for every cell of a line, a pair or a
    /// block that it names. It is false outside the square.
    #[must_use]
    pub const fn involves(&self, row: usize, column: usize) -> bool {
        let place = (row, column);
        match self.0 {
            Fault::Empty | Fault::Order(_) => false,
            Fault::Outside { at, .. } => same(place, at),
            Fault::Repeat { at, first, .. } => same(place, at) || same(place, first),
            Fault::Sum { part, order, .. } | Fault::Squares { part, order, .. } => {
                row < order && column < order && part.contains(place, order)
            }
        }
    }
}

impl Part {
    pub(crate) const fn contains(self, (r, c): Place, n: usize) -> bool {
        match self {
            Self::Row(row) => r == row,
            Self::Column(column) => c == column,
            Self::MainDiagonal => r == c,
            Self::AntiDiagonal => r + c == n - 1,
            Self::DownRight(top) => (top + r) % n == c,
            Self::DownLeft(top) => (c + r) % n == top,
            Self::Pair(one, other) => same((r, c), one) || same((r, c), other),
            Self::Block((top, left)) => (r + n - top) % n < 2 && (c + n - left) % n < 2,
        }
    }
}

const fn same(one: Place, other: Place) -> bool {
    one.0 == other.0 && one.1 == other.1
}

impl Display for Defect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(Message::new().fault(&self.0).as_str())
    }
}

impl Debug for Defect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Defect({self})")
    }
}

impl core::error::Error for Defect {}
