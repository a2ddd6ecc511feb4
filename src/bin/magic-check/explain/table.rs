//! Why a table is no square.

use super::line::{PROMPT, flaw, may_hold_prompt};
use crate::read::table::border::numbered_columns;
use crate::text::{Excerpt, count};
use crate::trouble::{FailedTable, Misfit, Next};

pub fn describe(table: &FailedTable) -> String {
    if table.title.bytes.starts_with(b"# ndims:") {
        return "Octave saves an integer type with one cell a line; save it as double".into();
    }
    let Misfit { rows, width, next } = table.misfit;
    let cause = match flaw(&table.intruder, Some(width)) {
        Some(flaw) => format!("{flaw}, after {rows} of {width} rows"),
        None if rows == width && matches!(next, Next::End) && is_wrapped(table) => {
            format!("not a square: {rows} rows of an index and {} columns", width - 1)
        }
        None => not_square(table.misfit),
    };
    match title_hint(table) {
        Some(hint) => format!("{cause}; {hint}"),
        None => cause,
    }
}

/// Whether the table is the first group of a square's columns. Octave writes `Columns 1 through 7:`
/// above it, while R and pandas name each column.
fn is_wrapped(FailedTable { title, misfit, .. }: &FailedTable) -> bool {
    let title = title.bytes.trim_ascii();
    let names_group = title.starts_with(b"Columns 1 ") || numbered_columns(title).is_some();
    names_group && misfit.rows >= misfit.width
}

pub fn not_square(Misfit { rows, width, next }: Misfit) -> String {
    let fact = match next {
        Next::End => format!("{} of {width} numbers", count(rows, "row")),
        Next::Surplus => format!("a further row under {} rows of {width} numbers", rows.min(width)),
        // `3 (5) 7`
        Next::Width(found) if found == width => format!("row {} is written unlike row 1", rows + 1),
        Next::Width(found) => {
            format!("row {} has {}, and row 1 has {width}", rows + 1, count(found, "number"))
        }
        Next::OtherColumn => "this row starts in another column than the one above".into(),
    };
    let guess = match next {
        // `Sizes: 3 5 7`, an empty line, and two rows.
        Next::End if width == rows => ", of which the first stands apart as a title",
        Next::End if width == rows + 1 => {
            " (a missing row, or a column of labels or wrong totals?)"
        }
        Next::End if width / 2 == rows && rows > 2 => " (decimal commas, or squares side by side?)",
        Next::Surplus => " (a header of numbers, or two squares with nothing between?)",
        _ => "",
    };
    format!("not a square: {fact}{guess}")
}

/// What the text above a table says of why it is no square.
fn title_hint(table: &FailedTable) -> Option<String> {
    if is_wrapped(table) {
        return Some(
            "the columns were wrapped into groups, so print wider lines or save as CSV".into(),
        );
    }
    // The title may be the first row.
    let Misfit { rows, width, next } = table.misfit;
    let Excerpt { line, bytes: text } = &table.title;
    let lacks_row = if let Next::End = next { rows + 1 == width } else { rows < width };
    if !lacks_row || !text.iter().any(u8::is_ascii_digit) {
        return None;
    }
    if may_hold_prompt(text, width) {
        return Some(format!("on line {line}, {PROMPT}"));
    }
    // It was cut short, or is only part of its line.
    if !text.ends_with(b"\n") {
        return None;
    }
    // `8 l 6`, or `8 1 6 : 16`.
    let because = flaw(text, Some(width))?;
    Some(format!("line {line} was taken for a title, because {because}"))
}
