//! The note under a square that fails: how else it might be read or judged.

use std::fmt::{self, Display, Formatter};

use magic_square::{Defect, Grid, Property};

use super::aim::Aim;
use crate::read::square::Square;
use crate::request::Request;
use crate::run_together;
use crate::sums::{is_uniform, total};

pub enum Hint {
    Flat,
    /// The last row and column hold this number.
    Totals(i64),
    RunTogether,
    AnyNumbersPasses,
    /// A typo in a square of other numbers, such as primes.
    AnyNumbersFinds(Defect),
}

impl Hint {
    /// `line_defect` is the first wrong line that `--any-numbers` would find.
    pub fn of(
        square: &Square,
        request: &Request,
        line_defect: Option<Defect>,
        aim: Aim,
        seen: &mut [bool],
    ) -> Option<Self> {
        let cells = square.cells;
        let first_row = Grid::from_i64(&cells[..square.order]);
        if !request.flat && first_row.is_some_and(|row| row.has([Property::Magic], seen)[0]) {
            return Some(Self::Flat);
        }
        if let Some(total) = border_of_totals(square) {
            return Some(Self::Totals(total));
        }
        if line_defect.is_some() && has_run_together(square) {
            return Some(Self::RunTogether);
        }
        if request.any_numbers || is_uniform(cells) {
            return None;
        }
        let Some(defect) = line_defect else { return Some(Self::AnyNumbersPasses) };
        let numbers = 1..=cells.len() as i64;
        // The Sagrada Família's square sums to 33, with repeats and no number above 16.
        let has_other_numbers =
            !aim.is_magic_sum || cells.iter().any(|cell| !numbers.contains(cell));
        // Held to another sum than the aim, a line that is right could get the blame.
        (has_other_numbers && aim.suits_any_numbers).then_some(Self::AnyNumbersFinds(defect))
    }
}

/// Whether each row is a row of one larger square, with some of its cells run together.
fn has_run_together(square: &Square) -> bool {
    let true_order =
        |row: &[i64]| run_together::true_order(&Vec::from_iter(row.iter().map(i64::to_string)));
    let mut rows = square.cells.chunks(square.order);
    // Most rows show at once that they have no such cell.
    let first = rows.next().filter(|row| row.iter().any(|&cell| cell > square.cells.len() as i64));
    first.and_then(true_order).is_some_and(|order| rows.all(|row| true_order(row) == Some(order)))
}

/// The 15 of `2 7 6 15`, `9 5 3 15`, `4 1 8 15` and `15 15 15 15`: a mistyped square, with the totals
/// that it should have had. The corner may hold anything, such as a grand total.
fn border_of_totals(square: &Square) -> Option<i64> {
    let inner = square.order - 1;
    let (above, last_row) = square.cells.split_at(inner * square.order);
    let stated = last_row[0];
    let rows = || above.chunks(square.order);
    let is_border = is_uniform(&last_row[..inner]) && rows().all(|row| row[inner] == stated);
    // On an unfinished board, `0 0 0` has the total 0 by chance.
    let adds_up = |row: &[i64]| total(row) == stated.into() && row.iter().any(|&cell| cell != 0);
    // No square of order 2 is magic.
    (inner > 2 && is_border && rows().any(|row| adds_up(&row[..inner]))).then_some(stated)
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Flat => f.write_str("row 1 is a whole magic square; --flat reads such rows"),
            Self::Totals(total) => write!(
                f,
                "the last row and column hold {total}, and may be totals; if so, leave them out"
            ),
            Self::RunTogether => f.write_str(run_together::NOTE),
            Self::AnyNumbersPasses => f.write_str("the sums are magic; --any-numbers accepts it"),
            Self::AnyNumbersFinds(defect) => write!(f, "with --any-numbers, {defect}"),
        }
    }
}
