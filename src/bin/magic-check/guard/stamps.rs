//! The words in a log's prefix whose numbers are no cells: dates, times and hosts' names.
//!
//! These are listed, and the spellings of a row are not, so that what nobody has thought of is refused.
//! Keep the list narrow: a row that is spelt as a stamp hides the false half of a line.

use super::count_numbers;
use crate::text::{digits, is_missing_cell};

const JOINERS: [char; 4] = ['/', '-', ':', '.'];

/// `label`, less its stamps: ` INFO ` of `03/05/26 INFO ip-10-1-2-3`.
pub fn leave_out(label: &str) -> String {
    let mut kept = String::new();
    let mut rest = label;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (gap, text) = rest.split_at(start);
        let word = first_word(text);
        rest = &text[word.len()..];
        kept.push_str(gap);
        if !is_date_or_time(word, rest) && !is_host(word) {
            kept.push_str(word);
        }
    }
    kept + rest
}

/// `03/05/26`, of `03/05/26]` or `03/05/26: INFO`.
fn first_word(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_alphanumeric() && !JOINERS.contains(&c));
    text[..end.unwrap_or(text.len())].trim_end_matches(JOINERS)
}

/// It goes by the widths of the parts, and by what joins them. What the guard counts as nothing, such as
/// `10:42`, need not be here.
fn is_date_or_time(word: &str, after: &str) -> bool {
    let Some(widths) = widths(word) else { return false };
    let joiners = String::from_iter(word.matches(JOINERS));
    match (&widths[..], joiners.as_bytes()) {
        // `8/1/6`
        ([1, 1, 1], _) => false,
        // The guard knows `10:11:12`, and needs it in place to know the `,345` after it.
        ([1..=2, 2, 2], b"::") => false,
        // `3/5/26` and `10:5:3`
        ([1..=2, 1..=2, 1..=2], b"//" | b"--" | b"::") => true,
        // `03-05` and `20260305-101112`
        ([2, 2] | [8, 6], b"-") => true,
        // `03/05` and `05.03.26` may each be one cell, so they need a time after them.
        ([2, 2], b"/") | ([1..=2, 1..=2, 2 | 4] | [4, 2, 2], b"..") => starts_with_time(after),
        // `05-Mar-2026`, `2026-03-05-10-11-12` and `05/Mar/2026:10:11:12`
        ([4, 1..=2, 1..=2, time @ ..] | [1..=2, 1..=2, 4, time @ ..], [b'/' | b'-', ..]) => {
            matches!(time, [] | [2, 2, 2] | [2, 2, 2, 3..=9])
        }
        // `10:11:12:345`. But `16:12:13:10` is four cells.
        ([1..=2, 2, 2, 3..=9], b":::") => true,
        // `03/05/26-10:11:12` and `03/05-10:11:12`
        ([2, 2, 2, 2, 2, ..], [b'/' | b'-', _, _, b':', ..]) => true,
        // `26-03-05-10-11-12`. With no part padded, it may be six cells.
        ([2, 2, 2, 2, 2, 2], b"-----") => word.split('-').any(|part| part.starts_with('0')),
        _ => false,
    }
}

/// ` 10:11` or `] [9:05`
fn starts_with_time(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric()).as_bytes();
    let (hour, rest) = text.split_at(digits(text));
    !hour.is_empty() && rest.starts_with(b":")
}

/// How many digits each part has, unless one is no number. The `Mar` of `05-Mar-26` stands for two.
fn widths(word: &str) -> Option<Vec<usize>> {
    let width = |(index, part): (usize, &str)| {
        let is_name = part.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_month = index == 1 && part.len() == 3 && is_name && !is_missing_cell(part);
        let is_number = digits(part.as_bytes()) == part.len();
        if is_month { Some(2) } else { is_number.then_some(part.len()) }
    };
    word.split(JOINERS).enumerate().map(width).collect()
}

/// `ip-10-1-2-3` is. But `got:8-1-6` and `x-1-6` are rows, and `got-8` or `c1-8` may be a cell.
fn is_host(word: &str) -> bool {
    let Some((name, _)) = word.split_once('-') else { return false };
    let starts_with_name = name.starts_with(char::is_alphabetic) && !is_missing_cell(name);
    starts_with_name && !word.contains([':', '/']) && count_numbers(word.as_bytes()) > 1
}
