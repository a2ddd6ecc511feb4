//! The fault that one line shows by itself.

use super::Message;
use crate::common::{quote, quote_up_to};
use crate::leftover::{BadCell, Leftover};
use crate::number;
use crate::run_together;

/// How many characters of a line a message shows.
const SHOWN: usize = 60;

pub fn quoted(line: &Leftover) -> String {
    let text = String::from_utf8_lossy(&line.text);
    let words: Vec<_> = text.split_whitespace().collect();
    quote_up_to(SHOWN, words.join(" ").as_bytes())
}

/// Quotes a line that may be part of a square, with what keeps it from being one.
pub fn suspect(line: &Leftover, obstacle: Option<String>) -> Message {
    let but = obstacle.map_or(String::new(), |obstacle| format!(", but {obstacle}"));
    let text = format!("{} may be part of a square{but}", quoted(line));
    Message { line: Some(line.line), text, is_suspicion: true }
}

/// The fault in a line that was meant for a row, of this `width` if that is known.
/// If rows `have_labels`, a first word is no cell.
pub fn fault(line: &Leftover, width: Option<usize>, have_labels: bool) -> Option<Message> {
    let text = String::from_utf8_lossy(&line.text);
    if let Some(BadCell { line, spelling }) = &line.bad_cell {
        return Some(Message::new(*line, bad_cell(spelling, &text)));
    }
    // In `Use the numbers 1, 2, ..., 9`, the dots are prose.
    let cause = if line.has_ellipsis && !line.has_word {
        "\"...\" is not a whole number: part of the array may have been left out when it was printed".into()
    } else if let Some(cause) = empty_cell(&text) {
        cause
    } else {
        let width = width.filter(|&width| width != line.width)?;
        bad_cell(word_for_cell(&text, width, have_labels)?.as_bytes(), &text)
    };
    Some(Message::new(line.line, cause))
}

fn bad_cell(spelling: &[u8], line: &str) -> String {
    let quoted = quote(spelling);
    if number::parse(spelling).is_none() {
        format!("{quoted} is not a whole number")
    } else if true_order(line).is_some() {
        format!("{quoted} is too large for a cell; {}", run_together::NOTE)
    } else {
        format!("{quoted} is outside the range of a cell, {}..{}", i64::MIN, i64::MAX)
    }
}

/// The fields of a line, after any label that a colon ends.
fn fields(line: &str) -> Vec<&str> {
    let row = line.rsplit([':', '>']).next().unwrap_or(line);
    row.split(|c: char| " ,;|&\"'[](){}│".contains(c)).filter(|field| !field.is_empty()).collect()
}

fn is_number(field: &str) -> bool {
    number::parse(field.as_bytes()).is_some()
}

/// The order of the square that a line is from, if its cells have run together.
pub fn true_order(line: &str) -> Option<usize> {
    run_together::true_order(&fields(line))
}

/// Any word is a bad cell if it is the one that a row lacks: the `l` of `8 l 6`.
fn word_for_cell(line: &str, width: usize, have_labels: bool) -> Option<&str> {
    let fields = fields(line);
    let words: Vec<_> = fields.iter().filter(|field| !is_number(field)).collect();
    let [word] = words[..] else { return None };
    let is_label = have_labels && *word == fields[0];
    (width > 2 && fields.len() == width && !is_label).then_some(word)
}

/// Whether all the numbers after its label stand together. Those of `3 (5) 7` do not.
pub fn is_one_run(line: &Leftover) -> bool {
    let text = String::from_utf8_lossy(&line.text);
    fields(&text).into_iter().filter(|field| is_number(field)).count() == line.width
}

/// Finds the empty field of `3,,7` or `| 3 |   | 7 |`.
fn empty_cell(line: &str) -> Option<String> {
    let separator = [',', ';', '|'].into_iter().find(|&separator| line.contains(separator))?;
    // `||` is one separator.
    let line = line.replace("||", "|");
    let fields: Vec<_> =
        line.split(separator).map(|field| field.trim_matches([' ', '"'])).collect();
    let has_digit = |field: &&str| field.contains(|c: char| c.is_ascii_digit());
    let cells = &fields[fields.iter().position(has_digit)?..=fields.iter().rposition(has_digit)?];
    let column = 1 + cells.iter().position(|cell| cell.is_empty())?;
    // With brackets, the line may hold several rows.
    Some(if line.contains(['[', '{']) {
        "a cell is empty".into()
    } else {
        format!("column {column} is empty")
    })
}

/// Whether a line is words and then a row of this `width`, with no telling where the row starts:
/// `Enter n8 1 6`, or `Pick a size up to 15 8 1 6`.
pub fn may_hold_prompt(line: &Leftover, width: usize) -> bool {
    let text = String::from_utf8_lossy(&line.text);
    let Some(last_word) = fields(&text).into_iter().rfind(|field| !is_number(field)) else {
        return false;
    };
    let holds_row = match last_word.ends_with(|c: char| c.is_ascii_digit()) {
        true => line.width + 1 == width,
        false => line.width > width,
    };
    // The `l6` of `l6 2 3 13` is a slip of the hand.
    holds_row && text.chars().filter(|c| c.is_alphabetic()).count() > 1
}
