//! The text above a table, which may say why the table is not square.

use super::table::Table;
use super::tokens::culprit;
use crate::common::quote;
use crate::guard::Text;
use crate::trouble::{Trouble, flat_hint};

/// More than a terminal's width, at which programs wrap columns.
const KEPT: usize = 256;

#[derive(Default)]
pub struct Title {
    line: u64,
    text: Vec<u8>,
}

impl Title {
    pub fn new(text: Text) -> Self {
        Self { line: text.line, text: text.bytes.iter().copied().take(KEPT).collect() }
    }

    /// How many columns it numbers, as `[,1] [,2]` or `V1 V2` do, if there are enough to wrap.
    fn columns(&self) -> Option<usize> {
        let names = self.text.trim_ascii().split(|&byte| byte == b' ');
        let mut names = names.filter(|name| !matches!(*name, [] | b"\\"));
        let count = names.clone().count();
        (count > 6 && names.all(|name| name.iter().any(u8::is_ascii_digit))).then_some(count)
    }

    /// One group of wrapped columns, with its index, can be square by chance.
    pub fn shows_index_in(&self, table: &Table) -> bool {
        table.rows == table.width && self.columns() == Some(table.width - 1) && table.is_indexed()
    }

    /// Adds the likeliest cause to trouble with `table`.
    pub fn explain(&self, table: &Table, trouble: Trouble) -> Trouble {
        let is_group =
            self.text.trim_ascii().starts_with(b"Columns 1 ") || self.columns().is_some();
        if is_group && table.rows >= table.width {
            return trouble.and(
                "; the columns were wrapped into groups, so print wider lines or save as CSV",
            );
        }
        let trouble = trouble.and(flat_hint(table.width));
        // It may be a first row with a bad cell.
        let is_line = self.text.ends_with(b"\n") && self.text.iter().any(u8::is_ascii_digit);
        match culprit(&self.text) {
            Some(word) if is_line && table.rows < table.width => {
                let (line, word) = (self.line, quote(&word));
                trouble.and(&format!("; line {line} was taken for a title, because of {word}"))
            }
            _ => trouble,
        }
    }
}
