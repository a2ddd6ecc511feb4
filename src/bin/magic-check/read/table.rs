//! Stage 3: successive rows of one width, and which row belongs to them.

use std::mem;

use super::border::{Border, counts_up, has_magic_sums, holds_totals, total};
use super::row::Style::{self, Labelled, Plain};
use super::row::{Frame, MAX_ORDER, Row, too_wide};
use crate::text::Text;
use crate::trouble::{Cause, Excerpt, Misfit, Next, Result, Trouble, reserve};

#[derive(Clone, Default)]
pub struct Table {
    pub cells: Vec<i64>,
    pub width: usize,
    pub rows: usize,
    /// What to drop to leave a square, if anything will.
    pub border: Option<Border>,
    /// The style of the first row, and of the rest. A first row that is less plain may be a
    /// title, or a row after a prompt.
    head: Style,
    pub style: Style,
    frame: Frame,
    pub is_rounded: bool,
    /// Where the first two rows start, and where the last ends.
    pub lines: [u64; 2],
    pub last_line: u64,
    /// The lines from the first row to the second, and the fewest from one row to the next.
    head_gap: u64,
    spacing: u64,
    /// The widest gap, and the index and line of the row under it.
    widest: (u64, usize, u64),
    /// The separators before each row, once they are known.
    lead: Option<usize>,
    /// The text of the first rows, for as long as they may turn out to be remarks.
    pub remarks: Vec<Excerpt>,
}

impl Table {
    pub fn new(row: &Row, text: Text) -> Result<Self> {
        let (width, mut table) = (row.numbers.len(), Self::default());
        if width > MAX_ORDER {
            return Err(too_wide(row.line));
        }
        // Room for a border too. Pages that are never written cost nothing.
        reserve(&mut table.cells, (width + 1) * width, row.line)?;
        table.keep_remark(row, text)?;
        table.append(row);
        // In `8, 1, 6` over `, 3, 5, 7`, the comma only joins the lines.
        let lead = (row.style == Plain && row.lead + row.trail > 0).then_some(row.lead);
        let (&Row { style, frame, line, .. }, spacing) = (row, u64::MAX);
        Ok(Self { width, head: style, style, frame, lines: [line; 2], spacing, lead, ..table })
    }

    pub fn keep_remark(&mut self, row: &Row, text: Text) -> Result {
        let may_be_remarks = self.rows == 0 || !self.is_firm();
        if may_be_remarks && row.style != Plain && self.remarks.len() == self.rows {
            let mut remark = Excerpt { line: text.line, text: Vec::new() };
            reserve(&mut remark.text, text.bytes.len(), row.line)?;
            remark.text.extend_from_slice(text.bytes);
            self.remarks.push(remark);
        }
        Ok(())
    }

    fn append(&mut self, row: &Row) {
        self.cells.extend_from_slice(&row.numbers);
        (self.rows, self.last_line) = (self.rows + 1, row.last_line);
        self.is_rounded |= row.is_rounded;
    }

    pub fn in_array(&self) -> bool {
        matches!(self.frame, Frame::Array(_))
    }

    /// Whether the rows must make a square. Two such as `Sizes: 3 5 7` may be remarks.
    pub fn is_firm(&self) -> bool {
        self.style == Plain || self.rows > 2
    }

    /// Whether it is no square yet, and has room for more rows.
    pub fn is_short(&self) -> bool {
        self.border.is_none() && self.rows <= self.width
    }

    /// Whether a row on `line` would be no further down than the rows are apart.
    pub fn reaches(&self, line: u64) -> bool {
        self.in_array() || line - self.last_line <= self.spacing
    }

    /// Whether the table only labels the columns of `row`, as `0 1 2` does over `0 4 9 2`.
    pub fn labels(&self, row: &Row) -> bool {
        let least = self.width + usize::from(row.style != Labelled);
        (self.rows, self.style, self.in_array()) == (1, Plain, false)
            && (least..=self.width + 2).contains(&row.numbers.len())
            && counts_up(&self.cells)
    }

    /// Drops the first of two remarks if the second may be the row above `row`, and gives its
    /// text: `Sizes: 3 5 7`, then `Order? 4 9 2`, then `3 5 7`.
    pub fn drop_remark_before(&mut self, row: &Row) -> Option<Excerpt> {
        let may_be = (self.rows, self.border, self.width) == (2, None, row.numbers.len())
            && self.remarks.len() == 2
            && row.style < self.style
            && !self.in_array()
            && matches!(row.frame, Frame::Line | Frame::Bracket(_));
        if may_be {
            self.cells.drain(..self.width);
            (self.rows, self.head, self.spacing) = (1, self.style, u64::MAX);
            self.lines[0] = self.lines[1];
        }
        may_be.then(|| self.remarks.remove(0))
    }

