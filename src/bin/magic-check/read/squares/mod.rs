//! Decides where each table ends, and what becomes of it: a square, remarks or an objection.

pub mod opening;

use std::mem;

use opening::Opening;

use super::flat;
use super::header::{Header, Headers, LastSquare};
use super::outlet::{Outlet, Square};
use super::row::{Frame, Row, RowText, Style, is_square};
use super::table::border::holds_totals;
use super::table::{BareSquare, Ending, Relation, Table};
use crate::guard::Measures;
use crate::request::Request;
use crate::text::{Excerpt, Text};
use crate::trouble::{Cause, FailedTable, Next, Result, Trouble};

/// How much of a title is kept: more than a terminal's width, at which programs wrap columns.
const MAX_TITLE: usize = 256;

pub struct Squares<'a> {
    outlet: Outlet<'a>,
    is_flat: bool,
    skips_text: bool,
    table: Option<Table>,
    /// The last line, while it waits for the next row.
    opening: Option<Box<Opening>>,
    /// The last text that was skipped since a square.
    title: Excerpt,
    headers: Headers,
    last_square: Option<LastSquare>,
    /// The column sums of a square with row totals. They may still follow, after a gap.
    awaited_totals: Option<Vec<i128>>,
}

impl<'a> Squares<'a> {
    pub fn new(request: &Request, outlet: Outlet<'a>) -> Self {
        Self {
            outlet,
            is_flat: request.flat,
            skips_text: request.skips_text(),
            table: None,
            opening: None,
            title: Excerpt::default(),
            headers: Headers::default(),
            last_square: None,
            awaited_totals: None,
        }
    }

