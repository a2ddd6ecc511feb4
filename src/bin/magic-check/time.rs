//! A time of day, which is one word, so that its end is no cell: `10:11:12,345 8 1 6`.
//!
//! It needs its seconds, since `11:16 2 3 13` may be a line's number and four cells.

use crate::text::digits;

/// The most bytes from a time's first colon that decide where it ends: `:11:12,123456789+01:00`, and
/// one more.
const LOOKAHEAD: usize = 23;

/// Whether the text from a colon on has been read far enough to find a time in it.
pub fn is_decided(rest: &[u8]) -> bool {
    rest.len() >= LOOKAHEAD || rest.iter().any(|byte| !b"0123456789:.,+-".contains(byte))
}

/// Where the time ends whose first colon is at that index, if it is one. `text` starts with its word.
pub fn end(text: &[u8], colon: usize) -> Option<usize> {
    let (before, rest) = text.split_at(colon);
    if !ends_in_hour(before) {
        return None;
    }
    let window = &rest[..rest.len().min(LOOKAHEAD)];
    let after_seconds = skip_pair(skip_pair(window, b":")?, b":")?;
    let after_fraction = skip_fraction(after_seconds).unwrap_or(after_seconds);
    let after_zone = skip_zone(after_fraction).unwrap_or(after_fraction);
    Some(colon + window.len() - after_zone.len())
}

/// `10:11:12` or `2026-03-05T10:11:12,345`
pub fn ends_word(word: &[u8]) -> bool {
    let mut tail = word.len().saturating_sub(LOOKAHEAD)..word.len();
    tail.any(|index| word[index] == b':' && end(word, index) == Some(word.len()))
}

/// `10` and `2026-03-05T10` do. But in `out1:11:16 2 3 13`, as `grep -n` prints it, `out1` is a file.
fn ends_in_hour(word: &[u8]) -> bool {
    let hour_digits = word.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let is_name = || word.iter().any(|&byte| byte.is_ascii_alphabetic() && byte != b'T');
    matches!(hour_digits, 1 | 2) && !is_name()
}

/// One of the `marks`, and then just two digits.
fn skip_pair<'a>(text: &'a [u8], marks: &[u8]) -> Option<&'a [u8]> {
    let (mark, rest) = text.split_first()?;
    (marks.contains(mark) && digits(rest) == 2).then(|| &rest[2..])
}

/// `.34` or `,345`. In `10:11:12,8 1 6`, `10:11:12,32767,3` and `10:11:12,108.0,3`, the comma starts
/// the cells.
fn skip_fraction(text: &[u8]) -> Option<&[u8]> {
    let (mark, rest) = text.split_first()?;
    let (fraction, after) = rest.split_at(digits(rest));
    let is_cell = matches!(after, [b',' | b'.', ..]);
    match mark {
        b'.' => Some(after),
        // No clock is finer than nanoseconds, and a longer cell's comma may lie past the look ahead.
        b',' if matches!(fraction.len(), 3..=9) && !is_cell => Some(after),
        _ => None,
    }
}

/// `+01:00`
fn skip_zone(text: &[u8]) -> Option<&[u8]> {
    skip_pair(skip_pair(text, b"+-")?, b":")
}
