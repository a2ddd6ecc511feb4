//! Why a line is no row.

use super::culprit::{culprit, is_ellipsis};
use crate::common::{quote, quote_up_to};
use crate::read::second_look;
use crate::read::tokens::{self, Token};
use crate::sums::total;

pub const PROMPT: &str = "a prompt may run into the first row; end it with a colon or a line end";

/// How many characters of a line a message shows.
const SHOWN: usize = 60;

/// A skipped line that the guard objects to. If `is_unread`, its form is to blame where nothing
/// else is.
pub fn describe(line: &[u8], is_unread: bool) -> String {
    let fields: Vec<_> = line.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).collect();
    let text = quote_up_to(SHOWN, &fields.join(&b' '));
    match obstacle(line) {
        Some(obstacle) => format!("{text} may be part of a square, but {obstacle}"),
        None if is_unread => {
            format!("{text} may be part of a square, but is in no form that is read")
        }
        None => format!("{text} may be part of a square"),
    }
}

/// What stops a line from being a row, where the line itself shows it.
fn obstacle(line: &[u8]) -> Option<String> {
    let has = |part: &[u8]| line.windows(part.len()).any(|it| it.eq_ignore_ascii_case(part));
    if has(b"<t") || has(b"</") {
        return Some("HTML is not read; copy the table from a browser instead".into());
    }
    if line.trim_ascii().iter().all(u8::is_ascii_digit) {
        return Some("a line must hold a whole row".into());
    }
    // `[8, , ]`
    if has(b", ,") {
        return Some("it has an empty field".into());
    }
    flaw(line, None)
}

/// The bad cell or the wrong total in what was meant for a row, of this width if that is known.
pub fn flaw(line: &[u8], width: Option<usize>) -> Option<String> {
    // `17 24 1 x 15` could have either.
    match (culprit(line, width), wrong_total(line)) {
        (Some(word), Some(total)) => Some(format!("{}, and {total}", no_cell(&word))),
        (Some(word), None) => Some(no_cell(&word)),
        (None, total) => total,
    }
}

fn wrong_total(line: &[u8]) -> Option<String> {
    let reading = second_look::read(line, false)?;
    let stated = reading.total.filter(|_| reading.has_wrong_total())?;
    let sum = total(&reading.cells.numbers);
    Some(format!("{stated} is not the total of the numbers before it, {sum}"))
}

/// Whether `line` is words and then a row of this width, with no telling where they part:
/// `Enter n8 1 6`, or `Pick a size up to 15 8 1 6`. The line may have been cut short.
pub fn may_hold_prompt(line: &[u8], width: usize) -> bool {
    let mut letters = 0;
    let mut last_word: &[u8] = b"";
    let mut numbers = 0;
    for (token, spelling) in tokens::all(line) {
        match token {
            Token::Word | Token::Comment => {
                let word = String::from_utf8_lossy(spelling);
                letters += word.chars().filter(|c| c.is_alphabetic()).count();
                last_word = spelling;
                numbers = 0;
            }
            Token::Number(_) => numbers += 1,
            Token::Open(_) | Token::Close(_) => numbers = 0,
            _ => {}
        }
    }
    let is_touched = last_word.last().is_some_and(u8::is_ascii_digit);
    let holds_row = if is_touched { numbers + 1 >= width } else { numbers > width };
    let is_cut_short = !line.ends_with(b"\n") && numbers > 8;
    // The `l6` of `l6 2 3 13` is a slip of the hand.
    letters > 1 && last_word != b":" && (holds_row || is_cut_short)
}

pub fn no_cell(word: &[u8]) -> String {
    let quoted = quote(word);
    if tokens::field(word) == Token::OutOfRange {
        format!("{quoted} is outside the range of a cell, {}..{}", i64::MIN, i64::MAX)
    } else if is_ellipsis(word) {
        format!(
            "{quoted} is not a whole number: part of the array was left out when it was printed"
        )
    } else {
        format!("{quoted} is not a whole number")
    }
}
