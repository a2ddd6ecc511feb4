//! A square that has been read, as the reader hands it on.

use magic_square::Grid;

use super::header::Header;
use super::rows::Place;

pub struct Square<'a> {
    /// The line of the first row.
    pub line: u64,
    pub cells: &'a [i64],
    pub order: usize,
    /// Of the first row.
    pub sum: i128,
    pub header: Option<Box<Header>>,
    pub spelling: Spelling,
    /// Whether it has totals, and follows bare rows that made no square. It may be a check of those.
    pub may_check_damage: bool,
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
    /// Whether a number follows each row: `8 1 6 | 15` or `[8, 1, 6] sum = 15`.
    pub has_totals: bool,
    /// Whether there is a colon before its first row, on the same line.
    pub follows_colon: bool,
}

impl Spelling {
    /// The spelling of a square that is one run.
    #[inline(always)]
    pub fn of_run(place: &Place) -> Self {
        Self {
            is_rounded: place.run.first_rounded.is_some(),
            has_loose_dash: place.run.has_loose_dash,
            has_totals: false,
            follows_colon: place.follows_colon(),
        }
    }
}
