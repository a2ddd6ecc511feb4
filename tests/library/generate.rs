//! The generator, against Octave and against the walk itself.

use magic_square::{cell, magic_sum, position, square, square_u8};

use crate::support::{answers, rows_of, siamese_walk};

fn cells(n: usize) -> Vec<u32> {
    (0..n * n).map(|i| cell(n, i / n, i % n).unwrap()).collect()
}

/// `square::<N>()` for `N` = 1 and 3 to 255.
fn every_square() -> Vec<Vec<u32>> {
    fn flat<const N: usize>() -> Vec<u32> {
        square::<N>().as_flattened().iter().map(|&cell| cell.into()).collect()
    }
    let mut all = vec![flat::<1>(), flat::<3>()];
    macro_rules! push {
        ($($high:literal)* ; $lows:tt) => { $(push!($high $lows);)* };
        ($high:literal [$($low:literal)*]) => { $(all.push(flat::<{ 16 * $high + $low }>());)* };
    }
    push!(0 [4 5 6 7 8 9 10 11 12 13 14 15]);
    push!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15; [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]);
    all
}

#[test]
fn every_order_matches_octave() {
    let table: Vec<_> = include_str!("../data/octave-checksums.tsv").lines().skip(1).collect();
    let squares = every_square();
    assert_eq!((squares.len(), table.len()), (254, 254));
    for (square, expected) in squares.iter().zip(table) {
        let n = square.len().isqrt();
        let checksum = square.iter().fold(0_u32, |h, &cell| h.wrapping_mul(31).wrapping_add(cell));
        assert_eq!(format!("{n}\t{checksum}"), expected);
        assert!(*square == cells(n), "`cell` differs at order {n}");
    }
}

#[test]
fn every_odd_order_matches_the_walk() {
    for n in (1..=255).step_by(2).chain([1001]) {
        assert!(cells(n) == siamese_walk(n).concat(), "order {n}");
    }
}

#[test]
fn lines_reach_the_magic_sum_up_to_the_largest_orders() {
    for n in [1, 3, 41, 51, 255, 256, 258, 65_532, 65_533, 65_534, 65_535] {
        let at = |r, c| u64::from(cell(n, r, c).unwrap());
        let sum = |line: &dyn Fn(usize) -> u64| Some((0..n).map(line).sum());
        for k in [0, n / 4, n / 2, n - 1] {
            assert_eq!(sum(&|i| at(k, i)), magic_sum(n), "order {n}, row {k}");
            assert_eq!(sum(&|i| at(i, k)), magic_sum(n), "order {n}, column {k}");
        }
        assert_eq!(sum(&|i| at(i, i)), magic_sum(n), "order {n}");
        assert_eq!(sum(&|i| at(i, n - 1 - i)), magic_sum(n), "order {n}");
    }
}

#[test]
fn position_inverts_cell() {
    let inverts = |n, r, c| position(n, cell(n, r, c).unwrap()) == Some((r, c));
    for n in (1..=60).filter(|&n| n != 2) {
        assert!((0..n * n).all(|i| inverts(n, i / n, i % n)), "order {n}");
    }
    for n in 65_532..=65_535 {
        let edges =
            [0, n / 4 - 1, n / 4, n / 4 + 1, n / 2 - 1, n / 2, n - n / 4, n - n / 4 + 1, n - 1];
        let samples = || (0..n).step_by(331).chain(edges).chain([n / 2 + n / 4]);
        assert!(samples().all(|r| samples().all(|c| inverts(n, r, c))), "order {n}");
        let last = (n * n) as u32;
        assert!(position(n, last).is_some() && position(n, last + 1).is_none());
        assert_eq!((position(n, 0), position(n, u32::MAX)), (None, None));
    }
}

#[test]
fn narrow_squares_are_the_judges() {
    fn agrees<const N: usize>() -> bool {
        let expected = rows_of(answers(&[N]).split_once('\n').unwrap().1).concat();
        square_u8::<N>().as_flattened().iter().map(|&cell| i64::from(cell)).eq(expected)
    }
    assert!(agrees::<3>() && agrees::<4>() && agrees::<6>() && agrees::<14>() && agrees::<15>());
    assert_eq!(square_u8(), [[1]]);
}

#[test]
fn nothing_exists_outside_the_range() {
    for n in [0, 2, 65_536, 65_539, usize::MAX] {
        assert_eq!((cell(n, 0, 0), magic_sum(n), position(n, 1)), (None, None, None), "order {n}");
    }
    for (r, c) in [(3, 0), (0, 3), (usize::MAX, usize::MAX)] {
        assert_eq!(cell(3, r, c), None);
    }
}
