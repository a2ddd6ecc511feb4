//! Which number goes in which cell of a pandiagonal square.

use super::standard::{has_square, wrap};

/// Builds a magic square of order `N` that is also [pandiagonal](crate::Property::Pandiagonal).
///
/// `N` may be 1, an odd number from 5 to 255, or a multiple of 4 up to 252. For a multiple of 4,
/// the square is [most-perfect](crate::Property::MostPerfect) too. See [the
/// constructions](crate#pandiagonal-squares).
///
/// ```
/// static SQUARE: [[u16; 4]; 4] = magic_square::pandiagonal();
/// magic_square::const_assert_square!(SQUARE, Pandiagonal, MostPerfect);
/// ```
///
/// Any other `N` fails the build, as it does for [`square`](crate::square).
#[must_use]
#[track_caller]
pub const fn pandiagonal<const N: usize>() -> [[u16; N]; N] {
    require_order!(assert_has_pandiagonal(N));
    let mut square = [[0; N]; N];
    let mut i = 0;
    while i < N * N {
        square[i / N][i % N] = number(N as u32, (i / N) as u32, (i % N) as u32) as u16;
        i += 1;
    }
    square
}

#[track_caller]
const fn assert_has_pandiagonal(order: usize) {
    assert!(order != 0, "order 0 is empty, and so is not a magic square");
    assert!(order != 3, "no pandiagonal magic square of order 3 exists");
    assert!(order % 4 != 2, "no pandiagonal magic square exists of order 2, 6, 10 or any 4k + 2");
    assert!(order <= 255, "orders above 255 overflow u16; use `pandiagonal_cell`");
}

/// Returns one cell of the square that [`pandiagonal`] builds. It takes constant time, and works up to
/// order 65,535.
///
/// Returns `None` if the order has no such square, or if the cell is outside the square.
///
/// ```
/// use magic_square::pandiagonal_cell;
///
/// assert_eq!(pandiagonal_cell(1001, 0, 0), Some(1));
/// assert_eq!(pandiagonal_cell(6, 0, 0), None);
/// ```
#[inline]
#[must_use]
pub const fn pandiagonal_cell(order: usize, row: usize, column: usize) -> Option<u32> {
    if has_square(order) && order != 3 && order % 4 != 2 && row < order && column < order {
        Some(number(order as u32, row as u32, column as u32))
    } else {
        None
    }
}

/// The two digits of a number less one, in base n.
#[inline]
const fn number(n: u32, r: u32, c: u32) -> u32 {
    let (high, low) = if n % 2 == 1 {
        (level(n, wrap(r + 2 * c, n)), level(n, wrap(r + 2 * (n - c), n)))
    } else {
        (fold(n, r, c), fold(n, c, r))
    };
    n * high + low + 1
}

/// Where 3 divides n, shuffles each three digits so that all residues modulo 3 have one sum.
const fn level(n: u32, x: u32) -> u32 {
    let (q, t) = (x / 3, x % 3);
    match q {
        _ if !n.is_multiple_of(3) => x,
        0..3 => 3 * q + (t + q) % 3,
        _ if q % 2 == 1 => 3 * q + 2 - t,
        _ => x,
    }
}

/// Moves `x` half way round where `other` is odd, and counts down in the second half.
const fn fold(n: u32, x: u32, other: u32) -> u32 {
    let half = n / 2;
    let x = wrap(x + half * (other % 2), n);
    if x < half { x } else { 3 * half - 1 - x }
}
