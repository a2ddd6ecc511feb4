//! What the reader asks of the guard: whether the numbers before or above a row only label it.

use super::{Census, LIMIT, count_numbers};
use crate::text::{ends_title, is_missing_cell, resembles_number};

/// Whether the text before a bare row is more of its cells: `8 1 6 / 3 5 7 /` before `4 9 2`.
pub fn holds_cells(label: &[u8], is_flat: bool) -> bool {
    let census = Census::of(label, 0, &[]);
    if census.highest < LIMIT {
        return false;
    }
    if is_flat {
        // A word may be a damaged cell, so only a prompt will do: `Order (3, 5, 7, ...)`.
        let ends_prompt = ends_title(label) || matches!(label, [.., b'>' | b')']);
        return !(ends_prompt && census.has_letters());
    }
    !has_ended(label)
}

/// Whether the text before a row's bracket is a label however many numbers it holds. `[8, x, 6]` is
/// none, but a damaged row.
pub fn is_prefix(label: &[u8]) -> bool {
    !label.contains(&b'\n') && has_ended(label) && Census::of(label, 0, &[]).missing == 0
}

/// Whether `label` ends at a word, a prompt's mark or a closing bracket, and not at a cell.
fn has_ended(label: &[u8]) -> bool {
    const MARKS: [&str; 9] = [":", "?", "!", ">", "…", "。", ")", "]", "}"];
    let label = String::from_utf8_lossy(label);
    for field in label.rsplit([' ', ',', ';', '|', '&', '"']) {
        if is_missing_cell(field) {
            return false;
        }
        // These may stand for cells too, so the field before them decides.
        if matches!(field, "?" | "…" | "...") {
            continue;
        }
        // `(3, 5, 7).` or `3, 5, 7...`
        let unstopped = field.trim_end_matches('.');
        if MARKS.iter().any(|mark| unstopped.ends_with(mark)) || field.ends_with("...") {
            return true;
        }
        // `INFO -` has ended, and `3 5 7 /` has not.
        if field.contains(char::is_alphanumeric) {
            return field.contains(char::is_alphabetic) && !resembles_number(field);
        }
    }
    false
}

/// Whether the numbers in `line` count so many columns from 0 or 1: `row,0,1,2` or `1 2 3 Total`.
pub fn numbers_columns(line: &[u8], columns: usize) -> bool {
    let runs = line.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
    let labels: Vec<_> = runs.map(String::from_utf8_lossy).map(|run| run.parse().ok()).collect();
    let count_from = |first| labels.iter().copied().eq((first..first + columns).map(Some));
    // The corner may be an `x`, but `_ 1 _ 2 _ 3` is an unfilled square.
    (count_from(0) || count_from(1)) && count_numbers(line) <= columns + 1
}
