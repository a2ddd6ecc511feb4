//! Stage 2: finds the rows among the tokens. No later stage knows about brackets.
//!
//! A row that starts at a bracket ends at a bracket or a semicolon, and any other with its line.
//! Whatever stands before its numbers is its label. All other text is passed on as skipped.

use std::{io, mem};

use super::brackets::Open;
use super::fields::{MAX_ORDER, Row, Style, too_long};
use super::squares::Squares;
use super::tokens::{self, Bracket, Token};
use crate::guard::Text;
use crate::trouble::{Result, Trouble, reserve};

const MAX_ROW: usize = 1 << 20;
const MAX_DEPTH: usize = 8;
/// Further braces and parentheses are taken for ornaments.
const MAX_OPEN: usize = 32;

pub struct Rows<'a> {
    squares: Squares<'a>,
    /// The most numbers in a row.
    limit: usize,
    /// From `start` to `here` has been scanned, and not yet passed on. Its label ends at `cells`.
    text: Vec<u8>,
    start: Place,
    cells: Place,
    here: Place,
    seen: Seen,
    row: Row,
    open: Vec<Open>,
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
    /// A number, or a word that is no part of a table's rule.
    content: bool,
    bracket: bool,
    comment: bool,
    /// It follows a row on the same line, and whether that was in brackets.
    after_row: bool,
    after_bracketed_row: bool,
}

impl<'a> Rows<'a> {
    pub fn new(squares: Squares<'a>) -> Self {
        let start = Place { index: 0, line: 1 };
        Self {
            limit: if squares.flat { MAX_ROW } else { MAX_ORDER },
            squares,
            text: Vec::new(),
            start,
            cells: start,
            here: start,
            seen: Seen::default(),
            row: Row::default(),
            open: Vec::new(),
        }
    }

    /// Takes the result of one read, and says whether more may follow.
    pub fn read(&mut self, text: io::Result<Option<&[u8]>>) -> Result<bool> {
        let result = match text {
            Ok(Some(text)) => self.scan(text).map(|()| true),
            Ok(None) => self.finish().map(|()| false),
            Err(error) => Err(Trouble::unreadable(error)),
        };
        // A square that was complete before the trouble still gets its verdict.
        result.or_else(|trouble| self.squares.end_if_square().and(Err(trouble)))
    }

    fn scan(&mut self, text: &[u8]) -> Result {
        let done = mem::take(&mut self.start.index);
        self.text.drain(..done);
        self.cells.index -= done;
        self.here.index -= done;
        reserve(&mut self.text, text.len(), self.here.line)?;
        self.text.extend_from_slice(text);
        loop {
            if self.here.index - self.start.index > MAX_ROW {
                return Err(Trouble::at(self.here.line, "a row or line is longer than 1 MiB"));
            }
            let Some((token, length)) = tokens::next(&self.text[self.here.index..]) else {
                return Ok(());
            };
            self.here.index += length;
            if !self.seen.comment || token == Token::LineEnd {
                self.take(token, length)?;
            }
        }
    }

    fn finish(&mut self) -> Result {
        if let Some(open) = self.open.iter().rfind(|open| open.bracket == Bracket::Square) {
            return Err(Trouble::at(open.line, "a \"[\" is never closed"));
        }
        self.end_line()?;
        self.squares.finish()
    }

    #[inline]
    fn take(&mut self, token: Token, length: usize) -> Result {
        let spelling = self.here.index - length..self.here.index;
        match token {
            Token::Space => {}
            Token::Number(number) => self.number(number)?,
            Token::Rounded(number) => {
                self.row.is_rounded = true;
                self.number(number)?;
            }
            Token::OutOfRange => {
                self.row.refuse_number(&self.text[spelling], self.here.line);
                self.number(0)?;
            }
            Token::Comment if self.is_between_rows() => self.seen.comment = true,
            Token::Word | Token::Comment => {
                self.forget_stale_brackets();
                let word = &self.text[spelling];
                self.seen.content |= !word.iter().all(|byte| b"-+:_".contains(byte));
                match self.open.is_empty() {
                    true => self.end_label()?,
                    false => self.row.push_word(word, self.here.line),
                }
            }
            Token::Semicolon | Token::RowEnd if !self.open.is_empty() => self.divide()?,
            Token::Semicolon | Token::Separator => self.row.trail += 1,
            Token::Ornament => self.row.style = Style::Decorated,
            Token::RowEnd => {
                self.row.style = Style::Decorated;
                self.end_bare_row()?;
            }
            Token::LineEnd => self.end_line()?,
            Token::Open(bracket) => self.open(bracket)?,
            Token::Close(bracket) => self.close(bracket)?,
            Token::Refusal(cause) => return Err(Trouble::at(self.here.line, cause)),
        }
        Ok(())
    }

