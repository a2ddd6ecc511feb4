//! Rotations, reflections and the Frénicle form.

/// One of the 8 ways to rotate or reflect a square. A magic square stays magic under each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise: the top row becomes the right column.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// Three quarter turns clockwise: the top row becomes the left column.
    Rotate270,
    /// The left and right columns change places.
    FlipLeftRight,
    /// The top and bottom rows change places.
    FlipTopBottom,
    /// A reflection in the main diagonal, which runs from top left to bottom right.
    Transpose,
    /// A reflection in the anti-diagonal, which runs from top right to bottom left.
    AntiTranspose,
}

impl Symmetry {
    /// All 8 symmetries, in the sequence in which they are declared.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Takes a `row` and a `column` of the rotated or reflected square, and returns where that cell
    /// was in the original. Returns `None` outside the square.
    ///
    /// Use it to rotate or reflect a square in any container.
    ///
    /// ```
    /// use magic_square::Symmetry;
    ///
    /// // After a quarter turn, the top left cell is the one that was at bottom left.
    /// assert_eq!(Symmetry::Rotate90.source(3, 0, 0), Some((2, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn source(self, order: usize, row: usize, column: usize) -> Option<(usize, usize)> {
        if row >= order || column >= order {
            return None;
        }
        let (r, c, last) = (row, column, order - 1);
        Some(match self {
            Self::Identity => (r, c),
            Self::Rotate90 => (last - c, r),
            Self::Rotate180 => (last - r, last - c),
            Self::Rotate270 => (c, last - r),
            Self::FlipLeftRight => (r, last - c),
            Self::FlipTopBottom => (last - r, c),
            Self::Transpose => (c, r),
            Self::AntiTranspose => (last - c, last - r),
        })
    }
}

/// Returns a rotated or reflected copy of a square.
///
/// ```
/// use magic_square::{Symmetry, transform};
///
/// assert_eq!(transform(&[[1, 2], [3, 4]], Symmetry::Rotate90), [[3, 1], [4, 2]]);
/// ```
#[must_use]
pub const fn transform<const N: usize>(
    square: &[[u16; N]; N],
    symmetry: Symmetry,
) -> [[u16; N]; N] {
    let mut image = [[0; N]; N];
    let mut i = 0;
    while i < N * N {
        if let Some((r, c)) = symmetry.source(N, i / N, i % N) {
            image[i / N][i % N] = square[r][c];
        }
        i += 1;
    }
    image
}

/// Returns the square's standard form, which is called the Frénicle form. Of its 8 rotations and
/// reflections, this is the smallest when the cells are compared one by one, row after row.
///
/// Two squares have the same form exactly when one is a rotation or a reflection of the other.
///
/// ```
/// use magic_square::{frenicle, square};
///
/// assert_eq!(frenicle(&square::<3>()), [[2, 7, 6], [9, 5, 1], [4, 3, 8]]);
/// ```
#[must_use]
pub const fn frenicle<const N: usize>(square: &[[u16; N]; N]) -> [[u16; N]; N] {
    let (mut least, mut i) = (Symmetry::Identity, 1);
    while i < Symmetry::ALL.len() {
        if precedes(square, Symmetry::ALL[i], least) {
            least = Symmetry::ALL[i];
        }
        i += 1;
    }
    transform(square, least)
}

/// Whether one image of `square` is less than another, without building either.
const fn precedes<const N: usize>(square: &[[u16; N]; N], one: Symmetry, other: Symmetry) -> bool {
    let mut i = 0;
    while i < N * N {
        if let (Some((a, b)), Some((c, d))) =
            (one.source(N, i / N, i % N), other.source(N, i / N, i % N))
            && square[a][b] != square[c][d]
        {
            return square[a][b] < square[c][d];
        }
        i += 1;
    }
    false
}
