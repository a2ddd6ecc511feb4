//! A square whose cells may not be what was meant. It gets the cause in place of a verdict.

use magic_square::Property;

use super::square::Square;
use crate::leftover::Leftover;
use crate::sums::{LineSums, counts_up, has_property};
use crate::trouble::{Cause, Result, Trouble};

/// `above` is the text that stands over the square.
#[inline(always)]
pub fn about_cells(square: &Square, above: Option<&Leftover>) -> Result<Option<Trouble>> {
    let cause = if square.spelling.has_loose_dash && !is_truly_negative(square.cells) {
        Cause::Dash(square.cells[0])
    } else if square.spelling.is_rounded && !is_magic(square)? {
        Cause::Rounded
    } else if above.is_some_and(|labels| is_wrapped(square, labels)) {
        Cause::Wrapped(square.order)
    } else {
        return Ok(None);
    };
    Ok(Some(cause.at(square.line)))
}

/// Whether the rest of the square bears out the sign of its first cell.
fn is_truly_negative(cells: &[i64]) -> bool {
    let sums = LineSums::of(cells);
    if cells[0] >= 0 || sums.are_equal() {
        return true;
    }
    // Each row may have such a label, so the first column proves nothing.
    let mut rows = cells.chunks(sums.rows.len());
    let has_others = rows.any(|row| row[1..].iter().any(|&cell| cell < 0));
    let change = -2 * i128::from(cells[0]);
    let is_mended_by_plus =
        sums.rows[0] + change == sums.rows[1] && sums.columns[0] + change == sums.columns[1];
    has_others && !is_mended_by_plus
}

/// Rounding would hardly leave 1 to n² with magic sums, so R's `1e+05` is exact in such a square.
fn is_magic(square: &Square) -> Result<bool> {
    has_property(square.cells, Property::Magic, square.line)
}

/// Whether it is an index and the first columns of a wider table, which are square by chance.
fn is_wrapped(square: &Square, labels: &Leftover) -> bool {
    labels.may_label_group()
        && labels.labels == Some(square.order - 1)
        && counts_up(square.cells.iter().step_by(square.order))
}
