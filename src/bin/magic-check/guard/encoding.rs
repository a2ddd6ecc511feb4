//! Notices where a UTF-16 file goes on in UTF-8, which would pass for a title in Chinese.

use crate::text::Text;
use crate::trouble::{Cause, Result};

/// In a UTF-16 file, how many characters of this word are a digit and its neighbour in ASCII.
#[derive(Default)]
pub struct Watch(pub Option<usize>);

impl Watch {
    /// A word of Hindi may hold a few such characters by chance. The smallest square holds nine.
    pub fn see(&mut self, Text { mut line, bytes }: Text) -> Result {
        let (Some(count), mut last) = (&mut self.0, [0; 2]) else { return Ok(()) };
        let beside = |byte| matches!(byte, b'\t'..=b'\r' | b' '..=b'?' | b'[' | b']' | b'{'..=b'}');
        for c in String::from_utf8_lossy(bytes).chars() {
            match (c as u16).to_be_bytes() {
                // The bytes of `\n ` and of `) ` are white space in UTF-16 too.
                [0, b' ' | b'\n'] if last[0] >= b'\r' && last.into_iter().all(beside) => {}
                [0, _] => *count = 0,
                // Kana, which start with the byte of `0`.
                [b'0', b'A'..=0xFF] => {}
                [b'0'..=b'9', other] | [other, b'0'..=b'9'] if beside(other) => *count += 1,
                _ => {}
            }
            if *count == 8 {
                return Err(Cause::TwoEncodings.at(line));
            }
            (line, last) = (line + u64::from(c == '\n'), (c as u16).to_be_bytes());
        }
        Ok(())
    }
}
