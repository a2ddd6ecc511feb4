//! Stage 2: finds the rows among the tokens, and tells `squares` where each array ends.
//!
//! A row that starts at a bracket ends at a bracket or a semicolon, and any other with its line.
//! Whatever stands before its numbers is its label. All other text is passed on as skipped.

use std::mem;

use super::brackets::Open;
use super::fields::Fields;
use super::row::{Frame, MAX_ORDER, Style, too_wide};
use super::squares::Squares;
use super::tokens::{self, Bracket, Token};
use crate::common::quote;
use crate::guard::holds_other_rows;
use crate::text::Text;
use crate::trouble::{Cause, Result, certain, reserve};

const MAX_ROW: usize = 1 << 20;
const MAX_DEPTH: usize = 8;
/// Further braces and parentheses are taken for ornaments.
const MAX_OPEN: usize = 32;

pub struct Rows<'a> {
    pub squares: Squares<'a>,
    /// The most numbers in a row.
    limit: usize,
    /// From `start` to `here` has been scanned, and not yet passed on. Its label ends at `cells`.
    text: Vec<u8>,
    start: Place,
    cells: Place,
    here: Place,
    seen: Seen,
    fields: Fields,
    open: Vec<Open>,
    comment_end: Option<&'static [u8]>,
}

#[derive(Clone, Copy)]
struct Place {
    index: usize,
    line: u64,
}

/// What the text since `start` has held.
#[derive(Default)]
struct Seen {
    label: bool,
    /// A number, or a word that is no part of a table's rule such as `+--+--+`.
    content: bool,
    bracket: bool,
    /// What held the row before it, if that is on the same line.
    after: Option<Frame>,
}

impl<'a> Rows<'a> {
    pub fn new(squares: Squares<'a>) -> Self {
        let limit = if squares.flat { MAX_ROW } else { MAX_ORDER };
        let [start, cells, here] = [Place { index: 0, line: 1 }; 3];
        let (text, seen, fields, open, comment_end) = Default::default();
        Self { squares, limit, text, start, cells, here, seen, fields, open, comment_end }
    }

    pub fn scan(&mut self, text: &[u8]) -> Result {
        let done = mem::take(&mut self.start.index);
        self.text.drain(..done);
        self.cells.index -= done;
        self.here.index -= done;
        reserve(&mut self.text, text.len(), self.here.line)?;
        self.text.extend_from_slice(text);
        while self.here.index - self.start.index <= MAX_ROW {
            let rest = &self.text[self.here.index..];
            let Some((token, length)) = tokens::next(rest) else { return Ok(()) };
            self.here.index += length;
            if let Some(end) = self.comment_end {
                self.comment_end = Some(end).filter(|end| rest[..length] != **end);
                let (Token::LineEnd | Token::TooLong) = token else { continue };
            }
            self.take(token, length)?;
        }
        Err(certain(self.here.line, "a row or line is longer than 1 MiB"))
    }

    pub fn finish(&mut self) -> Result {
        let open = self.open.iter().rfind(|open| open.bracket == Bracket::Square);
        self.squares.refuse_array(open.map(|it| certain(it.line, "a \"[\" is never closed")))?;
        self.end_line()?;
        self.squares.finish()
    }

