//! Rows that end at a bracket or a semicolon: `[8, 1, 6]`, `{{8, 1, 6}, …}` or `[8 1 6; …]`.

use super::Scanner;
use super::brackets::{MAX_SQUARE_DEPTH, Open};
use crate::guard::label;
use crate::read::row::{Frame, Style};
use crate::read::tokens::Bracket;
use crate::trouble::{Result, certain};

/// What the fields of a bracket, or those before a semicolon, were taken for.
#[derive(PartialEq)]
enum Taken {
    Row,
    Text,
}

impl Scanner<'_> {
    pub(super) fn open(&mut self, bracket: Bracket) -> Result {
        let line = self.buffer.line();
        if bracket == Bracket::Square {
            self.forget_stale_brackets();
            if self.brackets.square_depth() == MAX_SQUARE_DEPTH {
                let cause = format!("brackets are more than {MAX_SQUARE_DEPTH} deep");
                return Err(certain(line, cause));
            }
        } else if self.brackets.are_too_many() {
            self.fields.mark_decorated();
            return Ok(());
        }
        let inner = Open::new(bracket, line, self.fields.lead_up_to_bracket());
        if !self.fields.is_empty() {
            self.seen.label = true;
            // `null` in `[[8, 1, 6], null, [3, 5, 7]]`
            if let Some(array) = self.brackets.array_around(&inner)
                && let Some(objection) = array.add_stray(&mut self.fields, line)
            {
                self.squares.object_to_array(objection)?;
            }
        }
        self.brackets.push(inner);
        self.seen.bracket = true;
        self.restart_row()
    }

    /// Before a field. A brace that ends its line, as `main() {` does, starts no row.
    #[inline(always)]
    pub(super) fn forget_stale_brackets(&mut self) {
        if self.brackets.are_stale(self.buffer.line()) && self.fields.is_empty() {
            self.brackets.forget_all();
        }
    }

    /// At the `;` of `[8 1 6; 3 5 7; 4 9 2]`.
    pub(super) fn divide(&mut self) -> Result {
        if self.fields.is_empty() {
            return Ok(());
        }
        let Some(bracket) = self.brackets.divide_innermost() else { return Ok(()) };
        match self.end_array_row(bracket)? {
            Taken::Row => Ok(()),
            Taken::Text => self.end_label(),
        }
    }

    pub(super) fn close(&mut self, bracket: Bracket) -> Result {
        self.seen.bracket = true;
        if bracket == Bracket::Square {
            self.brackets.forget_inside_square();
        }
        // The last row of `[8 1 6; 3 5 7; 4 9 2]` has no semicolon.
        if self.brackets.innermost_is_divided(bracket) {
            self.divide()?;
        }
        let Some(closed) = self.brackets.close(bracket) else {
            // `1) 8 1 6`
            self.fields.mark_decorated();
            return Ok(());
        };
        if closed.holds_rows() {
            return self.end_array(closed);
        }
        let taken = match self.brackets.array_around(&closed) {
            Some(_) => self.end_array_row(bracket)?,
            None => self.end_lone_bracket(bracket)?,
        };
        if taken == Taken::Text {
            // The whole bracket is one word: `[1,]`, `{pmatrix}`.
            self.end_label()?;
            if !self.brackets.is_empty() {
                self.fields.push_bracket();
            }
        }
        Ok(())
    }

    fn end_array(&mut self, closed: Open) -> Result {
        let mut array = closed.into_array();
        // `null` in `[[8, 1, 6], null]`
        if !self.fields.is_empty()
            && let Some(objection) = array.add_stray(&mut self.fields, self.buffer.line())
        {
            self.squares.object_to_array(objection)?;
        }
        self.restart_row()?;
        if array.rows() == 0 {
            // Its rows stood deeper, as in a list of arrays, or after labels.
            Ok(())
        } else if array.has_flaw() {
            // `{{1, 2, 3}, {4}}` was not surely meant for a square.
            self.squares.skip_table();
            Ok(())
        } else {
            self.squares.end_table()
        }
    }

    /// Ends a row of the innermost open bracket. The row itself stood in `bracket`.
    fn end_array_row(&mut self, bracket: Bracket) -> Result<Taken> {
        let Some(array) = self.brackets.innermost_array() else { return Ok(Taken::Text) };
        if bracket != Bracket::Square {
            self.fields.mark_decorated();
        }
        array.add_row(&mut self.fields, bracket, self.buffer.line());
        if let Some(objection) = array.take_objection() {
            self.squares.object_to_array(objection)?;
        }
        if array.is_given_up() {
            // Its text is not needed, and a large array's would pass the limit on a row.
            self.buffer.drop_scanned();
            return Ok(Taken::Text);
        }
        if array.has_flaw() {
            return Ok(Taken::Text);
        }
        if array.rows() == 1 {
            self.squares.start_array(self.buffer.label())?;
            self.buffer.drop_lines_above();
            if self.brackets.depth() == 1 {
                self.mark_any_prefix();
            }
        }
        self.pass_row(Frame::Array(bracket))?;
        Ok(Taken::Row)
    }

    /// Ends the fields of a bracket that is in no array.
    fn end_lone_bracket(&mut self, bracket: Bracket) -> Result<Taken> {
        self.fields.end_line();
        let frame = if self.fields.fill_block() { Frame::Block } else { Frame::Bracket(bracket) };
        if frame == Frame::Block && !self.fields.are_numbers() {
            let objection = self.fields.take_flaw(self.buffer.line());
            self.squares.outlet().object(objection)?;
            return Ok(Taken::Text);
        }
        // A long row may be wrapped: `[1 2` over `3 4]`.
        let is_wrapped = bracket == Bracket::Square && self.fields.are_wrapped();
        if frame == Frame::Block || is_wrapped {
            self.fields.set_style(Style::Plain);
        } else if self.seen.label {
            self.fields.set_style(Style::Labelled);
        } else if bracket != Bracket::Square {
            self.fields.mark_decorated();
        }
        let is_row = self.fields.are_row(frame) || self.is_numbered_pair(bracket);
        if !is_row || self.is_call() {
            return Ok(Taken::Text);
        }
        if self.brackets.is_empty() {
            self.mark_any_prefix();
        }
        self.pass_row(frame)?;
        Ok(Taken::Row)
    }

    /// For a bracket or an array that is in no other. After a row on its line, or under `--flat`,
    /// its label may be damaged rows.
    fn mark_any_prefix(&mut self) {
        let may_have_prefix = self.seen.label && self.seen.row_before.is_none() && !self.is_flat;
        if may_have_prefix && label::is_prefix(self.buffer.label().bytes) {
            self.fields.mark_prefix();
        }
    }

    /// `row 1: [1, 2]` is a row, but `"shape": [3, 3]` is not.
    fn is_numbered_pair(&self, bracket: Bracket) -> bool {
        let is_pair = self.fields.count() == 2 && self.fields.are_cells();
        bracket == Bracket::Square
            && is_pair
            && self.buffer.label().bytes.iter().rev().any(u8::is_ascii_digit)
    }

    /// `rgb(255, 0, 9)` is no row, unless it is one of a list: `rbind(c(8, 1, 6), …)`.
    fn is_call(&self) -> bool {
        let [.., before, b'('] = self.buffer.label().bytes else { return false };
        // A name may also end in a mark, as in `f_(`, `f[0](` or `x^(`.
        let ends_name = before.is_ascii_alphabetic() || b"[\\]^_`".contains(before);
        ends_name && self.brackets.is_empty()
    }
}
