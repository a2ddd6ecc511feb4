//! A square that has been read, as the reader hands it on.

use magic_square::Grid;

use super::header::Header;

pub struct Square<'a> {
    /// The line of the first row.
    pub line: u64,
    pub cells: &'a [i64],
    pub order: usize,
    /// Of the first row.
    pub sum: i128,
    pub header: Option<Header>,
    pub spelling: Spelling,
}

impl<'a> Square<'a> {
    #[inline(always)]
    pub fn grid(&self) -> Grid<'a> {
        Grid::from_i64(self.cells).expect("the reader gives only squares")
    }
}

/// How a square was written, where that bears on its verdict.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// Whether an exponent supplies digits of a cell: `1.0000e+06`.
    pub is_rounded: bool,
    /// Whether the first cell's minus may end a prompt instead: `Enter n :-8 1 6`.
    pub has_loose_dash: bool,
    /// Whether its rows were written as `8 1 6 sum = 15`.
    pub has_marked_totals: bool,
}
