//! The brackets that are open, and what each has held so far.
//!
//! A square bracket holds its text until it closes. Braces and parentheses are also common in
//! prose and source code, where they may never close, so `rows` forgets them when text intrudes.

use super::fields::{Row, Style};
use super::tokens::Bracket;
use crate::trouble::{Result, Trouble, ragged};

pub struct Open {
    pub bracket: Bracket,
    pub line: u64,
    /// Whether a word leads up to it, as in `c(8, 1, 6)`, so that it is no row of an array.
    pub is_labelled: bool,
    /// Whether semicolons divide it into rows.
    pub is_divided: bool,
    /// Whether rows were found in it at any depth, and how many were its own.
    pub holds_rows: bool,
    pub rows: usize,
    /// Its own rows that hold a number, good or bad, and the width of the first good one.
    attempts: usize,
    width: usize,
    is_plain: bool,
    is_wide: bool,
    flaw: Option<Trouble>,
}

impl Open {
    pub fn new(bracket: Bracket, line: u64, is_labelled: bool) -> Self {
        Self {
            bracket,
            line,
            is_labelled,
            is_divided: false,
            holds_rows: false,
            rows: 0,
            attempts: 0,
            width: 0,
            is_plain: false,
            is_wide: false,
            flaw: None,
        }
    }

    /// Whether this bracket is an array, with `inner` as one of its rows.
    pub fn is_array_of(&self, inner: &Self) -> bool {
        match (self.bracket, inner.bracket) {
            (Bracket::Square, Bracket::Square) => true,
            (outer, bracket) => !inner.is_labelled && [bracket, Bracket::Square].contains(&outer),
        }
    }

    /// Takes the array's next row, and says whether all are good so far.
    pub fn admit(&mut self, row: &Row, bracket: Bracket, line: u64) -> Result<bool> {
        let (width, is_plain) = (row.fields, row.style == Style::Plain);
        // Pairs are mostly coordinates, unless two of them fill their braces.
        let pairs = is_plain || (bracket == Bracket::Curly && self.attempts < 2);
        let is_row =
            row.has_only_numbers() && row.fault.is_none() && (width > 2 || (width == 2 && pairs));
        self.attempts += usize::from(row.is_numeric);
        self.is_plain |= is_plain && row.is_numeric && width > 1 && !row.is_nested;
        self.is_wide |= is_row && width > 2;
        if !is_row {
            self.flaw.get_or_insert_with(|| row.flaw(line));
        } else if self.width == 0 {
            self.width = width;
        } else if width != self.width {
            self.flaw.get_or_insert(ragged(row.line, self.attempts, width, self.width));
        }
        self.check()?;
        Ok(!self.is_flawed())
    }

    /// Notes numbers or words that stand between the array's rows.
    pub fn admit_stray(&mut self, fields: &Row, line: u64) -> Result {
        self.flaw.get_or_insert_with(|| fields.flaw(line));
        self.check()
    }

    pub fn is_flawed(&self) -> bool {
        self.flaw.is_some()
    }

    /// A flaw is trouble once the array is surely meant for a square.
    fn check(&mut self) -> Result {
        let is_meant = self.is_plain || (self.is_wide && self.attempts > 2);
        self.flaw.take_if(|_| is_meant).map_or(Ok(()), Err)
    }
}
