//! Cuts plain text into spans, within the limits on size and depth.

use std::io::BufRead;
use std::mem;

use crate::common::decode::Decoder;
use crate::common::quote;
use crate::number::leading_digits;
use crate::span::{Role, Span};
use crate::trouble::Trouble;

const MAX_ROW: usize = 1 << 20;
const MAX_TOKEN: usize = 4 << 10;
const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    LineEnd,
    Open,
    Close,
    Semicolon,
}

pub struct Scanner<R> {
    decoder: Decoder<R>,
    /// The latest read, after any token that the one before left unfinished.
    text: Vec<u8>,
    at: usize,
    line: u64,
    /// The line of each open bracket.
    open: Vec<u64>,
    last_mark: Mark,
    /// Bytes since the last row or line. Marks alone do not reset it, so `[][][]…` has an end.
    length: usize,
}

impl<R: BufRead> Iterator for Scanner<R> {
    type Item = Result<Span, Trouble>;

    fn next(&mut self) -> Option<Self::Item> {
        self.span().transpose()
    }
}

impl<R: BufRead> Scanner<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            text: Vec::new(),
            at: 0,
            line: 1,
            open: Vec::new(),
            last_mark: Mark::LineEnd,
            length: 0,
        }
    }

    fn span(&mut self) -> Result<Option<Span>, Trouble> {
        let mut span = Span::default();
        loop {
            if let Some(mark) = self.fill(&mut span)? {
                return self.finish(span, mark).map(Some);
            }
            self.text.drain(..mem::take(&mut self.at));
            match (self.decoder.read()?, self.open.last()) {
                (Some(text), _) => self.text.extend_from_slice(text),
                (None, Some(&line)) => return Err(Trouble::at(line, "a \"[\" is never closed")),
                (None, None) => return Ok(None),
            }
        }
    }

    /// Adds tokens to `span` up to its closing mark, or until more text is needed.
    fn fill(&mut self, span: &mut Span) -> Result<Option<Mark>, Trouble> {
        let in_brackets = !self.open.is_empty();
        loop {
            if self.length > MAX_ROW {
                return Err(Trouble::at(self.line, "a row or line is longer than 1 MiB"));
            }
            let rest = &self.text[self.at..];
            let mut used = 1;
            let mut mark = None;
            match rest.first() {
                None => return Ok(None),
                Some(b'\n') if in_brackets => self.line += 1,
                Some(b'\n') => mark = Some(Mark::LineEnd),
                Some(b'[') => mark = Some(Mark::Open),
                Some(b']') if in_brackets => mark = Some(Mark::Close),
                Some(b']') => span.push_token(b"]", self.line)?,
                Some(b';') if in_brackets => mark = Some(Mark::Semicolon),
                Some(b',' | b';' | b'|') => span.push_separator(),
                Some(b' ' | b'"' | b'\'') => {}
                Some(_) => match token(rest, span, self.line)? {
                    Some(length) => used = length,
                    None => return Ok(None),
                },
            }
            self.at += used;
            self.length += used;
            if mark.is_some() {
                return Ok(mark);
            }
        }
    }

    fn finish(&mut self, mut span: Span, mark: Mark) -> Result<Span, Trouble> {
        let depth = self.open.len();
        span.last_line = self.line;
        span.role = match (mem::replace(&mut self.last_mark, mark), mark) {
            (Mark::LineEnd, Mark::LineEnd) => Role::Row { holders: 0 },
            (Mark::Open, Mark::Close) => Role::Row { holders: depth - 1 },
            (Mark::Open | Mark::Semicolon, Mark::Close | Mark::Semicolon) => {
                Role::Row { holders: depth }
            }
            _ => Role::Around { depth },
        };
        match mark {
            Mark::LineEnd => self.line += 1,
            Mark::Open if depth == MAX_DEPTH => {
                return Err(Trouble::at(
                    self.line,
                    format!("brackets are more than {MAX_DEPTH} deep"),
                ));
            }
            Mark::Open => self.open.push(self.line),
            Mark::Close => self.open.truncate(depth - 1),
            Mark::Semicolon => {}
        }
        span.depth_after = self.open.len();
        if mark == Mark::LineEnd || span.is_row() {
            self.length = 0;
        }
        Ok(span)
    }
}

/// Adds the token that starts `text`, and returns its length, unless its end is yet to be read.
fn token(text: &[u8], span: &mut Span, line: u64) -> Result<Option<usize>, Trouble> {
    let (number, digits) = leading_digits(text);
    if text.get(digits).is_some_and(ends_token) {
        return span.push_number(number, line).map(|()| Some(digits));
    }
    let Some(mut length) = text.iter().take(MAX_TOKEN + 1).position(ends_token) else {
        if text.len() > MAX_TOKEN {
            return Err(Trouble::at(line, format!("{} is longer than 4 KiB", quote(text))));
        }
        return Ok(None);
    };
    // In Shift JIS, GBK and Big5, the second byte of a character can be that of `[`.
    if text[length] == b'[' && String::from_utf8_lossy(&text[..length]).contains('\u{FFFD}') {
        length += 1;
    }
    span.push_token(&text[..length], line).map(|()| Some(length))
}

fn ends_token(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\n' | b',' | b';' | b'|' | b'"' | b'\'' | b'[' | b']')
}
