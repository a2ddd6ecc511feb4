//! Does a property hold, and if not, why.

use super::basic::check;
use super::defect::Defect;
use super::fault::{Fault, Part};
use super::grid::Grid;

/// What [`Grid::verify`] and [`assert_square!`](crate::assert_square) can ask of a
/// square of order n. None holds of a 0×0 square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// Both [`Normal`](Self::Normal) and [`MagicSums`](Self::MagicSums).
    Magic,
    /// It holds 1 to n², once each.
    Normal,
    /// All rows, all columns and both diagonals have one sum, whatever the numbers.
    MagicSums,
    /// All rows and columns have one sum, whatever the numbers.
    Semimagic,
    /// It has magic sums, and all pairs opposite through the centre have one sum.
    Associative,
    /// It has magic sums, and every wrapped diagonal, both ways, has that sum too.
    Pandiagonal,
    /// It is magic, n is divisible by 4, every 2×2 block (wrapping round) sums to 2(n² + 1), and
    /// cells n/2 apart on a diagonal sum to n² + 1.
    MostPerfect,
    /// It has magic sums, and still has them when every cell is squared.
    Bimagic,
}

impl Property {
    #[inline(always)]
    const fn needs_seen(self) -> bool {
        matches!(self, Self::Magic | Self::Normal | Self::MostPerfect)
    }
}

// All that `Magic` needs is inlined, so that a caller's order and cell type become constants.
impl Grid<'_> {
    /// Checks one property, exactly.
    ///
    /// `seen` is scratch space, one `bool` a cell, for `Magic`, `Normal` and `MostPerfect`. It may
    /// be longer, and hold anything. The other properties ignore it, so `&mut []` will do.
    ///
    /// # Errors
    ///
    /// The first [`Defect`] found. `Magic` and `MostPerfect` hold each line to n(n² + 1)/2, and
    /// the others to the sum of the first row.
    ///
    /// # Panics
    ///
    /// If the property uses `seen`, and it is too short.
    ///
    /// ```
    /// use magic_square::{Property, lookup};
    ///
    /// let grid = lookup(4).unwrap().grid();
    /// assert_eq!(grid.verify(Property::Magic, &mut [false; 16]), Ok(()));
    ///
    /// let defect = grid.verify(Property::Pandiagonal, &mut []).unwrap_err();
    /// assert_eq!(defect.to_string(), "diagonal down-right from column 2 sums to 28, expected 34");
    /// ```
    #[inline(always)]
    #[track_caller]
    pub const fn verify(&self, property: Property, seen: &mut [bool]) -> Result<(), Defect> {
        use Property::*;

        let n = self.order;
        if n == 0 {
            return Err(Defect(Fault::Empty));
        }
        let sum = if property.needs_seen() {
            assert!(seen.len() >= n * n, "`seen` is too short: it needs one bool for each cell");
            check!(self.normal(seen));
            self.normal_sum()
        } else {
            self.sum(0, 1, n)
        };
        if !matches!(property, Normal) {
            check!(self.rows_and_columns(sum));
        }
        if !matches!(property, Normal | Semimagic) {
            check!(self.expect(Part::MainDiagonal, self.sum(0, n + 1, n), sum));
            check!(self.expect(Part::AntiDiagonal, self.sum(n - 1, n - 1, n), sum));
        }
        match property {
            Magic | Normal | MagicSums | Semimagic => Ok(()),
            Associative => self.associative(sum),
            Pandiagonal => self.pandiagonal(sum),
            MostPerfect => self.most_perfect(),
            Bimagic => self.bimagic(),
        }
    }

    /// Whether each of several properties holds. It sums the lines once, where
    /// [`verify`](Self::verify) would for each.
    ///
    /// # Panics
    ///
    /// If one of the properties uses `seen`, and it is too short.
    ///
    /// ```
    /// use magic_square::{Property::*, lookup};
    ///
    /// let grid = lookup(4).unwrap().grid();
    /// assert_eq!(grid.has([Associative, Pandiagonal], &mut []), [true, false]);
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn has<const K: usize>(
        &self,
        properties: [Property; K],
        seen: &mut [bool],
    ) -> [bool; K] {
        use Property::*;

        let (sum, mut answers, mut i) = (self.sum(0, 1, self.order), [false; K], 0);
        let (mut normal, mut sums) = (None, None);
        while i < K && self.order > 0 {
            if properties[i].needs_seen() && normal.is_none() {
                normal = Some(self.verify(Normal, seen).is_ok());
            }
            // What is particular to a property mostly fails at once, so the lines come last.
            answers[i] = match properties[i] {
                Magic | Normal => matches!(normal, Some(true)),
                MagicSums => true,
                Semimagic => self.verify(Semimagic, seen).is_ok(),
                Associative => self.associative(sum).is_ok(),
                Pandiagonal => self.pandiagonal(sum).is_ok(),
                MostPerfect => matches!(normal, Some(true)) && self.most_perfect().is_ok(),
                Bimagic => self.bimagic().is_ok(),
            };
            if answers[i] && !matches!(properties[i], Normal | Semimagic) {
                if sums.is_none() {
                    sums = Some(self.verify(MagicSums, seen).is_ok());
                }
                answers[i] = matches!(sums, Some(true));
            }
            i += 1;
        }
        answers
    }
}
