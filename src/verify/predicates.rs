//! Shorthands for the verifier, on arrays of `u16`.

use super::defect::Defect;
use super::grid::{Cells, Grid};
use super::message::Message;
use super::property::Property;

/// Checks that a square is [magic](Property::Magic), and returns the reason if it is not.
///
/// # Errors
///
/// Returns the first [`Defect`] that it finds.
///
/// ```
/// let defect = magic_square::verify(&[[8, 1, 6], [3, 5, 17], [4, 9, 2]]).unwrap_err();
/// assert_eq!(defect.to_string(), "17 at row 2, column 3 is outside 1..9");
/// ```
pub const fn verify<const N: usize>(square: &[[u16; N]; N]) -> Result<(), Defect> {
    // `Magic` knows its sum, so what the search finds is the reason.
    search(square, Property::Magic)
}

/// Asserts that a square is [magic](Property::Magic). In a `const` item, a wrong square fails the
/// build.
///
/// # Panics
///
/// Panics if the square is not magic. The message is that of the [`Defect`] that [`verify`] finds.
///
/// ```
/// const _: () = magic_square::assert_magic(&[[4, 9, 2], [3, 5, 7], [8, 1, 6]]);
/// ```
#[track_caller]
pub const fn assert_magic<const N: usize>(square: &[[u16; N]; N]) {
    if let Err(defect) = verify(square) {
        Message::new().fault(&defect.0).panic();
    }
}

/// Returns whether the square is [magic](Property::Magic).
#[must_use]
pub const fn is_magic<const N: usize>(square: &[[u16; N]; N]) -> bool {
    search(square, Property::Magic).is_ok()
}

/// Returns whether the square is [normal](Property::Normal).
#[must_use]
pub const fn is_normal<const N: usize>(square: &[[u16; N]; N]) -> bool {
    search(square, Property::Normal).is_ok()
}

/// Returns whether the square has [magic sums](Property::MagicSums).
#[must_use]
pub const fn has_magic_sums<const N: usize>(square: &[[u16; N]; N]) -> bool {
    grid(square).search(Property::MagicSums, &mut []).is_ok()
}

/// Returns whether the square is [semimagic](Property::Semimagic).
#[must_use]
pub const fn is_semimagic<const N: usize>(square: &[[u16; N]; N]) -> bool {
    search(square, Property::Semimagic).is_ok()
}

/// Returns whether the square is [associative](Property::Associative).
#[must_use]
pub const fn is_associative<const N: usize>(square: &[[u16; N]; N]) -> bool {
    search(square, Property::Associative).is_ok()
}

/// Returns whether the square is [pandiagonal](Property::Pandiagonal).
#[must_use]
pub const fn is_pandiagonal<const N: usize>(square: &[[u16; N]; N]) -> bool {
    search(square, Property::Pandiagonal).is_ok()
}

/// Returns whether the square is [most-perfect](Property::MostPerfect).
#[must_use]
pub const fn is_most_perfect<const N: usize>(square: &[[u16; N]; N]) -> bool {
    search(square, Property::MostPerfect).is_ok()
}

/// Returns whether the square is [bimagic](Property::Bimagic).
#[must_use]
pub const fn is_bimagic<const N: usize>(square: &[[u16; N]; N]) -> bool {
    search(square, Property::Bimagic).is_ok()
}

/// With scratch space on the stack. It is inlined, so that only the one property takes flash.
#[inline(always)]
const fn search<const N: usize>(square: &[[u16; N]; N], property: Property) -> Result<(), Defect> {
    grid(square).search(property, [[false; N]; N].as_flattened_mut())
}

const fn grid<const N: usize>(square: &[[u16; N]; N]) -> Grid<'_> {
    Grid::of_order(N, Cells::U16(square.as_flattened()))
}
