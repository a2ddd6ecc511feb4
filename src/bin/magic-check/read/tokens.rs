//! Stage 1: cuts plain text into numbers, words and a few marks. No later stage knows a format.

use super::number::{self, leading_digits};
use crate::common::decode::SECOND_ENCODING;

const MAX_TOKEN: usize = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(i64),
    /// A number whose exponent supplies digits that were not printed.
    Rounded(i64),
    /// A whole number that `i64` cannot hold.
    OutOfRange,
    Word,
    Space,
    /// Two in succession hold an empty field.
    Separator,
    /// Ends a row in brackets, and is a separator elsewhere.
    Semicolon,
    /// A space that is also common in prose, so it does not prove that its numbers are a row.
    Ornament,
    /// Starts a remark between the rows of an array, and is a word elsewhere.
    Comment,
    RowEnd,
    LineEnd,
    Open(Bracket),
    Close(Bracket),
    /// Ends the file, for this reason.
    Refusal(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bracket {
    Square,
    Curly,
    Round,
}

/// All punctuation. To read a new form, add its spelling. Where two match, the longer wins.
const MARKS: &[(Token, &[&str])] = &[
    (Token::Space, &[" ", "\"", "'"]),
    (Token::LineEnd, &["\n"]),
    (Token::Separator, &[",", "|"]),
    (Token::Semicolon, &[";", "; ..."]),
    (Token::Open(Bracket::Square), &["[", "vec!["]),
    (Token::Close(Bracket::Square), &["]"]),
    (Token::Open(Bracket::Curly), &["{"]),
    (Token::Close(Bracket::Curly), &["}"]),
    (Token::Open(Bracket::Round), &["("]),
    (Token::Close(Bracket::Round), &[")"]),
    (Token::Ornament, &["&", "=", "=>", "->", "→", "||", "$"]),
    (Token::Ornament, &[r"\[", r"\]", r"\(", r"\)", r"\left[", r"\right]", r"\left(", r"\right)"]),
    (Token::Ornament, &[r"\hline", r"\toprule", r"\midrule", r"\bottomrule", r"{\displaystyle"]),
    (Token::Ornament, &["⎡", "⎢", "⎣", "⎤", "⎥", "⎦"]),
    (Token::RowEnd, &[r"\\", r"\cr", r"\end", r"\tabularnewline"]),
    (Token::Comment, &["#", "//", "%"]),
    (Token::Word, &[":", ">", r"{\begin"]),
    // In Shift JIS, GBK and Big5, the second byte of a character can be that of `[`.
    (Token::Word, &["\u{FFFD}["]),
    (Token::Refusal("colour codes are not read; print without colour"), &["\x1b["]),
    (Token::Refusal(TWO_ENCODINGS), &[SECOND_ENCODING]),
];

pub const TWO_ENCODINGS: &str = "the text is in a second encoding, or in UTF-16 with no \
                                 byte-order mark, as PowerShell's >> appends it; save it as UTF-8";

/// Unicode's box-drawing characters, U+2500 to U+257F, are all ornaments.
const fn is_box_drawing(text: &[u8]) -> bool {
    matches!(text, [0xE2, 0x94 | 0x95, _, ..])
}

/// For each first byte, a bit for each line of `MARKS` that could match.
static CANDIDATES: [u32; 256] = {
    let (mut candidates, mut i) = ([0; 256], 0);
    while i < MARKS.len() {
        let mut spellings = MARKS[i].1;
        while let [spelling, rest @ ..] = spellings {
            candidates[spelling.as_bytes()[0] as usize] |= 1 << i;
            spellings = rest;
        }
        i += 1;
    }
    candidates
};

/// The fast path, after a number: the next one and where it ends, if it is in plain digits.
#[inline(always)]
pub fn next_plain(text: &[u8]) -> Option<(i64, usize)> {
    let mut start = usize::from(*text.first()? == b',');
    while *text.get(start)? == b' ' {
        start += 1;
    }
    let (number, length) = leading_digits(&text[start..]);
    let is_whole = length > 0 && matches!(text.get(start + length)?, b' ' | b',' | b'\n');
    is_whole.then_some((number, start + length))
}

/// The token that starts `text`, and its length, or `None` if its end is yet to be read.
#[inline]
pub fn next(text: &[u8]) -> Option<(Token, usize)> {
    match text.first()? {
        b' ' => return Some((Token::Space, 1)),
        b'\n' => return Some((Token::LineEnd, 1)),
        b'0'..=b'9' => {
            if let Some((number, length)) = next_plain(text) {
                return Some((Token::Number(number), length));
            }
        }
        _ => {}
    }
    for length in 0..=MAX_TOKEN {
        match mark(&text[length..])? {
            Some(mark) if length == 0 => return Some(mark),
            Some(_) => return Some((number::parse(&text[..length]), length)),
            None => {}
        }
    }
    Some((Token::Refusal("a number or word is longer than 4 KiB"), 0))
}

/// The mark that starts `text`, if there is one. The outer `None` is as for [`next`].
fn mark(text: &[u8]) -> Option<Option<(Token, usize)>> {
    let mut found = is_box_drawing(text).then_some((Token::Ornament, 3));
    let mut candidates = CANDIDATES[usize::from(*text.first()?)];
    while candidates != 0 {
        let (token, spellings) = MARKS[candidates.trailing_zeros() as usize];
        candidates &= candidates - 1;
        for spelling in spellings.iter().map(|spelling| spelling.as_bytes()) {
            if !spelling.iter().zip(text).all(|(a, b)| a == b) {
                continue;
            } else if spelling.len() > text.len() {
                return None;
            } else if found.is_none_or(|(_, length)| length < spelling.len()) {
                found = Some((token, spelling.len()));
            }
        }
    }
    Some(found)
}

/// The word most to blame for `text` not being a row: the first that follows or resembles a
/// number, or else the first.
pub fn culprit(text: &[u8]) -> Option<Vec<u8>> {
    let text = [text, b"\n"].concat();
    let (mut rest, mut first, mut after_number) = (&text[..], None, false);
    while let Some((token, length @ 1..)) = next(rest) {
        let word = rest.split_off(..length)?;
        match token {
            _ if word == b":" => {}
            Token::Word | Token::Comment if after_number || number::resembles(word) => {
                return Some(word.into());
            }
            Token::Word | Token::Comment => first = first.or(Some(word)),
            Token::Number(_) | Token::Rounded(_) => after_number = true,
            _ => {}
        }
    }
    first.map(Into::into)
}
