//! Why text was not read, and what to do about it. Every message that guesses at a program or a
//! format is made here: in `table` for rows that are no square, and in `line` for skipped text.

mod culprit;
mod line;
mod table;

use magic_square::{Grid, Property};

use crate::guard::count_numbers;
use crate::read::outlet::Listener;
use crate::read::read;
use crate::read::row::is_square;
use crate::read::square::Square;
use crate::request::Request;
use crate::trouble::{Cause, FailedTable, Next, Result, Trouble};

const ROUNDED: &str = "an exponent supplies digits that were not printed, so the cells may have \
                       been rounded; print them in full";

pub struct Circumstances {
    /// The text was passed over under `--expect`.
    pub is_skipped: bool,
    /// Whether a square was found in the file.
    pub has_square: bool,
    pub is_flat: bool,
    /// The first line on which a move of the cursor may have cut a row.
    pub first_move: Option<u64>,
}

pub fn explain(cause: &Cause, circumstances: Circumstances) -> String {
    let Circumstances { is_skipped, has_square, .. } = circumstances;
    // `--flat` would spoil a square that has been read from rows.
    let why = if has_square { describe(cause) } else { why_no_square(cause, circumstances) };
    match cause {
        _ if is_skipped => format!("skipped: {why}"),
        Cause::Suspect(_) if has_square => format!("{why}; --expect skips such text"),
        _ => why,
    }
}

fn why_no_square(cause: &Cause, circumstances: Circumstances) -> String {
    if let Some(line) = circumstances.first_move {
        let why = describe(cause);
        return format!("{why}; the cursor is moved on line {line}, which ends a row");
    }
    if circumstances.is_flat {
        return describe(cause);
    }
    if is_read_by_flat(cause) {
        return describe(cause) + "; if each row is a whole square, use --flat";
    }
    match cause {
        Cause::Suspect(suspect) => line::describe(&suspect.bytes, !is_row(&suspect.bytes)),
        _ => describe(cause),
    }
}

fn describe(cause: &Cause) -> String {
    match cause {
        Cause::Certain(cause) => cause.clone(),
        Cause::OutOfRange(word) | Cause::Word(word) => line::no_cell(word),
        Cause::Dash(cell) => format!(
            "the minus of {cell} may be the dash of a prompt; end the prompt with a space or a line end"
        ),
        Cause::NotText => "this is not UTF-8 text; save it as UTF-8 text or CSV".into(),
        Cause::Rounded => ROUNDED.into(),
        Cause::Misfit(misfit) => table::not_square(*misfit),
        Cause::Table(failed) => table::describe(failed),
        Cause::Suspect(suspect) => line::describe(&suspect.bytes, false),
    }
}

fn is_read_by_flat(cause: &Cause) -> bool {
    match cause {
        Cause::Table(failed) => has_flat_rows(failed),
        Cause::Suspect(suspect) => is_flat_line(&suspect.bytes),
        _ => false,
    }
}

fn has_flat_rows(FailedTable { misfit, first_row, .. }: &FailedTable) -> bool {
    // A row of 4 numbers is more likely part of a larger square.
    let is_whole = |numbers| numbers >= 9 && is_square(numbers);
    let next_is_whole = match misfit.next {
        Next::Width(next) => is_whole(next),
        Next::End | Next::Surplus | Next::OtherColumn => true,
    };
    // A row of a square of order 9 would hold larger numbers than 9.
    let is_small = first_row.iter().all(|&cell| cell <= misfit.width as i64);
    let has_magic_sums =
        || Grid::from_i64(first_row).is_some_and(|row| row.has([Property::MagicSums], &mut [])[0]);
    is_whole(misfit.width) && next_is_whole && (is_small || has_magic_sums())
}

fn is_flat_line(line: &[u8]) -> bool {
    let request = Request { flat: true, ..Request::default() };
    count_numbers(line) >= 9 && read(line, &request, &mut Trial).is_ok()
}

/// `Row 1: 8 1 6` is a row that lacks only its fellows. Three of it make a table, square or not.
fn is_row(line: &[u8]) -> bool {
    let lines = [line.trim_ascii_end(), b"\n"].concat().repeat(3);
    match read(&lines[..], &Request::default(), &mut Trial) {
        Ok(()) => true,
        Err(trouble) => matches!(trouble.cause(), Some(Cause::Table(_))),
    }
}

/// Listens to a reading that is only tried, and makes any doubt its result.
struct Trial;

impl Listener for Trial {
    fn square(&mut self, _: &Square) -> Result<bool> {
        Ok(false)
    }

    fn skipped(&mut self, _: Trouble) {}

    fn doubted(&mut self, objection: Trouble) -> Result {
        Err(objection)
    }

    fn wait(&mut self) -> Result {
        Ok(())
    }
}