    #[inline]
    fn take(&mut self, token: Token, length: usize) -> Result {
        let (row, Place { index, line }) = (&mut self.fields.row, self.here);
        let spelling = &self.text[index - length..index];
        match token {
            Token::Space => {}
            Token::Number(number) | Token::Rounded(number) => {
                row.is_rounded |= matches!(token, Token::Rounded(_));
                self.number(number)?;
            }
            Token::OutOfRange => {
                let (number, min, max) = (quote(spelling), i64::MIN, i64::MAX);
                let cause = format!("{number} is outside the range of a cell, {min}..{max}");
                row.fault.get_or_insert(certain(line, cause));
                self.number(0)?;
            }
            Token::Word | Token::Comment => self.word(token, length)?,
            Token::Semicolon | Token::RowEnd if !self.open.is_empty() => self.divide()?,
            Token::Semicolon | Token::Separator => row.trail += 1,
            Token::Ornament => row.style = Style::Decorated,
            Token::RowEnd => {
                row.style = Style::Decorated;
                self.end_bare_row()?;
            }
            Token::LineEnd => self.end_line()?,
            Token::Open(bracket) => self.open(bracket)?,
            Token::Close(bracket) => self.close(bracket)?,
            Token::Colour => self.squares.refuse(Cause::Colour.at(line))?,
            Token::TooLong => {
                // Text in a second encoding has no spaces, and that is the better cause.
                let bytes = &self.text[index..][..tokens::MAX_TOKEN];
                self.squares.show(|guard| guard.watch.see(Text { line, bytes }))?;
                return Err(certain(line, "a number or word is longer than 4 KiB"));
            }
        }
        Ok(())
    }

    #[inline]
    fn number(&mut self, number: i64) -> Result {
        self.forget_stale_brackets();
        self.seen.content = true;
        let rest = &self.text[self.here.index..];
        self.here.index += self.fields.push_numbers(number, rest, self.here.line, self.limit)?;
        Ok(())
    }

    fn word(&mut self, token: Token, length: usize) -> Result {
        if token == Token::Comment && self.fields.row.numbers.is_empty() {
            // In `[ ]`, a `/*` may also come before the first row.
            let is_block = self.text[self.here.index - 1] == b'*';
            let is_first = is_block && self.fields.count == 0 && self.in_brackets();
            if is_first || self.open.last().is_some_and(|it| it.rows > 0) {
                self.comment_end = Some(if is_block { b"*/" } else { b"\n" });
                return Ok(());
            }
        }
        self.forget_stale_brackets();
        let word = &self.text[self.here.index - length..self.here.index];
        self.seen.content |= !word.iter().all(|byte| b"-+:_".contains(byte));
        if self.open.is_empty() {
            return self.end_label();
        }
        self.fields.push_word(word, self.here.line);
        Ok(())
    }

    /// Before a field. A brace that ends its line, as `main() {` does, starts no row.
    #[inline(always)]
    fn forget_stale_brackets(&mut self) {
        let is_stale = |it: &Open| it.line < self.here.line && !(it.is_divided && it.rows > 0);
        if self.open.last().is_some_and(is_stale) && self.fields.count == 0 && !self.in_brackets() {
            self.open.clear();
        }
    }

    /// Whether a square bracket is open, in which line ends are only spaces.
    fn in_brackets(&self) -> bool {
        self.open.iter().any(|open| open.bracket == Bracket::Square)
    }

    fn is_between_rows(&self) -> bool {
        self.fields.count == 0 && self.open.last().is_some_and(|open| open.rows > 0)
    }

    /// All that came before is a label, so a row can only start here.
    fn end_label(&mut self) -> Result {
        self.seen.label = true;
        self.restart_row()
    }

    fn restart_row(&mut self) -> Result {
        // Only a square in one bracket may pass the limit, and its text has not been kept.
        if self.fields.row.numbers.len() > self.limit {
            return Err(too_wide(self.here.line));
        }
        self.fields.clear();
        self.cells = self.here;
        Ok(())
    }

    fn open(&mut self, bracket: Bracket) -> Result {
        let line = self.here.line;
        if bracket == Bracket::Square {
            self.forget_stale_brackets();
            if self.open.iter().filter(|open| open.bracket == bracket).count() == MAX_DEPTH {
                return Err(certain(line, format!("brackets are more than {MAX_DEPTH} deep")));
            }
        } else if self.open.len() >= MAX_OPEN {
            self.fields.row.style = Style::Decorated;
            return Ok(());
        }
        let fields = &mut self.fields;
        let inner = Open::new(bracket, line, fields.row.trail == 0 && !fields.are_numbers());
        if fields.count > 0 {
            self.seen.label = true;
            if let Some(array) = self.open.last_mut().filter(|outer| outer.is_array_of(&inner)) {
                self.squares.refuse_array(array.admit_stray(fields, line))?;
            }
        }
        self.open.push(inner);
        self.seen.bracket = true;
        self.restart_row()
    }