    #[inline]
    fn number(&mut self, number: i64) -> Result {
        self.forget_stale_brackets();
        self.seen.content = true;
        self.row.push_number(number, self.here.line, self.limit)?;
        self.here.index += self.row.push_plain(&self.text[self.here.index..], self.limit);
        Ok(())
    }

    /// Before a field. A brace that ended its line may start an array, but not a row.
    #[inline]
    fn forget_stale_brackets(&mut self) {
        let is_stale =
            |open: &Open| open.line < self.here.line && !(open.is_divided && open.rows > 0);
        if self.row.fields == 0 && self.open.last().is_some_and(is_stale) && !self.is_held() {
            self.open.clear();
        }
    }

    /// Whether a square bracket is open, in which line ends are only spaces.
    fn is_held(&self) -> bool {
        self.open.iter().any(|open| open.bracket == Bracket::Square)
    }

    fn is_between_rows(&self) -> bool {
        self.row.fields == 0 && self.open.last().is_some_and(|open| open.rows > 0)
    }

    /// All that came before is a label, so a row can only start here.
    fn end_label(&mut self) -> Result {
        self.seen.label = true;
        self.restart_row()
    }

    fn restart_row(&mut self) -> Result {
        // Only a square in one bracket may pass the limit, and its text has not been kept.
        if self.row.numbers.len() > self.limit {
            return Err(too_long(self.here.line));
        }
        self.row.clear();
        self.cells = self.here;
        Ok(())
    }

    fn open(&mut self, bracket: Bracket) -> Result {
        let line = self.here.line;
        if bracket == Bracket::Square {
            self.forget_stale_brackets();
            if self.open.iter().filter(|open| open.bracket == bracket).count() == MAX_DEPTH {
                return Err(Trouble::at(line, format!("brackets are more than {MAX_DEPTH} deep")));
            }
        } else if self.open.len() >= MAX_OPEN {
            self.row.style = Style::Decorated;
            return Ok(());
        }
        let inner = Open::new(bracket, line, self.row.trail == 0 && !self.row.has_only_numbers());
        if self.row.fields > 0 {
            self.seen.label = true;
            if let Some(array) = self.open.last_mut().filter(|outer| outer.is_array_of(&inner)) {
                array.admit_stray(&self.row, line)?;
            }
        }
        self.open.push(inner);
        self.seen.bracket = true;
        self.restart_row()
    }

    fn divide(&mut self) -> Result {
        let Some(open) = self.open.last_mut().filter(|_| self.row.fields > 0) else {
            return Ok(());
        };
        open.is_divided = true;
        let bracket = open.bracket;
        if !self.end_array_row(bracket)? {
            self.end_label()?;
        }
        Ok(())
    }

    fn close(&mut self, bracket: Bracket) -> Result {
        self.seen.bracket = true;
        if bracket == Bracket::Square && self.is_held() {
            while self.open.pop_if(|open| open.bracket != bracket).is_some() {}
        }
        if self.open.last().is_some_and(|open| open.bracket == bracket && open.is_divided) {
            self.divide()?;
        }
        let Some(mut closed) = self.open.pop_if(|open| open.bracket == bracket) else {
            self.row.style = Style::Decorated;
            return Ok(());
        };
        if closed.holds_rows {
            return self.end_array(&mut closed);
        }
        let is_row = match self.open.last() {
            Some(outer) if outer.is_array_of(&closed) => self.end_array_row(bracket)?,
            _ => self.end_bracketed_row(bracket)?,
        };
        if !is_row {
            // The whole bracket is one word: `[1,]`, `{pmatrix}`.
            self.end_label()?;
            if !self.open.is_empty() {
                (self.row.fields, self.row.is_nested) = (1, true);
            }
        }
        Ok(())
    }

