//! A line that is row 1 after a prompt, if the row under it agrees.
//!
//! Alone, such a line is ambiguous. `Size?16 2 3 13` has four cells, and `No.1 8 1 6` has three.
//! `Order (3, 5, 7): 8 1 6` ends with its row, and `[8, 1, 6] 1 2 3` starts with it.
//! `Size: 8 1 6 (15)` starts a square, and `Row 1: 8 1 6 (15)` checks one.

use super::Squares;
use crate::read::row::{Frame, Row, RowText, Style};
use crate::read::table::Table;
use crate::text::{Excerpt, Text};
use crate::trouble::Result;

pub struct Opening {
    pub row: Row,
    pub has_total: bool,
    pub text: Excerpt,
    pub label_length: usize,
    pub otherwise: Otherwise,
}

/// What the line is, if the next row does not agree.
#[derive(Clone, Copy, PartialEq)]
pub enum Otherwise {
    /// No row at all. It has not been passed on.
    Text,
    /// A row without the number that touches its label. That row is in the table.
    ShorterRow,
    /// A remark after a row in brackets. That row is in the table.
    AfterBracket,
}

impl Opening {
    /// Whether `next` is row 2 of its square: as wide, with no label, and with a total if it has one.
    pub fn leads_to(&self, next: &Row) -> bool {
        next.numbers.len() == self.row.numbers.len()
            && next.frame == Frame::Line
            && next.style != Style::Labelled
            && (next.style == Style::Totalled) == self.has_total
    }

    fn label(&self) -> Text<'_> {
        Text { line: self.text.line, bytes: &self.text.bytes[..self.label_length] }
    }
}

impl Squares<'_> {
    /// Keeps a line that may be row 1, until the next row or text decides.
    pub fn offer(&mut self, opening: Opening) -> Result {
        if opening.otherwise == Otherwise::Text {
            self.decline_any_opening()?;
            // It ends a square above it either way.
            self.end_if_square()?;
        } else {
            // No prompt comes in the middle of a square: `[8, 1, 6]` over `[3, 5, 7] 1 2 3`.
            let may_be_prompt = |it: &Table| it.starts_on(opening.text.line) || !it.is_firm();
            if !self.table.as_ref().is_some_and(may_be_prompt) {
                return self.decline(&opening);
            }
        }
        self.opening = Some(Box::new(opening));
        Ok(())
    }

    /// Starts a table with the opening and the row under it.
    pub(super) fn open_with(&mut self, opening: &Opening, row: &mut Row, text: RowText) -> Result {
        if let Some(table) = &mut self.table {
            table.mark_prompt(opening.text.line);
        }
        match self.table.as_ref().filter(|table| table.starts_on(opening.text.line)) {
            Some(_) if opening.otherwise == Otherwise::ShorterRow => self.table = None,
            // The prompt's lists. But `[4, 9, 2] [3, 5, 7] [8, 1, 6] 1 2 3` holds a square.
            Some(table) if table.is_labelled() || !table.is_square() => self.skip_table(),
            _ => self.end_table()?,
        }
        self.awaited_totals = None;
        self.outlet.prompt(opening.label());
        self.table = Some(Table::after_prompt(&opening.row, opening.text.as_text())?);
        self.place(row, text)
    }

    pub(super) fn decline_any_opening(&mut self) -> Result {
        self.opening.take().map_or(Ok(()), |opening| self.decline(&opening))
    }

    pub(super) fn decline(&mut self, opening: &Opening) -> Result {
        match opening.otherwise {
            Otherwise::Text => self.text(opening.text.as_text()),
            Otherwise::ShorterRow => Ok(()),
            Otherwise::AfterBracket => self.after_row(opening.text.as_text()),
        }
    }
}
