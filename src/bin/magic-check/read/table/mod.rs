//! Successive rows of one width, which may be a square.

pub mod border;
mod relation;
mod rounding;
mod spacing;

use border::{Border, numbered_columns};
pub use relation::Relation;
use rounding::Rounding;
use spacing::Spacing;

use super::row::{Frame, MAX_ORDER, Row, Style, keep, too_wide};
use super::square::Spelling;
use crate::sums::{counts_up, total};
use crate::text::{Excerpt, Text};
use crate::trouble::{Cause, Misfit, Next, Result, Trouble, reserve};

pub struct Table {
    /// In row order, with any labels and totals.
    cells: Vec<i64>,
    width: usize,
    rows: usize,
    /// What to drop to leave a square, if anything will.
    border: Option<Border>,
    /// A first row that is less plain than the rest may be a title, or a row after a prompt.
    first_style: Style,
    /// Of the rest: the plainer of the first two rows.
    style: Style,
    frame: Frame,
    /// Whether it began with an opening, and so takes only rows in no bracket.
    follows_prompt: bool,
    rounding: Rounding,
    /// Of the last row that had a label.
    has_loose_dash: bool,
    /// Where the first two rows start, and where the last ends.
    first_line: u64,
    second_line: u64,
    last_line: u64,
    spacing: Spacing,
    /// The separators before each plain row, once they are known.
    lead: Option<usize>,
    /// The text of the first rows, for as long as they may turn out to be remarks.
    remarks: Vec<Remark>,
}

/// The text of a row that may belong to no square: `Sizes: 3 5 7`.
pub struct Remark {
    pub text: Excerpt,
    /// Whether its line goes on as that of a title or a prompt does: `Order (3, 5, 7):`.
    pub is_prompt: bool,
}

/// What a table is, if it ends here.
pub enum Ending {
    Square,
    Remarks,
    TooShort { first_line: u64 },
    TooLong { last_line: u64 },
}

/// A table, less its border.
pub struct BareSquare {
    pub line: u64,
    pub cells: Vec<i64>,
    pub spelling: Spelling,
    /// The first row, if it was a title after all: `Sizes: 3 5 7`.
    pub title: Option<Remark>,
}

impl Table {
    pub fn new(row: &Row, text: Text) -> Result<Self> {
        let width = row.numbers.len();
        if width > MAX_ORDER {
            return Err(too_wide(row.line));
        }
        // In `8, 1, 6` over `, 3, 5, 7`, the comma only joins the lines.
        let shows_lead = row.style == Style::Plain && row.lead + row.trail > 0;
        let mut table = Self {
            cells: Vec::new(),
            width,
            rows: 0,
            border: None,
            first_style: row.style,
            style: row.style,
            frame: row.frame,
            follows_prompt: false,
            rounding: Rounding::default(),
            has_loose_dash: false,
            first_line: row.line,
            second_line: row.line,
            last_line: row.last_line,
            spacing: Spacing::UNKNOWN,
            lead: shows_lead.then_some(row.lead),
            remarks: Vec::new(),
        };
        // Room for a border too. Pages that are never written cost nothing.
        reserve(&mut table.cells, (width + 1) * width, row.line)?;
        table.append(row, text)?;
        Ok(table)
    }

    pub fn after_prompt(row: &Row, text: Text) -> Result<Self> {
        Ok(Self { follows_prompt: true, ..Self::new(row, text)? })
    }

    pub fn first_row(&self) -> &[i64] {
        &self.cells[..self.width]
    }

    pub fn shape(&self, next: Next) -> Misfit {
        Misfit { rows: self.rows, width: self.width, next }
    }

    pub fn is_in_array(&self) -> bool {
        self.frame.is_array()
    }

    pub fn is_labelled(&self) -> bool {
        self.style == Style::Labelled
    }

    fn is_totalled(&self) -> bool {
        self.style == Style::Totalled
    }

    pub fn starts_on(&self, line: u64) -> bool {
        self.first_line == line
    }