    fn divide(&mut self) -> Result {
        let Some(open) = self.open.last_mut().filter(|_| self.fields.count > 0) else {
            return Ok(());
        };
        open.is_divided = true;
        let bracket = open.bracket;
        if self.end_array_row(bracket)? { Ok(()) } else { self.end_label() }
    }

    fn close(&mut self, bracket: Bracket) -> Result {
        self.seen.bracket = true;
        if bracket == Bracket::Square && self.in_brackets() {
            while self.open.pop_if(|open| open.bracket != bracket).is_some() {}
        }
        if self.open.last().is_some_and(|open| open.bracket == bracket && open.is_divided) {
            self.divide()?;
        }
        let Some(closed) = self.open.pop_if(|open| open.bracket == bracket) else {
            self.fields.row.style = Style::Decorated;
            return Ok(());
        };
        let is_row = match self.open.last() {
            _ if closed.holds_rows => return self.end_array(closed),
            Some(outer) if outer.is_array_of(&closed) => self.end_array_row(bracket)?,
            _ => self.end_bracketed_row(bracket)?,
        };
        if !is_row {
            // The whole bracket is one word: `[1,]`, `{pmatrix}`.
            self.end_label()?;
            if !self.open.is_empty() {
                (self.fields.count, self.fields.is_nested) = (1, true);
            }
        }
        Ok(())
    }

    fn end_array(&mut self, mut array: Open) -> Result {
        if self.fields.count > 0 {
            self.squares.refuse_array(array.admit_stray(&mut self.fields, self.here.line))?;
        }
        self.restart_row()?;
        match array.flaw {
            _ if array.rows == 0 => Ok(()),
            Some(_) => self.squares.skip_table(),
            None => self.squares.end_table(),
        }
    }

    /// Ends a row of the innermost open bracket, and says whether it was one.
    fn end_array_row(&mut self, bracket: Bracket) -> Result<bool> {
        let Some(array) = self.open.last_mut() else { return Ok(false) };
        if bracket != Bracket::Square {
            self.fields.row.style = Style::Decorated;
        }
        if !array.admit(&mut self.fields, bracket, self.here.line) {
            self.squares.refuse_array(array.refusal())?;
            if array.is_refused {
                // Its text is not needed, and a large array's would pass the limit on a row.
                self.start = self.here;
            }
            return Ok(false);
        }
        array.rows += 1;
        if array.rows == 1 {
            self.squares.skip(text(&self.text, self.start, self.cells))?;
            self.start = self.cells;
        }
        self.pass_row(Frame::Array(bracket)).map(|()| true)
    }

    /// Ends the fields of a bracket that is in no array, and says whether they were a row.
    fn end_bracketed_row(&mut self, bracket: Bracket) -> Result<bool> {
        self.fields.end_line();
        let Fields { count, lines, width, is_ragged, .. } = self.fields;
        let (fields, mut frame) = (&mut self.fields, Frame::Bracket(bracket));
        if lines > 2 && lines == width && !is_ragged && 2 * fields.row.numbers.len() > count {
            if !fields.are_numbers() {
                return self.squares.refuse(fields.take_flaw(self.here.line)).map(|()| false);
            }
            (fields.row.style, frame) = (Style::Plain, Frame::Block);
        } else if bracket == Bracket::Square && lines > 1 && width > 1 {
            fields.row.style = Style::Plain;
        } else if self.seen.label {
            fields.row.style = Style::Labelled;
        } else if bracket != Bracket::Square {
            fields.row.style = Style::Decorated;
        }
        // `row 1: [1, 2]` is a row, but neither `"shape": [3, 3]` nor `rgb(255, 0, 9)` is.
        let label = text(&self.text, self.start, self.cells).bytes;
        let is_numbered = || label.iter().rev().any(u8::is_ascii_digit);
        let is_pair = bracket == Bracket::Square && fields.are_cells() && count == 2;
        let is_row = fields.are_row(frame) || (is_pair && is_numbered());
        let is_call = self.open.is_empty() && matches!(label, [.., b'A'..=b'z', b'(']);
        if is_row && !is_call { self.pass_row(frame).map(|()| true) } else { Ok(false) }
    }

