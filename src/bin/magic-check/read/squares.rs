//! Stage 4: decides where each table ends, and whether it was a square. The guard is shown all
//! other text, but for a header.

use std::mem;

use super::border::{columns, counts_up, holds_totals};
use super::header::{Header, Headers};
use super::row::{Frame, Row, Style};
use super::table::Table;
use crate::guard::{Guard, Measures};
use crate::request::Request;
use crate::text::Text;
use crate::trouble::{Cause, Excerpt, Misfit, Next, Result, Trouble, certain};

/// How much of a title is kept: more than a terminal's width, at which programs wrap columns.
const MAX_TITLE: usize = 256;

pub struct Square<'a> {
    /// The line of the first row.
    pub line: u64,
    pub cells: &'a [i64],
    pub header: Option<Header>,
    pub is_rounded: bool,
}

pub enum Event<'a> {
    Square(Square<'a>),
    /// Text that would have been trouble, but for `--expect`.
    Skipped(Trouble),
    /// The reader may now wait for input.
    Wait,
}

pub type Listener<'a> = &'a mut dyn FnMut(Event) -> Result;

pub struct Squares<'a> {
    pub flat: bool,
    /// Text that is no square is skipped, not refused.
    pub skips: bool,
    pub listener: Listener<'a>,
    guard: Guard,
    table: Option<Table>,
    /// The last text that was skipped since a square.
    title: Excerpt,
    headers: Headers,
    /// The column sums of the last square, if it had row totals: these may follow after a gap.
    totals: Option<Vec<i128>>,
}

impl<'a> Squares<'a> {
    pub fn new(request: &Request, guard: Guard, listener: Listener<'a>) -> Self {
        let (table, title, headers, totals) = Default::default();
        let (flat, skips) = (request.flat, !request.orders.is_empty());
        Self { flat, skips, listener, guard, table, title, headers, totals }
    }

    /// Takes a row, with all its text, and the label that starts it.
    pub fn row(&mut self, row: &mut Row, text: &[u8], label: Text) -> Result {
        self.mark_sums(row);
        if let Some(table) = &mut self.table {
            if table.ends_with(row) {
                self.judge_table()?;
                return self.show(|guard| guard.see_aside(label));
            } else if table.labels(row) {
                self.table = None;
            } else if let Some(Excerpt { line, text }) = table.drop_remark_before(row) {
                self.show(|guard| guard.see(Text { line, bytes: &text }))?;
            } else if !table.claims(row, self.skips) {
                self.end_table()?;
                self.mark_sums(row);
            }
        }
        self.show(|guard| guard.see_aside(label))?;
        let width = row.numbers.len();
        if self.totals.take().is_some_and(|sums| holds_totals(&row.numbers, sums.iter().copied())) {
            return Ok(());
        } else if let Some(fault) = row.fault.take() {
            self.table = None;
            return self.refuse(fault);
        } else if row.frame == Frame::Block || (self.flat && is_square(width)) {
            return self.found(row.line, &row.numbers, row.is_rounded);
        } else if self.flat && row.style == Style::Plain {
            let cause = format!("not a square: {width} numbers, and --flat needs n*n in each row");
            return self.refuse(certain(row.line, cause));
        } else if self.flat {
            return self.take_title(Text { line: label.line, bytes: text });
        }

        let text = Text { line: label.line, bytes: text };
        let Some(table) = &mut self.table else {
            return Table::new(row, text).map(|table| self.table = Some(table));
        };
        table.keep_remark(row, text)?;
        // Among rows with no label, the `NaN` of `NaN 6 7 8` was more likely a cell.
        let is_odd = row.style == Style::Labelled && table.style != Style::Labelled;
        let intruder = if is_odd { label.bytes } else { b"" };
        if let Err(next) = table.push(row) {
            // A table that is too long keeps its further rows, or they might make a square.
            let kept = (table.rows > table.width).then(|| table.clone());
            self.give_up(next, row.line, intruder)?;
            return kept.map_or_else(|| Table::new(row, text), Ok).map(|it| self.table = Some(it));
        }
        let above = self.table.as_mut().filter(|_| self.skips).and_then(Table::drop_rows_above_gap);
        above.map_or(Ok(()), |it| self.refuse(it))
    }

    /// The one way to object to text. Limits do not come this way, since they always hold.
    pub fn refuse(&mut self, trouble: Trouble) -> Result {
        if self.skips { (self.listener)(Event::Skipped(trouble)) } else { Err(trouble) }
    }

    pub fn refuse_array(&mut self, trouble: Option<Trouble>) -> Result {
        let Some(trouble) = trouble else { return Ok(()) };
        self.table.take_if(|table| table.in_array());
        self.refuse(trouble)
    }

    #[inline(always)]
    pub fn show(&mut self, text: impl FnOnce(&mut Guard) -> Result) -> Result {
        text(&mut self.guard).or_else(|objection| self.refuse(objection))
    }

    /// `65 65 65 65 65` after a square with that sum need not be part of another.
    fn mark_sums(&self, row: &mut Row) {
        if let Some((order, sum, _)) = self.headers.last
            && row.numbers.iter().all(|&number| sum == number.into())
            && sum > (order * order) as i128
            && !matches!(row.frame, Frame::Array(_))
        {
            row.style = row.style.max(Style::Decorated);
        }
    }