    /// Whether the rows must make a square. Two such as `Sizes: 3 5 7` may be remarks.
    pub fn is_firm(&self) -> bool {
        self.style == Style::Plain || self.rows > 2
    }

    /// Whether it is a square so far, less any border.
    pub fn is_square(&self) -> bool {
        self.border.is_some()
    }

    /// Whether it is no square yet, and has room for more rows.
    pub fn is_short(&self) -> bool {
        !self.is_square() && !self.is_too_long()
    }

    /// Whether no further row can make it a square, even under a row of labels.
    pub fn is_too_long(&self) -> bool {
        self.rows > self.width
    }

    /// Whether a row on `line` would be no further down than the rows are apart.
    pub fn reaches(&self, line: u64) -> bool {
        self.is_in_array() || self.spacing.allows(line - self.last_line)
    }

    /// Why a row that is meant for this table cannot be its next, if it cannot.
    pub fn misfit(&self, row: &Row) -> Option<Next> {
        let width = row.numbers.len();
        if self.is_too_long() || (self.rows == self.width && width != self.width) {
            Some(Next::Surplus)
        } else if width != self.width {
            Some(Next::Width(width))
        } else if row.style == Style::Plain && self.lead.is_some_and(|lead| lead != row.lead) {
            Some(Next::OtherColumn)
        } else {
            None
        }
    }

    /// Adds a row that has no [`misfit`](Self::misfit).
    pub fn push(&mut self, row: &Row, text: Text) -> Result {
        let gap = row.line - self.last_line;
        let rows_above = self.rows;
        self.append(row, text)?;
        if row.style == Style::Plain {
            self.lead = Some(row.lead);
        }
        // The first row may be a title, so the second says what the rows are like.
        if rows_above == 1 {
            self.second_line = row.line;
            self.style = self.style.min(row.style);
            self.frame = row.frame;
        }
        let is_between_alike_rows = rows_above > 1 || self.first_style == self.style;
        self.spacing.record(gap, rows_above, row.line, is_between_alike_rows);
        self.border = self.find_border();
        Ok(())
    }

    #[inline(always)]
    fn append(&mut self, row: &Row, text: Text) -> Result {
        let may_be_remark = row.style != Style::Plain && !self.is_firm();
        // Under a gap, the text of the rows above this one may be gone.
        if may_be_remark && self.remarks.len() == self.rows {
            self.remarks.push(Remark { text: keep(text)?, is_prompt: false });
        }
        if row.style == Style::Labelled {
            self.has_loose_dash = row.has_loose_dash;
        }
        self.cells.extend_from_slice(&row.numbers);
        self.rows += 1;
        self.last_line = row.last_line;
        self.rounding.record(row);
        Ok(())
    }

    #[inline(always)]
    fn find_border(&self) -> Option<Border> {
        // In `[[0, 1, 2], …]`, every number is a cell.
        if self.is_in_array() {
            return (self.rows == self.width).then_some(Border::NONE);
        }
        // `Sizes: 3 5 7` may be a title over rows that are plainer, or closer together.
        let is_less_plain = self.first_style > self.style;
        let is_apart = self.spacing.sets_first_row_apart();
        let may_be_title = is_less_plain || (self.first_style > Style::Plain && is_apart);
        let border = Border::find(&self.cells, self.width, may_be_title)?;
        // If they are both, it must be one.
        let must_be_title = is_less_plain && is_apart;
        if must_be_title && border == Border::NONE { None } else { Some(border) }
    }

    /// Takes a row into a table that is too long. Left outside, such rows might make a square.
    pub fn swallow(&mut self, row: &Row) {
        self.border = None;
        self.last_line = row.last_line;
    }

    /// The rows on `line` are part of a title or a prompt, if they are part of no square.
    pub fn mark_prompt(&mut self, line: u64) {
        for remark in &mut self.remarks {
            remark.is_prompt |= remark.text.line == line;
        }
    }

