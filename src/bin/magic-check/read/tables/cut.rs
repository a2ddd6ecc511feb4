//! Where is a table cut? A table that is no square is cut at its widest gaps, and each part is tried.

use super::shape::{Border, square_in};
use crate::read::outlet::Outlet;
use crate::read::rows::row::{Distance, Row};
use crate::read::square::Spelling;
use crate::trouble::Result;

/// Hands on each square among `rows`, and each row that is in none. `cells` are theirs, in row order.
pub fn settle(rows: &mut [Row], cells: &mut [i64], outlet: &mut Outlet) -> Result {
    if let Some(border) = square_in(rows, cells) {
        return give(rows, cells, border, outlet);
    }
    let width = cells.len() / rows.len();
    if let Some(start) = start_under_titles(rows, cells) {
        settle(&mut rows[..start], &mut cells[..start * width], outlet)?;
        return settle(&mut rows[start..], &mut cells[start * width..], outlet);
    }
    let widest = widest(rows);
    if rows[1..].iter().all(|row| row.distance == widest) {
        outlet.strays(rows, cells);
        return Ok(());
    }
    settle_parts(rows, cells, widest, outlet)
}

/// Cuts `rows` before each one that is at this `distance`, and settles the parts.
pub fn settle_parts(
    rows: &mut [Row],
    cells: &mut [i64],
    distance: Option<Distance>,
    outlet: &mut Outlet,
) -> Result {
    let width = cells.len() / rows.len();
    let mut start = 0;
    for part in rows.chunk_by_mut(|_, next| next.distance != distance) {
        let end = start + part.len() * width;
        settle(part, &mut cells[start..end], outlet)?;
        start = end;
    }
    Ok(())
}

/// The greatest distance between two of the rows.
pub fn widest(rows: &[Row]) -> Option<Distance> {
    rows[1..].iter().filter_map(|row| row.distance).max()
}

/// How many rows with letters stand over one with none. They may be titles, such as `Sizes: 3 5 7`.
pub fn titles(rows: &[Row]) -> Option<usize> {
    let titles = rows.iter().position(|row| !row.form.has_letters)?;
    // The first row of `A = [9 9 9; 8 1 6; …]` is none, on one line or on several.
    let brackets = rows[..titles].last()?.brackets;
    let ends_line = rows[titles].distance.is_some_and(|distance| distance.lines > 0);
    (ends_line && brackets.opens <= brackets.closes).then_some(titles)
}

/// Where a square starts under titles. The last of those may be row 1, after a prompt.
fn start_under_titles(rows: &[Row], cells: &[i64]) -> Option<usize> {
    let width = cells.len() / rows.len();
    let titles = titles(rows)?;
    let is_start =
        |&start: &usize| start > 0 && square_in(&rows[start..], &cells[start * width..]).is_some();
    [titles - 1, titles].into_iter().find(is_start)
}

#[inline(always)]
pub fn give(rows: &[Row], cells: &mut [i64], border: Border, outlet: &mut Outlet) -> Result {
    let width = cells.len() / rows.len();
    let body = &rows[border.top..rows.len() - border.bottom];
    // A total may be rounded, and the cells still be exact: `333 333 334 1e3`.
    let is_cell = |column| column < width - border.right;
    let spelling = Spelling {
        is_rounded: body.iter().any(|row| row.first_rounded.is_some_and(is_cell)),
        has_loose_dash: body[0].has_loose_dash,
        has_totals: border.right > 0 || body.iter().all(|row| row.form.has_total),
        follows_colon: body[0].form.label_has_colon,
    };
    outlet.square(body[0].line, border.drop_from(cells, width), spelling)
}
