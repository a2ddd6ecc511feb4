//! The numbers and words since the last label or bracket, which may become a row.

use std::mem;

use crate::read::row::{Frame, MAX_ORDER, Row, Style, empty_field, too_wide};
use crate::read::tokens::{Bracket, next_plain};
use crate::text::{Text, count, resembles_number};
use crate::trouble::{Cause, Result, Trouble, certain, reserve};

#[derive(Default)]
pub struct Fields {
    /// The row that the numbers would make.
    row: Row,
    /// How many numbers and words there are. Only a bracket holds words.
    count: usize,
    /// Whether any is a number, or resembles one.
    are_numeric: bool,
    /// Whether any is a bracket, as in `[a[0], 1]`.
    hold_bracket: bool,
    first_word: Option<Trouble>,
    lines: Lines,
}

/// How the fields of a bracket are spread over lines. Lines with none do not count.
#[derive(Default)]
struct Lines {
    ended: usize,
    /// The fields on the first line.
    width: usize,
    /// The fields on all that have ended.
    fields: usize,
    is_ragged: bool,
}

impl Fields {
    /// Keeps the buffer for the next row, unless a whole square has swollen it.
    #[inline(always)]
    pub fn clear(&mut self) {
        let mut numbers = mem::take(self).row.numbers;
        numbers.clear();
        numbers.shrink_to(MAX_ORDER);
        self.row.numbers = numbers;
    }

    /// Takes a number, then the plain ones that start `rest`. Gives the length of those.
    #[inline(always)]
    pub fn push_numbers(&mut self, first: i64, rest: Text, max_numbers: usize) -> Result<usize> {
        let row = &mut self.row;
        if row.numbers.is_empty() {
            row.line = rest.line;
            row.lead = row.trail;
        } else if row.trail > 1 && row.fault.is_none() {
            // `3,,7`
            row.fault = Some(empty_field(rest.line, self.count + 1));
        }
        // One bracket may hold as many lines as its first has numbers.
        let limit = max_numbers.max(self.lines.width.pow(2));
        let mut number = first;
        let mut unread = rest.bytes;
        loop {
            if row.numbers.len() >= limit {
                return Err(too_wide(rest.line));
            }
            if row.numbers.len() == row.numbers.capacity() {
                reserve(&mut row.numbers, 1, rest.line)?;
            }
            row.numbers.push(number);
            self.count += 1;
            let Some(next) = next_plain(unread) else { break };
            number = next.value;
            unread = &unread[next.length..];
        }
        row.trail = 0;
        row.last_line = rest.line;
        self.are_numeric = true;
        Ok(rest.bytes.len() - unread.len())
    }

    pub fn push_word(&mut self, word: &[u8], line: u64) {
        if self.first_word.is_none() {
            self.first_word = Some(Cause::Word(word.into()).at(line));
        }
        self.are_numeric = self.are_numeric || resembles_number(&String::from_utf8_lossy(word));
        self.count += 1;
        self.row.trail = 0;
    }

    /// Takes an inner bracket that was no row, as one word.
    pub fn push_bracket(&mut self) {
        self.count += 1;
        self.hold_bracket = true;
    }

    pub fn push_separator(&mut self) {
        self.row.trail += 1;
    }

    pub fn end_line(&mut self) {
        let lines = &mut self.lines;
        let width = self.count - lines.fields;
        if width == 0 {
            return;
        }
        if lines.ended == 0 {
            lines.width = width.min(MAX_ORDER);
        }
        lines.is_ragged |= width != lines.width;
        lines.ended += 1;
        lines.fields = self.count;
    }

    pub fn set_style(&mut self, style: Style) {
        self.row.style = style;
    }

    pub fn mark_decorated(&mut self) {
        self.set_style(Style::Decorated);
    }

    pub fn mark_loose_dash(&mut self) {
        self.row.has_loose_dash = true;
    }

    pub fn mark_prefix(&mut self) {
        self.row.has_prefix = true;
    }

