//! How a row stands to the table above it. Nothing here changes the table.

use super::Table;
use super::border::holds_totals;
use crate::read::row::{Frame, Row, Style};
use crate::sums::counts_up;

pub enum Relation {
    /// The table is a square, and the row totals its columns: `15 15 15`.
    Totals,
    /// The table only labels the row's columns: `0 1 2` over `0 4 9 2`.
    UnderLabels,
    /// The table is a remark and a first row: `Sizes: 3 5 7` and `Order? 4 9 2`, over `3 5 7`.
    UnderRemarkAndRow,
    /// The row is meant for the table, whether it fits or not.
    Member,
    /// The table has ended, and the row starts another.
    Stranger,
}

impl Table {
    #[inline(always)]
    pub fn relation(&self, row: &Row) -> Relation {
        if self.is_totalled_by(row) {
            Relation::Totals
        } else if self.labels(row) {
            Relation::UnderLabels
        } else if self.is_totalled() != (row.style == Style::Totalled) {
            // `8 5 2 : 15` under rows with no total checks a diagonal.
            Relation::Stranger
        } else if self.is_remark_and_row_above(row) {
            Relation::UnderRemarkAndRow
        } else if self.claims(row) {
            Relation::Member
        } else {
            Relation::Stranger
        }
    }

    fn is_totalled_by(&self, row: &Row) -> bool {
        let Some(border) = self.border else { return false };
        if self.is_in_array() || !holds_totals(&row.numbers, self.column_sums(border)) {
            return false;
        }
        // Zeros are their own totals, so `0 0 0 0` may instead be the last row of a larger square.
        let may_be_cells = self.rows < self.width && row.numbers.len() == self.width;
        !may_be_cells
            || (border.holds_variety(&self.cells, self.width) && !self.has_magic_sums_with(row))
    }

    /// Whether the table, with `last` under it, is a square with magic sums.
    fn has_magic_sums_with(&self, last: &Row) -> bool {
        let n = self.width;
        let cell = |r: usize, c: usize| *self.cells.get(r * n + c).unwrap_or(&last.numbers[c]);
        let sum = |line: &dyn Fn(usize) -> i64| (0..n).map(|i| i128::from(line(i))).sum::<i128>();
        let diagonal = sum(&|i| cell(i, i));
        self.rows + 1 == n
            && sum(&|i| cell(i, n - 1 - i)) == diagonal
            && (0..n).all(|r| sum(&|c| cell(r, c)) == diagonal)
            && (0..n).all(|c| sum(&|r| cell(r, c)) == diagonal)
    }

    fn labels(&self, row: &Row) -> bool {
        let is_one_plain_row = self.rows == 1 && self.style == Style::Plain && !self.is_in_array();
        // Under `0 1 2`, the row `8 1 6` goes on with the table. `0 8 1 6`, `a 8 1 6` and
        // `8 1 6 : 15` cannot. The widest has both a label and a total.
        let is_marked = matches!(row.style, Style::Labelled | Style::Totalled);
        let narrowest = if is_marked { self.width } else { self.width + 1 };
        is_one_plain_row
            && (narrowest..=self.width + 2).contains(&row.numbers.len())
            && counts_up(&self.cells)
    }

    fn is_remark_and_row_above(&self, row: &Row) -> bool {
        let is_two_remarks = self.rows == 2 && self.remarks.len() == 2 && !self.is_square();
        is_two_remarks
            && row.numbers.len() == self.width
            && row.style < self.style
            && !self.is_in_array()
            && matches!(row.frame, Frame::Line | Frame::Bracket(_))
    }

    fn claims(&self, row: &Row) -> bool {
        if self.is_in_array() || row.frame == Frame::Block {
            return row.frame.is_array();
        }
        // The list of the next prompt, as in `[3, 5, 7]: 8 1 6`, must not make row 1 a title.
        if self.follows_prompt && row.frame != Frame::Line {
            return false;
        }
        let is_as_wide = row.numbers.len() == self.width;
        // `[3, 5, 7]` is like `8 1 6`, but `b [3, 5, 7]` is not like `Sizes: 8 1 6`.
        let is_alike =
            row.style == self.style && (row.style == Style::Plain || row.frame == self.frame);
        if is_as_wide && is_alike && self.reaches(row.line) {
            return true;
        }
        if !self.is_firm() {
            // `3 5 7` under `Order? 8 1 6`.
            return is_as_wide && self.rows == 1 && row.style < self.style;
        }
        // `Sizes: 3 5 7` does not complete `8 1 6` and `3 5 7`.
        let is_remark =
            is_as_wide && !is_alike && row.style == Style::Labelled && row.frame == Frame::Line;
        self.is_short() && !is_remark && !self.is_in_other_form(row)
    }

    /// `│ 8 │ 1 │ 6 │` some lines under `3 5 7` starts the next.
    fn is_in_other_form(&self, row: &Row) -> bool {
        let is_apart = self.is_labelled() || row.line > self.last_line + 1;
        row.style != self.style
            && (row.frame != self.frame || (row.frame == Frame::Line && is_apart))
    }
}
