//! The one changed cell, or the one swap, that makes a square pass.

use std::fmt::{self, Display, Formatter};

use magic_square::Property;

use crate::read::square::Square;
use crate::request::Request;
use crate::sums::{LineSums, has_property, is_uniform};
use crate::trouble::{Result, copy_of};

pub enum Fix {
    Change { cell: Cell, to: i64 },
    Swap(Cell, Cell),
}

#[derive(Clone, Copy)]
pub struct Cell {
    row: usize,
    column: usize,
    value: i64,
}

impl Fix {
    /// One that gives every line the sum `aim`. It knows nothing of which numbers are allowed.
    ///
    /// There are at most n candidates, and each is tried on the 2n + 2 sums, not on the cells.
    pub fn of_sums(cells: &[i64], sums: &LineSums, aim: i128) -> Option<Self> {
        Self::candidates(cells, sums, aim).into_iter().find(|fix| fix.balances(sums, aim))
    }

    /// The cells at fault lie in the wrong rows and columns.
    fn candidates(cells: &[i64], sums: &LineSums, aim: i128) -> Vec<Self> {
        let order = sums.rows.len();
        let at = |row, column| Cell { row, column, value: cells[row * order + column] };
        let wrong = |sums: &[i128]| Vec::from_iter((0..order).filter(|&line| sums[line] != aim));
        match (&wrong(&sums.rows)[..], &wrong(&sums.columns)[..]) {
            (&[row], &[column]) => {
                let cell = at(row, column);
                let needed = i128::from(cell.value) + aim - sums.rows[row];
                i64::try_from(needed).map_or(Vec::new(), |to| vec![Self::Change { cell, to }])
            }
            (&[top, bottom], &[left, right]) => vec![
                Self::Swap(at(top, left), at(bottom, right)),
                Self::Swap(at(top, right), at(bottom, left)),
            ],
            // A swap within a row leaves that row's sum alone, so it may be in any.
            (&[], &[left, right]) => {
                (0..order).map(|row| Self::Swap(at(row, left), at(row, right))).collect()
            }
            (&[top, bottom], &[]) => {
                (0..order).map(|column| Self::Swap(at(top, column), at(bottom, column))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn balances(&self, sums: &LineSums, aim: i128) -> bool {
        let mut sums = sums.clone();
        for (cell, value) in self.new_values() {
            sums.add(cell.row, cell.column, i128::from(value) - i128::from(cell.value));
        }
        sums.all().all(|sum| sum == aim)
    }

    /// Tries it on a copy. Right sums are not enough, since the new cell may repeat another.
    pub fn makes_pass(&self, square: &Square, request: &Request) -> Result<bool> {
        let mut cells = copy_of(square.cells, square.line)?;
        for (cell, value) in self.new_values() {
            cells[cell.row * square.order + cell.column] = value;
        }
        let property = if request.any_numbers { Property::MagicSums } else { Property::Magic };
        Ok(has_property(&cells, property, square.line)? && !is_uniform(&cells))
    }

    fn new_values(&self) -> Vec<(Cell, i64)> {
        match *self {
            Self::Change { cell, to } => vec![(cell, to)],
            Self::Swap(one, other) => vec![(one, other.value), (other, one.value)],
        }
    }
}

impl Display for Fix {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let place = |cell: &Cell| format!("row {}, column {}", cell.row + 1, cell.column + 1);
        let spell = |cell: &Cell| format!("{} at {}", cell.value, place(cell));
        match self {
            Self::Change { cell, to } => write!(f, "{} should be {to}", place(cell)),
            Self::Swap(one, other) => write!(f, "swap {} with {}", spell(one), spell(other)),
        }
    }
}