    /// Ends the table with no verdict.
    fn give_up(&mut self, next: Next, line: u64, intruder: &[u8]) -> Result {
        let Some(Table { rows, width, cells, .. }) = self.table.take() else { return Ok(()) };
        let (misfit, title) = (Misfit { rows, width, next }, mem::take(&mut self.title));
        self.refuse(Cause::Table(misfit, title, cells[..width].into(), intruder.into()).at(line))
    }

    /// Text that is no row, and so ends any table.
    pub fn skip(&mut self, text: Text) -> Result {
        self.show(|guard| guard.watch.see(text))?;
        let (header, measure) = (Header::parse(text), || Measures::of(text.bytes));
        if let Some(table @ &Table { width, border, .. }) = self.table.as_ref() {
            // `4 9 NA` is one more row, but `Sums: 15 15` is not.
            let may_be_row = border.is_some() && !self.skips && !text.bytes.contains(&b':');
            if may_be_row && measure().width == Some(width) {
                return self.give_up(Next::Surplus, text.line, b"");
            }
            // `3 x 7` is a bad row, but `Done` leaves the table to be called too short.
            let lacks_rows = table.is_short() && table.is_firm() && header.is_none();
            if lacks_rows
                && table.reaches(text.line)
                && let found @ 1.. = measure().list.count
            {
                self.give_up(Next::Width(found), text.line, text.bytes)?;
            }
        }
        self.end_table()?;
        self.totals = None;
        if header.is_some() { self.replace_header(header) } else { self.take_title(text) }
    }

    fn take_title(&mut self, text: Text) -> Result {
        self.title.line = text.line;
        text.bytes[..text.bytes.len().min(MAX_TITLE)].clone_into(&mut self.title.text);
        self.show(|guard| guard.see(text))
    }

    fn replace_header(&mut self, next: Option<Header>) -> Result {
        self.show(Guard::pause)?;
        self.headers.replace(next).map_or(Ok(()), |it| self.refuse(it))
    }

    /// A square ends as soon as no further row could belong to it, so that its verdict is prompt.
    pub fn end_line(&mut self, line: u64) -> Result {
        let is_past = self.table.as_ref().is_some_and(|table| !table.reaches(line + 1));
        if is_past { self.end_if_square() } else { Ok(()) }
    }

    pub fn end_if_square(&mut self) -> Result {
        let is_square = self.table.as_ref().is_some_and(|it| it.border.is_some() && !it.in_array());
        if is_square { self.end_table() } else { Ok(()) }
    }

    /// Ends a table that has no totals under it so far.
    pub fn end_table(&mut self) -> Result {
        if let Some(table @ Table { border: Some(border), .. }) = &self.table {
            self.totals = (border.right > 0).then(|| table.column_sums(*border).collect());
        }
        self.judge_table()
    }

    fn judge_table(&mut self) -> Result {
        let Some(table) = &mut self.table else { return Ok(()) };
        // One group of wrapped columns, with its index, can be square by chance.
        let is_group = table.rows == table.width
            && counts_up(table.cells.iter().step_by(table.width))
            && columns(&self.title.text) == Some(table.width - 1);
        let Some(border) = table.border.filter(|_| !is_group) else {
            return match *table {
                _ if !table.is_firm() => self.skip_table(),
                Table { rows, width, lines, .. } if rows <= width => {
                    self.give_up(Next::End, lines[0], b"")
                }
                Table { last_line, .. } => self.give_up(Next::Surplus, last_line, b""),
            };
        };
        table.drop_border(border);
        let mut table = mem::take(table);
        self.table = None;
        table.remarks.truncate(border.top);
        self.take_titles(table.remarks)?;
        self.found(table.lines[border.top], &table.cells, table.is_rounded)
    }

    /// Takes the table's rows for remarks after all.
    pub fn skip_table(&mut self) -> Result {
        let Some(table) = self.table.take() else { return Ok(()) };
        self.take_titles(table.remarks)
    }

    fn take_titles(&mut self, remarks: Vec<Excerpt>) -> Result {
        let mut remarks = remarks.into_iter();
        remarks.try_for_each(|Excerpt { line, text }| self.take_title(Text { line, bytes: &text }))
    }

    pub fn finish(&mut self) -> Result {
        self.end_table()?;
        self.replace_header(None)?;
        let none = || certain(None, "no square found: there are no rows of numbers");
        match self.guard.likeliest() {
            Some(line) if self.skips => self.refuse(line),
            _ if self.skips || self.headers.last.is_some() => Ok(()),
            line => Err(line.unwrap_or_else(none)),
        }
    }

    fn found(&mut self, line: u64, cells: &[i64], is_rounded: bool) -> Result {
        self.show(Guard::pause)?;
        self.title.text.clear();
        let header = self.headers.take_for(line, cells);
        (self.listener)(Event::Square(Square { line, cells, header, is_rounded }))
    }
}

/// Whether so many cells fill a square.
pub fn is_square(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells
}
