//! Does a row belong under the one above it, and how far apart are the two?

use super::between::Between;
use crate::read::lines::line::{Gap, Token, has};
use crate::read::rows::Place;
use crate::read::rows::row::{Distance, Row};
use crate::read::tokens::{COMMA, Kind};

/// The distance of two rows of one width, or `None` if `row` starts another table.
#[inline(always)]
pub fn distance(above: &Row, row: &Row, between: &Between) -> Option<Distance> {
    let (closes, opens) = (between.closes, row.brackets.opens);
    let starts_array = opens > closes.max(1);
    let is_mark = |gap| matches!(gap, Gap::Plain | Gap::Single(_));
    let has_like_gap = (is_mark(above.gap) && is_mark(row.gap)) || above.gap == row.gap;
    let is_under = (closes > 0) == (opens > 0) && !is_shifted(above, row);
    let fits = between.lines == 0 || is_under;
    let (form, above) = (row.form, above.form);
    let changes_form = (form.is_labelled && !above.is_labelled)
        || form.has_total != above.has_total
        || form.is_title != above.is_title;
    let Between { empty_lines, lines, .. } = *between;
    let distance = Distance { brackets: closes + opens, changes_form, empty_lines, lines };
    (fits && has_like_gap && !starts_array).then_some(distance)
}

/// Whether the label of `row` lets it belong under the row before it.
#[inline(always)]
pub fn label_allows(place: &Place, row: &Row, between: &Between) -> bool {
    match between.lines {
        0 => is_next_on_line(place, between.closes > 0 && row.brackets.opens > 0),
        // The label of `3 + 5 + 9 = 17, expected 3 5 7` is the row that the program has found.
        _ => !place.line.has_arithmetic(place.label),
    }
}

/// Only brackets and dividers stand between the rows of one line. So `got 3 5 9 expected 3 5 7` has
/// two tables, and neither half of such lines can be a square.
fn is_next_on_line(place: &Place, are_in_brackets: bool) -> bool {
    let text = || place.label.iter().filter(|token| !place.is_aside(token));
    if are_in_brackets && has(place.label, |kind| kind == COMMA) {
        return !has_other_element(place.label);
    }
    text().all(|token| match token.kind {
        Kind::Separator(separator) => matches!(separator, ',' | '|' | '‖'),
        Kind::Name | Kind::Nothing(_) | Kind::Run(_) | Kind::Mark('/') => true,
        kind => kind.is_frame(),
    })
}

/// Whether an array has an element between two rows that is no row: `], null, [` or `], [7], [`.
fn has_other_element(label: &[Token]) -> bool {
    let mut elements = label.split(|token| token.kind == COMMA && !token.in_comment);
    // The first and the last pieces hold the brackets of the two rows.
    elements.next();
    elements.next_back();
    // The `(2` of `(2, [3, 5, 7])` is part of the next element.
    let is_whole =
        |piece| has(piece, |it| it == Kind::Close) || !has(piece, |it| matches!(it, Kind::Open(_)));
    elements.any(|piece| is_whole(piece) && !has(piece, Kind::has_letters))
}

/// `,8,1,6` over `3,5,7,` stands in other columns.
#[inline(always)]
fn is_shifted(above: &Row, row: &Row) -> bool {
    let is_bare = row.brackets.opens == 0 && !above.form.is_labelled && !row.form.is_labelled;
    above.lead != row.lead && above.lead + above.trail == row.lead + row.trail && is_bare
}
