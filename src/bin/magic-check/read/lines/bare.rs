//! The fast path, for a line that is a row of plain numbers and no more: `8 1 6` or `8,1,6`.

use crate::read::MAX_ORDER;
use crate::read::tokens::{plain_cell, plain_cells};

/// Reads the line's `cells`, if it is such a row. It needs no tokens, since it has no label to look at.
#[inline(always)]
pub fn read(text: &[u8], cells: &mut Vec<i64>) -> bool {
    let text = text.trim_ascii();
    let Some(first) = plain_cell(text) else { return false };
    let rest = &text[first.length..];
    let separator = if rest.starts_with(b",") { b',' } else { b' ' };
    cells.clear();
    cells.push(first.value);
    matches!(plain_cells(rest, separator, cells), Ok([])) && (3..=MAX_ORDER).contains(&cells.len())
}
