//! Whether a row's label has a row of its own: `got 3 5 9 expected` before `3 5 7`. Then the line
//! holds two rows, and neither half may pass for the square.

use super::tokens::{self, Token};
use crate::guard::{count_numbers, label};

/// As many as the smallest magic square has in a row.
const MIN_CELLS: usize = 3;

/// `03/05/26 INFO` has none, though the guard counts three numbers in it.
pub fn has_row(label: &[u8]) -> bool {
    has_enough_runs(label) && label::reaches_limit(label) && has_cells_in_succession(label)
}

/// The cheap question, which most labels fail: `Row 1:` has only two runs of letters or digits.
fn has_enough_runs(label: &[u8]) -> bool {
    let runs = label.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    runs.filter(|run| !run.is_empty()).count() >= MIN_CELLS
}

fn has_cells_in_succession(label: &[u8]) -> bool {
    // The last token needs something after it, to end it.
    let label = [label, b"\n"].concat();
    let mut cells = 0;
    for (token, spelling) in tokens::all(&label) {
        match token {
            Token::Number(_) | Token::Rounded(_) | Token::OutOfRange => cells += 1,
            Token::Word if stands_for_cell(spelling) => cells += 1,
            Token::Word | Token::Comment => cells = 0,
            // A bracket parts no row, since it may mark the wrong cell: `got 3 5 [9] expected`.
            _ => {}
        }
        if cells == MIN_CELLS {
            return true;
        }
    }
    false
}

/// `None`, `5.5`, `9*` and `1/2` do, but neither a date nor a time does.
fn stands_for_cell(word: &[u8]) -> bool {
    match count_numbers(word) {
        1 => true,
        2 => word.contains(&b'/'),
        _ => false,
    }
}
