//! Stage 1: cuts plain text into numbers, words and a few marks. Only it knows their spellings.

use super::number::{self, leading_digits};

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
    Open(Bracket),
    Close(Bracket),
    /// Starts a terminal's colour code.
    Colour,
    /// A number or word that is past the limit. It has no length.
    TooLong,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Bracket {
    #[default]
    Square,
    Curly,
    Round,
}

/// All punctuation. Where two match, the longer wins.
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
    (Token::Comment, &["#", "//", "%", "/*"]),
    (Token::Word, &[":", ">", "*/", r"{\begin"]),
    // In Shift JIS, GBK and Big5, the second byte of a character can be that of `[`.
    (Token::Word, &["\u{FFFD}["]),
    (Token::Colour, &["\x1b["]),
];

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
    let mut start = usize::from(matches!(text.first()?, b',' | b' '));
    while *text.get(start)? == b' ' {
        start += 1;
    }
    let (number, length) = leading_digits(&text[start..]);
    let is_whole = length > 0 && matches!(text.get(start + length)?, b' ' | b',' | b'\n');
    is_whole.then_some((number, start + length))
}

/// The token that starts `text`, and its length, or `None` if its end is yet to be read.
#[inline(always)]
pub fn next(text: &[u8]) -> Option<(Token, usize)> {
    match text.first()? {
        b' ' => Some((Token::Space, 1)),
        b'\n' => Some((Token::LineEnd, 1)),
        b'0'..=b'9' => next_plain(text).map(|it| (Token::Number(it.0), it.1)).or_else(|| any(text)),
        _ => any(text),
    }
}

/// As [`next`], where `text` starts with no white space.
fn any(text: &[u8]) -> Option<(Token, usize)> {
    for length in 0..=MAX_TOKEN {
        let mark = match *text.get(length)? {
            b' ' | b'\n' => Some((Token::Space, 1)),
            byte if CANDIDATES[usize::from(byte)] == 0 => None,
            _ => mark(&text[length..])?,
        };
        if mark.is_some() {
            return if length == 0 { mark } else { Some((field(&text[..length]), length)) };
        }
    }
    Some((Token::TooLong, 0))
}

pub fn field(spelling: &[u8]) -> Token {
    let Some((number, is_rounded)) = number::parse(spelling) else { return Token::Word };
    number
        .try_into()
        .map_or(Token::OutOfRange, if is_rounded { Token::Rounded } else { Token::Number })
}

/// The mark that starts `text`, if there is one. The outer `None` is as for [`next`].
fn mark(text: &[u8]) -> Option<Option<(Token, usize)>> {
    // Box drawing, U+2500 to U+257F, has a first byte with candidates, since `→` shares it.
    let mut found = matches!(text, [0xE2, 0x94 | 0x95, _, ..]).then_some((Token::Ornament, 3));
    let mut candidates = CANDIDATES[usize::from(*text.first()?)];
    while candidates != 0 {
        let (token, spellings) = MARKS[candidates.trailing_zeros() as usize];
        candidates &= candidates - 1;
        for spelling in spellings.iter().map(|spelling| spelling.as_bytes()) {
            if spelling.iter().zip(text).all(|(a, b)| a == b) {
                let length = text.get(..spelling.len())?.len();
                found = found.filter(|&(_, longest)| longest > length).or(Some((token, length)));
            }
        }
    }
    Some(found)
}
