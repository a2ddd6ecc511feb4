//! Where a numeral ends, and the runs of numerals that are no cells: dates, times, sizes and
//! arithmetic. In each function, `text` starts with a digit, and `before` leads up to it.

use crate::text::digits;
use crate::{number, time};

/// Of `8`, `5.5`, `1e-3`, `0x8`, `8u8` or `1,000,000`.
pub fn length(before: &str, text: &str) -> usize {
    let grouped = thousands_length(before, text);
    let rest = &text[grouped..];
    for (i, c) in rest.char_indices() {
        let is_before_digit = || rest[i + 1..].starts_with(char::is_numeric);
        let goes_on = match c {
            '.' => is_before_digit(),
            '+' | '-' => rest[..i].ends_with(['e', 'E']) && is_before_digit(),
            _ => c.is_ascii_alphabetic() || c.is_numeric(),
        };
        if !goes_on {
            return grouped + i;
        }
    }
    text.len()
}

/// Of `1,000,000`. It is 0 where the commas part a list: `5,100,200,7` or `{112,205,310}`.
fn thousands_length(before: &str, text: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    if before.strip_suffix(',').is_some_and(|it| it.ends_with(is_digit)) {
        return 0;
    }
    let groups = Groups::of(text, b',');
    let is_bracketed =
        before.ends_with(['[', '{', '(']) && text[groups.length..].starts_with([']', '}', ')']);
    match groups.widths() {
        [1..=3, rest @ ..] if rest.iter().all(|&width| width == 3) && !is_bracketed => {
            groups.length
        }
        _ => 0,
    }
}

/// Of a whole number, which may be the sum of a line.
pub fn value(before: &str, spelling: &str) -> Option<i128> {
    let number = if spelling.contains(',') {
        number::parse(spelling.replace(',', "").as_bytes())?
    } else {
        number::parse(spelling.as_bytes())?
    };
    let is_negative =
        before.strip_suffix('-').is_some_and(|it| !it.ends_with(char::is_alphanumeric));
    Some(if is_negative { -number.value } else { number.value })
}

/// The length of a date or a time: `2026-03-05`, `5/3/2026`, `10:42` or `10:11:12,345`.
pub fn stamp(before: &str, text: &str) -> Option<usize> {
    let separator = *text.as_bytes().get(digits(text.as_bytes()))?;
    // `12:19:21` only ends `10:12:19:21`.
    if let [.., b'0'..=b'9', last] = before.as_bytes()
        && *last == separator
    {
        return None;
    }
    if !b"-/:".contains(&separator) {
        return None;
    }
    let groups = Groups::of(text, separator);
    match (separator, groups.widths()) {
        (b'-' | b'/', [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]) => {
            Some(groups.length + usize::from(text[groups.length..].starts_with('T')))
        }
        (b':', [1..=2, 2]) => Some(groups.length),
        (b':', &[hour @ 1..=2, 2, 2]) => time_length(text, hour),
        _ => None,
    }
}

/// Of the time with seconds whose first colon is at that index.
fn time_length(text: &str, colon: usize) -> Option<usize> {
    let end = time::end(text.as_bytes(), colon)?;
    // A zone is a stamp by itself, and so is the second time of `10:11:12-10:11:13`.
    let zone = text.bytes().take(end).position(|byte| matches!(byte, b'+' | b'-'));
    // A fraction may run on past the look ahead: `0:00:00.0012345678901234567`.
    Some(zone.unwrap_or_else(|| end + digits(&text.as_bytes()[end..])))
}

/// The length of a size: `3x4` or `3 x 3`. With spaces the sides must agree, since `8 x 6` is a row.
pub fn size(text: &str) -> Option<usize> {
    let (rows, rest) = text.split_at(digits(text.as_bytes()));
    let right = rest.trim_start().strip_prefix(['x', 'X', '*'])?.trim_start();
    let columns = &right[..digits(right.as_bytes())];
    let length = text.len() - right.len() + columns.len();
    let is_close = length == rows.len() + 1 + columns.len() && !rest.starts_with('*');
    // `0x8` is a numeral.
    let has_sides = !matches!(rows, "" | "0") && !columns.is_empty();
    (has_sides && (rows == columns || is_close)).then_some(length)
}

/// Numerals with an operator or `=` between each two.
pub struct Chain {
    pub length: usize,
    /// `8 + 1 + 6` is, and so is `9 - 4 = 5`. But `8 - 6` and `8 * 1 * 6` may be rows.
    pub is_arithmetic: bool,
}

impl Chain {
    pub fn of(text: &str) -> Self {
        let mut rest = &text[length("", text)..];
        let mut adds_or_multiplies = false;
        let mut has_operator = false;
        let mut has_equals = false;
        while let Some((sign, operand)) = link(rest) {
            adds_or_multiplies |= matches!(sign, '+' | '×');
            has_operator |= sign != '=';
            has_equals |= sign == '=';
            rest = &operand[length("", operand)..];
        }
        let is_arithmetic = adds_or_multiplies || (has_operator && has_equals);
        Self { length: text.len() - rest.len(), is_arithmetic }
    }
}

/// The sign that follows a numeral, and the text from the next numeral on.
fn link(text: &str) -> Option<(char, &str)> {
    let left = text.trim_start_matches(')');
    let mut chars = left.trim_start().chars();
    let sign = chars.next().filter(|&sign| "+-*/×÷^=".contains(sign))?;
    let right = chars.as_str();
    // In `8 +1 +6`, each sign belongs to its numeral.
    let is_even = sign == '=' || left.starts_with(' ') == right.starts_with(' ');
    let operand = right.trim_start().trim_start_matches('(');
    let operand = operand.strip_prefix('-').unwrap_or(operand);
    (is_even && operand.starts_with(char::is_numeric)).then_some((sign, operand))
}

/// Groups of digits with one separator between each two.
struct Groups {
    widths: [usize; Self::MOST],
    count: usize,
    length: usize,
}

impl Groups {
    /// As many as `u64::MAX` has.
    const MOST: usize = 7;

    /// Where there are more, it gives none.
    fn of(text: &str, separator: u8) -> Self {
        let mut groups = Self { widths: [0; Self::MOST], count: 0, length: 0 };
        let mut rest = text.as_bytes();
        while groups.count < Self::MOST {
            let width = digits(rest);
            groups.widths[groups.count] = width;
            groups.count += 1;
            groups.length = text.len() - rest.len() + width;
            match rest[width..] {
                [next, b'0'..=b'9', ..] if next == separator => rest = &rest[width + 1..],
                _ => return groups,
            }
        }
        Self { count: 0, length: 0, ..groups }
    }

    fn widths(&self) -> &[usize] {
        &self.widths[..self.count]
    }
}
