//! A finished row: its numbers, and as much of how it was written as a table needs to know.

use super::tokens::Bracket;
use crate::text::{Excerpt, Text};
use crate::trouble::{Result, Trouble, certain, copy_of};

pub const MAX_ORDER: usize = 4096;

#[derive(Default)]
pub struct Row {
    pub numbers: Vec<i64>,
    pub style: Style,
    pub frame: Frame,
    /// The line of the first number.
    pub line: u64,
    /// The line of the row's end.
    pub last_line: u64,
    /// How many separators stand before the first number: one in `,8,1,6`.
    pub lead: usize,
    /// How many stand after the last field: two in `8,1,6,,`.
    pub trail: usize,
    /// The index of the first number whose exponent supplies digits: `1e3`.
    pub first_rounded: Option<usize>,
    /// Whether the first number's minus may end the label instead: `Enter n :-8`.
    pub has_loose_dash: bool,
    /// Whether its bracket follows a label that the guard has passed: `03/05/26 INFO [8, 1, 6]`.
    pub has_prefix: bool,
    /// An empty field or an oversized number, which only a title or totals may hold.
    pub fault: Option<Trouble>,
}

/// A row as it was written.
#[derive(Clone, Copy)]
pub struct RowText<'a> {
    /// `Row 1: 8 1 6`
    pub whole: Text<'a>,
    /// `Row 1:`
    pub label: Text<'a>,
}

/// From the plainest down. Plain rows have to make a square; one or two others may be remarks.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Nothing but numbers, on a line or in square brackets.
    #[default]
    Plain,
    /// With ornaments, or in other brackets: `8 & 1 & 6`, `(8, 1, 6)`.
    Decorated,
    /// With its total after a word or a mark: `8 1 6 sum = 15`. The total is none of its numbers.
    Totalled,
    /// After a label or a prompt: `Row 1: 8 1 6`.
    Labelled,
}

/// What holds a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Frame {
    /// `8 1 6`
    #[default]
    Line,
    /// `[8, 1, 6]`
    Bracket(Bracket),
    /// `[[8, 1, 6], …]` or `[8 1 6; …]`
    Array(Bracket),
    /// One bracket holds a whole square, with a line for each of its rows.
    Block,
}

impl Frame {
    pub fn is_array(self) -> bool {
        matches!(self, Self::Array(_))
    }
}

/// A copy of a row's text, which may be long.
pub fn keep(text: Text) -> Result<Excerpt> {
    let bytes = copy_of(text.bytes, text.line)?;
    Ok(Excerpt { line: text.line, bytes })
}

/// `column` counts from 1.
#[cold]
pub fn empty_field(line: u64, column: usize) -> Trouble {
    certain(line, format!("column {column} is empty"))
}

#[cold]
pub fn not_flat(line: u64, count: usize) -> Trouble {
    certain(line, format!("not a square: {count} numbers, and --flat needs n*n in each row"))
}

#[cold]
pub fn too_wide(line: u64) -> Trouble {
    certain(line, format!("a row of more than {MAX_ORDER} numbers, which is the largest order"))
}

/// Whether so many cells fill a square.
pub fn is_square(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells
}
