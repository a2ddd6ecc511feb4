//! What the checker says of one square.

use std::fmt::{self, Display, Formatter};

use crate::defect::{Defect, Fault};
use crate::verify::{Balanced, Grid};

pub struct Verdict<'a> {
    result: Result<Balanced<'a>, Defect>,
    /// The square fails, and would pass with `--any-numbers`.
    pub wants_any_numbers: bool,
}

impl<'a> Verdict<'a> {
    pub fn of(grid: Grid<'a>, any_numbers: bool) -> Self {
        let result =
            if any_numbers { grid.check_sums() } else { grid.check_magic(&mut scratch(grid)) };
        let not_normal =
            matches!(result, Err(Defect(Fault::Outside { .. } | Fault::Repeat { .. })));
        let wants_any_numbers = not_normal && grid.check_sums().is_ok();
        Self { result, wants_any_numbers }
    }

    pub fn passes(&self) -> bool {
        self.result.is_ok()
    }
}

impl Display for Verdict<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let square = match self.result {
            Ok(square) => square,
            Err(defect) if defect.is_in_diagonal() => {
                return write!(f, "not magic: {defect} (semimagic)");
            }
            Err(defect) => return write!(f, "not magic: {defect}"),
        };
        write!(f, "magic, sum {}", square.sum)?;
        for (holds, property) in [
            (square.is_associative(), "associative"),
            (square.is_pandiagonal(), "pandiagonal"),
            (square.is_most_perfect(&mut scratch(square.grid)), "most-perfect"),
            (square.is_bimagic(), "bimagic"),
        ] {
            if holds {
                write!(f, ", {property}")?;
            }
        }
        Ok(())
    }
}

fn scratch(grid: Grid<'_>) -> Vec<bool> {
    vec![false; grid.cells.len()]
}