    /// For what the scanner has to say that touches no table.
    pub fn outlet(&mut self) -> &mut Outlet<'a> {
        &mut self.outlet
    }

    pub fn row(&mut self, row: &mut Row, text: RowText) -> Result {
        match self.opening.take() {
            Some(opening) if opening.leads_to(row) => return self.open_with(&opening, row, text),
            Some(opening) => self.decline(&opening)?,
            None => {}
        }
        self.mark_sums(row);
        if let Some(table) = &mut self.table {
            match table.relation(row, self.skips_text) {
                Relation::Member => {}
                Relation::Totals => {
                    self.judge_table()?;
                    return self.outlet.beside_row(text.label);
                }
                Relation::UnderLabels => self.table = None,
                Relation::UnderRemarkAndRow => {
                    let remark = table.drop_first_remark();
                    self.outlet.skipped(remark.as_text())?;
                }
                Relation::Stranger => {
                    self.end_table()?;
                    // That table may have been a square, with this row for its sums.
                    self.mark_sums(row);
                }
            }
        }
        self.outlet.beside_row(text.label)?;
        self.place(row, text)
    }

    /// `65 65 65 65 65` after a square with that sum need not be part of another.
    fn mark_sums(&self, row: &mut Row) {
        let Some(LastSquare { order, sum }) = self.last_square else { return };
        let repeats_sum = row.numbers.iter().all(|&number| sum == number.into());
        // Under a board of zeros, `0 0 0` is a row of the next.
        let is_beyond_cells = sum > (order * order) as i128;
        if repeats_sum && is_beyond_cells && !row.frame.is_array() {
            row.style = row.style.max(Style::Decorated);
        }
    }

    /// Puts a row where it belongs, now that the table above it has ended or wants it.
    fn place(&mut self, row: &mut Row, text: RowText) -> Result {
        if let Some(sums) = self.awaited_totals.take()
            && holds_totals(&row.numbers, sums.iter().copied())
        {
            return Ok(());
        }
        if let Some(fault) = row.fault.take() {
            // The rows around `3,,7` must not close up into a square.
            self.table = None;
            return self.outlet.object(fault);
        }
        if row.frame == Frame::Block {
            self.give_row(row)
        } else if self.is_flat {
            self.flat_row(row, text)
        } else {
            self.add_to_table(row, text)
        }
    }

    fn flat_row(&mut self, row: &Row, text: RowText) -> Result {
        let count = row.numbers.len();
        if is_square(count) {
            self.give_row(row)
        } else if row.style == Style::Plain {
            self.outlet.object(flat::wrong_count(row.line, count))
        } else {
            // `Sizes: 3 5 7`
            self.take_title(text.whole)
        }
    }

    fn add_to_table(&mut self, row: &Row, text: RowText) -> Result {
        let Some(table) = &mut self.table else {
            self.table = Some(Table::new(row, text.whole)?);
            return Ok(());
        };
        let Some(next) = table.misfit(row) else {
            table.push(row, text.whole)?;
            if self.skips_text && table.has_square_under_gap() {
                let objection = table.drop_rows_above_gap();
                self.outlet.object(objection)?;
            }
            return Ok(());
        };

        // Among rows with no label, the `NaN` of `NaN 6 7 8` was more likely a cell.
        let is_odd = row.style == Style::Labelled && !table.is_labelled();
        let intruder = if is_odd { text.label.bytes } else { b"" };
        let objection = failure(table, &mut self.title, next, intruder).at(row.line);
        if table.is_too_long() {
            table.swallow(row);
            return self.outlet.object(objection);
        }
        self.table = None;
        self.outlet.object(objection)?;
        self.table = Some(Table::new(row, text.whole)?);
        Ok(())
    }

    /// Takes text that is no row, and so ends any table.
    pub fn text(&mut self, text: Text) -> Result {
        self.decline_any_opening()?;
        self.outlet.check_encoding(text)?;
        let header = Header::parse(text);
        if let Some(table) = &self.table {
            if self.may_be_surplus_row(table, text) {
                return self.give_up(Next::Surplus, text.line, b"");
            }
            if header.is_none()
                && let Some(count) = numbers_in_bad_row(table, text)
            {
                self.give_up(Next::Width(count), text.line, text.bytes)?;
            }
        }
        self.end_table()?;
        self.awaited_totals = None;
        let Some(header) = header else { return self.take_title(text) };
        self.outlet.end_skipped()?;
        self.headers.push(header).map_or(Ok(()), |objection| self.outlet.object(objection))
    }

    /// Under a square, `4 9 NA` is one more row, but `Sums: 15 15` is not.
    fn may_be_surplus_row(&self, table: &Table, text: Text) -> bool {
        !self.skips_text
            && table.is_square()
            && !text.bytes.contains(&b':')
            && Measures::of(text.bytes).width == Some(table.width())
    }

    fn take_title(&mut self, text: Text) -> Result {
        let kept = text.bytes.len().min(MAX_TITLE);
        self.title.line = text.line;
        text.bytes[..kept].clone_into(&mut self.title.bytes);
        self.outlet.skipped(text)
    }

    /// A square ends as soon as no further row could belong to it, so that its verdict is prompt.
    pub fn end_line(&mut self, line: u64) -> Result {
        let is_past = self.table.as_ref().is_some_and(|table| !table.reaches(line + 1));
        if is_past && self.opening.is_none() {
            self.end_if_square()?;
        }
        Ok(())
    }

    /// An array waits for its closing bracket, since a row too many may still come.
    pub fn end_if_square(&mut self) -> Result {
        if self.table.as_ref().is_some_and(|table| table.is_square() && !table.is_in_array()) {
            self.end_table()?;
        }
        Ok(())
    }

    /// Ends a table that has no totals under it so far.
    pub fn end_table(&mut self) -> Result {
        if let Some(table) = &self.table {
            self.awaited_totals = table.totals_to_await();
        }
        self.judge_table()
    }

    fn judge_table(&mut self) -> Result {
        let Some(table) = &self.table else { return Ok(()) };
        match table.ending(&self.title.bytes) {
            Ending::Square => self.give_table(),
            Ending::Remarks => self.skip_table(),
            Ending::TooShort { first_line } => self.give_up(Next::End, first_line, b""),
            Ending::TooLong { last_line } => self.give_up(Next::Surplus, last_line, b""),
        }
    }

    fn give_table(&mut self) -> Result {
        let Some(square) = self.table.take().and_then(Table::into_square) else { return Ok(()) };
        if let Some(title) = &square.title {
            self.take_title(title.as_text())?;
        }
        let BareSquare { line, cells, is_rounded, has_marked_totals, .. } = square;
        self.give(Square { line, cells: &cells, header: None, is_rounded, has_marked_totals })
    }

    /// A row that holds a whole square.
    fn give_row(&mut self, row: &Row) -> Result {
        let line = row.line;
        let is_rounded = row.first_rounded.is_some();
        let cells = &row.numbers;
        self.give(Square { line, cells, header: None, is_rounded, has_marked_totals: false })
    }

    /// Hands a square on, with its header.
    fn give(&mut self, mut square: Square) -> Result {
        let last = LastSquare::of(square.cells);
        square.header = self.headers.take_for(square.line, last);
        self.last_square = Some(last);
        self.title.bytes.clear();
        self.outlet.square(square)
    }

    /// Takes the table's rows for remarks after all.
    pub fn skip_table(&mut self) -> Result {
        let Some(table) = self.table.take() else { return Ok(()) };
        for remark in table.into_remarks() {
            self.take_title(remark.as_text())?;
        }
        Ok(())
    }

    /// Ends the table with an objection in place of a verdict.
    fn give_up(&mut self, next: Next, line: u64, intruder: &[u8]) -> Result {
        let Some(table) = self.table.take() else { return Ok(()) };
        self.outlet.object(failure(&table, &mut self.title, next, intruder).at(line))
    }

    /// Objects to an array. Its rows so far get no verdict, though they may be square.
    pub fn object_to_array(&mut self, objection: Trouble) -> Result {
        if self.table.as_ref().is_some_and(Table::is_in_array) {
            self.table = None;
        }
        self.outlet.object(objection)
    }

    pub fn finish(&mut self) -> Result {
        self.decline_any_opening()?;
        self.end_table()?;
        self.outlet.end_skipped()?;
        if let Some(objection) = self.headers.end() {
            self.outlet.object(objection)?;
        }
        self.outlet.finish(self.last_square.is_some())
    }
}

/// Why `table` is no square. It uses up the title, which says nothing of a later table.
fn failure(table: &Table, title: &mut Excerpt, next: Next, intruder: &[u8]) -> Cause {
    Cause::Table(FailedTable {
        misfit: table.shape(next),
        title: mem::take(title),
        first_row: table.first_row().into(),
        intruder: intruder.into(),
    })
}

/// How many numbers `text` lists, if it stands in place of a row that `table` lacks. `3 x 7` is
/// such a bad row, but `Done` leaves the table to be called too short.
fn numbers_in_bad_row(table: &Table, text: Text) -> Option<usize> {
    if !(table.is_short() && table.is_firm() && table.reaches(text.line)) {
        return None;
    }
    Some(Measures::of(text.bytes).list.count).filter(|&count| count > 0)
}
