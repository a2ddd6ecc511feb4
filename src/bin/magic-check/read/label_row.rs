//! Whether a row's label has a row of its own: `got 3 5 9 expected` before `3 5 7`. Then the line
//! holds two rows, and neither half may pass for the square.

use super::tokens::{self, Token};
use crate::guard::{count_numbers, is_setting, label};
use crate::text::digits;

/// As many as the smallest magic square has in a row.
const MIN_CELLS: usize = 3;

/// `03/05/26 INFO` has none, though the guard counts three numbers in it.
pub fn has_row(label: &[u8]) -> bool {
    has_enough_runs(label) && label::reaches_limit(label) && has_cells_in_succession(label)
}

/// The cheap question, which most labels fail: `Row 1:` has only two runs of letters or digits.
fn has_enough_runs(label: &[u8]) -> bool {
    let runs = label.split(|byte| !byte.is_ascii_alphanumeric()).filter(|run| !run.is_empty());
    // Each may be a missing cell, as in `8 _ _`.
    let underscores = label.iter().filter(|&&byte| byte == b'_');
    runs.count() + underscores.count() >= MIN_CELLS
}

fn has_cells_in_succession(label: &[u8]) -> bool {
    // The last token needs something after it, to end it.
    let label = [label, b"\n"].concat();
    let mut tokens = tokens::all(&label).filter(|(token, _)| *token != Token::Space).peekable();
    let mut cells = 0;
    while let Some((token, spelling)) = tokens.next() {
        let is_name = matches!(tokens.peek(), Some((_, b"=")));
        match token {
            Token::Number(_) | Token::Rounded(_) | Token::OutOfRange => cells += 1,
            // `a=8 b=1 c=6` is a row, and `pid=1 tid=2 seq=3` is none.
            Token::Word if is_name && !is_setting(&String::from_utf8_lossy(spelling)) => {}
            // `8 / 1 / 6`
            Token::Word if matches!(spelling, b"/" | b"-") => {}
            Token::Word if is_joined_row(spelling) => return true,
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

/// `8/1/6` and `16-2-3-13` are, since neither can be a date.
fn is_joined_row(word: &[u8]) -> bool {
    let parts = || word.split(|byte| b"/-_".contains(byte));
    // A date may be padded, or have a long year: `26-03-05-10`, `2026/3/5/10`.
    let may_be_cell = |part: &[u8]| {
        digits(part) == part.len() && matches!(part, [_] | [b'1'..=b'9', _] | [b'1'..=b'9', _, _])
    };
    let count = parts().count();
    // `3/5/26`
    let is_short_date = count == 3 && parts().any(|part| part.len() == 2);
    count >= MIN_CELLS && parts().all(may_be_cell) && !is_short_date
}

/// `None`, `5.5`, `9*` and `1/2` do, but neither a date nor a time does.
fn stands_for_cell(word: &[u8]) -> bool {
    match count_numbers(word) {
        1 => true,
        2 => word.contains(&b'/'),
        _ => false,
    }
}
