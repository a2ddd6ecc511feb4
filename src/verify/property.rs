//! Does a property hold, and if not, why.

use super::basic::check;
use super::defect::{Defect, DefectKind};
use super::expected::Line;
use super::fault::{Fault, Part};
use super::grid::Grid;

/// What [`Grid::verify`] and [`assert_square!`](crate::assert_square) can ask of a
/// square of order n. None holds of a 0×0 square.
///
/// All but `MagicSums` fail on a repeated cell, so a placeholder of zeros has none of the others.
/// To prove the sums alone, as of a Latin square, see [`Grid::allow_repeats`], or end a macro with
/// `; allow_repeats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// Both [`Normal`](Self::Normal) and [`MagicSums`](Self::MagicSums).
    Magic,
    /// It holds 1 to n², once each.
    Normal,
    /// All rows, all columns and both diagonals have one sum. The cells may repeat.
    MagicSums,
    /// Its cells are distinct, and all rows and columns have one sum.
    Semimagic,
    /// It has distinct cells and magic sums, and all pairs opposite through the centre have one sum.
    Associative,
    /// It has distinct cells and magic sums, and every wrapped diagonal, both ways, has that sum too.
    Pandiagonal,
    /// It is magic, n is divisible by 4, every 2×2 block (wrapping round) sums to 2(n² + 1), and
    /// cells n/2 apart on a diagonal sum to n² + 1.
    MostPerfect,
    /// It has distinct cells and magic sums, and still has magic sums when every cell is squared.
    Bimagic,
    /// No two cells are equal, whatever the numbers. With `MagicSums`, it suits a square of other
    /// numbers, such as primes.
    Distinct,
}

/// The checks that a property shares with others.
struct Needs {
    numbers: Numbers,
    sums: Sums,
}

/// What the cells must be.
enum Numbers {
    Any,
    Distinct,
    /// 1 to n², once each.
    Normal,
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
    const fn needs(self, allows_repeats: bool) -> Needs {
        let numbers = match self {
            Self::Magic | Self::Normal | Self::MostPerfect => Numbers::Normal,
            Self::MagicSums => Numbers::Any,
            Self::Distinct => Numbers::Distinct,
            Self::Semimagic | Self::Associative | Self::Pandiagonal | Self::Bimagic => {
                if allows_repeats {
                    Numbers::Any
                } else {
                    Numbers::Distinct
                }
            }
        };
        let sums = match self {
            Self::Normal | Self::Distinct => Sums::None,
            Self::Semimagic => Sums::RowsAndColumns,
            _ => Sums::Magic,
        };
        Needs { numbers, sums }
    }
}

