//! Why a table is no square.

use super::line::{culprit, no_cell};
use crate::common::quote;
use crate::read::table::border::numbered_columns;
use crate::text::count;
use crate::trouble::{FailedTable, Misfit, Next};

pub fn describe(table: &FailedTable) -> String {
    if table.title.bytes.starts_with(b"# ndims:") {
        return "Octave saves an integer type with one cell a line; save it as double".into();
    }
    let Misfit { rows, width, .. } = table.misfit;
    let cause = match culprit(&table.intruder) {
        Some(word) => format!("{}, after {rows} of {width} rows", no_cell(&word)),
        None => not_square(table.misfit),
    };
    match title_hint(table) {
        Some(hint) => format!("{cause}; {hint}"),
        None => cause,
    }
}

pub fn not_square(Misfit { rows, width, next }: Misfit) -> String {
    let fact = match next {
        Next::End => format!("{} of {width} numbers", count(rows, "row")),
        Next::Surplus => format!("a further row under {} rows of {width} numbers", rows.min(width)),
        Next::Width(found) => {
            format!("row {} has {}, and row 1 has {width}", rows + 1, count(found, "number"))
        }
        Next::OtherColumn => "this row starts in another column than the one above".into(),
    };
    let guess = match next {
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
fn title_hint(FailedTable { title, misfit, .. }: &FailedTable) -> Option<String> {
    let Misfit { rows, width, next } = *misfit;
    let text = &title.bytes;
    // Octave writes `Columns 1 through 7:`. R and pandas name each column.
    let is_group = text.trim_ascii().starts_with(b"Columns 1 ") || numbered_columns(text).is_some();
    if is_group && rows >= width {
        return Some(
            "the columns were wrapped into groups, so print wider lines or save as CSV".into(),
        );
    }
    // `8 l 6` may be the first row.
    let lacks_row = if let Next::End = next { rows + 1 == width } else { rows < width };
    let may_be_row = text.ends_with(b"\n") && text.iter().any(u8::is_ascii_digit);
    if !(lacks_row && may_be_row) {
        return None;
    }
    let word = quote(&culprit(text)?);
    Some(format!("line {} was taken for a title, because of {word}", title.line))
}