    /// The next number is rounded.
    pub fn mark_rounded(&mut self) {
        self.row.first_rounded.get_or_insert(self.row.numbers.len());
    }

    /// Only the first fault is kept.
    pub fn mark_fault(&mut self, fault: Trouble) {
        if self.row.fault.is_none() {
            self.row.fault = Some(fault);
        }
    }

    /// The row that ends on `line`.
    pub fn finish_row(&mut self, frame: Frame, line: u64) -> &mut Row {
        self.row.frame = frame;
        // A bracket may close on a later line, and `[8, 1, 6,]` starts in no other column.
        if frame != Frame::Line {
            self.row.last_line = line;
            self.row.lead = 0;
            self.row.trail = 0;
        }
        &mut self.row
    }

    /// Why these fields, which end on `line`, are no row.
    pub fn take_flaw(&mut self, line: u64) -> Trouble {
        if let Some(word) = self.first_word.take() {
            return word;
        }
        if let Some(fault) = self.row.fault.take() {
            return fault;
        }
        let found = count(self.number_count(), "number");
        certain(line, format!("not a square: a row of the array has {found}"))
    }
}

/// Questions, which change nothing.
impl Fields {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn number_count(&self) -> usize {
        self.row.numbers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn style(&self) -> Style {
        self.row.style
    }

    /// The line of the first number.
    pub fn first_line(&self) -> u64 {
        self.row.line
    }

    pub fn are_numeric(&self) -> bool {
        self.are_numeric
    }

    pub fn hold_bracket(&self) -> bool {
        self.hold_bracket
    }

    pub fn are_numbers(&self) -> bool {
        self.number_count() == self.count
    }

    pub fn are_plain_numbers(&self) -> bool {
        self.are_numbers() && self.row.style == Style::Plain
    }

    /// Numbers, with none missing and none too large.
    pub fn are_cells(&self) -> bool {
        self.are_numbers() && self.row.fault.is_none()
    }

    /// Whether `line` ends in a list of numbers: `4,` or `4 9`, but not `4`.
    pub fn are_list_on(&self, line: u64) -> bool {
        self.are_numbers() && self.row.last_line == line && self.count + self.row.trail > 1
    }

    /// Whether a bracket that opens now follows a word, with no comma between: `c(`.
    pub fn lead_up_to_bracket(&self) -> bool {
        self.row.trail == 0 && !self.are_numbers()
    }

    /// Whether they run over several lines, and not just one to a line.
    pub fn are_wrapped(&self) -> bool {
        self.lines.ended > 1 && self.lines.width > 1
    }

    /// Whether they are n lines of n, and mostly numbers: `[8 1 6` over `3 5 7` and `4 9 2]`.
    pub fn fill_block(&self) -> bool {
        let Lines { ended, width, is_ragged, .. } = self.lines;
        ended > 2 && ended == width && !is_ragged && 2 * self.number_count() > self.count
    }

    /// `15 15` is a row, but neither `Diagonals: 15 15` nor `Sums: 15 15 15` is.
    pub fn are_row(&self, frame: Frame) -> bool {
        match self.row.style {
            Style::Plain => self.count > 1 && self.are_numbers(),
            Style::Decorated | Style::Totalled => self.count > 2 && self.are_cells(),
            Style::Labelled => self.count > 2 && self.are_cells() && !self.are_sums(frame),
        }
    }

    /// Whether they repeat one number that is too large for a cell.
    fn are_sums(&self, frame: Frame) -> bool {
        let order = self.count as i64;
        let first = self.row.numbers[0];
        // In `[ ]`, a number beyond any sum marks cells that were never filled:
        // `row 1: [32767, 32767, 32767]`.
        let marks_blanks =
            frame == Frame::Bracket(Bracket::Square) && first > order.saturating_pow(3);
        first > order * order && !marks_blanks && self.row.numbers.iter().all(|&it| it == first)
    }
}
