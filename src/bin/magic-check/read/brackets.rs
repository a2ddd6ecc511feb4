//! The brackets that are open, and what each has held so far.
//!
//! A square bracket keeps its text until it closes. Braces and parentheses are also common in
//! prose and source code, where they may never close, so `rows` forgets them when text intrudes.

use super::fields::Fields;
use super::row::Style;
use super::tokens::Bracket;
use crate::trouble::{Cause, Misfit, Next, Trouble};

#[derive(Default)]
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
    width: Option<usize>,
    /// From which attempt on it is surely meant for a square, if that is known.
    sure_from: Option<usize>,
    pub flaw: Option<Trouble>,
    /// Whether it has been refused, so that the rest of it is skipped.
    pub is_refused: bool,
}

impl Open {
    pub fn new(bracket: Bracket, line: u64, is_labelled: bool) -> Self {
        Self { bracket, line, is_labelled, ..Self::default() }
    }

    /// Whether this bracket is an array, with `inner` as one of its rows.
    pub fn is_array_of(&self, inner: &Self) -> bool {
        match (self.bracket, inner.bracket) {
            (Bracket::Square, Bracket::Square) => true,
            (outer, bracket) => !inner.is_labelled && [bracket, Bracket::Square].contains(&outer),
        }
    }

    /// Takes the array's next row, and says whether all are good so far.
    pub fn admit(&mut self, fields: &mut Fields, bracket: Bracket, line: u64) -> bool {
        let (found, is_plain) = (fields.count, fields.row.style == Style::Plain);
        // `(2, 1)` is most likely a place, but `{{1, 2}, {3, 4}}` is a square.
        let takes_pairs = is_plain || (bracket == Bracket::Curly && self.attempts < 2);
        let is_row = fields.are_cells() && (found > 2 || (found == 2 && takes_pairs));
        self.attempts += usize::from(fields.is_numeric);
        // `[[8, 1], …` is sure at once, and `{{8, 1, 6}, …` from its third row.
        if is_plain && fields.is_numeric && found > 1 && !fields.is_nested {
            self.sure_from = Some(1);
        } else if is_row && found > 2 {
            self.sure_from.get_or_insert(3);
        }
        if !is_row {
            self.flaw.get_or_insert_with(|| fields.take_flaw(line));
        } else if let Some(width) = self.width.replace(found).filter(|&width| width != found) {
            let misfit = Misfit { rows: self.attempts - 1, width, next: Next::Width(found) };
            self.flaw.get_or_insert(Cause::Misfit(misfit).at(fields.row.line));
        }
        self.flaw.is_none() && !self.is_refused
    }

    /// Takes fields that stand between the rows: `null` in `[[8, 1, 6], null, …]`.
    pub fn admit_stray(&mut self, fields: &mut Fields, line: u64) -> Option<Trouble> {
        self.flaw.get_or_insert_with(|| fields.take_flaw(line));
        self.refusal()
    }

    pub fn refusal(&mut self) -> Option<Trouble> {
        let is_sure = self.sure_from.is_some_and(|attempt| self.attempts >= attempt);
        self.is_refused |= is_sure && self.flaw.is_some();
        self.flaw.take_if(|_| is_sure)
    }
}