    /// Whether the `[` that this line leaves open is prose or code, as in `n in [3, 15)`.
    fn leaves_stray_bracket(&self) -> bool {
        let is_new = |it: &Open| it.line == self.here.line && !it.holds_rows && !it.is_refused;
        let is_last = self.open.last().is_some_and(|open| open.bracket == Bracket::Square);
        let is_list = self.fields.are_numbers() && self.fields.row.style == Style::Plain;
        self.open.iter().all(is_new) && !(is_list && (is_last || self.fields.count > 0))
    }

    fn end_line(&mut self) -> Result {
        if self.squares.skips && self.in_brackets() && self.leaves_stray_bracket() {
            self.open.clear();
            self.end_label()?;
        }
        let (Fields { row, count, .. }, line) = (&self.fields, self.here.line);
        self.here.line += 1;
        // A list in braces may go on: `{{4,` over `9, 2}`.
        let is_list = self.fields.are_numbers() && row.last_line == line && count + row.trail > 1;
        if !self.open.is_empty() && (is_list || self.in_brackets()) {
            if row.numbers.len() > self.limit {
                (self.start, self.cells) = (self.here, self.here);
            }
            self.fields.end_line();
            return Ok(());
        }
        if !self.open.is_empty() && !row.numbers.is_empty() {
            self.open.clear();
            self.end_label()?;
        }
        self.end_bare_row()?;
        self.seen = Seen::default();
        self.squares.end_line(line)
    }

    fn end_bare_row(&mut self) -> Result {
        if self.seen.label {
            self.fields.row.style = Style::Labelled;
        }
        if self.fields.are_row(Frame::Line) && matches!(self.seen.after, None | Some(Frame::Line)) {
            let label = || text(&self.text, self.start, self.cells).bytes;
            if !(self.seen.label && holds_other_rows(label(), self.fields.count)) {
                return self.pass_row(Frame::Line);
            }
        }
        let text = text(&self.text, self.start, self.here);
        if self.seen.after.is_some() || (self.is_between_rows() && !self.seen.content) {
            self.squares.show(|guard| guard.see_aside(text))?;
        } else if self.seen.content {
            self.squares.skip(text)?;
        } else if self.seen.bracket {
            self.squares.end_if_square()?;
        }
        (self.start, self.seen) = (self.here, Seen::default());
        self.restart_row()
    }

    fn pass_row(&mut self, frame: Frame) -> Result {
        let row = &mut self.fields.row;
        row.frame = frame;
        if frame != Frame::Line {
            (row.last_line, row.lead, row.trail) = (self.here.line, 0, 0);
            self.open.iter_mut().for_each(|open| open.holds_rows = true);
        }
        let label = text(&self.text, self.start, self.cells);
        self.squares.row(row, &self.text[self.start.index..self.here.index], label)?;
        self.fields.clear();
        (self.start, self.cells) = (self.here, self.here);
        self.seen = Seen { after: Some(frame), ..Seen::default() };
        Ok(())
    }
}

fn text(text: &[u8], from: Place, to: Place) -> Text<'_> {
    Text { line: from.line, bytes: &text[from.index..to.index] }
}
