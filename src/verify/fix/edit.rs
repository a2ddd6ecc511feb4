//! One changed cell or one swap: what it does to the cells, and to the sum of a line.

use crate::verify::fault::{Part, Place};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Change { cell: Cell, to: i64 },
    Swap(Cell, Cell),
}

/// A cell as it stands, before the edit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub place: Place,
    pub value: i64,
}

impl Edit {
    /// `cells` are those of a square of this `order`, in row order.
    pub const fn apply(&self, cells: &mut [i64], order: usize) {
        match *self {
            Self::Change { cell, to } => cells[cell.index(order)] = to,
            Self::Swap(one, other) => cells.swap(one.index(order), other.index(order)),
        }
    }

    /// How much the sum of a line grows by it.
    pub const fn added_to(&self, line: Part, order: usize) -> i128 {
        match *self {
            Self::Change { cell, to } => cell.adds(to, line, order),
            Self::Swap(one, other) => {
                one.adds(other.value, line, order) + other.adds(one.value, line, order)
            }
        }
    }
}

impl Cell {
    const fn index(&self, order: usize) -> usize {
        let (row, column) = self.place;
        row * order + column
    }

    /// How much the sum of a line grows if this cell becomes `to`.
    const fn adds(&self, to: i64, line: Part, order: usize) -> i128 {
        if line.contains(self.place, order) { to as i128 - self.value as i128 } else { 0 }
    }
}
