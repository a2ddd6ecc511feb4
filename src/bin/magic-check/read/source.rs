//! Hands out the input one line at a time, as plain text with no terminal codes in it.

use std::io::BufRead;

use super::codes::{Codes, MOVE};
use crate::common::decode::Decoder;
use crate::trouble::{Result, reserve, unreadable};

/// A line, or the first bytes of a very long one. It does not depend on how the input was cut into
/// reads.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    pub ending: Ending,
}

/// What comes after some text.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    LineEnd,
    /// The cursor moves to another row, or the screen is cleared.
    Move,
    /// The file stops, with no line end.
    FileEnd,
    /// The same line goes on.
    More,
}

pub struct Source<R> {
    decoder: Decoder<R>,
    codes: Codes,
    buffer: Vec<u8>,
    /// Where the unread text starts.
    start: usize,
    /// No line ends between `start` and this index.
    searched: usize,
    /// The most bytes that are handed out at once.
    window: usize,
}

impl<R: BufRead> Source<R> {
    pub fn new(input: R, window: usize) -> Self {
        let decoder = Decoder::new(input);
        Self { decoder, codes: Codes::default(), buffer: Vec::new(), start: 0, searched: 0, window }
    }

    /// Waits for more input. It returns `false` if there is none.
    pub fn fill(&mut self) -> Result<bool> {
        let Some(text) = self.decoder.read().map_err(unreadable)? else { return Ok(false) };
        let text = self.codes.strip(text);
        // Moving the unread text is worth it only if that frees more than it moves.
        if self.start > self.buffer.len() / 2 {
            self.buffer.drain(..self.start);
            self.searched -= self.start;
            self.start = 0;
        }
        reserve(&mut self.buffer, text.len(), None)?;
        self.buffer.extend_from_slice(text);
        Ok(true)
    }

    /// The next text, or `None` if more input is needed first.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<Text<'_>> {
        self.searched += length_of_line(&self.buffer[self.searched..]);
        let bytes = &self.buffer[self.start..self.searched];
        if bytes.len() > self.window {
            return Some(Text { bytes: &bytes[..self.window], ending: Ending::More });
        }
        // The decoder adds a line end of its own at the end of the input.
        let is_added = self.decoder.has_ended() && self.searched + 1 == self.buffer.len();
        let ending = match *self.buffer.get(self.searched)? {
            MOVE => Ending::Move,
            _ if is_added => Ending::FileEnd,
            _ => Ending::LineEnd,
        };
        Some(Text { bytes, ending })
    }

    /// Drops so many bytes of the text. Its ending counts as one more.
    pub fn consume(&mut self, length: usize) {
        self.start += length;
        self.searched = self.searched.max(self.start);
    }
}

/// How many bytes come before the first line end or move.
#[inline(always)]
fn length_of_line(text: &[u8]) -> usize {
    let is_end = |byte: &u8| matches!(*byte, b'\n' | MOVE);
    // The compiler vectorises a `fold` over a whole block, but not a search that may stop early.
    let has_no_end = |block: &&[u8; 16]| !block.iter().fold(false, |found, it| found | is_end(it));
    let passed = 16 * text.as_chunks().0.iter().take_while(has_no_end).count();
    text[passed..].iter().position(is_end).map_or(text.len(), |index| passed + index)
}
