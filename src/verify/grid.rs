//! A borrowed square of any order.
//!
//! A constant may take 2,000,000 loop turns and calls, about 30 a cell at order 255, so the
//! inner loops here and in the verifier make few calls.

/// A borrowed square of any order, which you can check with [`verify`](Self::verify) or
/// [`has`](Self::has).
///
/// ```
/// use magic_square::{Grid, Property};
///
/// let cells: Vec<i64> = vec![3, -4, 1, -2, 0, 2, -1, 4, -3];
/// let grid = Grid::from_i64(&cells).unwrap();
/// assert_eq!(grid.order(), 3);
/// assert_eq!(grid.verify(Property::MagicSums, &mut []), Ok(()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    pub(crate) order: usize,
    pub(crate) cells: Cells<'a>,
    pub(crate) allows_repeats: bool,
}

/// A `const fn` cannot be generic over integer types, but it can `match`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cells<'a> {
    U8(&'a [u8]),
    U16(&'a [u16]),
    I64(&'a [i64]),
}

/// A grid's cell at an index in row order. A function would slow a large proof.
macro_rules! at {
    ($grid:expr, $index:expr) => {
        match $grid.cells {
            $crate::verify::grid::Cells::U8(cells) => cells[$index] as i64,
            $crate::verify::grid::Cells::U16(cells) => cells[$index] as i64,
            $crate::verify::grid::Cells::I64(cells) => cells[$index],
        }
    };
}
pub(crate) use at;

impl<'a> Grid<'a> {
    /// Borrows `cells`, which hold a square row after row. Returns `None` if their number is not n² for
    /// any n.
    #[inline]
    #[must_use]
    pub const fn from_u16(cells: &'a [u16]) -> Option<Self> {
        Self::new(Cells::U16(cells), cells.len())
    }

    /// Does what [`from_u16`](Self::from_u16) does, for cells that are bytes.
    #[inline]
    #[must_use]
    pub const fn from_u8(cells: &'a [u8]) -> Option<Self> {
        Self::new(Cells::U8(cells), cells.len())
    }

    /// Does what [`from_u16`](Self::from_u16) does, for cells that are larger or negative.
    #[inline]
    #[must_use]
    pub const fn from_i64(cells: &'a [i64]) -> Option<Self> {
        Self::new(Cells::I64(cells), cells.len())
    }

    #[inline]
    const fn new(cells: Cells<'a>, count: usize) -> Option<Self> {
        let order = count.isqrt();
        if order * order == count { Some(Self::of_order(order, cells)) } else { None }
    }

    /// `cells` are known to start with `order` rows of `order`. Any after those are never read.
    #[inline(always)]
    pub(crate) const fn of_order(order: usize, cells: Cells<'a>) -> Self {
        Self { order, cells, allows_repeats: false }
    }

    /// Returns the same square, but lets its cells repeat. `Semimagic`, `Associative`,
    /// `Pandiagonal` and `Bimagic` then check only their sums. The other properties do not change.
    ///
    /// A table of zeros then has all four properties, so this does not prove that a square is Latin.
    ///
    /// ```
    /// use magic_square::{Grid, Property::Semimagic};
    ///
    /// let latin = Grid::from_u8(&[1, 2, 3, 2, 3, 1, 3, 1, 2]).unwrap();
    /// assert!(latin.verify(Semimagic, &mut []).is_err());
    /// assert!(latin.allow_repeats().verify(Semimagic, &mut []).is_ok());
    /// ```
    #[inline]
    #[must_use]
    pub const fn allow_repeats(self) -> Self {
        Self { allows_repeats: true, ..self }
    }

    /// Returns the number of rows, which is also the number of columns.
    #[inline]
    #[must_use]
    pub const fn order(&self) -> usize {
        self.order
    }

    /// The sum of `count` cells, from index `start` and `stride` apart.
    #[inline(always)]
    pub(crate) const fn sum(&self, start: usize, stride: usize, count: usize) -> i128 {
        macro_rules! sum {
            ($cells:ident as $wide:ty) => {{
                let mut sum = 0;
                let mut i = 0;
                while i < count {
                    sum += $cells[start + i * stride] as $wide;
                    i += 1;
                }
                sum as i128
            }};
        }
        match self.cells {
            Cells::U8(cells) => sum!(cells as u64),
            Cells::U16(cells) => sum!(cells as u64),
            Cells::I64(cells) => sum!(cells as i128),
        }
    }
}
