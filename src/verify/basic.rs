//! The checks that the properties share: the numbers, the rows and the columns.

use super::defect::Defect;
use super::fault::{Fault, Part};
use super::grid::{Grid, at};

/// `?`, which a `const fn` cannot use.
macro_rules! check {
    ($result:expr) => {
        if let Err(defect) = $result {
            return Err(defect);
        }
    };
}
pub(crate) use check;

impl Grid<'_> {
    #[inline(always)]
    pub(crate) const fn normal(&self, seen: &mut [bool]) -> Result<(), Defect> {
        let n = self.order;
        let max = n * n;
        clear(seen, max);
        let mut i = 0;
        while i < max {
            let cell = at!(self, i);
            if cell < 1 || cell as u64 > max as u64 {
                return Err(Defect(Fault::Outside { cell, at: (i / n, i % n), max }));
            }
            if seen[cell as usize - 1] {
                return Err(self.repeat(i));
            }
            seen[cell as usize - 1] = true;
            i += 1;
        }
        Ok(())
    }

    /// The sum of each line, if the square is magic.
    #[inline(always)]
    pub(crate) const fn normal_sum(&self) -> i128 {
        // The count fits `usize`, and a small core multiplies that much faster.
        let count = self.order * self.order;
        (self.order as i128 * (count + 1) as i128) >> 1
    }

    #[inline(always)]
    pub(crate) const fn rows_and_columns(&self, sum: i128) -> Result<(), Defect> {
        let n = self.order;
        let mut r = 0;
        while r < n {
            let found = self.sum(r * n, 1, n);
            if found != sum {
                return self.expect(Part::Row(r), found, sum);
            }
            r += 1;
        }
        let mut c = if n > 255 { self.good_columns(sum) } else { 0 };
        while c < n {
            check!(self.expect(Part::Column(c), self.sum(c, n, n), sum));
            c += 1;
        }
        Ok(())
    }

    /// How many columns from the left surely have this sum. It adds a band of them at once, since
    /// a walk down one column of a large square misses the cache at every step.
    #[inline(never)]
    const fn good_columns(&self, sum: i128) -> usize {
        const BAND: usize = 32;
        let n = self.order;
        let mut c = 0;
        while c + BAND <= n {
            let mut sums = [0; BAND];
            let mut i = 0;
            while i < n * BAND {
                let row = i / BAND;
                let column = c + i % BAND;
                sums[i % BAND] += at!(self, row * n + column) as i128;
                i += 1;
            }
            i = 0;
            while i < BAND {
                if sums[i] != sum {
                    return c;
                }
                i += 1;
            }
            c += BAND;
        }
        c
    }

    #[inline(always)]
    pub(crate) const fn expect(&self, part: Part, sum: i128, expected: i128) -> Result<(), Defect> {
        if sum == expected {
            return Ok(());
        }
        Err(Defect(Fault::Sum { part, order: self.order, sum, expected }))
    }
}

/// Makes the first `count` of `seen` false.
#[inline(always)]
pub(crate) const fn clear(seen: &mut [bool], count: usize) {
    let mut i = 0;
    while i < count {
        seen[i] = false;
        i += 1;
    }
}

#[test]
fn whole_bands_of_good_columns_are_passed() {
    let mut cells = [1; 70 * 70];
    assert_eq!(Grid::from_u16(&cells).unwrap().good_columns(70), 64);
    cells[69 * 70 + 63] = 2;
    assert_eq!(Grid::from_u16(&cells).unwrap().good_columns(70), 32);
}
