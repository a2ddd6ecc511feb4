//! The end of a line, and the bare row that may end with it: `8 1 6` or `Row 1: 8 1 6`.

use super::{Scanner, Seen};
use crate::guard::label;
use crate::read::doubt::is_dash_loose;
use crate::read::row::{Frame, Style};
use crate::trouble::Result;

impl Scanner<'_> {
    pub(super) fn end_line(&mut self) -> Result {
        let line = self.buffer.line();
        if self.leaves_stray_square_bracket() {
            self.take_brackets_for_label()?;
        }
        self.buffer.next_line();
        if self.bracket_goes_on(line) {
            if self.is_past_limit() {
                self.buffer.drop_scanned();
            }
            self.fields.end_line();
            return Ok(());
        }
        // `Part (1`
        if !self.brackets.is_empty() && self.fields.number_count() > 0 {
            self.take_brackets_for_label()?;
        }
        self.end_bare_row()?;
        self.seen = Seen::default();
        self.squares.end_line(line)
    }

    /// The terminal starts another row, on the same line of the file.
    pub(super) fn move_cursor(&mut self) -> Result {
        self.buffer.blank_last_byte();
        // A screen that is cleared before any number cuts no row.
        if self.has_number {
            self.squares.outlet().note_move(self.buffer.line());
        }
        if !self.brackets.is_empty() {
            return self.divide();
        }
        self.end_bare_row()?;
        self.seen = Seen::default();
        Ok(())
    }

    /// Whether this line leaves open a `[` that is prose or code, as in `n in [3, 15)`.
    fn leaves_stray_square_bracket(&self) -> bool {
        if !self.brackets.has_square() || !self.brackets.are_new_and_bare(self.buffer.line()) {
            return false;
        }
        // `A = [8 1 6` and `A = [` go on in the next line.
        let starts_list = self.fields.are_plain_numbers()
            && (!self.fields.is_empty() || self.brackets.innermost_is_square());
        !starts_list
    }

    /// In `[ ]`, a line end is only a space. In other brackets a list may go on: `{{4,` over `9, 2}`.
    fn bracket_goes_on(&self, line: u64) -> bool {
        !self.brackets.is_empty() && (self.brackets.has_square() || self.fields.are_list_on(line))
    }

    fn take_brackets_for_label(&mut self) -> Result {
        self.brackets.forget_all();
        self.end_label()
    }

    /// At a line end, or at a mark such as `\\`.
    pub(super) fn end_bare_row(&mut self) -> Result {
        if self.seen.label {
            self.fields.set_style(Style::Labelled);
            if is_dash_loose(self.buffer.label().bytes, self.buffer.after_label()) {
                self.fields.mark_loose_dash();
            }
        }
        if self.is_bare_row() {
            if self.label_may_end_in_cell() {
                return self.pass_touched_row();
            }
            return self.pass_row(Frame::Line);
        }
        match self.look_again() {
            Some(reading) => self.pass_reading(reading)?,
            None => self.pass_text()?,
        }
        self.buffer.drop_scanned();
        self.seen = Seen::default();
        self.restart_row()
    }

    fn is_bare_row(&self) -> bool {
        // In `[8, 1, 6] 1 2 3`, the bracket was the row, unless the next row says otherwise.
        let follows_bracket = self.seen.row_before.is_some_and(|frame| frame != Frame::Line);
        self.fields.are_row(Frame::Line)
            && !follows_bracket
            && !(self.seen.label && label::holds_cells(self.buffer.label().bytes, self.is_flat))
    }

    /// Hands on text that is no row. Empty lines go nowhere.
    fn pass_text(&mut self) -> Result {
        let text = self.buffer.scanned();
        if self.seen.row_before.is_some() {
            return self.squares.after_row(text);
        }
        if self.seen.content {
            return self.squares.text(text);
        }
        // `+--+--+`, or a comment in an array, leaves a table whole. But `_ _ _` may be a lost row.
        let is_between_rows = self.fields.is_empty() && self.brackets.innermost_has_rows();
        if self.seen.label || self.seen.bracket || is_between_rows {
            self.squares.outlet().beside_row(text);
        }
        // `}` under a square.
        if self.seen.bracket && !is_between_rows {
            self.squares.end_if_square()?;
        }
        Ok(())
    }
}