    fn end_array(&mut self, array: &mut Open) -> Result {
        if self.row.fields > 0 {
            array.admit_stray(&self.row, self.here.line)?;
        }
        self.restart_row()?;
        if array.rows > 0 {
            if array.is_flawed() {
                self.squares.skip_table()?;
            }
            self.squares.end_table()?;
        }
        Ok(())
    }

    /// Ends a row of the innermost open bracket, and says whether it was one.
    fn end_array_row(&mut self, bracket: Bracket) -> Result<bool> {
        let Some(array) = self.open.last_mut() else { return Ok(false) };
        if bracket != Bracket::Square {
            self.row.style = Style::Decorated;
        }
        if !array.admit(&self.row, bracket, self.here.line)? {
            return Ok(false);
        }
        array.rows += 1;
        if array.rows == 1 {
            self.squares.skip(text(&self.text, self.start, self.cells))?;
            self.start = self.cells;
        }
        self.row.in_array = true;
        self.pass_row(Some(bracket)).map(|()| true)
    }

    /// Ends the fields of a bracket that is in no array, and says whether they were a row.
    fn end_bracketed_row(&mut self, bracket: Bracket) -> Result<bool> {
        let row = &mut self.row;
        row.end_line();
        let is_square = bracket == Bracket::Square;
        if row.is_square_block() && 2 * row.numbers.len() > row.fields {
            if !row.has_only_numbers() {
                return Err(row.flaw(self.here.line));
            }
            (row.style, row.is_whole) = (Style::Plain, true);
        } else if is_square && row.is_block() {
            row.style = Style::Plain;
        } else if self.seen.label {
            row.style = Style::Labelled;
        } else if !is_square {
            row.style = Style::Decorated;
        }
        // `row 1: [1, 2]` is a row, but neither `"shape": [3, 3]` nor `rgb(255, 0, 9)` is.
        let label = text(&self.text, self.start, self.cells).bytes;
        let is_numbered_pair =
            is_square && row.is_pair() && label.iter().rev().any(u8::is_ascii_digit);
        let is_call = self.open.is_empty() && matches!(label, [.., b'A'..=b'z', b'(']);
        if is_call || !(row.is_row() || is_numbered_pair) {
            return Ok(false);
        }
        self.pass_row(Some(bracket)).map(|()| true)
    }

    fn end_line(&mut self) -> Result {
        let (row, line) = (&self.row, self.here.line);
        self.seen.comment = false;
        self.here.line += 1;
        let is_list = row.has_only_numbers() && row.last_line == line && row.fields + row.trail > 1;
        if !self.open.is_empty() && (is_list || self.is_held()) {
            self.row.end_line();
            if self.row.numbers.len() > self.limit {
                (self.start, self.cells) = (self.here, self.here);
            }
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
            self.row.style = Style::Labelled;
        }
        if self.row.is_row() && !self.seen.after_bracketed_row {
            return self.pass_row(None);
        }
        let text = text(&self.text, self.start, self.here);
        if self.seen.after_row || (self.is_between_rows() && !self.seen.content) {
            self.squares.aside(text)?;
        } else if self.seen.content {
            self.squares.skip(text)?;
        } else if self.seen.bracket {
            self.squares.end_if_square()?;
        }
        self.restart_row()?;
        (self.start, self.seen) = (self.here, Seen::default());
        Ok(())
    }

    fn pass_row(&mut self, bracket: Option<Bracket>) -> Result {
        let row = &mut self.row;
        row.bracket = bracket;
        let is_bracketed = bracket.is_some();
        if is_bracketed {
            (row.last_line, row.lead, row.trail) = (self.here.line, 0, 0);
            self.open.iter_mut().for_each(|open| open.holds_rows = true);
        }
        let (label, cells) =
            (text(&self.text, self.start, self.cells), text(&self.text, self.cells, self.here));
        (self.start, self.cells) = (self.here, self.here);
        self.seen = Seen { after_row: true, after_bracketed_row: is_bracketed, ..Seen::default() };
        self.squares.row(row, label, cells)?;
        row.clear();
        Ok(())
    }
}

fn text(text: &[u8], from: Place, to: Place) -> Text<'_> {
    Text { line: from.line, bytes: &text[from.index..to.index] }
}
