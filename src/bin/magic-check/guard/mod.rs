//! Objects to skipped text that might hold a square.
//!
//! It reads no square, and goes by how numbers are spread over lines. Of forms, it knows `[ ]`,
//! empty fields, and what tells a list from dates, arithmetic and markup.

mod bracketed;
mod encoding;
mod list;
mod measures;
mod run;
mod spelling;
#[cfg(test)]
mod tests;

use std::mem;

use encoding::Utf16Watch;
pub use encoding::is_binary;
use list::List;
pub use list::{holds_other_rows, lists_cells};
pub use measures::{Measures, is_blank};
use run::{Line, Run};

use crate::text::{Excerpt, Text};
use crate::trouble::{Cause, Result, Trouble};

/// A longer line is examined in parts, which overlap.
const PART: usize = 16 << 10;
const OVERLAP: usize = 2 << 10;

pub struct Guard {
    /// Only in a UTF-16 file.
    watch: Option<Utf16Watch>,
    /// The line being gathered, which may come in pieces.
    pending: Excerpt,
    /// How many of its first bytes came again in a later piece.
    repeated: usize,
    run: Run,
    /// The line of the file that lists the most numbers.
    likeliest: Option<Line>,
}

impl Guard {
    pub fn new(is_utf16: bool) -> Self {
        Self {
            watch: is_utf16.then(Utf16Watch::default),
            pending: Excerpt::default(),
            repeated: 0,
            run: Run::default(),
            likeliest: None,
        }
    }

    pub fn check_encoding(&mut self, text: Text) -> Result {
        match &mut self.watch {
            Some(watch) => watch.see(text),
            None => Ok(()),
        }
    }

    /// Such text matters only if it lists enough numbers to be a row: `// 8 1 6`, not `Row 1:`.
    pub fn see_beside_row(&mut self, text: Text) -> Result {
        self.check_encoding(text)?;
        let is_list = List::longest(&String::from_utf8_lossy(text.bytes)).count > 2;
        if is_list { self.see_skipped(text) } else { Ok(()) }
    }

    pub fn see_skipped(&mut self, text: Text) -> Result {
        let lines = text.bytes.split_inclusive(|&byte| byte == b'\n');
        for (line, bytes) in (text.line..).zip(lines) {
            if line != self.pending.line {
                self.examine_pending()?;
            }
            for part in bytes.chunks(PART) {
                self.gather(Text { line, bytes: part })?;
            }
        }
        Ok(())
    }

    /// Adds to the pending line, and examines it once it is whole or long.
    fn gather(&mut self, part: Text) -> Result {
        // The label of `2 7 6 9 x 1 4 3 8` comes alone, and then with its row, as a remark.
        if !self.pending.bytes.is_empty() && part.bytes.starts_with(&self.pending.bytes) {
            self.repeated = self.pending.bytes.len();
        }
        self.pending.line = part.line;
        self.pending.bytes.extend_from_slice(part.bytes);
        let length = self.pending.bytes.len();
        if part.bytes.ends_with(b"\n") {
            self.examine_pending()?;
        } else if length >= PART {
            let overlap = self.pending.bytes[length - OVERLAP..].to_vec();
            self.examine_pending()?;
            self.pending = Excerpt { line: part.line, bytes: overlap };
        }
        Ok(())
    }

    /// No later line follows these in succession.
    pub fn end_skipped(&mut self) -> Result {
        self.examine_pending()?;
        self.run.clear();
        Ok(())
    }

    pub fn take_likeliest(&mut self) -> Option<Trouble> {
        let line = self.likeliest.take()?;
        Some(Cause::Likeliest(line.listing()).at(line.text.line))
    }

    fn examine_pending(&mut self) -> Result {
        if self.pending.bytes.is_empty() {
            return Ok(());
        }
        let line = Line::measure(mem::take(&mut self.pending), mem::take(&mut self.repeated));
        if encoding::is_unmarked_utf16(&line.text.bytes) {
            return Err(Cause::TwoEncodings.at(line.text.line));
        }
        if line.measures.is_only_marks() {
            self.run.pass_over(&line);
            return Ok(());
        }
        if self.likeliest.as_ref().is_none_or(|best| line.numbers() > best.numbers()) {
            self.likeliest = Some(line.clone());
        }
        self.run.push(line)
    }
}
