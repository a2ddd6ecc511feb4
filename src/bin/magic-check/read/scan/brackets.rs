//! The brackets that are open.
//!
//! A square bracket holds all text until it closes. Braces and parentheses are also common in
//! prose and source code, where they may never close, so they are forgotten when text intrudes.

use super::array::Array;
use crate::read::tokens::Bracket;

pub const MAX_SQUARE_DEPTH: usize = 8;
/// Further braces and parentheses are taken for ornaments.
const MAX_OPEN: usize = 32;

/// From the outermost in.
#[derive(Default)]
pub struct Brackets(Vec<Open>);

pub struct Open {
    bracket: Bracket,
    line: u64,
    /// Whether a word leads up to it, as in `c(8, 1, 6)`.
    is_labelled: bool,
    /// Whether semicolons divide it into rows.
    is_divided: bool,
    /// Whether rows were found in it, at any depth.
    holds_rows: bool,
    /// Its own rows.
    array: Array,
}

impl Open {
    pub fn new(bracket: Bracket, line: u64, is_labelled: bool) -> Self {
        let array = Array::default();
        Self { bracket, line, is_labelled, is_divided: false, holds_rows: false, array }
    }

    pub fn holds_rows(&self) -> bool {
        self.holds_rows
    }

    pub fn into_array(self) -> Array {
        self.array
    }

    /// `[[…]]`, `{{…}}` and `[(…)]` are arrays, but neither `([…])` nor `[f(…)]` is.
    fn is_array_of(&self, inner: &Self) -> bool {
        match (self.bracket, inner.bracket) {
            (Bracket::Square, Bracket::Square) => true,
            (Bracket::Square, _) => !inner.is_labelled,
            (outer, _) => outer == inner.bracket && !inner.is_labelled,
        }
    }

    fn is_square(&self) -> bool {
        self.bracket == Bracket::Square
    }
}

impl Brackets {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn are_too_many(&self) -> bool {
        self.0.len() >= MAX_OPEN
    }

    pub fn has_square(&self) -> bool {
        self.0.iter().any(Open::is_square)
    }

    pub fn square_depth(&self) -> usize {
        self.0.iter().filter(|open| open.is_square()).count()
    }

    /// Of the innermost, if any is open.
    pub fn line_of_square_bracket(&self) -> Option<u64> {
        self.0.iter().rfind(|open| open.is_square()).map(|open| open.line)
    }

    pub fn innermost_is_square(&self) -> bool {
        self.0.last().is_some_and(Open::is_square)
    }

    pub fn innermost_has_rows(&self) -> bool {
        self.0.last().is_some_and(|open| open.array.rows() > 0)
    }

    pub fn innermost_is_divided(&self, bracket: Bracket) -> bool {
        self.0.last().is_some_and(|open| open.bracket == bracket && open.is_divided)
    }

    /// Whether they are braces or parentheses left from an earlier line. `(4 9 2;` is not stale.
    #[inline(always)]
    pub fn are_stale(&self, line: u64) -> bool {
        let Some(innermost) = self.0.last() else { return false };
        let awaits_row = innermost.is_divided && innermost.array.rows() > 0;
        innermost.line < line && !awaits_row && !self.has_square()
    }

    /// Whether all were opened on this line, and none has held a row, good or bad.
    pub fn are_new_and_bare(&self, line: u64) -> bool {
        self.0.iter().all(|open| open.line == line && !open.holds_rows && !open.array.is_given_up())
    }

    pub fn innermost_array(&mut self) -> Option<&mut Array> {
        self.0.last_mut().map(|open| &mut open.array)
    }

    /// The array that has `inner` for a row, if the innermost bracket is one.
    pub fn array_around(&mut self, inner: &Open) -> Option<&mut Array> {
        self.0.last_mut().filter(|outer| outer.is_array_of(inner)).map(|outer| &mut outer.array)
    }

    pub fn push(&mut self, open: Open) {
        self.0.push(open);
    }

    /// Takes the innermost bracket off, if it is of this kind.
    pub fn close(&mut self, bracket: Bracket) -> Option<Open> {
        self.0.pop_if(|open| open.bracket == bracket)
    }

    /// Notes a semicolon in the innermost bracket, and gives its kind.
    pub fn divide_innermost(&mut self) -> Option<Bracket> {
        let innermost = self.0.last_mut()?;
        innermost.is_divided = true;
        Some(innermost.bracket)
    }

    pub fn mark_row_found(&mut self) {
        for open in &mut self.0 {
            open.holds_rows = true;
        }
    }

    /// Before a `]`: the `(` of `[:-( ]` will never close.
    pub fn forget_inside_square(&mut self) {
        if let Some(square) = self.0.iter().rposition(Open::is_square) {
            self.0.truncate(square + 1);
        }
    }

    pub fn forget_all(&mut self) {
        self.0.clear();
    }
}
