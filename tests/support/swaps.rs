//! Squares with one swap, and every swap that mends one, found by trying them all.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::slips::{Rows, Slip, swapped};
use super::styles::judges_square;
use super::{doubly_even_row, rows_of};

/// Agrippa's square of the Sun, with the `10 9` of row 5 swapped. Swapping `27 28` mends it too.
pub const SUN: &str = "6 32 3 34 35 1\n7 11 27 28 8 30\n19 14 16 15 23 24\n\
                       18 20 22 21 17 13\n25 29 9 10 26 12\n36 5 33 4 2 31";

/// Octave's square, for an order that is divisible by 4.
pub fn doubly_even(n: usize) -> Rows {
    rows_of(&String::from_iter((0..n).map(|r| doubly_even_row(n, r))))
}

/// Most rivals are in the orders that are divisible by 4.
pub fn magic_squares() -> Vec<Rows> {
    let mut squares = Vec::from([3, 4, 5, 6, 9, 10].map(judges_square));
    squares.extend([8, 12, 16].map(doubly_even));
    squares
}

/// Swaps within a row or a column have the rivals, and those of neighbours most. So they come more
/// often than by chance.
pub fn one_swap(square: Rows) -> impl Strategy<Value = Rows> {
    let n = square.len();
    let step = prop_oneof![Just(1), 1..n];
    let within = (0..n, 0..n, step, any::<bool>(), Just(square.clone())).prop_map(
        move |(line, one, step, is_row, square)| {
            let place = |i: usize| if is_row { (line, i % n) } else { (i % n, line) };
            swapped(&square, place(one), place(one + step))
        },
    );
    let anywhere = any::<[Index; 2]>().prop_map(move |[a, b]| Slip::Swap(a, b).spoil(&square));
    prop_oneof![3 => within, 1 => anywhere]
}

/// A true square, and the same after one swap.
pub fn meant_and_typed() -> impl Strategy<Value = (Rows, Rows)> {
    select(magic_squares()).prop_flat_map(|square| (Just(square.clone()), one_swap(square)))
}

/// The squares that one swap makes of `wrong`, and that pass, in row order of their first cells.
pub fn by_brute_force(wrong: &Rows, passes: impl Fn(&Rows) -> bool) -> Vec<Rows> {
    let n = wrong.len();
    let row_sums = Vec::from_iter(wrong.iter().map(|row| row.iter().sum::<i64>()));
    let column_sums = Vec::from_iter((0..n).map(|c| wrong.iter().map(|row| row[c]).sum::<i64>()));
    let mean = row_sums.iter().sum::<i64>() / n as i64;
    let mut found = Vec::new();
    for one in 0..n * n {
        for other in one + 1..n * n {
            let (r1, c1) = (one / n, one % n);
            let (r2, c2) = (other / n, other % n);
            let gain = wrong[r2][c2] - wrong[r1][c1];
            // Only to save time: what passes has the mean in each row and column that was touched.
            let is_level =
                |sums: &[i64], a: usize, b: usize| sums[a] + if a == b { 0 } else { gain } == mean;
            if is_level(&row_sums, r1, r2) && is_level(&column_sums, c1, c2) {
                found.push(swapped(wrong, (r1, c1), (r2, c2)));
            }
        }
    }
    found.retain(passes);
    found
}
