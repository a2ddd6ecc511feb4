//! What text that is no row does to the table above it, and how it reaches the outlet.

use super::Squares;
use crate::guard::count_numbers;
use crate::read::header::Header;
use crate::read::second_look;
use crate::read::table::{Remark, Table};
use crate::text::{Text, ends_title, starts_with_prompt_mark};
use crate::trouble::{Next, Result};

/// How much of a title is kept: more than a terminal's width, at which programs wrap columns.
const MAX_TITLE: usize = 256;

impl Squares<'_> {
    /// Takes text that is no row, and so ends any table.
    pub fn text(&mut self, text: Text) -> Result {
        self.decline_any_opening()?;
        let header = Header::parse(text);
        if let Some(table) = &self.table
            && header.is_none()
            && let Some(count) = numbers_in_bad_row(table, text)
        {
            self.give_up(Next::Width(count), text.line, text.bytes)?;
        }
        self.end_table()?;
        self.awaited_totals = None;
        let Some(header) = header else {
            self.take_title(text);
            return Ok(());
        };
        self.outlet.prompt(Text { line: text.line, bytes: &text.bytes[..header.prompt_length] });
        self.headers.push(header).map_or(Ok(()), |objection| self.outlet.object(objection))
    }

    /// Takes the rest of a row's line, which leaves its table whole: `// top` after `{8, 1, 6},`.
    pub fn after_row(&mut self, text: Text) -> Result {
        // `Order (3, 5, 7): n=3, sum=15`
        let has_header = Header::parse(text).is_some();
        if let Some(table) = &mut self.table
            && (has_header || ends_title(text.bytes))
        {
            table.mark_prompt(text.line);
        }
        if has_header {
            return self.text(text);
        }
        if let Some(remark) = self.table.as_mut().and_then(|table| table.last_remark(text.line)) {
            join(remark, text);
        }
        match self.table {
            Some(_) => self.outlet.beside_row(text),
            // `, {4}}` after `{{5, 7}`, which has been skipped.
            None => self.outlet.skipped(text),
        }
        Ok(())
    }

    /// Takes what leads up to an array's first row, such as `A = [[`. It ends any table above.
    pub fn start_array(&mut self, label: Text) -> Result {
        let (above, last) = label.split_last_line();
        if let Some(table) = &mut self.table {
            table.mark_prompt(last.line);
        }
        self.text(above)
    }

    pub(super) fn take_title(&mut self, text: Text) {
        self.keep_title(text);
        self.outlet.skipped(text);
    }

    pub(super) fn keep_title(&mut self, text: Text) {
        let kept = text.bytes.len().min(MAX_TITLE);
        self.title.line = text.line;
        text.bytes[..kept].clone_into(&mut self.title.bytes);
    }

    pub(super) fn show_remark(&mut self, remark: &Remark) {
        if remark.is_prompt {
            self.outlet.prompt(remark.text.as_text());
        } else {
            self.outlet.skipped(remark.text.as_text());
        }
    }
}

/// Lets the guard see `Order (3, 5, 7): 3` whole, should its bracket be no row. But the colon of
/// `row [8, 1, 6]: 15` leads to a total, and must not make a prompt of the row.
fn join(remark: &mut Remark, rest: Text) {
    if !starts_with_prompt_mark(rest.bytes) {
        return;
    }
    let line = [&remark.text.bytes, rest.bytes].concat();
    let reading = second_look::read(&line, false);
    if !reading.is_some_and(|it| it.total.is_some() && !it.has_wrong_total()) {
        remark.text.bytes = line;
    }
}

/// How many numbers `text` lists, if it stands in place of a row that `table` lacks. `3 x 7` is
/// such a bad row, but `Done` leaves the table to be called too short.
fn numbers_in_bad_row(table: &Table, text: Text) -> Option<usize> {
    if !(table.is_short() && table.is_firm() && table.reaches(text.line)) {
        return None;
    }
    Some(count_numbers(text.bytes)).filter(|&count| count > 0)
}
