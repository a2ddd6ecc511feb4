//! Cuts plain text into numbers, words and marks.

use std::iter;

use crate::number::{self, Digits, leading_digits};
use crate::time;

pub const MAX_TOKEN: usize = 4 << 10;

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
    /// The cursor leaves the row, or the screen is cleared.
    Move,
    Open(Bracket),
    Close(Bracket),
    /// A number or word that is past the limit. It has no length.
    TooLong,
}

/// A token, and how many bytes spell it.
#[derive(Clone, Copy)]
pub struct Lexeme {
    pub token: Token,
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bracket {
    Square,
    Curly,
    Round,
}

/// All punctuation but box drawing. Where two match, the longer wins.
const MARKS: &[(Token, &[&str])] = &[
    (Token::Space, &["\"", "'"]),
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
    (Token::Move, &["\x1b"]),
    (Token::Comment, &["#", "//", "%", "/*"]),
    (Token::Word, &[":", ">", "*/", r"{\begin"]),
    // In Shift JIS, GBK and Big5, the second byte of a character can be that of `[`.
    (Token::Word, &["\u{FFFD}["]),
];

/// For each first byte, a bit for each line of `MARKS` that could match.
static CANDIDATES: [u32; 256] = {
    let mut candidates = [0; 256];
    let mut i = 0;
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

/// The fast path, after a number: the next one, if it is in plain digits. Its length includes the
/// comma or spaces before it.
#[inline(always)]
pub fn next_plain(text: &[u8]) -> Option<Digits> {
    let mut start = usize::from(matches!(text.first()?, b',' | b' '));
    while *text.get(start)? == b' ' {
        start += 1;
    }
    let digits = leading_digits(&text[start..]);
    let length = start + digits.length;
    let is_whole = digits.length > 0 && matches!(text.get(length)?, b' ' | b',' | b'\n');
    is_whole.then_some(Digits { value: digits.value, length })
}

/// The token that starts `text`, or `None` if its end is yet to be read.
#[inline(always)]
pub fn next(text: &[u8]) -> Option<Lexeme> {
    match text.first()? {
        b' ' => Some(Lexeme { token: Token::Space, length: 1 }),
        b'\n' => Some(Lexeme { token: Token::LineEnd, length: 1 }),
        b'0'..=b'9' => match next_plain(text) {
            Some(Digits { value, length }) => Some(Lexeme { token: Token::Number(value), length }),
            None => mark_or_field(text, 0),
        },
        _ => mark_or_field(text, 0),
    }
}

/// Each token of `text` with its spelling, up to one that is cut off or too long.
pub fn all(mut text: &[u8]) -> impl Iterator<Item = (Token, &[u8])> {
    iter::from_fn(move || {
        let Lexeme { token, length } =
            next(text).filter(|lexeme| lexeme.token != Token::TooLong)?;
        Some((token, text.split_off(..length)?))
    })
}

/// As [`next`], where `text` starts with no white space. A field ends at that, or at a mark, but not
/// before it is `shortest` bytes long.
fn mark_or_field(text: &[u8], shortest: usize) -> Option<Lexeme> {
    for length in shortest..MAX_TOKEN + 1 {
        let byte = *text.get(length)?;
        if !matches!(byte, b' ' | b'\n') {
            if CANDIDATES[usize::from(byte)] == 0 {
                continue;
            }
            match mark(&text[length..]) {
                Mark::Absent => continue,
                Mark::CutOff => return None,
                Mark::Found(mark) if length == 0 => return Some(mark),
                Mark::Found(_) if byte == b':' => return field_at_colon(text, length),
                Mark::Found(_) => {}
            }
        }
        return Some(Lexeme { token: field(&text[..length]), length });
    }
    Some(Lexeme { token: Token::TooLong, length: 0 })
}

/// The field that starts `text` ends at this colon, unless that is part of a time: `10:11:12,345`.
#[inline(never)]
fn field_at_colon(text: &[u8], colon: usize) -> Option<Lexeme> {
    if !time::is_decided(&text[colon..]) {
        return None;
    }
    match time::end(text, colon) {
        Some(end) => mark_or_field(text, end),
        None => Some(Lexeme { token: field(&text[..colon]), length: colon }),
    }
}

/// Whether a field is a number or a word.
pub fn field(spelling: &[u8]) -> Token {
    let Some(number) = number::parse(spelling) else { return Token::Word };
    match i64::try_from(number.value) {
        Ok(value) if number.is_rounded => Token::Rounded(value),
        Ok(value) => Token::Number(value),
        Err(_) => Token::OutOfRange,
    }
}

enum Mark {
    Found(Lexeme),
    Absent,
    /// The text ends inside what may be one: `\hl`.
    CutOff,
}

/// The longest mark that starts `text`, which is not empty.
fn mark(text: &[u8]) -> Mark {
    // Box drawing, U+2500 to U+257F. Its first byte has candidates, since `→` shares it.
    if let [0xE2, 0x94 | 0x95, _, ..] = text {
        return Mark::Found(Lexeme { token: Token::Ornament, length: 3 });
    }
    let mut longest: Option<Lexeme> = None;
    let mut candidates = CANDIDATES[usize::from(text[0])];
    while candidates != 0 {
        let (token, spellings) = MARKS[candidates.trailing_zeros() as usize];
        candidates &= candidates - 1;
        for spelling in spellings {
            let length = spelling.len();
            if !spelling.bytes().zip(text).all(|(wanted, &byte)| wanted == byte) {
                continue;
            }
            if length > text.len() {
                return Mark::CutOff;
            }
            if longest.is_none_or(|longest| length > longest.length) {
                longest = Some(Lexeme { token, length });
            }
        }
    }
    longest.map_or(Mark::Absent, Mark::Found)
}
