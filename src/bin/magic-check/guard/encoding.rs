//! Notices a file that is no text, and a second encoding in one that is, as when one program
//! appends to another's output.

use crate::text::Text;
use crate::trouble::{Cause, Result};

/// A word of Hindi may hold a few suspect characters by chance. The smallest square holds nine.
const MAX_SUSPECTS: usize = 8;

/// Whether a file starts with a control character that no text or terminal uses, as the signature
/// of most other formats does: `PK\x03\x04`.
pub fn is_binary(text: &[u8]) -> bool {
    // Enough bytes for 8 characters.
    let bytes = &text[..text.len().min(32)];
    let start: Vec<char> = String::from_utf8_lossy(bytes).chars().take(8).collect();
    // NUL is left to `is_unmarked_utf16`. The rest are the bell, backspace, white space, the two
    // shifts and escape.
    let is_foreign =
        |c: &char| c.is_ascii_control() && !matches!(c, '\0' | '\x07'..='\x0f' | '\x1b');
    // In UTF-16, every second byte of a Russian word is `\x04`.
    let is_utf16 = start.windows(3).any(|run| is_foreign(&run[0]) && run[0] == run[2]);
    start.iter().any(is_foreign) && !is_utf16
}

/// Whether a line that was read as UTF-8 is in UTF-16: `D\0o\0n\0e\0`.
pub fn is_unmarked_utf16(line: &[u8]) -> bool {
    line.contains(&0) && line.windows(3).any(|bytes| matches!(bytes, [0, b' '..=b'~', 0]))
}

/// Watches for a UTF-16 file that goes on in UTF-8, which would pass for a title in Chinese.
#[derive(Default)]
pub struct Utf16Watch {
    /// How many characters of this word are really two of ASCII: a digit and its neighbour.
    suspects: usize,
}

impl Utf16Watch {
    pub fn see(&mut self, text: Text) -> Result {
        let mut line = text.line;
        let mut before = [0; 2];
        for c in String::from_utf8_lossy(text.bytes).chars() {
            let bytes = (c as u16).to_be_bytes();
            match bytes {
                // The bytes of `\n ` and of `) ` are white space in UTF-16 too, but end no word.
                [0, b' ' | b'\n']
                    if before[0] >= b'\r' && before.into_iter().all(may_touch_digit) => {}
                [0, _] => self.suspects = 0,
                // Kana, which start with the byte of `0`.
                [b'0', b'A'..=0xFF] => {}
                [b'0'..=b'9', other] | [other, b'0'..=b'9'] if may_touch_digit(other) => {
                    self.suspects += 1;
                }
                _ => {}
            }
            if self.suspects == MAX_SUSPECTS {
                return Err(Cause::TwoEncodings.at(line));
            }
            if c == '\n' {
                line += 1;
            }
            before = bytes;
        }
        Ok(())
    }
}

/// What a square's text holds in ASCII: white space, digits, punctuation and brackets.
fn may_touch_digit(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' '..=b'?' | b'[' | b']' | b'{'..=b'}')
}
