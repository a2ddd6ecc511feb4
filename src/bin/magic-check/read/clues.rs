//! What a file shows of why it may have no square.

use super::lines::line::Line;
use super::source::Ending;

#[derive(Default)]
pub struct Clues {
    pub has_nul: bool,
    has_cell: bool,
    /// The first line on which a move of the cursor follows a cell, and so may have cut a row.
    pub first_move: Option<u64>,
    /// The first line with a run such as `8 + 1 + 6`.
    pub first_arithmetic: Option<u64>,
}

impl Clues {
    #[inline(always)]
    pub(super) fn see(&mut self, line: &Line) {
        self.has_nul |= line.has_nul;
        self.has_cell |= !line.cells.is_empty();
        if line.ending == Ending::Move && self.has_cell {
            self.first_move.get_or_insert(line.number);
        }
        // Arithmetic takes three runs, before they are joined.
        if line.runs.len() >= 3 && line.has_arithmetic(&line.tokens) {
            self.first_arithmetic.get_or_insert(line.number);
        }
    }
}
