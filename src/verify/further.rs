//! What a property asks of a square beyond magic sums.

use super::basic::check;
use super::defect::Defect;
use super::expected::Line;
use super::fault::{Fault, Part, Wide};
use super::grid::{Grid, at};

impl Grid<'_> {
    /// Holds the cells that are opposite through the centre to the sum `pair`.
    pub(crate) const fn associative(&self, pair: i128) -> Result<(), Defect> {
        let n = self.order;
        let last = n * n - 1;
        // Once the pairs agree, magic sums force a centre cell to be half of one.
        let mut i = 0;
        let mut j = last;
        while i < j {
            let sum = at!(self, i) as i128 + at!(self, j) as i128;
            if sum != pair {
                return self.expect(Part::Pair((i / n, i % n), (j / n, j % n)), sum, pair);
            }
            i += 1;
            j -= 1;
        }
        Ok(())
    }

    /// The sum of the first cell and the last.
    #[inline(always)]
    pub(crate) const fn corner_pair(&self) -> i128 {
        at!(self, 0) as i128 + at!(self, self.order * self.order - 1) as i128
    }

    /// Each wrapped diagonal is two straight runs: down to the edge, and on from the other edge.
    pub(crate) const fn pandiagonal(&self, expected: i128) -> Result<(), Defect> {
        let n = self.order;
        let mut c = 1;
        while c < n {
            let sum = self.sum(c, n + 1, n - c) + self.sum((n - c) * n, n + 1, c);
            check!(self.expect(Part::DownRight(c), sum, expected));
            c += 1;
        }
        c = 0;
        while c < n - 1 {
            let sum = self.sum(c, n - 1, c + 1) + self.sum((c + 2) * n - 1, n - 1, n - 1 - c);
            check!(self.expect(Part::DownLeft(c), sum, expected));
            c += 1;
        }
        Ok(())
    }

    /// The square is known to be normal, so these sums cannot overflow.
    pub(crate) const fn most_perfect(&self) -> Result<(), Defect> {
        let n = self.order;
        let half = n / 2;
        let count = n * n;
        if !n.is_multiple_of(4) {
            return Err(Defect(Fault::Order(n)));
        }
        let pair = count as i64 + 1;
        let mut right = 0;
        let mut i = 0;
        while i < count {
            let (r, c) = (i / n, i % n);
            // A block's left side is the right side of the one before it.
            let left = if c == 0 { at!(self, i) + at!(self, (i + n) % count) } else { right };
            let next = r * n + (c + 1) % n;
            right = at!(self, next) + at!(self, (next + n) % count);
            if left + right != 2 * pair {
                return self.expect(Part::Block((r, c)), (left + right) as i128, 2 * pair as i128);
            }
            i += 1;
        }
        i = 0;
        while i < count / 2 {
            // Half way round is the same cell on either diagonal.
            let (r, c) = (i / n + half, (i + half) % n);
            let sum = at!(self, i) + at!(self, r * n + c);
            if sum != pair {
                return self.expect(Part::Pair((i / n, i % n), (r, c)), sum as i128, pair as i128);
            }
            i += 1;
        }
        Ok(())
    }

    /// Holds the squares of each line to those of `model`.
    pub(crate) const fn bimagic(&self, model: Line) -> Result<(), Defect> {
        let n = self.order;
        let expected = self.sum_of_squares(model.start, model.stride);
        // The lines are counted through: the rows, the columns, and the two diagonals.
        let mut i = if model.start == 0 && model.stride == 1 { 1 } else { 0 };
        while i < 2 * n + 2 {
            let (part, sum) = match i {
                _ if i < n => (Part::Row(i), self.sum_of_squares(i * n, 1)),
                _ if i < 2 * n => (Part::Column(i - n), self.sum_of_squares(i - n, n)),
                _ if i == 2 * n => (Part::MainDiagonal, self.sum_of_squares(0, n + 1)),
                _ => (Part::AntiDiagonal, self.sum_of_squares(n - 1, n - 1)),
            };
            if sum.high != expected.high || sum.low != expected.low {
                return Err(Defect(Fault::Squares { part, order: n, sum, expected }));
            }
            i += 1;
        }
        Ok(())
    }

    pub(crate) const fn sum_of_squares(&self, start: usize, stride: usize) -> Wide {
        let mut sum = Wide { high: 0, low: 0 };
        let mut i = 0;
        while i < self.order {
            let cell = at!(self, start + i * stride) as i128;
            let (low, carry) = sum.low.overflowing_add((cell * cell) as u128);
            sum = Wide { high: sum.high + carry as u32, low };
            i += 1;
        }
        sum
    }
}
