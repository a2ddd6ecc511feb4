//! Between `u16` cells and bytes.

use crate::verify::message::Message;

/// Converts a square's cells to bytes, which halves its size. The numbers 1 to n² fit up to order 15.
///
/// # Panics
///
/// Panics if a cell is over 255. The message gives its value and its place. In a `static`, the
/// panic fails the build.
///
/// ```
/// use magic_square::{Symmetry, pandiagonal, to_u8, transform};
///
/// static P: [[u8; 12]; 12] = to_u8(&transform(&pandiagonal(), Symmetry::Rotate90));
/// magic_square::const_assert_square!(P, Magic, Pandiagonal);
/// ```
#[must_use]
#[track_caller]
pub const fn to_u8<const N: usize>(square: &[[u16; N]; N]) -> [[u8; N]; N] {
    let mut bytes = [[0; N]; N];
    let mut i = 0;
    while i < N * N {
        let (r, c) = (i / N, i % N);
        if square[r][c] > u8::MAX as u16 {
            Message::new().cell(square[r][c] as i64, (r, c)).text(" is beyond u8").panic();
        }
        bytes[r][c] = square[r][c] as u8;
        i += 1;
    }
    bytes
}

/// Converts a square's cells from bytes to `u16`. It is the inverse of [`to_u8`].
///
/// Use it to pass a table of bytes to [`transform`](crate::transform), [`frenicle`](crate::frenicle),
/// [`display`](crate::display), or a function such as [`is_magic`](crate::is_magic).
///
/// ```
/// use magic_square::{frenicle, is_magic, to_u8, to_u16};
///
/// const LEVEL: [[u8; 3]; 3] = [[8, 1, 6], [3, 5, 7], [4, 9, 2]];
/// static STANDARD: [[u8; 3]; 3] = to_u8(&frenicle(&to_u16(&LEVEL)));
/// assert_eq!(STANDARD, [[2, 7, 6], [9, 5, 1], [4, 3, 8]]);
/// assert!(is_magic(&to_u16(&LEVEL)));
/// ```
#[must_use]
pub const fn to_u16<const N: usize>(bytes: &[[u8; N]; N]) -> [[u16; N]; N] {
    let mut square = [[0; N]; N];
    let mut i = 0;
    while i < N * N {
        let (r, c) = (i / N, i % N);
        square[r][c] = bytes[r][c] as u16;
        i += 1;
    }
    square
}
