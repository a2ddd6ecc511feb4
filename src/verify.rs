//! Is it magic, and if not, why.
//!
//! A `const fn` cannot be generic over integer types, so `magic-check` compiles this file,
//! `defect.rs` and `properties.rs` a second time, with its own `Cell`.
//!
//! A constant may take 2,000,000 loop turns and calls, about 30 a cell at order 255, so the
//! inner loops make next to no calls.

use crate::Cell;
use crate::defect::{Defect, Fault, Line};

/// A square of any order: `order`² cells, in row order.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub order: usize,
    pub cells: &'a [Cell],
}

/// A grid that is known to have magic sums.
#[derive(Clone, Copy)]
pub struct Balanced<'a> {
    pub grid: Grid<'a>,
    pub sum: i128,
}

impl<'a> Grid<'a> {
    /// `seen` is scratch space: one `false` for each cell.
    pub const fn check_magic(self, seen: &mut [bool]) -> Result<Balanced<'a>, Defect> {
        if let Err(defect) = self.check_normal(seen) {
            return Err(defect);
        }
        let n = self.order as i128;
        self.check_lines(n * (n * n + 1) / 2)
    }

    /// `seen` is scratch space: one `false` for each cell.
    pub const fn check_normal(self, seen: &mut [bool]) -> Result<(), Defect> {
        let (n, max) = (self.order, self.cells.len());
        if n == 0 {
            return Err(Defect(Fault::Empty));
        }
        let mut i = 0;
        while i < max {
            let cell = self.cells[i];
            if cell < 1 || cell as u64 > max as u64 {
                let at = (i / n, i % n);
                return Err(Defect(Fault::Outside { cell, at, max }));
            }
            if seen[cell as usize - 1] {
                let mut j = 0;
                while self.cells[j] != cell {
                    j += 1;
                }
                let (at, first) = ((i / n, i % n), (j / n, j % n));
                return Err(Defect(Fault::Repeat { cell, at, first }));
            }
            seen[cell as usize - 1] = true;
            i += 1;
        }
        Ok(())
    }

    /// Holds every line to the sum of the first row, whatever the numbers.
    pub const fn check_sums(self) -> Result<Balanced<'a>, Defect> {
        if self.order == 0 {
            return Err(Defect(Fault::Empty));
        }
        self.check_lines(self.sum(Line::Row(0)))
    }

    const fn check_lines(self, expected: i128) -> Result<Balanced<'a>, Defect> {
        let mut i = 0;
        while let Some(line) = self.line(i) {
            let sum = self.sum(line);
            if sum != expected {
                return Err(Defect(Fault::Sum { line, sum, expected }));
            }
            i += 1;
        }
        Ok(Balanced { grid: self, sum: expected })
    }

    /// The `i`th line in the order of checking, or `None` after the last.
    pub const fn line(self, i: usize) -> Option<Line> {
        let n = self.order;
        match i {
            _ if i < n => Some(Line::Row(i)),
            _ if i < 2 * n => Some(Line::Column(i - n)),
            _ if i == 2 * n => Some(Line::MainDiagonal),
            _ if i == 2 * n + 1 => Some(Line::AntiDiagonal),
            _ => None,
        }
    }

    /// The index of a line's first cell, and the distance from each cell to the next.
    pub const fn start_and_stride(self, line: Line) -> (usize, usize) {
        let n = self.order;
        match line {
            Line::Row(row) => (row * n, 1),
            Line::Column(column) => (column, n),
            Line::MainDiagonal => (0, n + 1),
            Line::AntiDiagonal => (n - 1, n - 1),
        }
    }

    const fn sum(self, line: Line) -> i128 {
        let (start, stride) = self.start_and_stride(line);
        let (mut sum, mut i) = (0, 0);
        while i < self.order {
            sum += self.cells[start + i * stride] as i128;
            i += 1;
        }
        sum
    }
}
