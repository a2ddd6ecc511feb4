//! Turns a file, however it was saved, into plain text.
//!
//! Plain text is UTF-8 in which every line end is `\n`, all other white space is ` `, and
//! full-width forms are ASCII. Bytes that do not decode become U+FFFD. The text does not depend
//! on how the input is cut into reads.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, BufRead, ErrorKind};

const CTRL_Z: char = '\x1a';

/// How much padding may follow a closing Ctrl-Z. It bounds what is held back.
const MAX_PADDING: usize = 512;

/// A noncharacter. It marks where a UTF-16 file goes on in UTF-8, which would pass for Chinese.
pub const SECOND_ENCODING: &str = "\u{FFFF}";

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

impl<R: BufRead> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None, raw: Vec::new(), plain: Plain::default(), ended: false }
    }

    /// The text of one read, which may be empty, or `None` after the last.
    ///
    /// The text always closes with an added line end, so callers need no case for its absence.
    pub fn read(&mut self) -> io::Result<Option<&[u8]>> {
        if self.ended {
            return Ok(None);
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
        Ok(Some(&self.plain.text))
    }

    fn decode(&mut self) {
        let encoding = *match (&mut self.encoding, &self.raw[..]) {
            (Some(known), _) => known,
            (None, [0xFF | 0xFE]) => return,
            (unknown, [0xFF, 0xFE, ..]) => unknown.insert(Encoding::Utf16(u16::from_le_bytes)),
            (unknown, [0xFE, 0xFF, ..]) => unknown.insert(Encoding::Utf16(u16::from_be_bytes)),
            (unknown, _) => unknown.insert(Encoding::Utf8),
        };
        let used = match encoding {
            Encoding::Utf8 => self.plain.push_utf8(&self.raw),
            Encoding::Utf16(unit) => self.plain.push_utf16(&self.raw, unit),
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

/// Plain text in the making.
#[derive(Default)]
struct Plain {
    text: Vec<u8>,
    after_cr: bool,
    /// A Ctrl-Z and the padding since: dropped if the input ends here, and kept if it goes on.
    held: Vec<u8>,
    /// UTF-16 units that are also a digit and its neighbour in ASCII, since the last zero byte.
    narrow_digits: usize,
}

impl Plain {
    /// Returns how many bytes it used; the rest may be the start of a character.
    fn push_utf8(&mut self, bytes: &[u8]) -> usize {
        // `all` would stop early, and so not be vectorised.
        let usual = |so_far, &byte: &u8| so_far & byte.is_ascii() & (byte != CTRL_Z as u8);
        if bytes.iter().fold(self.held.is_empty(), usual) {
            self.push_ascii(bytes);
            return bytes.len();
        }
        let mut used = 0;
        for chunk in bytes.utf8_chunks() {
            chunk.valid().chars().for_each(|c| self.push(c));
            used += chunk.valid().len();
            if used + chunk.invalid().len() < bytes.len() {
                self.push(REPLACEMENT_CHARACTER);
                used += chunk.invalid().len();
            }
        }
        used
    }

    /// Returns how many bytes it used; the rest may be the start of a character.
    fn push_utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> usize {
        let pairs = match bytes.as_chunks().0 {
            [whole @ .., last] if (0xD800..0xDC00).contains(&unit(*last)) => whole,
            whole => whole,
        };
        for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
            let c = c.unwrap_or(REPLACEMENT_CHARACTER);
            self.push(c);
            self.watch_encoding(c);
        }
        size_of_val(pairs)
    }

    /// A word of Hindi may hold a few such units by chance. The smallest square holds nine.
    fn watch_encoding(&mut self, c: char) {
        let beside = |byte| matches!(byte, b'\t'..=b'\r' | b' '..=b'?' | b'[' | b']' | b'{'..=b'}');
        match (c as u16).to_be_bytes() {
            [0, _] => self.narrow_digits = 0,
            // Kana, which start with the byte of `0`.
            [b'0', b'A'..=0xFF] => {}
            [b'0'..=b'9', other] | [other, b'0'..=b'9'] if beside(other) => self.narrow_digits += 1,
            _ => {}
        }
        if self.narrow_digits == 8 {
            self.narrow_digits = 0;
            self.text.extend(SECOND_ENCODING.bytes());
        }
    }

    /// The usual case, in a form that the compiler vectorises.
    fn push_ascii(&mut self, bytes: &[u8]) {
        let [first, rest @ ..] = bytes else { return };
        self.text.push(plain_ascii(*first, self.after_cr));
        let pairs = rest.iter().zip(bytes);
        self.text.extend(pairs.map(|(&byte, &before)| plain_ascii(byte, before == b'\r')));
        self.after_cr = bytes.ends_with(b"\r");
    }

    fn push(&mut self, c: char) {
        let plain = plain_char(c, self.after_cr);
        self.after_cr = c == '\r';
        let padding = !self.held.is_empty() && matches!(plain, ' ' | '\n');
        if (plain == CTRL_Z || padding) && self.held.len() <= MAX_PADDING {
            self.held.push(plain as u8);
        } else {
            self.text.append(&mut self.held);
            self.text.extend(plain.encode_utf8(&mut [0; 4]).bytes());
        }
    }
}

/// CR ends the line at once, since waiting for an LF would stall a co-process.
fn plain_ascii(byte: u8, after_cr: bool) -> u8 {
    if byte == b'\r' || (byte == b'\n' && !after_cr) {
        b'\n'
    } else if (b'\t'..b'\r').contains(&byte) {
        b' '
    } else {
        byte
    }
}

fn plain_char(c: char, after_cr: bool) -> char {
    match c {
        '\0'..='\x7f' => plain_ascii(c as u8, after_cr).into(),
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // A byte-order mark, at the start or where two files were joined.
        '\u{FEFF}' => ' ',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '\u{2212}' => '-',
        '“' | '”' | '‘' | '’' => '"',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
