//! Which cell holds which number: each construction of `standard`, undone.

use super::standard::{has_square, is_counted_down, is_swapped, wrap};

/// Returns the row and the column that hold `number`. It is the inverse of [`cell`](crate::cell),
/// and takes constant time.
///
/// The order n may be 1, or from 3 to 65,535. Returns `None` for any other order, or if the number
/// is not from 1 to n².
///
/// ```
/// use magic_square::position;
///
/// assert_eq!(position(3, 1), Some((0, 1)));
/// assert_eq!(position(3, 10), None);
/// ```
#[inline]
#[must_use]
pub const fn position(order: usize, number: u32) -> Option<(usize, usize)> {
    let n = order as u32;
    if !has_square(order) || number == 0 || number > n * n {
        return None;
    }
    let (r, c) = match n % 4 {
        0 => doubly_even(n, number - 1),
        2 => singly_even(n, number - 1),
        _ => siamese(n, number - 1),
    };
    Some((r as usize, c as usize))
}

/// Here and below, `before` is the number less one.
const fn siamese(n: u32, before: u32) -> (u32, u32) {
    let (run, step) = divide(before, n);
    (wrap(2 * run + n - step, n), wrap(n / 2 + n - run + step, n))
}

/// A cell that counts down has changed places with its opposite through the centre.
const fn doubly_even(n: u32, before: u32) -> (u32, u32) {
    let (r, c) = divide(before, n);
    if is_counted_down(r, c) { (n - 1 - r, n - 1 - c) } else { (r, c) }
}

const fn singly_even(n: u32, before: u32) -> (u32, u32) {
    let m = n / 2;
    let (quarter, before) = divide(before, m * m);
    let (i, j) = siamese(m, before);
    let c = if matches!(quarter, 0 | 3) { j } else { j + m };
    let lower = matches!(quarter, 1 | 3);
    (if lower != is_swapped(n, i, c) { i + m } else { i }, c)
}

/// The divisor is never 0, but the optimiser cannot tell, and `/` would link a panic.
const fn divide(x: u32, divisor: u32) -> (u32, u32) {
    match x.checked_div(divisor) {
        Some(quotient) => (quotient, x - quotient * divisor),
        None => (0, x),
    }
}
