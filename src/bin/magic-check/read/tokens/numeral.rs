//! Numbers, and the things with digits that are none: times, dates, ids and sizes.

use super::{Found, Lexeme, Lexer, digits, skip, span};
use crate::number::{self, Digits, leading_digits};
use crate::trouble::{Result, reserve};

impl Lexer<'_> {
    /// Whether a sign or a point starts a number. In `8-1` and `No.1` it does not.
    pub(super) fn starts_numeral(&self) -> bool {
        let is_free = !self.touches_word() && self.byte_before() != b')';
        match self.rest() {
            [b'.', b'0'..=b'9', ..] => is_free && !matches!(self.byte_before(), b'.' | b']'),
            [b'-' | b'+', b'0'..=b'9', ..] | [b'-' | b'+', b'.', b'0'..=b'9', ..] => is_free,
            _ => false,
        }
    }

    #[inline(always)]
    pub(super) fn numeral(&mut self) -> Found {
        self.field_has_word = false;
        match plain_cell(self.rest()) {
            Some(Digits { value, length }) => Found { lexeme: Lexeme::Number(value), length },
            None => self.other_numeral(),
        }
    }

    #[inline(never)]
    fn other_numeral(&mut self) -> Found {
        let text = self.rest();
        if self.start < self.joined_cells_end {
            return cell(&text[..digits(text)]);
        }
        // Most that come here are plain decimals: `-8` or `8.0`.
        let number = || &text[..length_of_number(text)];
        if text[0] == b'-' || text.get(digits(text)) == Some(&b'.') {
            let number = number();
            if ends_plainly(&text[number.len()..]) {
                return cell(number);
            }
        }
        if let Some(after) = after_size(text).or_else(|| after_time(text)) {
            return Found::nothing(&text[..text.len() - after.len()]);
        }
        self.joined().unwrap_or_else(|| cell(number()))
    }

    /// Reads letters and digits that `-`, `/` or `.` join, by the lengths of the parts. So no list of
    /// date formats is needed. `03/05/26`, `1.2.3` and `ip-10-1-2-3` are nothing, `1/2` is a bad cell,
    /// and `8/1/6` and `16-2-3-13` are cells.
    pub(super) fn joined(&mut self) -> Option<Found> {
        let text = self.rest();
        let Parts { length, count, shortest, longest } = Parts::of(text)?;
        let field = &text[..length];
        let is_digits_and = |mark| field.iter().all(|&byte| byte.is_ascii_digit() || byte == mark);
        let may_be_cells = is_digits_and(b'-') || is_digits_and(b'/');
        if !field.iter().any(u8::is_ascii_digit) || (count == 2 && !may_be_cells) {
            return None;
        }
        let is_date = match count {
            2 => shortest == 2 && longest == 2,
            3 => shortest < 3 && longest > 1,
            _ => false,
        };
        let is_id = shortest > 1 && longest > 3;
        if is_date || is_id || !may_be_cells {
            // The last part may be an hour: `2026-03-05T10:11:12`.
            let after = after_time(&text[length - 2..]).unwrap_or(&text[length..]);
            return Some(Found::nothing(&text[..text.len() - after.len()]));
        }
        if count == 2 {
            return Some(Found { lexeme: Lexeme::BadCell, length });
        }
        self.joined_cells_end = self.start + length;
        Some(cell(&text[..digits(text)]))
    }
}

/// The fast path: the number that starts `text`, if it is in plain digits.
#[inline(always)]
pub fn plain_cell(text: &[u8]) -> Option<Digits> {
    let digits = leading_digits(text);
    (digits.length > 0 && ends_plainly(&text[digits.length..])).then_some(digits)
}

/// The fast path, after a cell: adds each further plain one to `cells`, and returns the rest of the
/// text. Each must follow this `separator`, and any spaces.
#[inline(always)]
pub fn plain_cells<'a>(
    mut text: &'a [u8],
    separator: u8,
    cells: &mut Vec<i64>,
) -> Result<&'a [u8]> {
    let mut before_last = text;
    while let [first, rest @ ..] = text
        && *first == separator
    {
        let rest = &rest[span(rest, |&byte| byte == b' ')..];
        let Digits { value, length: length @ 1.. } = leading_digits(rest) else { break };
        reserve(cells, 1, None)?;
        cells.push(value);
        before_last = text;
        text = &rest[length..];
    }
    // Only the last digits can be the start of something else, such as `5.5`.
    if before_last.len() > text.len() && !ends_plainly(text) {
        cells.pop();
        return Ok(before_last);
    }
    Ok(text)
}

/// Whether a number ends before this text. In `3 x 3` it may be part of a size.
#[inline(always)]
fn ends_plainly(after: &[u8]) -> bool {
    match after {
        [b' ', next, ..] => !matches!(next, b'x' | b'X' | b'*'),
        [] | [b' ' | b',' | b';' | b'|' | b']' | b'}' | b')', ..] | [b':', b' ', ..] => true,
        _ => false,
    }
}

