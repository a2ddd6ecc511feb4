//! The embedded squares, their lookups, and the proofs that every build makes of them.

#[allow(dead_code, reason = "Rust 1.88 does not count uses in static assertions")]
mod proofread;
pub mod render;

use static_assertions::{const_assert, const_assert_eq};

use crate::generate::standard::magic_sum;
use crate::verify::grid::{Cells, Grid};
use crate::verify::message::as_str;
use crate::verify::predicates::is_magic;

// Two statics an order, rather than one blob with offsets: the linker can then drop the text,
// the cells, or the orders that a program never asks for.
include!(concat!(env!("OUT_DIR"), "/statics.rs"));

/// Returns a magic square as text, in the format of the judge problem UVa 1266. The text has a
/// header, the rows and a final newline.
///
/// It comes from a table of orders 3 to 15. Returns `None` for any other order.
///
/// ```
/// let block = "n=3, sum=15\n 8 1 6\n 3 5 7\n 4 9 2\n";
/// assert_eq!(magic_square::text(3), Some(block));
/// assert_eq!(magic_square::text(16), None);
/// ```
#[inline]
#[must_use]
pub const fn text(order: usize) -> Option<&'static str> {
    embedded_text(order)
}

/// Returns the cells of a magic square, for an order that may be known only at run time.
///
/// They come from a table of orders 3 to 15. Returns `None` for any other order.
///
/// ```
/// let square = magic_square::lookup(4).unwrap();
/// assert_eq!(square.get(0, 3), Some(13));
/// assert_eq!(square.rows().last().unwrap(), [4, 14, 15, 1]);
/// ```
#[inline]
#[must_use]
pub const fn lookup(order: usize) -> Option<Square> {
    match embedded_cells(order) {
        Some(cells) => Some(Square { order, cells }),
        None => None,
    }
}

/// One square in the crate's table. [`lookup`] returns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    order: usize,
    cells: &'static [u16],
}

impl Square {
    /// Returns the number of rows, which is also the number of columns.
    #[inline]
    #[must_use]
    pub const fn order(&self) -> usize {
        self.order
    }

    /// Returns one cell, or `None` outside the square. `row` and `column` count from 0.
    #[inline]
    #[must_use]
    pub const fn get(&self, row: usize, column: usize) -> Option<u16> {
        if row >= self.order || column >= self.order {
            return None;
        }
        // Always in bounds, but the optimiser cannot tell, and would link a panic.
        let index = row * self.order + column;
        if index < self.cells.len() { Some(self.cells[index]) } else { None }
    }

    /// Returns the rows, from top to bottom.
    #[inline]
    pub fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = &'static [u16]> + ExactSizeIterator + Clone + use<> {
        self.cells.chunks(self.order)
    }

    /// Returns the square as a [`Grid`], so that you can check its properties.
    #[inline]
    #[must_use]
    pub const fn grid(&self) -> Grid<'static> {
        Grid::of_order(self.order, Cells::U16(self.cells))
    }
}

macro_rules! embed {
    ($($order:literal => $cells:ident $text:ident,)*) => {
        #[inline]
        const fn embedded_text(order: usize) -> Option<&'static str> {
            match order {
                $($order => Some(const { as_str(&$text) }),)*
                _ => None,
            }
        }

        #[inline]
        const fn embedded_cells(order: usize) -> Option<&'static [u16]> {
            match order {
                $($order => Some($cells.as_flattened()),)*
                _ => None,
            }
        }

        $(
            const_assert!(is_magic::<$order>(&$cells));
            const_assert!(proofread::prints(&$text, &$cells, magic_sum($order).unwrap()));
        )*
        const_assert_eq!(0 $(+ size_of_val(&$cells))*, 2470);
        const_assert_eq!(0 $(+ size_of_val(&$text))*, 4943);
    };
}

embed! {
    3 => CELLS_3 TEXT_3,
    4 => CELLS_4 TEXT_4,
    5 => CELLS_5 TEXT_5,
    6 => CELLS_6 TEXT_6,
    7 => CELLS_7 TEXT_7,
    8 => CELLS_8 TEXT_8,
    9 => CELLS_9 TEXT_9,
    10 => CELLS_10 TEXT_10,
    11 => CELLS_11 TEXT_11,
    12 => CELLS_12 TEXT_12,
    13 => CELLS_13 TEXT_13,
    14 => CELLS_14 TEXT_14,
    15 => CELLS_15 TEXT_15,
}
