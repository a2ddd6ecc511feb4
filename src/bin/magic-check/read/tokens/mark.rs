//! Spaces, punctuation and markup.

use super::{Found, Kind, Lexeme, Lexer, digits, is_word_byte, skip, span};

/// The length of what starts `text`, if it means no more than a space.
#[inline(always)]
pub fn space(text: &[u8]) -> Option<usize> {
    match text {
        [b' ', ..] => Some(span(text, |&byte| byte == b' ')),
        [b'"' | b'\'' | b'$', ..] => Some(1),
        // Box drawing, U+2500 to U+257F, and the parts of tall brackets, `⎡` to `⎦`.
        [0xE2, 0x94 | 0x95, _, ..] | [0xE2, 0x8E, 0xA1..=0xA6, ..] => Some(3),
        [b'v', b'e', b'c', b'!', b'[', ..] => Some(4),
        _ => None,
    }
}

impl Lexer<'_> {
    /// Reads what starts with ASCII, but with no letter or digit.
    pub(super) fn mark(&self) -> Found {
        let text = self.rest();
        let before = self.byte_before();
        if let Some(length) = length_of_markup(text) {
            return Found::nothing(&text[..length]);
        }
        // `50%`, `C#` and `(%o1)` start no comment.
        let may_comment = !self.touches_word() && !matches!(before, b'(' | b':');
        let (kind, length) = match *text {
            [bracket @ (b'(' | b'[' | b'{'), ..] => (Kind::Open(bracket.into()), 1),
            [b')' | b']' | b'}', ..] => (Kind::Close, 1),
            [b'|', b'|', ..] => (Kind::Separator('‖'), 2),
            [separator @ (b',' | b'|' | b'&'), ..] => (Kind::Separator(separator.into()), 1),
            // In Octave, the dots say that the next line goes on with this one.
            [b';', b' ', b'.', b'.', b'.', ..] => (Kind::Semicolon, 5),
            [b';', ..] => (Kind::Semicolon, 1),
            [b':', b'0'..=b'9', ..] if before.is_ascii_digit() => (Kind::TightColon, 1),
            [b':', ..] => (Kind::Colon, 1),
            [b'?', ..] => (Kind::Question, 1),
            [b'=' | b'-', b'>', ..] => (Kind::Arrow, 2),
            [b'=', ..] => (Kind::Equals, 1),
            [b'.', b'.', b'.', ..] => (Kind::Ellipsis, 3),
            [b'\\', b'\\', ..] => (Kind::RowEnd, 2 + length_of_option(&text[2..])),
            [b'#' | b'%', ..] if may_comment => (Kind::LineComment, 1),
            [b'/', b'/', ..] if before != b':' => (Kind::LineComment, 2),
            [b'/', b'*', ..] if may_comment => (Kind::BlockComment, 2),
            [b'*', b'/', ..] => (Kind::CommentEnd, 2),
            [b'_', after, ..] if is_word_byte(after) => (Kind::Mark('_'), 1),
            [b'_', ..] if self.touches_word() => (Kind::Mark('_'), 1),
            [b'_' | b'\0', ..] => return Found { lexeme: Lexeme::BadCell, length: 1 },
            _ => (Kind::Mark(text[0].into()), 1),
        };
        Found::other(kind, length)
    }
}

pub fn other_script(mark: char) -> Found {
    let kind = match mark {
        char::REPLACEMENT_CHARACTER => Kind::Separator(mark),
        '؟' => Kind::Question,
        '→' => Kind::Arrow,
        '…' => Kind::Ellipsis,
        _ => Kind::Mark(mark),
    };
    Found::other(kind, mark.len_utf8())
}

/// The length of `<td>`, `&nbsp;`, `\hline`, `\begin{pmatrix}`, or R's `[1,]` and `[,1]`.
#[inline(always)]
fn length_of_markup(text: &[u8]) -> Option<usize> {
    let letters = |text| span(text, u8::is_ascii_alphabetic);
    let after = match text {
        [b'<', b'/', tag @ ..] | [b'<', tag @ ..] if letters(tag) > 0 => after_tag(tag),
        [b'&', name @ ..] if letters(name) > 0 => skip(&name[letters(name)..], ";")?,
        [b'[', b',', index @ ..] if digits(index) > 0 => skip(&index[digits(index)..], "]")?,
        [b'[', index @ ..] if digits(index) > 0 => skip(&index[digits(index)..], ",]")?,
        [b'\\', b'[' | b']' | b'(' | b')', after @ ..] => after,
        [b'\\', b'u', code @ ..] if span(code, u8::is_ascii_hexdigit) >= 4 => &code[4..],
        [b'\\', name @ ..] if letters(name) > 0 => match name.split_at(letters(name)) {
            (b"begin" | b"end", [b'{', rest @ ..]) => skip(&rest[letters(rest)..], "}")?,
            (_, after) => after,
        },
        _ => return None,
    };
    Some(text.len() - after.len())
}

/// The text after a tag. If the tag may hold cells, as `<Board 8 1 6>` does, only its name is passed.
fn after_tag(tag: &[u8]) -> &[u8] {
    let after_name = &tag[span(tag, u8::is_ascii_alphanumeric)..];
    let mut rest = after_name;
    loop {
        rest = match rest {
            [b'>', after @ ..] => return after,
            [] | [b'<' | b'[', ..] | [b' ' | b',' | b'"', b'0'..=b'9', ..] => return after_name,
            [_, after @ ..] => after,
        };
    }
}

/// The length of the `[2pt]` that may follow LaTeX's `\\`.
fn length_of_option(text: &[u8]) -> usize {
    let Some(option) = text.strip_prefix(b"[") else { return 0 };
    let length = span(option, |&byte| byte.is_ascii_alphanumeric() || byte == b'.');
    if option[length..].starts_with(b"]") { length + 2 } else { 0 }
}
