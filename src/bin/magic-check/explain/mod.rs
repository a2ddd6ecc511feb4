//! Says why text was not read, and what to do about it. Every message that guesses at a program or a
//! format is made here: in `table` for lines that stand together, and in `line` for the fault of one.

mod line;
mod table;

use crate::leftover::Leftover;
use crate::read::clues::Clues;
use crate::trouble::Cause;

const WRAPPED: &str = "the columns were wrapped into groups, so print wider lines or save as CSV";
const ROUNDED: &str = "an exponent supplies digits that were not printed, so the cells may have been \
                       rounded; print them in full";
const CUT_OFF: &str = "the file stops in the middle of a line, and may have been cut off in the first \
                       row of a square";
const ARITHMETIC: &str = "no square found: lines such as this one were taken for arithmetic; print the \
                          rows with no operator between the numbers";

pub struct Circumstances<'a> {
    /// The text was passed over under `--expect`.
    pub is_skipped: bool,
    /// Whether a square was found in the file.
    pub has_square: bool,
    pub is_flat: bool,
    pub clues: &'a Clues,
}

pub struct Message {
    pub line: Option<u64>,
    pub text: String,
    /// Whether the text is only suspected, and may well be no square at all.
    is_suspicion: bool,
}

impl Message {
    fn new(line: impl Into<Option<u64>>, text: impl Into<String>) -> Self {
        Self { line: line.into(), text: text.into(), is_suspicion: false }
    }
}

/// Puts the `cause` of trouble on this `line` into words. The message may name a better line.
pub fn explain(cause: &Cause, line: Option<u64>, circumstances: &Circumstances) -> Message {
    let Circumstances { is_skipped, has_square, is_flat, clues } = *circumstances;
    let mut message = describe(cause, line, circumstances);
    if let (Cause::Leftovers(leftovers), false) = (cause, has_square) {
        if let Some(line) = clues.first_move {
            message.text += &format!("; the cursor is moved on line {line}, which ends a row");
        } else if !is_flat && are_flat(leftovers) {
            // `--flat` would spoil a square that has been read from rows.
            message.text += "; if each row is a whole square, use --flat";
        }
    }
    if is_skipped {
        message.text.insert_str(0, "skipped: ");
    } else if has_square && message.is_suspicion {
        message.text += "; --expect skips such text";
    }
    message
}

fn describe(cause: &Cause, line: Option<u64>, circumstances: &Circumstances) -> Message {
    let text = match cause {
        Cause::Certain(cause) => cause.clone(),
        Cause::Dash(cell) => format!(
            "the minus of {cell} may be the dash of a prompt; end the prompt with a space or a line end"
        ),
        Cause::Rounded => ROUNDED.into(),
        Cause::Wrapped(rows) => {
            format!("not a square: {rows} rows of an index and {} columns; {WRAPPED}", rows - 1)
        }
        Cause::NotText => "this is not UTF-8 text; save it as UTF-8 text or CSV".into(),
        Cause::CutOff => CUT_OFF.into(),
        Cause::Leftovers(leftovers) => match leftovers.iter().find(|it| it.text.contains(&0)) {
            Some(binary) => return describe(&Cause::NotText, Some(binary.line), circumstances),
            None => return table::describe(leftovers, circumstances.is_flat),
        },
        Cause::NoSquare => match circumstances.clues.first_arithmetic {
            Some(line) => return Message::new(line, ARITHMETIC),
            None => "no square found: there are no rows of numbers".into(),
        },
    };
    Message::new(line, text)
}

fn are_flat(leftovers: &[Leftover]) -> bool {
    leftovers.iter().filter(|it| it.is_suspect).all(|it| it.may_be_flat)
}

/// `1 row`, `2 rows`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
