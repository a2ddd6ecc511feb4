//! The text that has been read and not yet passed on.
//!
//! ```text
//! Row 1: 8 1 6
//! ^     ^   ^
//! start |   here
//!       label_end
//! ```

use crate::read::row::RowText;
use crate::text::Text;
use crate::trouble::{Result, reserve};

pub struct Buffer {
    bytes: Vec<u8>,
    start: Place,
    label_end: Place,
    here: Place,
}

#[derive(Clone, Copy)]
struct Place {
    index: usize,
    line: u64,
}

impl Buffer {
    pub fn new() -> Self {
        let start = Place { index: 0, line: 1 };
        Self { bytes: Vec::new(), start, label_end: start, here: start }
    }

    /// Adds text, in the room of that which has been passed on.
    pub fn extend(&mut self, text: &[u8]) -> Result {
        let passed_on = self.start.index;
        self.bytes.drain(..passed_on);
        self.start.index = 0;
        self.label_end.index -= passed_on;
        self.here.index -= passed_on;
        reserve(&mut self.bytes, text.len(), self.here.line)?;
        self.bytes.extend_from_slice(text);
        Ok(())
    }

    /// The line that is being scanned.
    pub fn line(&self) -> u64 {
        self.here.line
    }

    /// What is yet to be scanned.
    pub fn rest(&self) -> &[u8] {
        &self.bytes[self.here.index..]
    }

    /// The last bytes that were scanned.
    pub fn last(&self, length: usize) -> &[u8] {
        &self.bytes[self.here.index - length..self.here.index]
    }

    pub fn scanned_length(&self) -> usize {
        self.here.index - self.start.index
    }

    pub fn scanned(&self) -> Text<'_> {
        self.up_to(self.here)
    }

    pub fn label(&self) -> Text<'_> {
        self.up_to(self.label_end)
    }

    /// What has been scanned since the label.
    pub fn after_label(&self) -> &[u8] {
        &self.bytes[self.label_end.index..self.here.index]
    }

    pub fn row_text(&self) -> RowText<'_> {
        RowText { whole: self.scanned(), label: self.label() }
    }

    fn up_to(&self, end: Place) -> Text<'_> {
        Text { line: self.start.line, bytes: &self.bytes[self.start.index..end.index] }
    }

    pub fn advance(&mut self, length: usize) {
        self.here.index += length;
    }

    pub fn blank_last_byte(&mut self) {
        self.bytes[self.here.index - 1] = b' ';
    }

    pub fn next_line(&mut self) {
        self.here.line += 1;
    }

    pub fn end_label(&mut self) {
        self.label_end = self.here;
    }

    /// Drops the lines of the label that have ended.
    pub fn drop_lines_above(&mut self) {
        let (above, last) = self.label().split_last_line();
        self.start = Place { index: self.start.index + above.bytes.len(), line: last.line };
    }

    pub fn drop_scanned(&mut self) {
        self.start = self.here;
        self.label_end = self.here;
    }
}
