//! The end of a line, and the bare row that may end with it: `8 1 6` or `Row 1: 8 1 6`.

use super::{Scanner, Seen};
use crate::cell_size::CellSize;
use crate::guard::holds_other_rows;
use crate::read::flat;
use crate::read::row::{Frame, Style, is_square};
use crate::trouble::Result;

impl Scanner<'_> {
    pub(super) fn end_line(&mut self) -> Result {
        let line = self.buffer.line();
        if self.skips_text && self.leaves_stray_square_bracket() {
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
            && !(self.seen.label && self.is_text_after_all())
    }

    /// `8 1 6 / 3 5 7 / 4 9 2` is no labelled row. Under `--flat`, nor is `2 7 6 9 x 1 4 3 8`, or
    /// `Corners: 16 13 4 1`.
    fn is_text_after_all(&self) -> bool {
        holds_other_rows(self.buffer.label().bytes, self.fields.count())
            || self.flat_cell_size.is_some_and(|size| self.is_flat_text(size))
    }

    fn is_flat_text(&self, size: CellSize) -> bool {
        if self.fields.count() != 4 {
            return self.ends_damaged_square(size);
        }
        // Many a remark ends in four numbers: `Times: 12 15 11 19`.
        let are_small = self.fields.numbers().iter().all(|&it| size.may_be_damaged(4, it as f64));
        // In `run 20,3,100,500,0.75,1,8,2,7` they are small, but end a longer list that is not.
        !are_small || self.ends_damaged_square(CellSize::Any)
    }

    fn ends_damaged_square(&self, size: CellSize) -> bool {
        let count = self.fields.count();
        // A damaged square has 3 numbers or more beyond a smaller, whole one. So the usual row, as
        // after `Solution 12:`, need not be read again.
        let has_short_label = self.seen.numbers < count + 3;
        // `1 of 8 after 1,024 tries = 2 7 6 9 5 1 4 3 8` is as wide as a square of order 4.
        let stands_alone = || count >= 9 && size.stand_alone(self.fields.numbers());
        let is_whole = is_square(count) && (has_short_label || stands_alone());
        !is_whole && flat::ends_in_damaged_square(self.buffer.scanned(), size)
    }

    /// Hands on text that is no row. Empty lines and rules such as `+--+--+` go nowhere.
    fn pass_text(&mut self) -> Result {
        let text = self.buffer.scanned();
        let is_between_rows = self.fields.is_empty() && self.brackets.innermost_has_rows();
        if self.seen.row_before.is_some() || (is_between_rows && !self.seen.content) {
            // `// top` after `{8, 1, 6},`, or on a line of its own.
            self.squares.outlet().beside_row(text)
        } else if self.seen.content {
            self.squares.text(text)
        } else if self.seen.bracket {
            // `}` under a square.
            self.squares.end_if_square()
        } else {
            Ok(())
        }
    }
}
