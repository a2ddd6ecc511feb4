//! Rotations, reflections and the Frénicle form.

/// One of the 8 ways to turn or flip a square. Each keeps a magic square magic.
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
    /// A reflection in the main diagonal.
    Transpose,
    /// A reflection in the anti-diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All 8, in the order of their declaration.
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
}

/// Turns or flips a square.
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
        let (r, c) = (i / N, i % N);
        image[r][c] = match symmetry {
            Symmetry::Identity => square[r][c],
            Symmetry::Rotate90 => square[N - 1 - c][r],
            Symmetry::Rotate180 => square[N - 1 - r][N - 1 - c],
            Symmetry::Rotate270 => square[c][N - 1 - r],
            Symmetry::FlipLeftRight => square[r][N - 1 - c],
            Symmetry::FlipTopBottom => square[N - 1 - r][c],
            Symmetry::Transpose => square[c][r],
            Symmetry::AntiTranspose => square[N - 1 - c][N - 1 - r],
        };
        i += 1;
    }
    image
}

/// The Frénicle form: the least of the 8 rotations and reflections, comparing cells in row order.
///
/// Two squares have the same form exactly when one is the other, turned or flipped.
///
/// ```
/// use magic_square::{frenicle, square};
///
/// assert_eq!(frenicle(&square::<3>()), [[2, 7, 6], [9, 5, 1], [4, 3, 8]]);
/// ```
#[must_use]
pub const fn frenicle<const N: usize>(square: &[[u16; N]; N]) -> [[u16; N]; N] {
    let mut least = *square;
    let mut i = 1;
    while i < Symmetry::ALL.len() {
        let image = transform(square, Symmetry::ALL[i]);
        if precedes(image.as_flattened(), least.as_flattened()) {
            least = image;
        }
        i += 1;
    }
    least
}

/// `left < right`, which a `const fn` cannot write.
const fn precedes(mut left: &[u16], mut right: &[u16]) -> bool {
    while let ([l, left_rest @ ..], [r, right_rest @ ..]) = (left, right) {
        if *l != *r {
            return *l < *r;
        }
        (left, right) = (left_rest, right_rest);
    }
    false
}
