//! What the reader asks of the guard: whether the numbers before or above a row only label it.

use super::pieces::{Piece, pieces};
use super::{Census, LIMIT, count_numbers, stamps};
use crate::sums::counts_up;
use crate::text::{CHOICE_ENDS, LABEL_ENDS, ends_title, is_missing_cell, resembles_number};
use crate::time;

/// Whether the text before a bare row is more of its cells: `8 1 6 / 3 5 7 /` before `4 9 2`.
pub fn holds_cells(label: &[u8], is_flat: bool) -> bool {
    // Under `--flat`, a word may be a damaged cell.
    !is_prompt(label) && reaches_limit(label) && (is_flat || !has_ended(label))
}

/// Whether a row's label has a row of its own: `got 3 5 9 expected` before `3 5 7`. Then the line
/// holds two rows, and neither half may pass for the square.
///
/// It has one if the count reaches its limit in it, and still does with its stamps left out. So
/// `03/05/26 INFO` has none. The cheapest question comes first.
pub fn has_row(label: &[u8]) -> bool {
    if !has_room_for_row(label) {
        return false;
    }
    let mut label = String::from_utf8_lossy(label);
    // The letters of `a = 9, b = 5, c = 1` name cells, as they do with no spaces.
    if label.contains('=') {
        label = label.replace(" =", "=").into();
    }
    reaches_limit(label.as_bytes()) && reaches_limit(stamps::leave_out(&label).as_bytes())
}

/// Most labels are too short to count: `Row 1:` has only two runs of letters or digits.
fn has_room_for_row(label: &[u8]) -> bool {
    let runs = label.split(|byte| !byte.is_ascii_alphanumeric()).filter(|run| !run.is_empty());
    // These may be cells too: `8 _ _`, `8 . .`, `[8,,]`, or digits of another script.
    let others = label.iter().filter(|byte| !byte.is_ascii() || b"_.-?*,".contains(byte));
    runs.count() + others.count() >= LIMIT
}

/// Whether the guard's count reaches its limit in `label`.
fn reaches_limit(label: &[u8]) -> bool {
    Census::of(label, 0, &[]).highest >= LIMIT
}

/// `Order (3, 5, 7, ...)` or `Row 1:`
fn is_prompt(label: &[u8]) -> bool {
    let has_letters = |piece| matches!(piece, Piece::Word | Piece::Key | Piece::Name);
    let ends_prompt = ends_title(label) || CHOICE_ENDS.end(label);
    ends_prompt && pieces(&String::from_utf8_lossy(label)).any(has_letters)
}

/// Whether the text before the numbers in a bracket only labels them: `[10:11:12:345] [`.
pub fn is_prefix(label: &[u8]) -> bool {
    let census = Census::of(label, 0, &[]);
    let is_list = |word: &[u8]| word.contains(&b',') && !time::ends_word(word);
    let has_list = || label.split(|&byte| byte == b' ').any(is_list);
    // `[8, x, 6]` and `(2, 7) (9, 5)` have ended, but are damaged rows.
    let may_be_rows = || census.missing > 0 || (census.words == 0 && has_list());
    let is_label = census.highest < LIMIT || (!may_be_rows() && has_ended(label));
    is_label && !label.contains(&b'\n')
}

/// Whether `label` ends at a word, a time, a prompt's mark or a closing bracket, and not at a cell.
fn has_ended(label: &[u8]) -> bool {
    let label = String::from_utf8_lossy(label);
    let has_letters = label.contains(char::is_alphabetic);
    for field in fields_from_end(&label) {
        // These may stand for cells, so the field before them decides. But `Size 3, 5, 7 ?` asks.
        if matches!(field, "…" | "...") || (field == "?" && !has_letters) {
            continue;
        }
        if is_word(field) || ends_in_mark(field) || time::ends_word(field.as_bytes()) {
            return !divides_rows(&label, field);
        }
        // Any other mark says nothing: `INFO -` has ended, and `3 5 7 /` has not.
        if field.contains(char::is_alphanumeric) || is_missing_cell(field) {
            return false;
        }
    }
    false
}

fn fields_from_end(label: &str) -> impl Iterator<Item = &str> {
    label.rsplit(' ').flat_map(|word| {
        // The comma of `10:11:12,345` parts no fields.
        let is_time = time::ends_word(word.as_bytes());
        word.rsplit(move |c| !is_time && ",;|&\"([{".contains(c))
    })
}

fn is_word(field: &str) -> bool {
    field.contains(char::is_alphabetic) && !is_missing_cell(field) && !resembles_number(field)
}

/// `>`, `345]`, `7).` or `7...`
fn ends_in_mark(field: &str) -> bool {
    LABEL_ENDS.end(field.trim_end_matches('.').as_bytes()) || field.ends_with("...")
}

/// Whether the `last` field of `label` also stands before its last numbers, as it does in
/// `8 1 6 and 3 5 7 and`, or `8 1 6<br>3 5 7<br>`.
fn divides_rows(label: &str, last: &str) -> bool {
    let divider = last.trim_start_matches(char::is_numeric);
    let Some((before, _)) = label.rsplit_once(divider) else { return false };
    let Some((_, row)) = before.rsplit_once(divider) else { return false };
    count_numbers(row.as_bytes()) >= LIMIT && !row.contains(char::is_alphabetic)
}

/// Whether the numbers in `line` count so many columns from 0 or 1: `row,0,1,2` or `1 2 3 Total`.
pub fn numbers_columns(line: &[u8], columns: usize) -> bool {
    let runs = line.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
    let labels: Option<Vec<i64>> = runs.map(|run| str::from_utf8(run).ok()?.parse().ok()).collect();
    let are_in_order = labels.is_some_and(|labels| labels.len() == columns && counts_up(&labels));
    // The corner may be an `x`, but `_ 1 _ 2 _ 3` is an unfilled square.
    are_in_order && count_numbers(line) <= columns + 1
}
