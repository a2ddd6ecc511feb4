//! The rows of one open bracket, and whether a flaw among them deserves an objection.

use super::fields::Fields;
use crate::read::row::Style;
use crate::read::tokens::Bracket;
use crate::trouble::{Cause, Misfit, Next, Trouble};

#[derive(Default)]
pub struct Array {
    /// The good rows before its first flaw.
    rows: usize,
    /// The rows that hold a number, good or bad.
    attempts: usize,
    /// Of the last row that held only cells.
    width: Option<usize>,
    /// From which attempt on it is surely meant for a square, if that is known.
    sure_from: Option<usize>,
    /// The first flaw that has not been objected to.
    flaw: Option<Trouble>,
    /// Whether it has been objected to, so that the rest of it is skipped.
    is_given_up: bool,
}

impl Array {
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn has_flaw(&self) -> bool {
        self.flaw.is_some()
    }

    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Takes the next row, good or bad. It stood in `bracket`, and ended on `line`.
    pub fn add_row(&mut self, fields: &mut Fields, bracket: Bracket, line: u64) {
        let width = fields.count();
        let is_plain = fields.style() == Style::Plain;
        // `(2, 1)` is most likely a place, but `{{1, 2}, {3, 4}}` is a square.
        let takes_pairs = is_plain || (bracket == Bracket::Curly && self.attempts < 2);
        let is_row = fields.are_cells() && (width > 2 || (width == 2 && takes_pairs));
        if fields.are_numeric() {
            self.attempts += 1;
        }

        // `[[8, 1], …` is sure at once, and `{{8, 1, 6}, …` from its third row.
        if is_plain && fields.are_numeric() && width > 1 && !fields.hold_bracket() {
            self.sure_from = Some(1);
        } else if is_row && width > 2 && self.sure_from.is_none() {
            self.sure_from = Some(3);
        }

        if is_row {
            self.check_width(width, fields.first_line());
        } else {
            self.note_flaw(|| fields.take_flaw(line));
        }
        if !self.has_flaw() && !self.is_given_up {
            self.rows += 1;
        }
    }

    fn check_width(&mut self, found: usize, line: u64) {
        if let Some(width) = self.width
            && width != found
        {
            let misfit = Misfit { rows: self.attempts - 1, width, next: Next::Width(found) };
            self.note_flaw(|| Cause::Misfit(misfit).at(line));
        }
        self.width = Some(found);
    }

    /// Takes fields that stand between the rows, and gives any objection that is now due.
    pub fn add_stray(&mut self, fields: &mut Fields, line: u64) -> Option<Trouble> {
        self.note_flaw(|| fields.take_flaw(line));
        self.take_objection()
    }

    /// Only the first is worded, since a long list of other things has a flaw in every row.
    fn note_flaw(&mut self, flaw: impl FnOnce() -> Trouble) {
        if self.flaw.is_none() {
            self.flaw = Some(flaw());
        }
    }

    /// Gives the array up, if it has a flaw and is surely meant for a square.
    pub fn take_objection(&mut self) -> Option<Trouble> {
        let is_sure = self.sure_from.is_some_and(|attempt| self.attempts >= attempt);
        if !is_sure || !self.has_flaw() {
            return None;
        }
        self.is_given_up = true;
        self.flaw.take()
    }
}
