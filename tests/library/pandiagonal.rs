//! The pandiagonal constructions, against the oracle.

use std::ops::RangeInclusive;

use magic_square::{Property, pandiagonal, pandiagonal_cell};

use crate::support::oracle::holds;

fn rows(n: usize) -> Option<Vec<Vec<u32>>> {
    (0..n).map(|r| (0..n).map(|c| pandiagonal_cell(n, r, c)).collect()).collect()
}

#[test]
fn every_small_order_that_has_one_passes_the_oracle() {
    assert_pass_the_oracle(1..=100);
}

#[test]
#[ignore = "slow"]
fn every_large_order_that_has_one_passes_the_oracle() {
    assert_pass_the_oracle(101..=255);
}

fn assert_pass_the_oracle(orders: RangeInclusive<usize>) {
    for n in orders {
        let square = rows(n);
        assert_eq!(square.is_some(), n % 4 == 0 || (n % 2 == 1 && n != 3), "order {n}");
        let Some(square) = square else { continue };
        let further = if n % 4 == 0 { Property::MostPerfect } else { Property::Normal };
        assert!(holds(&square, Property::Pandiagonal) && holds(&square, further), "order {n}");
    }
}

#[test]
fn the_arrays_hold_the_same_cells() {
    fn agrees<const N: usize>() -> bool {
        pandiagonal::<N>()
            .as_flattened()
            .iter()
            .map(|&cell| u32::from(cell))
            .eq(rows(N).unwrap().concat())
    }
    assert!(agrees::<1>() && agrees::<4>() && agrees::<5>() && agrees::<9>());
    assert!(agrees::<252>() && agrees::<253>() && agrees::<255>());
}

/// Released squares must not change. These are worked from the formulas in the crate's manual.
#[test]
fn the_squares_are_the_documented_ones() {
    assert_eq!(pandiagonal(), [[1, 14, 4, 15], [8, 11, 5, 10], [13, 2, 16, 3], [12, 7, 9, 6]]);
    assert_eq!(pandiagonal::<5>()[..2], [[1, 14, 22, 10, 18], [7, 20, 3, 11, 24]]);
    assert_eq!(
        pandiagonal::<15>()[1],
        [17, 75, 58, 101, 173, 144, 201, 3, 31, 89, 130, 117, 157, 184, 215]
    );
}

#[test]
fn lines_reach_the_magic_sum_at_the_largest_orders() {
    for n in [65_532, 65_533, 65_535] {
        let expected = (1 + (n as u64).pow(2)) * n as u64 / 2;
        for k in [0, 1, n / 2, n - 1] {
            // A start, and a step down and across.
            for (r, c, down, across) in [(k, 0, 0, 1), (0, k, 1, 0), (0, k, 1, 1), (0, k, 1, n - 1)]
            {
                let cell =
                    |i| pandiagonal_cell(n, (r + i * down) % n, (c + i * across) % n).unwrap();
                assert_eq!((0..n).map(cell).map(u64::from).sum::<u64>(), expected, "order {n}");
            }
        }
    }
}

#[test]
fn nothing_exists_outside_the_range() {
    for (n, r, c) in
        [(0, 0, 0), (65_534, 0, 0), (65_536, 0, 0), (usize::MAX, 0, 0), (5, 5, 0), (4, 0, 4)]
    {
        assert_eq!(pandiagonal_cell(n, r, c), None);
    }
}
