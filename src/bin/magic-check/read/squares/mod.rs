//! Decides where each table ends, and what becomes of it: a square, remarks or an objection.

pub mod opening;
mod other_text;

use std::mem;

use opening::Opening;

use super::header::{Headers, LastSquare};
use super::outlet::Outlet;
use super::row::{Frame, MAX_ORDER, Row, RowText, Style, is_square, not_flat};
use super::square::{Spelling, Square};
use super::table::border::holds_totals;
use super::table::{BareSquare, Ending, Relation, Table};
use crate::guard::label::has_row;
use crate::request::Request;
use crate::text::Excerpt;
use crate::trouble::{Cause, FailedTable, Next, Result, Trouble};

pub struct Squares<'a> {
    outlet: Outlet<'a>,
    is_flat: bool,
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
        if self.is_flat {
            self.skip_table();
        }
        self.mark_sums(row);
        if let Some(table) = &mut self.table {
            match table.relation(row) {
                // In an array, a label is a comment, and the guard sees it.
                Relation::Member if row.frame.is_array() || !has_row(text.label.bytes) => {}
                Relation::Totals => {
                    self.judge_table()?;
                    self.outlet.beside_row(text.label);
                    return Ok(());
                }
                Relation::UnderLabels => self.table = None,
                Relation::UnderRemarkAndRow => {
                    let remark = table.drop_first_remark();
                    self.show_remark(&remark);
                }
                // Only row 1 can have a prompt that holds a row. If no square follows, it is a remark.
                Relation::Member | Relation::Stranger => {
                    table.mark_prompt(row.line);
                    self.end_table()?;
                    // That table may have been a square, with this row for its sums.
                    self.mark_sums(row);
                }
            }
        }
        // The guard has passed the label of a bare row already.
        if row.frame != Frame::Line && !row.has_prefix {
            match self.table {
                Some(_) => self.outlet.beside_row(text.label),
                None => self.outlet.prompt(text.label),
            }
        }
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
        // Many a remark ends in four numbers, and so does a damaged square: `2 7 6 9 x 1 4 3 8`.
        if is_square(count) && !(count == 4 && row.style == Style::Labelled) {
            return self.give_row(row);
        }
        if row.style == Style::Plain {
            return self.outlet.object(not_flat(row.line, count));
        }
        self.outlet.flat_remark(&row.numbers);
        if matches!(row.frame, Frame::Bracket(_)) && count <= MAX_ORDER {
            // `Order (3, 5, 7)` waits for the rest of its line.
            self.table = Some(Table::new(row, text.whole)?);
        } else {
            self.take_title(text.whole);
        }
        Ok(())
    }

    fn add_to_table(&mut self, row: &Row, text: RowText) -> Result {
        let Some(table) = &mut self.table else {
            self.table = Some(Table::new(row, text.whole)?);
            return Ok(());
        };
        let Some(next) = table.misfit(row) else {
            table.push(row, text.whole)?;
            if table.has_square_under_gap() {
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
            Ending::Remarks => {
                self.skip_table();
                Ok(())
            }
            Ending::TooShort { first_line } => self.give_up(Next::End, first_line, b""),
            Ending::TooLong { last_line } => self.give_up(Next::Surplus, last_line, b""),
        }
    }

    fn give_table(&mut self) -> Result {
        let Some(square) = self.table.take().and_then(Table::into_square) else { return Ok(()) };
        let BareSquare { line, cells, spelling, title } = square;
        if let Some(title) = title {
            self.show_remark(&title);
        }
        self.give(line, &cells, spelling)
    }

    /// A row that holds a whole square.
    fn give_row(&mut self, row: &Row) -> Result {
        let spelling = Spelling {
            is_rounded: row.first_rounded.is_some(),
            has_loose_dash: row.has_loose_dash,
            has_marked_totals: false,
        };
        self.give(row.line, &row.numbers, spelling)
    }

    /// Hands a square on, with its header.
    fn give(&mut self, line: u64, cells: &[i64], spelling: Spelling) -> Result {
        let last = LastSquare::of(cells);
        let header = self.headers.take_for(line, last);
        self.last_square = Some(last);
        self.title.bytes.clear();
        let LastSquare { order, sum } = last;
        self.outlet.square(&Square { line, cells, order, sum, header, spelling })
    }

    /// Takes the table's rows for remarks after all.
    pub fn skip_table(&mut self) {
        let Some(table) = self.table.take() else { return };
        for remark in table.into_remarks() {
            self.keep_title(remark.text.as_text());
            self.show_remark(&remark);
        }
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
        self.headers.end().map_or(Ok(()), |objection| self.outlet.object(objection))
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
