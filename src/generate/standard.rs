//! Which number goes in which cell.
//!
//! The arithmetic is in `u32`, never `usize`, which has only 16 bits on some targets.

/// The largest order whose cells fit `u32`.
const MAX_ORDER: usize = 65_535;

/// Fails the build if `$check` panics on the order `$n`. Put it first in a `#[track_caller]` function.
///
/// The plain call fails in a `static` or a `const`, where the error then names the user's line. The
/// `const { }` fails a call in a function body. It needs a function of its own, or the compiler would
/// evaluate it first, and the error would name no line of the user's.
macro_rules! require_order {
    ($check:ident($n:ident)) => {
        const fn check_when_built<const ORDER: usize>() {
            const { $check(ORDER) }
        }
        $check($n);
        check_when_built::<$n>();
    };
}

/// Builds the magic square of order `N`. `N` may be 1, or from 3 to 255.
///
/// Odd orders get the Siamese square, and even orders get the square of GNU Octave's `magic(n)`. See
/// [the constructions](crate#which-square-each-order-gets).
///
/// Assign the result to a `static`, so that the compiler builds it. A call in an ordinary function
/// builds the square on the stack, at run time.
///
/// ```
/// static LO_SHU: [[u16; 3]; 3] = magic_square::square();
/// assert_eq!(LO_SHU, [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);
/// ```
///
/// Any other `N` fails the build, and the error says why. If the call is in a function body,
/// `cargo build` reports the error but `cargo check` does not, and the error may not name your
/// line.
#[must_use]
#[track_caller]
pub const fn square<const N: usize>() -> [[u16; N]; N] {
    require_order!(assert_has_square(N));
    let mut square = [[0; N]; N];
    let mut r = 0;
    while r < N {
        let mut c = 0;
        while c < N {
            square[r][c] = number(N as u32, r as u32, c as u32) as u16;
            c += 1;
        }
        r += 1;
    }
    square
}

#[track_caller]
const fn assert_has_square(order: usize) {
    assert!(order != 0, "order 0 is empty, and so is not a magic square");
    assert!(order != 2, "no magic square of order 2 exists");
    assert!(order <= 255, "orders above 255 overflow u16; use `cell`");
}

/// Builds the same square as [`square`], with cells that are bytes. `N` may be 1, or from 3 to 15.
///
/// ```
/// static LO_SHU: [[u8; 3]; 3] = magic_square::square_u8();
/// assert_eq!(LO_SHU, [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);
/// ```
#[must_use]
#[track_caller]
pub const fn square_u8<const N: usize>() -> [[u8; N]; N] {
    require_order!(assert_fits_u8(N));
    let (wide, mut narrow) = (square::<N>(), [[0; N]; N]);
    let mut i = 0;
    while i < N * N {
        narrow[i / N][i % N] = wide[i / N][i % N] as u8;
        i += 1;
    }
    narrow
}

#[track_caller]
const fn assert_fits_u8(order: usize) {
    assert!(order <= 15, "orders above 15 overflow u8; use `square`");
}

/// Returns one cell of the square that [`square`] builds. It takes constant time, and needs no table.
///
/// The order may be 1, or from 3 to 65,535. Returns `None` for any other order, or for a cell
/// outside the square.
///
/// ```
/// use magic_square::cell;
///
/// assert_eq!(cell(1001, 0, 500), Some(1));
/// assert_eq!(cell(3, 3, 0), None);
/// ```
#[inline]
#[must_use]
pub const fn cell(order: usize, row: usize, column: usize) -> Option<u32> {
    if has_square(order) && row < order && column < order {
        Some(number(order as u32, row as u32, column as u32))
    } else {
        None
    }
}

/// Returns the sum of each line of a magic square of this order, which is n(n² + 1)/2.
///
/// The order may be 1, or from 3 to 65,535. Returns `None` for any other order.
///
/// ```
/// assert_eq!(magic_square::magic_sum(5), Some(65));
/// assert_eq!(magic_square::magic_sum(2), None);
/// ```
#[inline]
#[must_use]
pub const fn magic_sum(order: usize) -> Option<u64> {
    if has_square(order) {
        let n = order as u64;
        Some(n * (n * n + 1) / 2)
    } else {
        None
    }
}

pub(crate) const fn has_square(order: usize) -> bool {
    matches!(order, 1 | 3..=MAX_ORDER)
}

#[inline]
const fn number(n: u32, r: u32, c: u32) -> u32 {
    match n % 4 {
        0 => doubly_even(n, r, c),
        2 => singly_even(n, r, c),
        _ => siamese(n, r, c),
    }
}

/// The closed form of the Siamese walk, derived in the crate's documentation.
const fn siamese(n: u32, r: u32, c: u32) -> u32 {
    let run = wrap(r + c + n / 2 + 1, n);
    let step = wrap(r + 2 * c + 1, n);
    n * run + step + 1
}

/// `x % n` for `x < 3n`. Small cores have no divide instruction, and `%` would link a routine.
pub(crate) const fn wrap(x: u32, n: u32) -> u32 {
    let x = if x < n { x } else { x - n };
    if x < n { x } else { x - n }
}

/// Counts up in row order, but down on the diagonals of every 4×4 block.
const fn doubly_even(n: u32, r: u32, c: u32) -> u32 {
    let before = r * n + c;
    if is_counted_down(r, c) { n * n - before } else { before + 1 }
}

pub(crate) const fn is_counted_down(r: u32, c: u32) -> bool {
    matches!(r % 4, 0 | 3) == matches!(c % 4, 0 | 3)
}

/// Four Siamese quadrants, with some cells swapped between top and bottom to level the sums.
const fn singly_even(n: u32, r: u32, c: u32) -> u32 {
    let m = n / 2;
    let (i, j) = (wrap(r, m), wrap(c, m));
    let (left, lower) = (c < m, (r >= m) != is_swapped(n, i, c));
    let quarter = match (left, lower) {
        (true, false) => 0,
        (false, true) => 1,
        (false, false) => 2,
        (true, true) => 3,
    };
    siamese(m, i, j) + quarter * m * m
}

/// Whether row `i` of the top half and of the bottom half swap their cells in column `c`.
#[inline(always)]
pub(crate) const fn is_swapped(n: u32, i: u32, c: u32) -> bool {
    let k = n / 4;
    match c < n / 2 {
        true if i == k => 1 <= c && c <= k,
        true => c < k,
        false => c > n - k,
    }
}