    /// The last row, if it ends on `line` and may yet be a remark.
    pub fn last_remark(&mut self, line: u64) -> Option<&mut Remark> {
        let is_kept = self.last_line == line && self.remarks.len() == self.rows;
        self.remarks.last_mut().filter(|_| is_kept)
    }

    /// Leaves the second of two remarks as the first row, and gives the text of the other.
    pub fn drop_first_remark(&mut self) -> Remark {
        self.remarks[0].is_prompt |= self.first_line == self.second_line;
        self.cells.drain(..self.width);
        self.rows = 1;
        self.first_line = self.second_line;
        self.spacing = Spacing::UNKNOWN;
        self.remarks.remove(0)
    }

    /// Whether a row too many may be other numbers, a gap, and the start of a square: `3 5 7`, an
    /// empty line, and `8 1 6`.
    #[inline(always)]
    pub fn has_square_under_gap(&self) -> bool {
        self.is_too_long() && !self.is_square() && !self.is_in_array() && self.spacing.is_uneven()
    }

    /// Leaves the rows under the widest gap, and gives the objection to those above it.
    pub fn drop_rows_above_gap(&mut self) -> Trouble {
        let gap = self.spacing.restart_under_widest();
        let above = Misfit { rows: gap.rows_above, width: self.width, next: Next::End };
        let objection = Cause::Misfit(above).at(self.first_line);
        self.cells.drain(..gap.rows_above * self.width);
        self.remarks.clear();
        self.rows -= gap.rows_above;
        self.first_style = self.style;
        self.first_line = gap.line_below;
        self.second_line = gap.line_below + self.spacing.usual();
        self.border = Border::find(&self.cells, self.width, false);
        objection
    }

    /// The sums of the square's columns, if its rows have totals, so that its columns may too.
    pub fn totals_to_await(&self) -> Option<Vec<i128>> {
        let border = self.border.filter(|border| border.right > 0 || self.is_totalled())?;
        Some(self.column_sums(border).collect())
    }

    /// Each is summed only when it is asked for.
    fn column_sums(&self, border: Border) -> impl ExactSizeIterator<Item = i128> + Clone {
        let corner = border.top * self.width + border.left;
        let sum = move |column| total(self.cells[corner + column..].iter().step_by(self.width));
        (0..self.rows - border.top).map(sum)
    }

    /// `title` is the text above the table.
    pub fn ending(&self, title: &[u8]) -> Ending {
        if self.is_square() && !self.is_wrapped_group(title) {
            Ending::Square
        } else if !self.is_firm() {
            Ending::Remarks
        } else if self.is_too_long() {
            Ending::TooLong { last_line: self.last_line }
        } else {
            Ending::TooShort { first_line: self.first_line }
        }
    }

    /// Under `V1` to `V7`, the first 7 columns of order 8 and their index are square by chance.
    fn is_wrapped_group(&self, title: &[u8]) -> bool {
        self.rows == self.width
            && counts_up(self.cells.iter().step_by(self.width))
            && numbered_columns(title) == Some(self.width - 1)
    }

    pub fn into_square(mut self) -> Option<BareSquare> {
        let border = self.border?;
        let has_top = border.top > 0;
        let line = if has_top { self.second_line } else { self.first_line };
        // `Column: 1 2 3` labels the square, and is no skipped text.
        let has_title = has_top && !counts_up(&self.first_row()[border.left..]);
        let spelling = Spelling {
            is_rounded: self.rounding.touches_square(border, self.rows - border.top),
            has_loose_dash: self.has_loose_dash,
            has_marked_totals: self.is_totalled(),
        };
        self.mark_prompt(line);
        border.drop_from(&mut self.cells, self.width);
        let title = if has_title { self.remarks.into_iter().next() } else { None };
        Some(BareSquare { line, cells: self.cells, spelling, title })
    }

    pub fn into_remarks(self) -> Vec<Remark> {
        self.remarks
    }
}