// All that `Magic` needs is inlined, so that a caller's order and cell type become constants.
impl Grid<'_> {
    /// Checks one property, exactly.
    ///
    /// `seen` is scratch space, which may hold anything. `Magic`, `Normal` and `MostPerfect` need
    /// one `bool` a cell, or more. For the others `&mut []` will do, though above order 11 they find
    /// repeats [faster with it](crate#limits).
    ///
    /// For a yes or no, use [`has`](Self::has): the code that finds the reason is large.
    ///
    /// # Errors
    ///
    /// The first [`Defect`] found. `Magic` and `MostPerfect` hold each line to n(n² + 1)/2. The
    /// others hold it to [`expected_sum`](Self::expected_sum).
    ///
    /// # Panics
    ///
    /// If the property needs `seen`, and it is too short.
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
        match self.search(property, seen) {
            Ok(()) => Ok(()),
            Err(found) => Err(self.blame(found, property)),
        }
    }

    /// All that a yes or no takes. It holds the lines to row 1, and the pairs to the corners, so its
    /// defect may name a part that is right.
    #[inline(always)]
    #[track_caller]
    pub(crate) const fn search(&self, property: Property, seen: &mut [bool]) -> Result<(), Defect> {
        let n = self.order;
        if n == 0 {
            return Err(Defect(Fault::Empty));
        }
        let Needs { numbers, sums } = property.needs(self.allows_repeats);
        let sum = if matches!(numbers, Numbers::Normal) {
            assert!(seen.len() >= n * n, "`seen` is too short: it needs one bool for each cell");
            check!(self.normal(seen));
            self.normal_sum()
        } else {
            self.sum(0, 1, n)
        };
        if matches!(sums, Sums::RowsAndColumns | Sums::Magic) {
            check!(self.rows_and_columns(sum));
        }
        if matches!(sums, Sums::Magic) {
            check!(self.expect(Part::MainDiagonal, self.sum(0, n + 1, n), sum));
            check!(self.expect(Part::AntiDiagonal, self.sum(n - 1, n - 1, n), sum));
            check!(self.further(property, sum));
        }
        // It may take many passes, and most tables fail sooner.
        if matches!(numbers, Numbers::Distinct) { self.distinct(seen) } else { Ok(()) }
    }

    /// The defect to report for one that the search has `found`. Where the search took one part for
    /// the model of the others, that part may be the wrong one.
    #[inline(always)]
    const fn blame(&self, found: Defect, property: Property) -> Defect {
        let is_normal = matches!(property.needs(self.allows_repeats).numbers, Numbers::Normal);
        let second_search = match (property, found.kind()) {
            (_, DefectKind::Row | DefectKind::Column) if !is_normal => {
                self.rows_and_columns(self.expected_sum())
            }
            (Property::Associative, DefectKind::Pair) => self.associative(self.expected_pair()),
            (Property::Bimagic, DefectKind::Squares) => self.bimagic(self.model_for_squares()),
            _ => Ok(()),
        };
        match second_search {
            Ok(()) => found,
            Err(defect) => defect,
        }
    }

    /// The sum that a property asks of each row and column, if it asks for one.
    pub(crate) const fn sum_for(&self, property: Property) -> Option<i128> {
        match property.needs(self.allows_repeats) {
            Needs { sums: Sums::None, .. } => None,
            Needs { numbers: Numbers::Normal, .. } => Some(self.normal_sum()),
            _ => Some(self.expected_sum()),
        }
    }

    /// What is particular to a property, beyond its [`Needs`].
    #[inline(always)]
    const fn further(&self, property: Property, sum: i128) -> Result<(), Defect> {
        match property {
            Property::Magic | Property::Normal | Property::Distinct => Ok(()),
            Property::MagicSums | Property::Semimagic => Ok(()),
            Property::Associative => self.associative(self.corner_pair()),
            Property::Pandiagonal => self.pandiagonal(sum),
            Property::MostPerfect => self.most_perfect(),
            Property::Bimagic => self.bimagic(Line::ROW_1),
        }
    }

    /// Whether each of several properties holds. It sums the lines once, where
    /// [`verify`](Self::verify) would for each, and links none of the code that finds whom to blame.
    /// Each call is inlined, so that a constant order and property leave little of it.
    ///
    /// # Panics
    ///
    /// If one of the properties needs `seen`, and it is too short.
    ///
    /// ```
    /// use magic_square::{Property::*, lookup};
    ///
    /// let grid = lookup(4).unwrap().grid();
    /// assert_eq!(grid.has([Associative, Pandiagonal], &mut []), [true, false]);
    /// ```
    #[inline(always)]
    #[must_use]
    #[track_caller]
    pub const fn has<const K: usize>(
        &self,
        properties: [Property; K],
        seen: &mut [bool],
    ) -> [bool; K] {
        // One property has nothing to share, and takes less flash without the loop.
        if K == 1 {
            return [self.search(properties[0], seen).is_ok(); K];
        }
        let mut answers = [false; K];
        if self.order == 0 {
            return answers;
        }
        let sum = self.sum(0, 1, self.order);
        let mut normal = Answer::Unknown;
        let mut magic_sums = Answer::Unknown;
        let mut distinct = Answer::Unknown;
        let mut i = 0;
        while i < K {
            let Needs { numbers, sums } = properties[i].needs(self.allows_repeats);
            let needs_normal = matches!(numbers, Numbers::Normal);
            let needs_distinct = matches!(numbers, Numbers::Distinct);
            // What is particular to a property mostly fails at once, so the rest comes after it.
            answers[i] = (!needs_normal || normal.holds(self, Property::Normal, seen))
                && self.further(properties[i], sum).is_ok()
                && match sums {
                    Sums::None => true,
                    Sums::RowsAndColumns => self.rows_and_columns(sum).is_ok(),
                    Sums::Magic => magic_sums.holds(self, Property::MagicSums, seen),
                }
                && (!needs_distinct || distinct.holds(self, Property::Distinct, seen));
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
            *self = if grid.search(property, seen).is_ok() { Self::Yes } else { Self::No };
        }
        matches!(self, Self::Yes)
    }
}
