//! The verifier's public face, for arrays.

use crate::defect::Defect;
use crate::verify::Grid;

/// Checks that a square is magic: it holds 1 to N² once each, and has magic sums.
///
/// # Errors
///
/// The first [`Defect`] found.
///
/// ```
/// let defect = magic_square::verify(&[[8, 1, 6], [3, 5, 17], [4, 9, 2]]).unwrap_err();
/// assert_eq!(defect.to_string(), "17 at row 2, column 3 is outside 1..9");
/// ```
pub const fn verify<const N: usize>(square: &[[u16; N]; N]) -> Result<(), Defect> {
    match grid(square).check_magic([[false; N]; N].as_flattened_mut()) {
        Ok(_) => Ok(()),
        Err(defect) => Err(defect),
    }
}

/// Asserts that a square is magic. In a `const` item, one that is not fails the build.
///
/// # Panics
///
/// With the message of the [`Defect`] that [`verify`] finds.
///
/// ```
/// const _: () = magic_square::assert_magic(&[[4, 9, 2], [3, 5, 7], [8, 1, 6]]);
/// ```
#[track_caller]
pub const fn assert_magic<const N: usize>(square: &[[u16; N]; N]) {
    if let Err(defect) = verify(square) {
        panic!("{}", defect.message().as_str());
    }
}

/// Whether the square [is normal](is_normal) and [has magic sums](has_magic_sums).
#[must_use]
pub const fn is_magic<const N: usize>(square: &[[u16; N]; N]) -> bool {
    verify(square).is_ok()
}

/// Whether the square holds 1 to N², once each.
#[must_use]
pub const fn is_normal<const N: usize>(square: &[[u16; N]; N]) -> bool {
    grid(square).check_normal([[false; N]; N].as_flattened_mut()).is_ok()
}

/// Whether all rows, all columns and both diagonals have one sum, whatever the numbers.
#[must_use]
pub const fn has_magic_sums<const N: usize>(square: &[[u16; N]; N]) -> bool {
    grid(square).check_sums().is_ok()
}

/// Whether all rows and columns have one sum, whatever the numbers.
#[must_use]
pub const fn is_semimagic<const N: usize>(square: &[[u16; N]; N]) -> bool {
    match grid(square).check_sums() {
        Ok(_) => true,
        Err(defect) => defect.is_in_diagonal(),
    }
}

/// Whether the square has magic sums, and all pairs opposite through the centre have one sum.
#[must_use]
pub const fn is_associative<const N: usize>(square: &[[u16; N]; N]) -> bool {
    matches!(grid(square).check_sums(), Ok(square) if square.is_associative())
}

/// Whether the square has magic sums, and every wrapped diagonal, both ways, has that sum too.
#[must_use]
pub const fn is_pandiagonal<const N: usize>(square: &[[u16; N]; N]) -> bool {
    matches!(grid(square).check_sums(), Ok(square) if square.is_pandiagonal())
}

/// Whether the square is magic, N is divisible by 4, every 2×2 block (wrapping round) sums to
/// 2(N² + 1), and cells N/2 apart on a diagonal sum to N² + 1.
#[must_use]
pub const fn is_most_perfect<const N: usize>(square: &[[u16; N]; N]) -> bool {
    match grid(square).check_sums() {
        Ok(square) => square.is_most_perfect([[false; N]; N].as_flattened_mut()),
        Err(_) => false,
    }
}

/// Whether the square has magic sums, and still has them when every cell is squared.
#[must_use]
pub const fn is_bimagic<const N: usize>(square: &[[u16; N]; N]) -> bool {
    matches!(grid(square).check_sums(), Ok(square) if square.is_bimagic())
}

const fn grid<const N: usize>(square: &[[u16; N]; N]) -> Grid<'_> {
    Grid { order: N, cells: square.as_flattened() }
}
