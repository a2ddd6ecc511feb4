//! When a line gets a second look, and where the row that it finds there goes.

use super::Scanner;
use crate::read::doubt::is_dash_loose;
use crate::read::row::{Frame, Row, RowText, Style, keep};
use crate::read::second_look::{self, Cells, Reading};
use crate::read::squares::opening::{Opening, Otherwise};
use crate::text::Text;
use crate::trouble::Result;

impl Scanner<'_> {
    /// The row that a second look finds in the scanned text, if the scanner's rule would miss it.
    #[inline(always)]
    pub(super) fn look_again(&self) -> Option<Reading> {
        // `Size?8 1 6` has the fewest numbers. Under `--flat`, no row below can settle a doubt.
        if self.seen.numbers < 2 || self.is_flat {
            return None;
        }
        let line = self.buffer.scanned().bytes;
        let spans_lines = line.trim_ascii_end().contains(&b'\n');
        let follows_array = matches!(self.seen.row_before, Some(Frame::Array(_) | Frame::Block));
        if spans_lines || follows_array {
            return None;
        }
        let reading = second_look::read(line, self.follows_bracket())?;
        let is_new = reading.cells.is_touched || reading.total.is_some() || self.follows_bracket();
        (is_new && !reading.has_wrong_total()).then_some(reading)
    }

    /// As in `Size?16 2 3 13`, or `Size?16. 2. 3. 13.`
    #[inline(always)]
    pub(super) fn label_may_end_in_cell(&self) -> bool {
        matches!(self.buffer.label().bytes, [.., b'0'..=b'9' | b'.'])
    }

    /// Hands on a row as it stands, and offers it with the number that ends its label too.
    pub(super) fn pass_touched_row(&mut self) -> Result {
        let Some(reading) = self.look_again() else { return self.pass_row(Frame::Line) };
        let opening = self.opening(reading, Otherwise::ShorterRow)?;
        self.pass_row(Frame::Line)?;
        self.squares.offer(opening)
    }

    /// Hands on what was found in a line that is otherwise text.
    pub(super) fn pass_reading(&mut self, reading: Reading) -> Result {
        if reading.cells.label_length.is_some() {
            let otherwise =
                if self.follows_bracket() { Otherwise::AfterBracket } else { Otherwise::Text };
            let opening = self.opening(reading, otherwise)?;
            return self.squares.offer(opening);
        }
        // `8 1 6 : 15` leaves no doubt.
        let whole = self.buffer.scanned();
        let label = Text { line: whole.line, bytes: b"" };
        let mut row = row(reading.cells, Style::Totalled, whole.line);
        self.squares.row(&mut row, RowText { whole, label })
    }

    fn opening(&self, reading: Reading, otherwise: Otherwise) -> Result<Opening> {
        let text = keep(self.buffer.scanned())?;
        let has_total = reading.total.is_some();
        let label_length = reading.cells.label_length.unwrap_or(0);
        let (label, cells) = text.bytes.split_at(label_length);
        let mut row = row(reading.cells, Style::Labelled, text.line);
        row.has_loose_dash = is_dash_loose(label, cells);
        Ok(Opening { row, has_total, text, label_length, otherwise })
    }

    fn follows_bracket(&self) -> bool {
        matches!(self.seen.row_before, Some(Frame::Bracket(_)))
    }
}

fn row(cells: Cells, style: Style, line: u64) -> Row {
    let Cells { numbers, first_rounded, .. } = cells;
    Row { numbers, style, line, last_line: line, first_rounded, ..Row::default() }
}
