//! Words, names, and the words that stand for a missing cell.

use super::{Found, Kind, Lexeme, Lexer, Spelling, digits, is_word_byte, span};

/// What people and programs write for a cell that has no number. So is a lone `_`.
const MISSING_CELLS: [&str; 9] =
    ["x", "none", "nan", "na", "n/a", "infinity", "null", "nil", "undefined"];

impl Lexer<'_> {
    /// Reads what starts with an ASCII letter.
    pub(super) fn word(&mut self) -> Found {
        let text = self.rest();
        let letters = span(text, u8::is_ascii_alphabetic);
        let is_plain = matches!(text[letters..], [] | [b' ', ..]);
        if !is_plain && let Some(joined) = self.joined() {
            return joined;
        }
        let length = if is_plain { letters } else { length_of_word(text) };
        let (word, after) = text.split_at(length);

        // A key has a value: `x = 1` or `"a": 8`.
        let after_quote = after.strip_prefix(b"\"").unwrap_or(after);
        let is_key = matches!(after_quote, [b'=' | b':', ..] | [b' ', b'=' | b':', ..]);
        if !is_key && MISSING_CELLS.iter().any(|it| word.eq_ignore_ascii_case(it.as_bytes())) {
            return Found { lexeme: Lexeme::BadCell, length };
        }
        let has_index = word[letters..].iter().any(|byte| byte.is_ascii_digit() || *byte == b'[');
        if has_index || (is_key && length == 1) {
            return Found::other(Kind::Name, length);
        }
        self.word_or_name(length)
    }

    /// Reads what starts with a character beyond ASCII.
    #[inline(never)]
    pub(super) fn other_script(&mut self) -> Found {
        // `²` comes before the digits of any other script.
        let is_digit = |c: char| c.is_numeric() && c >= '٠';
        let is_letter = |c: char| c.is_alphabetic() && !c.is_ascii();
        let is_undecoded = |c: char| c == char::REPLACEMENT_CHARACTER;
        let text = self.rest();
        let first = first_char(text);
        if is_digit(first) {
            Found { lexeme: Lexeme::BadCell, length: span_of_chars(text, is_digit) }
        } else if is_letter(first) {
            self.word_or_name(span_of_chars(text, is_letter))
        } else if is_undecoded(first) && is_undecoded(first_char(&text[first.len_utf8()..])) {
            // It is a word in another encoding. One such character alone may be part of a frame.
            self.word_or_name(span_of_chars(text, is_undecoded))
        } else {
            super::mark::other_script(first)
        }
    }

    fn word_or_name(&mut self, length: usize) -> Found {
        let (word, after) = self.rest().split_at(length);
        if self.field_has_word || after.starts_with(b"(") {
            return Found::other(Kind::Name, length);
        }
        self.field_has_word = true;
        Found::other(Kind::Word(Spelling::of(word)), length)
    }
}

/// The length of `np.int64`, `std::array`, `app-1` or `a[0][1]`.
fn length_of_word(text: &[u8]) -> usize {
    let mut length = 0;
    loop {
        length += span(&text[length..], |&byte| is_word_byte(byte));
        length += match text.split_at(length) {
            (_, [b'.' | b'-' | b'/', b'a'..=b'z' | b'A'..=b'Z', ..]) => 1,
            ([.., b'0'..=b'9'], [b'.', b'0'..=b'9', ..]) => 1,
            ([.., b'a'..=b'z', b'a'..=b'z'], [b'-', b'0'..=b'9', ..]) => 1,
            (_, [b':', b':', ..]) => 2,
            _ => break,
        };
    }
    while let [b'[', rest @ ..] = &text[length..]
        && rest[digits(rest)..].starts_with(b"]")
    {
        length += digits(rest) + 2;
    }
    length
}

/// The end of the text counts as a space.
fn first_char(text: &[u8]) -> char {
    let start = text[..text.len().min(4)].utf8_chunks().next();
    start.and_then(|start| start.valid().chars().next()).unwrap_or(' ')
}

/// How many bytes the characters at the start of `text` take that pass the test.
fn span_of_chars(text: &[u8], test: impl Fn(char) -> bool) -> usize {
    let mut length = 0;
    loop {
        let next = first_char(&text[length..]);
        if !test(next) {
            return length;
        }
        length += next.len_utf8();
    }
}
