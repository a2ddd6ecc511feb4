//! Does a property hold, and if not, why.

use super::basic::check;
use super::defect::{Defect, DefectKind};
use super::expected::Line;
use super::fault::{Fault, Part};
use super::grid::Grid;

/// What you can ask of a square, in a macro such as
/// [`const_assert_square!`](crate::const_assert_square) or through [`Grid::verify`]. Below, n is
/// the square's order: its number of rows.
///
/// Every property except `MagicSums` fails if a cell is repeated, so a placeholder full of zeros
/// has none of the others. To check only the sums, use [`Grid::allow_repeats`], or end a macro with
/// `; allow_repeats`. An empty square has no property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// The square is both [`Normal`](Self::Normal) and [`MagicSums`](Self::MagicSums).
    Magic,
    /// The square holds each number from 1 to n² once.
    Normal,
    /// Every row, every column and both diagonals have the same sum. The cells may be any numbers, and
    /// may repeat.
    MagicSums,
    /// No two cells are equal, and every row and every column have the same sum. The diagonals may
    /// differ.
    Semimagic,
    /// The square is `Distinct` and `MagicSums`. Also, every two cells that lie opposite each other
    /// through the centre have the same sum.
    Associative,
    /// The square is `Distinct` and `MagicSums`. Also, every wrapped diagonal has the same sum as a
    /// row. A *wrapped diagonal* runs down to the left or to the right, and continues on the other
    /// side when it reaches an edge.
    Pandiagonal,
    /// The square is `Magic`, and n is divisible by 4. Every 2×2 block sums to 2(n² + 1), even one that
    /// wraps around an edge. Every two cells that are n/2 apart on a diagonal sum to n² + 1.
    MostPerfect,
    /// The square is `Distinct` and `MagicSums`. It is still `MagicSums` if every cell is squared.
    Bimagic,
    /// No two cells are equal. Use it with `MagicSums` for a square of other numbers than 1 to n²,
    /// such as primes.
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
    /// Checks one property, and returns the reason if it fails. The sums are exact, and cannot
    /// overflow.
    ///
    /// `seen` is scratch space, and may hold anything. For `Magic`, `Normal` and `MostPerfect`, it
    /// needs at least one `bool` for each cell. For the other properties, `&mut []` is enough.
    /// Above order 11, they find repeated cells [faster with scratch space](crate#limits).
    ///
    /// If you need only a yes or no, use [`has`](Self::has). The code that finds the reason is large.
    ///
    /// # Errors
    ///
    /// Returns the first [`Defect`] that it finds. `Magic` and `MostPerfect` expect each line to sum to
    /// n(n² + 1)/2. The other properties expect [`expected_sum`](Self::expected_sum).
    ///
    /// # Panics
    ///
    /// Panics if the property needs `seen`, and `seen` is too short.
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

    /// Returns whether each of several properties holds. `seen` is as for [`verify`](Self::verify).
    ///
    /// The properties share most of their work, so one call is usually faster than a call for each. But
    /// `Semimagic` adds up the rows and columns again by itself.
    ///
    /// Unlike `verify`, this leaves out the code that locates the error. Each call is inlined, so
    /// it takes little flash if the order and the properties are constants.
    ///
    /// # Panics
    ///
    /// Panics if one of the properties needs `seen`, and `seen` is too short.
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
