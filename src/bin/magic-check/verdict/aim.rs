//! The sum that the lines of a failed square should have had. The verdict, the note and the picture
//! all take it from here.

use magic_square::{Defect, DefectKind};

use crate::read::square::Square;
use crate::request::Request;
use crate::sums::LineSums;

#[derive(Clone, Copy)]
pub struct Aim {
    pub sum: i128,
    /// Whether it is the sum of a square of 1 to n².
    pub is_magic_sum: bool,
    /// Whether it is also the sum that `--any-numbers` would expect.
    pub suits_any_numbers: bool,
}

impl Aim {
    /// `defect` is the one that the verdict gives.
    pub fn of(square: &Square, defect: Defect, request: &Request) -> Self {
        let own_sum = square.grid().expected_sum();
        let magic_sum = square.order as i128 * (square.cells.len() as i128 + 1) / 2;
        // Any other defect names the sum that it expects.
        let is_about_cell = matches!(defect.kind(), DefectKind::Outside | DefectKind::Repeat);
        let takes_own_sum = request.any_numbers
            || (is_about_cell && is_of_other_numbers(square, own_sum, magic_sum));
        let sum = if takes_own_sum { own_sum } else { magic_sum };
        Self { sum, is_magic_sum: sum == magic_sum, suits_any_numbers: sum == own_sum }
    }
}

/// Whether the lines show that the square was never meant to hold 1 to n², as of a birthday: most have
/// its own sum and none the magic one, or one swap or typo explains those that lack it.
fn is_of_other_numbers(square: &Square, own_sum: i128, magic_sum: i128) -> bool {
    let sums = LineSums::of(square.cells);
    let lines_with = |wanted| sums.all().filter(|&sum| sum == wanted).count();
    let is_shared = lines_with(magic_sum) == 0 && 2 * lines_with(own_sum) > sums.all().count();
    // At order 3 a swap spoils most lines, and in a square from 0 it may give one the magic sum.
    is_shared || square.grid().fix(own_sum).is_some()
}
