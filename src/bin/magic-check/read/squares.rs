//! Stage 3: gathers rows into squares. Whatever it skips, it shows to the guard.

use std::mem;

use super::fields::{Row, Style};
use super::header::Header;
use super::table::{Table, holds_totals};
use super::title::Title;
use super::tokens::culprit;
use crate::guard::{self, Guard, Text};
use crate::trouble::{Result, Trouble, ragged, reserve};

pub struct Square {
    /// The line of the first row.
    pub line: u64,
    pub cells: Vec<i64>,
    pub header: Option<Header>,
    pub is_rounded: bool,
}

pub struct Squares<'a> {
    /// Each row is a whole square.
    pub flat: bool,
    judge: &'a mut dyn FnMut(Square) -> Result,
    guard: Guard,
    table: Option<Table>,
    /// The text of the table's rows, for as long as they may turn out to be remarks.
    held: Vec<(u64, Vec<u8>)>,
    title: Title,
    header: Option<Header>,
    /// The column sums of the last square, if it had row totals: these may follow after a gap.
    totals: Option<Vec<i128>>,
    has_judged: bool,
}

impl<'a> Squares<'a> {
    pub fn new(flat: bool, judge: &'a mut dyn FnMut(Square) -> Result) -> Self {
        Self {
            flat,
            judge,
            guard: Guard::default(),
            table: None,
            held: Vec::new(),
            title: Title::default(),
            header: None,
            totals: None,
            has_judged: false,
        }
    }

    pub fn row(&mut self, row: &mut Row, label: Text, cells: Text) -> Result {
        if let Some(table) = &mut self.table {
            if table.ends_with(row) {
                self.end_table()?;
                self.totals = None;
                return self.aside(label);
            } else if table.is_header_of(row) {
                self.table = None;
            } else if !row.in_array && !row.is_whole && table.keep_prompt_of(row) {
                let (line, bytes) = self.held.remove(0);
                self.guard.see(Text { line, bytes: &bytes })?;
            } else if row.is_whole || !table.claims(row) {
                self.end_table()?;
            }
        }
        self.aside(label)?;
        if self.totals.take().is_some_and(|sums| holds_totals(row, &sums)) {
            return Ok(());
        }
        if row.fault.is_some() {
            self.table = None;
            return Err(row.flaw(row.line));
        }
        let width = row.numbers.len();
        if row.is_whole || (self.flat && width.isqrt().pow(2) == width) {
            return self.found(row.line, mem::take(&mut row.numbers), row.is_rounded);
        }
        if self.flat && row.style == Style::Plain {
            let cause = format!("not a square: {width} numbers, and --flat needs n*n in each row");
            return Err(Trouble::at(row.line, cause));
        }

        if row.style != Style::Plain && self.table.as_ref().is_none_or(|table| !table.is_firm()) {
            let mut bytes = Vec::new();
            reserve(&mut bytes, label.bytes.len() + cells.bytes.len(), row.line)?;
            bytes.extend(label.bytes.iter().chain(cells.bytes));
            self.held.push((if label.bytes.is_empty() { cells.line } else { label.line }, bytes));
        }
        if self.flat {
            return self.skip_table();
        }
        let Some(table) = &mut self.table else {
            self.table = Some(Table::new(row)?);
            return Ok(());
        };
        let Err(trouble) = table.push(row) else { return Ok(()) };
        // What passed for a label among plain rows was more likely a bad cell.
        let is_odd = row.style == Style::Labelled && table.style != Style::Labelled;
        let bad_cell =
            culprit(label.bytes).filter(|_| is_odd).map(|word| table.bad_cell(row.line, &word));
        Err(self.give_up(bad_cell.unwrap_or(trouble)))
    }

    /// Ends the table with no verdict.
    fn give_up(&mut self, trouble: Trouble) -> Trouble {
        match self.table.take() {
            Some(table) => self.title.explain(&table, trouble),
            None => trouble,
        }
    }

    /// Text that is no row, and so ends any table.
    pub fn skip(&mut self, text: Text) -> Result {
        if let Some(trouble) = self.table.as_ref().and_then(|table| interruption(table, text)) {
            return Err(self.give_up(trouble));
        }
        self.end_table()?;
        self.totals = None;
        if let Some(header) = Header::parse(text) {
            self.guard.pause()?;
            return self.header.replace(header).map_or(Ok(()), Header::unmet);
        }
        self.title = Title::new(text);
        self.guard.see(text)
    }

    /// Text beside a row, which ends nothing.
    pub fn aside(&mut self, text: Text) -> Result {
        if guard::is_list(text.bytes) { self.guard.see(text) } else { Ok(()) }
    }

    /// A square ends as soon as no further row could belong to it, so that its verdict is prompt.
    pub fn end_line(&mut self, line: u64) -> Result {
        match &self.table {
            Some(table) if !table.reaches(line + 1) => self.end_if_square(),
            _ => Ok(()),
        }
    }

    pub fn end_if_square(&mut self) -> Result {
        match &self.table {
            Some(table) if !table.in_array && table.border.is_some() => self.end_table(),
            _ => Ok(()),
        }
    }

    pub fn end_table(&mut self) -> Result {
        let Some(table) = self.table.take() else { return Ok(()) };
        let Some(border) = table.border.filter(|_| !self.title.shows_index_in(&table)) else {
            return match table.is_firm() {
                true => Err(self.title.explain(&table, table.not_square())),
                false => self.skip_table(),
            };
        };
        self.held.truncate(border.top);
        self.skip_table()?;
        self.totals = (border.right > 0).then(|| table.column_sums(border));
        let is_rounded = table.is_rounded;
        let (line, cells) = table.into_square(border);
        self.found(line, cells, is_rounded)
    }

    /// Takes the table's rows for remarks after all.
    pub fn skip_table(&mut self) -> Result {
        self.table = None;
        for (line, bytes) in self.held.drain(..) {
            let text = Text { line, bytes: &bytes };
            self.title = Title::new(text);
            self.guard.see(text)?;
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result {
        self.end_table()?;
        self.guard.pause()?;
        self.header.take().map_or(Ok(()), Header::unmet)?;
        if self.has_judged { Ok(()) } else { Err(self.guard.no_square()) }
    }

    fn found(&mut self, line: u64, cells: Vec<i64>, is_rounded: bool) -> Result {
        self.guard.pause()?;
        self.title = Title::default();
        self.has_judged = true;
        let header = self.header.take().filter(|header| !header.is_skipped());
        (self.judge)(Square { line, cells, header, is_rounded })
    }
}

/// Why `text` cannot come where it does: inside a table, or under it like one more row.
fn interruption(table: &Table, text: Text) -> Option<Trouble> {
    let (rows, width) = (table.rows, table.width);
    if table.border.is_some() {
        let is_row = !text.bytes.contains(&b':') && guard::width(text.bytes) == Some(width);
        return is_row.then(|| table.too_many_rows(text.line));
    }
    // Text that is clearly no row leaves the table to be called too short.
    let numbers = guard::numbers(text.bytes);
    let may_be_row = numbers > 0 && table.reaches(text.line) && Header::parse(text).is_none();
    if !(table.is_firm() && rows <= width && may_be_row) {
        return None;
    }
    Some(match culprit(text.bytes) {
        Some(word) => table.bad_cell(text.line, &word),
        None => ragged(text.line, rows + 1, numbers, width),
    })
}
