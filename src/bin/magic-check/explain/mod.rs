//! Why text was not read, and what to do about it. Every message that guesses at a program or a
//! format is made here: in `table` for rows that are no square, and in `line` for skipped text.

mod line;
mod table;

use magic_square::{Grid, Property};

use crate::common::quote;
use crate::read::read;
use crate::read::row::is_square;
use crate::request::Request;
use crate::trouble::{Cause, FailedTable, Listing, Next};

const TWO_ENCODINGS: &str = "the text is in a second encoding, or in UTF-16 with no byte-order \
                             mark, as PowerShell's >> appends it; save it as UTF-8";

pub struct Circumstances {
    /// The text was passed over, and did not end the file.
    pub is_skipped: bool,
    /// Nothing else in the file speaks against `--flat`.
    pub may_be_flat: bool,
}

pub fn explain(cause: &Cause, circumstances: Circumstances) -> String {
    let mut why = describe(cause);
    if circumstances.may_be_flat && is_flat(cause) {
        why += "; if each row is a whole square, use --flat";
    }
    match cause {
        _ if circumstances.is_skipped => format!("skipped: {why}"),
        Cause::Suspect(_) => format!("{why}; --expect skips such text"),
        Cause::Likeliest(_) => format!("no square found: {why}"),
        _ => why,
    }
}

fn describe(cause: &Cause) -> String {
    match cause {
        Cause::Certain(cause) => cause.clone(),
        Cause::Colour => line::COLOUR.into(),
        Cause::Control => line::CONTROL.into(),
        Cause::TwoEncodings => TWO_ENCODINGS.into(),
        Cause::Binary => "the file is not text; save it as CSV".into(),
        Cause::Word(word) => line::no_cell(word),
        Cause::Misfit(misfit) => table::not_square(*misfit),
        Cause::Table(failed) => table::describe(failed),
        Cause::Suspect(listing) => format!("this may be a square, but {}", line::obstacle(listing)),
        Cause::Likeliest(listing) => {
            let text = quote(listing.line.bytes.trim_ascii());
            format!("the likeliest line is {text}, but {}", line::obstacle(listing))
        }
    }
}

/// Whether `--flat` would read it.
fn is_flat(cause: &Cause) -> bool {
    match cause {
        Cause::Table(failed) => has_flat_rows(failed),
        Cause::Suspect(listing) | Cause::Likeliest(listing) => is_flat_line(listing),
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

fn is_flat_line(Listing { line, numbers }: &Listing) -> bool {
    let request = Request { flat: true, ..Request::default() };
    *numbers >= 9 && read(&line.bytes[..], &request, &mut |_| Ok(())).is_ok()
}
