//! Turns bytes into plain text: a byte-order mark picks UTF-16, and anything else is UTF-8.
//!
//! Bytes that do not decode become U+FFFD. The text does not depend on how the input is cut into
//! reads.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, BufRead, ErrorKind};

use super::plain::Plain;

/// A source of plain text.
pub struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    /// Read but not yet decoded: between calls, at most part of one character.
    raw: Vec<u8>,
    plain: Plain,
    ended: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// By the first bytes of the input, or `None` while they are half of a byte-order mark.
    fn of(start: &[u8]) -> Option<Self> {
        match start {
            [0xFF | 0xFE] => None,
            [0xFF, 0xFE, ..] => Some(Self::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => Some(Self::Utf16(u16::from_be_bytes)),
            _ => Some(Self::Utf8),
        }
    }
}

impl<R: BufRead> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None, raw: Vec::new(), plain: Plain::default(), ended: false }
    }

    /// Reads once, or says that there is no more.
    pub fn read(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.plain.text.clear();
        match self.source.fill_buf() {
            Ok([]) => self.finish(),
            Ok(bytes) => {
                let length = bytes.len();
                self.raw.extend_from_slice(bytes);
                self.source.consume(length);
                self.decode();
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(true)
    }

    /// The text of the last read, which may be empty.
    ///
    /// The input always closes with an added line end, so callers need no case for its absence.
    pub fn text(&self) -> &[u8] {
        &self.plain.text
    }

    /// Known once there has been any text.
    #[allow(dead_code, reason = "each binary uses its own part")]
    pub fn is_utf16(&self) -> bool {
        matches!(self.encoding, Some(Encoding::Utf16(_)))
    }

    fn decode(&mut self) {
        if self.encoding.is_none() {
            self.encoding = Encoding::of(&self.raw);
        }
        let Some(encoding) = self.encoding else { return };
        let used = match encoding {
            Encoding::Utf8 => utf8(&self.raw, &mut self.plain),
            Encoding::Utf16(unit) => utf16(&self.raw, unit, &mut self.plain),
        };
        self.raw.drain(..used);
    }

    fn finish(&mut self) {
        if !self.raw.is_empty() {
            self.plain.push(REPLACEMENT_CHARACTER);
        }
        self.plain.text.push(b'\n');
        self.ended = true;
    }
}

/// Returns how many bytes it used; the rest may be the start of a character.
fn utf8(bytes: &[u8], plain: &mut Plain) -> usize {
    if plain.is_usual(bytes) {
        plain.push_ascii(bytes);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        chunk.valid().chars().for_each(|c| plain.push(c));
        used += chunk.valid().len();
        if used + chunk.invalid().len() < bytes.len() {
            plain.push(REPLACEMENT_CHARACTER);
            used += chunk.invalid().len();
        }
    }
    used
}

/// As [`utf8`].
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, plain: &mut Plain) -> usize {
    // The first half of a surrogate pair waits for the second.
    let pairs = match bytes.as_chunks().0 {
        [whole @ .., last] if (0xD800..0xDC00).contains(&unit(*last)) => whole,
        whole => whole,
    };
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        plain.push(c.unwrap_or(REPLACEMENT_CHARACTER));
    }
    size_of_val(pairs)
}