/// Two or more groups of letters and digits, with a `-`, `/` or `.` between each two.
struct Parts {
    length: usize,
    count: usize,
    shortest: usize,
    longest: usize,
}

impl Parts {
    fn of(text: &[u8]) -> Option<Self> {
        let first = span(text, u8::is_ascii_alphanumeric);
        let mut parts = Self { length: first, count: 1, shortest: first, longest: first };
        while let [b'-' | b'/' | b'.', rest @ ..] = &text[parts.length..] {
            let part = span(rest, u8::is_ascii_alphanumeric);
            let has_exponent = || matches!(&rest[digits(rest)..], [b'e' | b'E', b'-', ..]);
            // The second case is one number: `1.5e-05`.
            if part == 0 || (parts.count == 1 && text[first] == b'.' && has_exponent()) {
                break;
            }
            parts.length += 1 + part;
            parts.count += 1;
            parts.shortest = parts.shortest.min(part);
            parts.longest = parts.longest.max(part);
        }
        (first > 0 && parts.count > 1).then_some(parts)
    }
}

fn cell(spelling: &[u8]) -> Found {
    let number = number::parse(spelling);
    let lexeme = match number.map(|number| (i64::try_from(number.value), number.is_rounded)) {
        Some((Ok(value), false)) => Lexeme::Number(value),
        Some((Ok(value), true)) => Lexeme::Rounded(value),
        _ => Lexeme::BadCell,
    };
    Found { lexeme, length: spelling.len() }
}

/// The length of `-12`, `12.` or `1.2e+01`. Letters that touch a number belong to it: `0m1.5s`.
fn length_of_number(text: &[u8]) -> usize {
    let mut length = usize::from(matches!(text[0], b'-' | b'+'));
    length += digits(&text[length..]);
    length += match &text[length..] {
        [b'.', rest @ ..] if digits(rest) > 0 => 1 + digits(rest),
        [b'.'] | [b'.', b' ' | b'"' | b',' | b';' | b'|' | b']' | b'}' | b')', ..] => 1,
        _ => 0,
    };
    if let [b'e' | b'E', b'-' | b'+', b'0'..=b'9', ..] = &text[length..] {
        length += 2;
    }
    loop {
        let part = &text[length..][..span(&text[length..], u8::is_ascii_alphanumeric)];
        length += part.len();
        match text[length..] {
            [b'_', b'0'..=b'9', ..] => length += 1,
            [b'.', b'0'..=b'9', ..] if digits(part) < part.len() => length += 1,
            _ => return length,
        }
    }
}

/// The text after `4x5` or `3 x 3`. With spaces the sides must agree, since `3 x 7` may be a bad row.
fn after_size(text: &[u8]) -> Option<&[u8]> {
    let (side, rest) = text.split_at(digits(text));
    let (mark, after_mark) = rest.trim_ascii_start().split_first()?;
    let after_mark = after_mark.trim_ascii_start();
    let (other_side, after) = after_mark.split_at(digits(after_mark));
    let is_tight = rest.len() == after_mark.len() + 1 && *mark != b'*' && !other_side.is_empty();
    let is_size = matches!(side, [b'1'..=b'9', ..]) && b"xX*".contains(mark);
    (is_size && (is_tight || side == other_side)).then_some(after)
}

/// The text after `10:42` or `10:11:12,345+01:00`.
fn after_time(text: &[u8]) -> Option<&[u8]> {
    let after_minutes = skip(text, "99:99").or_else(|| skip(text, "9:99"))?;
    let Some(mut rest) = skip(after_minutes, ":99").filter(|rest| digits(rest) == 0) else {
        // `11:16 2 3 13` may be a line's number and four cells.
        let goes_on = matches!(after_minutes, [b'0'..=b'9' | b':', ..]);
        let has_cells = after_cell(after_minutes).and_then(after_cell).is_some();
        return (!goes_on && !has_cells).then_some(after_minutes);
    };
    if let Some(after_digit) = skip(rest, ".9") {
        rest = &after_digit[digits(after_digit)..];
    }
    rest = after_fraction(rest).unwrap_or(rest);
    Some(["Z", "+99:99", "-99:99"].iter().find_map(|zone| skip(rest, zone)).unwrap_or(rest))
}

/// The text after the `,345` or `:345` that ends a time. In `10:11:12,345,3,5`, the 345 is a cell.
fn after_fraction(text: &[u8]) -> Option<&[u8]> {
    let (mark, rest) = text.split_first()?;
    let (fraction, after) = rest.split_at(digits(rest));
    let is_cell = match after {
        [b',', b' ', ..] => false,
        _ => matches!(after, [b',' | b'.', ..]),
    };
    let is_fraction = matches!((mark, fraction.len()), (b',', 3..=9) | (b':', 3));
    (is_fraction && !is_cell).then_some(after)
}

/// The text after some spaces or commas, and some digits.
fn after_cell(text: &[u8]) -> Option<&[u8]> {
    let rest = &text[span(text, |byte| b" ,".contains(byte))..];
    (digits(rest) > 0).then(|| &rest[digits(rest)..])
}
