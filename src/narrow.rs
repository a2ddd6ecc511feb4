//! From `u16` cells to bytes.

use crate::verify::message::Message;

/// The same square in half the bytes. Any square up to order 15 fits, if it is normal.
///
/// # Panics
///
/// If a cell is over 255, with its value and place. In a `static`, that fails the build.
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
    let (mut bytes, mut i) = ([[0; N]; N], 0);
    while i < N * N {
        let (r, c) = (i / N, i % N);
        if square[r][c] > u8::MAX as u16 {
            let mut message = Message::new();
            panic!("{}", message.cell(square[r][c] as i64, (r, c)).text(" is beyond u8").as_str());
        }
        bytes[r][c] = square[r][c] as u8;
        i += 1;
    }
    bytes
}
