//! Why a line is no row.

use crate::common::quote;
use crate::read::row::total;
use crate::read::second_look;
use crate::read::tokens::{self, Token};
use crate::text::resembles_number;
use crate::trouble::Listing;

pub const COLOUR: &str = "colour codes are not read; print without colour";
pub const CONTROL: &str = "the terminal's control codes are not read; print without clearing the screen or moving the cursor";
pub const PROMPT: &str = "a prompt may run into the first row; end it with a colon or a line end";

/// What stops a line from being a row of a square.
pub fn obstacle(Listing { line, numbers }: &Listing) -> String {
    let line = &line.bytes;
    let has = |part: &[u8]| line.windows(part.len()).any(|it| it.eq_ignore_ascii_case(part));
    if has(b"<t") || has(b"</") {
        return "HTML is not read; copy the table from a browser instead".into();
    }
    if let Some(codes) = terminal_codes(line) {
        return codes.into();
    }
    // The guard objects to one line from 9 numbers on, and one of them may be the prompt's.
    if may_hold_prompt(line, 8) {
        return PROMPT.into();
    }
    let text = quote(line.trim_ascii());
    if is_totalled_row(line) {
        return format!(
            "{text} has no rows around it that complete one, each with its right total"
        );
    }
    if let Some(flaw) = flaw(line, no_cell) {
        return flaw;
    }
    let separators = line.iter().filter(|byte| b",;".contains(byte)).count();
    match numbers {
        // `,9,`
        1 if separators > 1 => format!("{text} has empty fields"),
        1 => format!("{text} stands alone; write a whole row on each line"),
        _ => format!("{text} has no rows around it that complete one"),
    }
}

/// The bad cell or the wrong total in what was meant for a row. `blame` words the cell.
pub fn flaw(line: &[u8], blame: fn(&[u8]) -> String) -> Option<String> {
    // `17 24 1 x 15` could have either.
    match (culprit(line), wrong_total(line)) {
        (Some(word), Some(total)) => Some(format!("{}, and {total}", blame(&word))),
        (Some(word), None) => Some(blame(&word)),
        (None, total) => total,
    }
}

fn wrong_total(line: &[u8]) -> Option<String> {
    let reading = second_look::read(line, false)?;
    let stated = reading.total.filter(|_| reading.has_wrong_total())?;
    let sum = total(&reading.cells.numbers);
    Some(format!("{stated} is not the total of the numbers before it, {sum}"))
}

fn is_totalled_row(line: &[u8]) -> bool {
    second_look::read(line, false).is_some_and(|reading| {
        let has_label = reading.cells.label_length.is_some();
        !has_label && reading.total.is_some() && !reading.has_wrong_total()
    })
}

/// The message for any codes of a terminal's in `line`.
pub fn terminal_codes(line: &[u8]) -> Option<&'static str> {
    let escapes = line.iter().filter(|&&byte| byte == 0x1B).count();
    let colours = tokens::all(line).filter(|(token, _)| *token == Token::Colour).count();
    // Under `screen` and `tmux`, `tput sgr0` prints the second of these.
    let has_shift = line.iter().any(|byte| matches!(byte, 0x0E | 0x0F));
    match escapes {
        0 => has_shift.then_some(CONTROL),
        _ if escapes == colours => Some(COLOUR),
        _ => Some(CONTROL),
    }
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

/// The word most to blame for `text` not being a row: the first that follows or resembles a
/// number, as `x` does in `Row: 8 x 6`, or else the first.
fn culprit(text: &[u8]) -> Option<Vec<u8>> {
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
    let left_out = is_ellipsis.then_some("part of the array was left out when it was printed");
    match left_out.or(terminal_codes(word)) {
        Some(why) => format!("{} is not a whole number: {why}", quote(word)),
        None => format!("{} is not a whole number", quote(word)),
    }
}
