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

use super::row::{Frame, MAX_ORDER, too_wide};
use super::squares::Squares;
use super::tokens::{self, Lexeme, MAX_TOKEN, Token};
use crate::request::Request;
use crate::text::Text;
use crate::trouble::{Cause, Result, certain};

/// In bytes.
const MAX_ROW: usize = 1 << 20;

pub struct Scanner<'a> {
    squares: Squares<'a>,
    is_flat: bool,
    /// The most numbers in a row.
    max_numbers: usize,
    buffer: Buffer,
    seen: Seen,
    fields: Fields,
    brackets: Brackets,
    /// The comment that is being passed over.
    comment: Option<Comment>,
    /// Whether the file has held one so far.
    has_number: bool,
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
            is_flat: request.flat,
            max_numbers: if request.flat { MAX_ROW } else { MAX_ORDER },
            buffer: Buffer::new(),
            seen: Seen::default(),
            fields: Fields::default(),
            brackets: Brackets::default(),
            comment: None,
            has_number: false,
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

    /// Ends the file with `result`. A square that was complete before any trouble gets its verdict.
    pub fn close_file(&mut self, result: Result) -> Result {
        if result.is_err() {
            self.squares.end_if_square()?;
        }
        self.squares.outlet().close(result)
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
            Token::Move => self.move_cursor()?,
            Token::Open(bracket) => self.open(bracket)?,
            Token::Close(bracket) => self.close(bracket)?,
            Token::TooLong => self.refuse_long_token()?,
        }
        Ok(())
    }

    #[inline(always)]
    fn number(&mut self, number: i64) -> Result {
        self.forget_stale_brackets();
        self.seen.content = true;
        self.has_number = true;
        let rest = Text { line: self.buffer.line(), bytes: self.buffer.rest() };
        let fields_before = self.fields.count();
        let length = self.fields.push_numbers(number, rest, self.max_numbers)?;
        self.seen.numbers += self.fields.count() - fields_before;
        self.buffer.advance(length);
        Ok(())
    }

    /// It keeps its place in the row, since a title may hold one: `Seed 99999999999999999999`.
    fn number_out_of_range(&mut self, length: usize) -> Result {
        let cause = Cause::OutOfRange(self.buffer.last(length).into());
        self.fields.mark_fault(cause.at(self.buffer.line()));
        self.number(0)
    }

    /// Outside brackets a word ends the label so far. Inside them it is a bad cell.
    fn word(&mut self, length: usize) -> Result {
        self.forget_stale_brackets();
        let word = self.buffer.last(length);
        if word.contains(&0) {
            self.squares.outlet().note_nul(self.buffer.line());
        }
        let is_rule = || word.iter().all(|byte| b"-+:_".contains(byte));
        self.seen.content = self.seen.content || !is_rule();
        if self.brackets.is_empty() {
            return self.end_label();
        }
        self.fields.push_word(word, self.buffer.line());
        Ok(())
    }

    fn refuse_long_token(&mut self) -> Result {
        if self.buffer.rest()[..MAX_TOKEN].contains(&0) {
            self.squares.outlet().note_nul(self.buffer.line());
        }
        Err(certain(self.buffer.line(), "a number or word is longer than 4 KiB"))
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
