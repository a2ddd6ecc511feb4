//! Why a line is no row.

use crate::common::quote;
use crate::read::tokens::{self, Token};
use crate::text::resembles_number;
use crate::trouble::Listing;

/// What stops a line from being a row of a square.
pub fn obstacle(Listing { line, numbers }: &Listing) -> String {
    let line = &line.bytes;
    let has = |part: &[u8]| line.windows(part.len()).any(|it| it.eq_ignore_ascii_case(part));
    if has(b"<t") || has(b"</") {
        return "HTML is not read; copy the table from a browser instead".into();
    }
    if let Some(word) = culprit(line) {
        return no_cell(&word);
    }
    let text = quote(line.trim_ascii());
    let separators = line.iter().filter(|byte| b",;".contains(byte)).count();
    match numbers {
        // `,9,`
        1 if separators > 1 => format!("{text} has empty fields"),
        1 => format!("{text} stands alone; write a whole row on each line"),
        _ => format!("{text} has no rows around it that complete one"),
    }
}

/// The word most to blame for `text` not being a row: the first that follows or resembles a
/// number, as `x` does in `Row: 8 x 6`, or else the first.
pub fn culprit(text: &[u8]) -> Option<Vec<u8>> {
    // The last token needs something after it, to end it.
    let text = [text, b"\n"].concat();
    let mut first_word = None;
    let mut is_after_number = false;
    for (token, spelling) in tokens::all(&text) {
        match token {
            Token::Word | Token::Comment if spelling != b":" => {
                if is_after_number || resembles_number(&String::from_utf8_lossy(spelling)) {
                    return Some(spelling.into());
                }
                first_word = first_word.or(Some(spelling));
            }
            Token::Number(_) | Token::Rounded(_) => is_after_number = true,
            _ => {}
        }
    }
    first_word.map(Into::into)
}

pub fn no_cell(word: &[u8]) -> String {
    let is_ellipsis = word == b"..." || word == "…".as_bytes();
    let why = if is_ellipsis { ": part of the array was left out when it was printed" } else { "" };
    format!("{} is not a whole number{why}", quote(word))
}
