//! Finds where each square starts and ends, among titles and other squares.

use std::io::BufRead;
use std::iter::Peekable;

use crate::block::{Block, Square};
use crate::scan::Scanner;
use crate::span::{Role, Span};
use crate::trouble::Trouble;

pub struct Squares<R: BufRead> {
    spans: Peekable<Scanner<R>>,
}

impl<R: BufRead> Squares<R> {
    pub fn new(source: R) -> Self {
        Self { spans: Scanner::new(source).peekable() }
    }

    /// The next square, or `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<Square>, Trouble> {
        let Some(mut block) = self.first_row()? else { return Ok(None) };
        while !block.has_ended() {
            match self.spans.next().transpose()? {
                Some(span) => block.push(span)?,
                None => return Err(block.too_few_rows()),
            }
        }
        if block.holders == 0 {
            self.look_under(&block)?;
        }
        Ok(Some(block.square))
    }

    /// Skips titles and counts, and starts a block at the first row.
    fn first_row(&mut self) -> Result<Option<Block>, Trouble> {
        let mut title = None;
        // Titles in succession that resemble rows of one width: the first, and how many.
        let mut streak: Option<(Span, usize)> = None;
        while let Some(span) = self.spans.next().transpose()? {
            span.check_brackets()?;
            if let (Role::Row { holders }, true) = (span.role, span.is_row()) {
                return Block::start(span, holders, title).map(Some);
            }
            if span.is_blank() || span.first_word.is_none() {
                continue;
            }
            title = span.first_word.clone().filter(|_| matches!(span.role, Role::Row { .. }));
            streak = match streak {
                _ if !span.resembles_row() => None,
                Some((first, count)) if first.tokens == span.tokens => Some((first, count + 1)),
                _ => Some((span, 1)),
            };
            // A square with a bad cell in every row must not be passed over as titles.
            if let Some((first @ Span { first_word: Some(word), .. }, count)) = &streak
                && *count == first.tokens.min(3)
            {
                return Err(word
                    .is_no_cell()
                    .and(", and the lines here look like rows, not titles"));
            }
        }
        Ok(None)
    }

    /// Refuses a further row directly under the last, where no bracket says that the square ends.
    fn look_under(&mut self, block: &Block) -> Result<(), Trouble> {
        let reach = block.last_line + block.spacing;
        // Trouble further on is left for the next call, so that this square gets its verdict.
        while let Some(Ok(span)) = self.spans.peek() {
            if span.is_blank() || (matches!(span.role, Role::Around { depth: 0 }) && !span.is_row())
            {
                let ends_line = span.depth_after == 0;
                if span.last_line + u64::from(ends_line) > reach {
                    break;
                }
                self.spans.next();
                continue;
            }
            let under = span.role == Role::Row { holders: 0 } && span.line <= reach;
            let as_wide = span.resembles_row() && span.tokens == block.square.order;
            if under && (as_wide || (span.is_row() && block.spacing <= 1)) {
                return Err(block.too_many_rows(span.line));
            }
            break;
        }
        Ok(())
    }
}