    /// Whether `row` is meant for this table, rightly or not. If tables may be skipped, a row in
    /// another style starts the next: `│ 8 │ 1 │ 6 │`, some lines under `3 5 7`.
    pub fn claims(&self, row: &Row, skips: bool) -> bool {
        let as_wide = row.numbers.len() == self.width;
        let alike = row.style == self.style && (row.style == Plain || row.frame == self.frame);
        if self.in_array() || row.frame == Frame::Block {
            matches!(row.frame, Frame::Array(_))
        } else if as_wide && alike && self.reaches(row.line) {
            true
        } else if !self.is_firm() {
            as_wide && self.rows == 1 && row.style < self.style
        } else {
            let is_remark = as_wide && !alike && (row.style, row.frame) == (Labelled, Frame::Line);
            let is_apart = self.style == Labelled || row.line > self.last_line + 1;
            let is_other = row.frame != self.frame || (row.frame == Frame::Line && is_apart);
            self.is_short() && !is_remark && !(skips && row.style != self.style && is_other)
        }
    }

    /// Too many rows may be other numbers, a gap, and a square: `3 5 7`, an empty line, `8 1 6`.
    #[inline(always)]
    pub fn drop_rows_above_gap(&mut self) -> Option<Trouble> {
        let (gap, rows, line) = self.widest;
        let is_long = self.rows > self.width && self.border.is_none() && !self.in_array();
        if !is_long || gap <= self.spacing {
            return None;
        }
        self.cells.drain(..rows * self.width);
        self.remarks.drain(..rows.min(self.remarks.len()));
        (self.rows, self.head, self.head_gap) = (self.rows - rows, self.style, 0);
        (self.border, self.widest) = (Border::find(&self.cells, self.width, false), (0, 0, 0));
        let [first, _] = mem::replace(&mut self.lines, [line, line + self.spacing]);
        Some(Cause::Misfit(Misfit { rows, width: self.width, next: Next::End }).at(first))
    }

    pub fn push(&mut self, row: &Row) -> Result<(), Next> {
        let (found, gap) = (row.numbers.len(), row.line - self.last_line);
        if self.rows > self.width || (self.rows == self.width && found != self.width) {
            self.cells.truncate(self.width);
            (self.border, self.last_line) = (None, row.last_line);
            return Err(Next::Surplus);
        } else if found != self.width {
            return Err(Next::Width(found));
        } else if row.style == Plain && *self.lead.get_or_insert(row.lead) != row.lead {
            return Err(Next::OtherColumn);
        }
        if self.rows == 1 {
            (self.lines[1], self.head_gap) = (row.line, gap);
            self.style = self.style.min(row.style);
            self.frame = if self.in_array() { self.frame } else { row.frame };
        }
        if self.rows > 1 || self.head == self.style {
            self.spacing = self.spacing.min(gap);
        }
        self.widest = self.widest.max((gap, self.rows, row.line));
        self.append(row);
        // `Sizes: 3 5 7` may be a title over rows that are plainer, or closer together. It must be
        // one if they are both.
        let (differs, is_apart) = (self.head > self.style, self.head_gap > self.spacing);
        let may_be_title = differs || (self.head > Plain && is_apart);
        self.border = match self.in_array() {
            true => (self.rows == self.width).then_some(Border::NONE),
            false => Border::find(&self.cells, self.width, may_be_title),
        };
        self.border.take_if(|border| *border == Border::NONE && differs && is_apart);
        Ok(())
    }

    /// Each is summed only when it is asked for.
    pub fn column_sums(&self, border: Border) -> impl ExactSizeIterator<Item = i128> + Clone {
        let corner = border.top * self.width + border.left;
        let sum = move |c| total(self.cells[corner + c..].iter().step_by(self.width));
        (0..self.rows - border.top).map(sum)
    }

    /// Whether `row` holds the totals of the square's columns.
    pub fn ends_with(&mut self, row: &Row) -> bool {
        let Some(border) = self.border.filter(|_| !self.in_array()) else { return false };
        let may_be_row = self.rows < self.width && row.numbers.len() == self.width;
        holds_totals(&row.numbers, self.column_sums(border))
            && (!may_be_row || border.holds_variety(&self.cells, self.width))
            && !(may_be_row && self.has_magic_sums_with(row))
    }

    /// Zeros are their own totals, so they may instead be the last row of a larger square.
    fn has_magic_sums_with(&mut self, row: &Row) -> bool {
        self.cells.extend_from_slice(&row.numbers);
        let holds = has_magic_sums(&self.cells);
        self.cells.truncate(self.rows * self.width);
        holds
    }

    /// Leaves only the square's cells.
    pub fn drop_border(&mut self, Border { top, left, .. }: Border) {
        let order = self.rows - top;
        for r in (0..order).filter(|_| order < self.width || top > 0) {
            let start = (top + r) * self.width + left;
            self.cells.copy_within(start..start + order, r * order);
        }
        self.cells.truncate(order * order);
    }
}
