//! Gathers tokens into rows. This file takes each token to the rule for it.
//!
//! A row that starts at a bracket ends at a bracket or a semicolon: see `bracket_rows`. Any other
//! ends with its line: see `line_rows`. Whatever stands before a row's numbers is its label.
//! A line that these rules do not explain gets another look: see `second_rows`.

mod array;
mod bracket_rows;
mod brackets;
mod buffer;
mod comment;
mod fields;
mod line_rows;
mod second_rows;

use brackets::Brackets;
use buffer::Buffer;
use comment::Comment;
use fields::Fields;

use super::row::{Frame, MAX_ORDER, out_of_range, too_wide};
use super::squares::Squares;
use super::tokens::{self, Lexeme, MAX_TOKEN, Token};
use crate::cell_size::CellSize;
use crate::request::Request;
use crate::text::Text;
use crate::trouble::{Cause, Result, certain};

/// In bytes.
const MAX_ROW: usize = 1 << 20;

pub struct Scanner<'a> {
    squares: Squares<'a>,
    skips_text: bool,
    flat_cell_size: Option<CellSize>,
    /// The most numbers in a row.
    max_numbers: usize,
    buffer: Buffer,
    seen: Seen,
    fields: Fields,
    brackets: Brackets,
    /// The comment that is being passed over.
    comment: Option<Comment>,
}

/// What the buffer's scanned text has held.
#[derive(Default)]
struct Seen {
    label: bool,
    /// A number, or a word that is no part of a table's rule such as `+--+--+`.
    content: bool,
    bracket: bool,
    numbers: usize,
    /// What held the row before it, if that is on the same line.
    row_before: Option<Frame>,
}

impl<'a> Scanner<'a> {
    pub fn new(request: &Request, squares: Squares<'a>) -> Self {
        Self {
            squares,
            skips_text: request.skips_text(),
            flat_cell_size: CellSize::under_flat(request),
            max_numbers: if request.flat { MAX_ROW } else { MAX_ORDER },
            buffer: Buffer::new(),
            seen: Seen::default(),
            fields: Fields::default(),
            brackets: Brackets::default(),
            comment: None,
        }
    }

    /// Takes the next piece of the text, which may end anywhere.
    pub fn scan(&mut self, text: &[u8]) -> Result {
        self.buffer.extend(text)?;
        while self.buffer.scanned_length() <= MAX_ROW {
            let Some(lexeme) = tokens::next(self.buffer.rest()) else {
                return self.squares.outlet().about_to_wait();
            };
            self.buffer.advance(lexeme.length);
            match self.comment {
                Some(comment) => self.take_in_comment(comment, lexeme)?,
                None => self.take(lexeme)?,
            }
        }
        Err(certain(self.buffer.line(), "a row or line is longer than 1 MiB"))
    }

    pub fn finish(&mut self) -> Result {
        if let Some(line) = self.brackets.line_of_square_bracket() {
            self.squares.object_to_array(certain(line, "a \"[\" is never closed"))?;
        }
        self.end_line()?;
        self.squares.finish()
    }

    /// Trouble has ended the file. A square that was complete before it still gets its verdict.
    pub fn abandon(&mut self) -> Result {
        self.squares.end_if_square()
    }

    #[inline(always)]
    fn take(&mut self, Lexeme { token, length }: Lexeme) -> Result {
        let in_bracket = !self.brackets.is_empty();
        match token {
            Token::Space => {}
            Token::Number(number) => self.number(number)?,
            Token::Rounded(number) => {
                self.fields.mark_rounded();
                self.number(number)?;
            }
            Token::OutOfRange => self.number_out_of_range(length)?,
            Token::Word => self.word(length)?,
            Token::Comment => self.comment_or_word(length)?,
            Token::Semicolon | Token::RowEnd if in_bracket => self.divide()?,
            Token::Semicolon | Token::Separator => self.fields.push_separator(),
            Token::Ornament => self.fields.mark_decorated(),
            Token::RowEnd => {
                self.fields.mark_decorated();
                self.end_bare_row()?;
            }
            Token::LineEnd => self.end_line()?,
            Token::Open(bracket) => self.open(bracket)?,
            Token::Close(bracket) => self.close(bracket)?,
            Token::Colour => self.object(Cause::Colour)?,
            Token::Control => self.object(Cause::Control)?,
            Token::TooLong => self.refuse_long_token()?,
        }
        Ok(())
    }

    #[inline(always)]
    fn number(&mut self, number: i64) -> Result {
        self.forget_stale_brackets();
        self.seen.content = true;
        let rest = Text { line: self.buffer.line(), bytes: self.buffer.rest() };
        let fields_before = self.fields.count();
        let length = self.fields.push_numbers(number, rest, self.max_numbers)?;
        self.seen.numbers += self.fields.count() - fields_before;
        self.buffer.advance(length);
        Ok(())
    }

    /// It keeps its place in the row, since a title may hold one: `Seed 99999999999999999999`.
    fn number_out_of_range(&mut self, length: usize) -> Result {
        self.fields.mark_fault(out_of_range(self.buffer.line(), self.buffer.last(length)));
        self.number(0)
    }

    /// Outside brackets a word ends the label so far. Inside them it is a bad cell.
    fn word(&mut self, length: usize) -> Result {
        self.forget_stale_brackets();
        let word = self.buffer.last(length);
        let is_rule = || word.iter().all(|byte| b"-+:_".contains(byte));
        self.seen.content = self.seen.content || !is_rule();
        if self.brackets.is_empty() {
            return self.end_label();
        }
        self.fields.push_word(word, self.buffer.line());
        Ok(())
    }

    fn object(&mut self, cause: Cause) -> Result {
        self.squares.outlet().object(cause.at(self.buffer.line()))
    }

    fn refuse_long_token(&mut self) -> Result {
        let line = self.buffer.line();
        // Text in a second encoding has no spaces, and that is the better cause.
        let bytes = &self.buffer.rest()[..MAX_TOKEN];
        self.squares.outlet().check_encoding(Text { line, bytes })?;
        Err(certain(line, "a number or word is longer than 4 KiB"))
    }

    /// All that came before is a label, so a row can only start here.
    fn end_label(&mut self) -> Result {
        self.seen.label = true;
        self.restart_row()
    }

    #[inline(always)]
    fn restart_row(&mut self) -> Result {
        if self.is_past_limit() {
            return Err(too_wide(self.buffer.line()));
        }
        self.fields.clear();
        self.buffer.end_label();
        Ok(())
    }

    /// Only a square in one bracket may hold more numbers than a row. Its text is not kept, so it
    /// cannot be skipped if it turns out to be none.
    fn is_past_limit(&self) -> bool {
        self.fields.number_count() > self.max_numbers
    }

    /// Hands the fields on as a row, and starts afresh.
    #[inline(always)]
    fn pass_row(&mut self, frame: Frame) -> Result {
        if frame != Frame::Line {
            self.brackets.mark_row_found();
        }
        let row = self.fields.finish_row(frame, self.buffer.line());
        self.squares.row(row, self.buffer.row_text())?;
        self.fields.clear();
        self.buffer.drop_scanned();
        self.seen = Seen { row_before: Some(frame), ..Seen::default() };
        Ok(())
    }
}
