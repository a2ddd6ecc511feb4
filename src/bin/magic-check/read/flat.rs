//! Stage 4 under `--flat`: each row of n² numbers is a whole square.

use std::slice;

use super::lines::line::{Line, ends, has, starts};
use super::outlet::Outlet;
use super::rows::row::{Brackets, Row};
use super::rows::{self, Place};
use super::square::Spelling;
use super::tokens::Kind;
use crate::sums::is_square;
use crate::trouble::Result;

/// Takes a line, and the `indices` of its rows.
#[inline(always)]
pub fn line(line: &Line, indices: &[usize], outlet: &mut Outlet) -> Result {
    if indices.is_empty() && !line.tokens.is_empty() {
        outlet.text(line);
    }
    for (place, &index) in rows::places(line, indices).zip(indices) {
        let after = &line.tokens[index + 1..];
        let is_opened = matches!(ends(place.label), Some(Kind::Open(_)));
        let is_bracketed = is_opened && starts(after) == Some(Kind::Close);
        // `4 3 8 1 ? 9 5 2 7` has two rows, and neither is a square.
        let ends_line = indices.last() == Some(&index)
            && !has(after, Kind::is_word)
            && (indices.len() == 1 || place.run.width() > 4);
        if (is_bracketed || ends_line) && is_whole(&place) {
            outlet.square(place.run.line, place.cells(), Spelling::of_run(&place))?;
        } else {
            let mut row =
                Row::new(&place, Brackets { opens: is_opened.into(), ..Brackets::default() });
            outlet.strays(slice::from_mut(&mut row), place.cells());
        }
    }
    Ok(())
}

#[inline(always)]
fn is_whole(place: &Place) -> bool {
    let Place { label, run, suffix, .. } = *place;
    // Many a remark ends in four numbers.
    let is_remark = run.width() == 4 && (has(label, Kind::is_content) || has(suffix, Kind::is_run));
    is_square(run.width()) && run.bad_cell.is_none() && !run.is_worded() && !is_remark
}
