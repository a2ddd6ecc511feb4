//! What more can hold of a square with magic sums.

use crate::defect::Line;
use crate::verify::Balanced;

impl Balanced<'_> {
    pub const fn is_associative(self) -> bool {
        let mut cells = self.grid.cells;
        let pair = cells[0] as i128 + cells[cells.len() - 1] as i128;
        // Once the pairs agree, magic sums force a centre cell to be half of one.
        while let [first, between @ .., last] = cells {
            if *first as i128 + *last as i128 != pair {
                return false;
            }
            cells = between;
        }
        true
    }

    pub const fn is_pandiagonal(self) -> bool {
        let (n, cells) = (self.grid.order, self.grid.cells);
        let mut c = 0;
        while c < n {
            let (mut rightward, mut leftward, mut r) = (0, 0, 0);
            while r < n {
                rightward += cells[r * n + (c + r) % n] as i128;
                leftward += cells[r * n + (c + n - r) % n] as i128;
                r += 1;
            }
            if rightward != self.sum || leftward != self.sum {
                return false;
            }
            c += 1;
        }
        true
    }

    /// `seen` is scratch space: one `false` for each cell.
    pub const fn is_most_perfect(self, seen: &mut [bool]) -> bool {
        let (n, cells) = (self.grid.order, self.grid.cells);
        let count = cells.len();
        let pair = count as i128 + 1;
        let mut i = 0;
        while i < count {
            let (r, c) = (i / n, i % n);
            let (below, right) = ((r + 1) % n, (c + 1) % n);
            let top = cells[i] as i128 + cells[r * n + right] as i128;
            let bottom = cells[below * n + c] as i128 + cells[below * n + right] as i128;
            // Half way round is the same cell on either diagonal.
            let across = cells[(r + n / 2) % n * n + (c + n / 2) % n];
            if top + bottom != 2 * pair || cells[i] as i128 + across as i128 != pair {
                return false;
            }
            i += 1;
        }
        n.is_multiple_of(4) && self.grid.check_normal(seen).is_ok()
    }

    pub const fn is_bimagic(self) -> bool {
        let expected = self.sum_of_squares(Line::Row(0));
        let mut i = 0;
        while let Some(line) = self.grid.line(i) {
            let sum = self.sum_of_squares(line);
            if sum.0 != expected.0 || sum.1 != expected.1 {
                return false;
            }
            i += 1;
        }
        true
    }

    /// The carries and the low 128 bits: the squares of four `i64` cells can overflow `u128`.
    const fn sum_of_squares(self, line: Line) -> (usize, u128) {
        let (start, stride) = self.grid.start_and_stride(line);
        let (mut carries, mut low, mut i) = (0, 0_u128, 0);
        while i < self.grid.order {
            let cell = self.grid.cells[start + i * stride] as i128;
            let (sum, carry) = low.overflowing_add((cell * cell) as u128);
            (carries, low) = (carries + carry as usize, sum);
            i += 1;
        }
        (carries, low)
    }
}
