//! Comments between the rows of an array: `{8, 1, 6}, // top`. Elsewhere `#` and `//` are words,
//! so that `# 8 1 6` is a row with a label.

use super::Scanner;
use crate::read::tokens::{Lexeme, Token};
use crate::trouble::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Comment {
    /// From `#`, `//` or `%` to the end of the line.
    Line,
    /// From `/*` to `*/`.
    Block,
}

impl Scanner<'_> {
    /// Takes a mark that may start a comment.
    pub(super) fn comment_or_word(&mut self, length: usize) -> Result {
        let comment =
            if self.buffer.last(length) == b"/*" { Comment::Block } else { Comment::Line };
        let is_after_row = self.brackets.innermost_has_rows() && self.fields.number_count() == 0;
        // `[ /* 0 */ [8, 1, 6], …`
        let is_before_rows =
            comment == Comment::Block && self.fields.is_empty() && self.brackets.has_square();
        if is_after_row || is_before_rows {
            self.comment = Some(comment);
            return Ok(());
        }
        self.word(length)
    }

    /// A comment's text stays in the buffer, where it becomes part of the next label.
    pub(super) fn take_in_comment(&mut self, comment: Comment, lexeme: Lexeme) -> Result {
        let is_end = match comment {
            Comment::Line => lexeme.token == Token::LineEnd,
            Comment::Block => self.buffer.last(lexeme.length) == b"*/",
        };
        if is_end {
            self.comment = None;
        }
        match lexeme.token {
            Token::LineEnd => self.end_line(),
            Token::TooLong => self.refuse_long_token(),
            _ => Ok(()),
        }
    }
}
