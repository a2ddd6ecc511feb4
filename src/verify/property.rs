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

/// The checks that a property shares with others.
struct Needs {
    /// The cells are 1 to n², once each. Only this check uses `seen`.
    normal: bool,
    sums: Sums,
}

/// Which lines must have one sum.
enum Sums {
    None,
    RowsAndColumns,
    /// The rows, the columns and both diagonals.
    Magic,
}

impl Property {
    #[inline(always)]
    const fn needs(self) -> Needs {
        match self {
            Self::Normal => Needs { normal: true, sums: Sums::None },
            Self::Semimagic => Needs { normal: false, sums: Sums::RowsAndColumns },
            Self::Magic | Self::MostPerfect => Needs { normal: true, sums: Sums::Magic },
            Self::MagicSums | Self::Associative | Self::Pandiagonal | Self::Bimagic => {
                Needs { normal: false, sums: Sums::Magic }
            }
        }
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
        let n = self.order;
        if n == 0 {
            return Err(Defect(Fault::Empty));
        }
        let sum = if property.needs().normal {
            assert!(seen.len() >= n * n, "`seen` is too short: it needs one bool for each cell");
            check!(self.normal(seen));
            self.normal_sum()
        } else {
            self.sum(0, 1, n)
        };
        let sums = property.needs().sums;
        if matches!(sums, Sums::RowsAndColumns | Sums::Magic) {
            check!(self.rows_and_columns(sum));
        }
        if matches!(sums, Sums::Magic) {
            check!(self.expect(Part::MainDiagonal, self.sum(0, n + 1, n), sum));
            check!(self.expect(Part::AntiDiagonal, self.sum(n - 1, n - 1, n), sum));
        }
        self.further(property, sum)
    }

    /// What is particular to a property, beyond its [`Needs`].
    #[inline(always)]
    const fn further(&self, property: Property, sum: i128) -> Result<(), Defect> {
        match property {
            Property::Magic | Property::Normal | Property::MagicSums | Property::Semimagic => {
                Ok(())
            }
            Property::Associative => self.associative(sum),
            Property::Pandiagonal => self.pandiagonal(sum),
            Property::MostPerfect => self.most_perfect(),
            Property::Bimagic => self.bimagic(),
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
        let mut answers = [false; K];
        if self.order == 0 {
            return answers;
        }
        let sum = self.sum(0, 1, self.order);
        let mut normal = Answer::Unknown;
        let mut magic_sums = Answer::Unknown;
        let mut i = 0;
        while i < K {
            let needs = properties[i].needs();
            // What is particular to a property mostly fails at once, so the lines come last.
            answers[i] = (!needs.normal || normal.holds(self, Property::Normal, seen))
                && self.further(properties[i], sum).is_ok()
                && match needs.sums {
                    Sums::None => true,
                    Sums::RowsAndColumns => self.verify(Property::Semimagic, seen).is_ok(),
                    Sums::Magic => magic_sums.holds(self, Property::MagicSums, seen),
                };
            i += 1;
        }
        answers
    }
}

/// Whether one property holds, found when it is first asked for.
enum Answer {
    Unknown,
    Yes,
    No,
}

impl Answer {
    #[inline(always)]
    #[track_caller]
    const fn holds(&mut self, grid: &Grid, property: Property, seen: &mut [bool]) -> bool {
        if let Self::Unknown = self {
            *self = if grid.verify(property, seen).is_ok() { Self::Yes } else { Self::No };
        }
        matches!(self, Self::Yes)
    }
}
