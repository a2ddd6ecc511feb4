//! The verifier and the predicates.

use magic_square::*;
use proptest::prelude::*;

use crate::support::oracle::holds;
use crate::support::squares::{knights_move, most_perfect};
use crate::support::{config::seeded, known_squares, parse, rows_of};

/// The predicates that hold, named as in `verdicts.tsv`.
fn properties<const N: usize>(square: &[[u16; N]; N]) -> Vec<&'static str> {
    assert_eq!(is_magic(square), is_normal(square) && has_magic_sums(square));
    let all = [
        ("normal", is_normal(square)),
        ("semimagic", is_semimagic(square)),
        ("magic_sums", has_magic_sums(square)),
        ("associative", is_associative(square)),
        ("pandiagonal", is_pandiagonal(square)),
        ("most_perfect", is_most_perfect(square)),
        ("bimagic", is_bimagic(square)),
    ];
    all.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
}

#[test]
fn well_known_squares_get_their_verdicts() {
    for known in known_squares() {
        let text = std::fs::read_to_string(&known.path).unwrap();
        let found = match text.lines().count() {
            3 => properties::<3>(&parse(&text)),
            4 => properties::<4>(&parse(&text)),
            5 => properties::<5>(&parse(&text)),
            _ => properties::<8>(&parse(&text)),
        };
        // The table goes by sums alone, but a kind of square has distinct cells too.
        let mut expected = known.properties;
        if !holds(&rows_of(&text), Property::Distinct) {
            expected.retain(|&name| name == "magic_sums");
        }
        assert_eq!(found, expected, "{}", known.path);
    }
}

#[test]
fn near_misses_get_the_right_defect() {
    for (square, message) in [
        ("9 8 3/4 5 6/7 2 1", "row 1 sums to 20, expected 15"),
        ("4 3 8/9 5 3/2 7 6", "3 at row 2, column 3 repeats row 1, column 2"),
        ("4 3 8/9 5 7/2 1 6", "row 2 sums to 21, expected 15"),
        ("4 3 8/9 5 0/12 7 6", "0 at row 2, column 3 is outside 1..9"),
        ("4 3 8/9 5 1/2 7 10", "10 at row 3, column 3 is outside 1..9"),
        ("4 4 8/9 5 1/2 7 10", "4 at row 1, column 2 repeats row 1, column 1"),
        ("5 5 5/5 5 5/5 5 5", "5 at row 1, column 2 repeats row 1, column 1"),
        ("8 6 1/3 5 7/4 9 2", "column 2 sums to 20, expected 15"),
    ] {
        assert_eq!(verify::<3>(&parse(square)).unwrap_err().to_string(), message);
    }
    let defect: Box<dyn std::error::Error> = verify(&[[65_535; 3]; 3]).unwrap_err().into();
    assert_eq!(defect.to_string(), "65535 at row 1, column 1 is outside 1..9");
}

#[test]
#[should_panic(expected = "main diagonal sums to 6, expected 15")]
fn assert_magic_panics_at_run_time_too() {
    assert_magic(&[[1, 6, 8], [9, 2, 4], [5, 7, 3]]);
}

#[test]
fn the_smallest_orders() {
    assert_eq!(properties::<0>(&[]), [""; 0]);
    assert_eq!(
        properties(&[[1]]),
        ["normal", "semimagic", "magic_sums", "associative", "pandiagonal", "bimagic"]
    );
    assert_eq!(properties(&[[1, 2], [2, 1]]), [""; 0]);
    assert_eq!(properties(&[[0; 4]; 4]), ["magic_sums"]);
}

#[test]
fn sums_do_not_wrap() {
    // Every line is 0 modulo 2¹⁶.
    let half = 1 << 15;
    assert!(!has_magic_sums(&[[half, half, 0], [half, 0, half], [0, half, half]]));
}

#[test]
fn each_part_of_a_definition_counts() {
    // Wrapped diagonals agree one way only.
    let one_way: [[u16; 3]; 3] = [[0, 2, 1], [2, 1, 0], [1, 0, 2]];
    for square in [one_way, transform(&one_way, Symmetry::FlipLeftRight)] {
        let grid = Grid::from_u16(square.as_flattened()).unwrap().allow_repeats();
        assert_eq!(grid.has([Property::MagicSums, Property::Pandiagonal], &mut []), [true, false]);
    }
    // The blocks and pairs of a most-perfect square, but not its numbers.
    let repeats = [[8, 8, 9, 9], [9, 9, 8, 8], [8, 8, 9, 9], [9, 9, 8, 8]];
    assert!(has_magic_sums(&repeats) && !is_most_perfect(&repeats));
    assert!(is_most_perfect(&most_perfect::<12>()));
    assert!(is_magic(&knights_move::<7>()) && is_pandiagonal(&knights_move::<7>()));
}

#[test]
fn the_least_error_in_a_large_square_is_caught() {
    let mut square = square::<159>();
    // 1 is in the middle of the top row, and 2 one column on, at the bottom.
    (square[0][79], square[158][80]) = (2, 1);
    let message = verify(&square).unwrap_err().to_string();
    assert_eq!(message, "row 1 sums to 2009920, expected 2009919");
}

fn damage_is_caught<const N: usize>(from: usize, offset: usize, change: u16) -> bool {
    let (i, j) = (from % (N * N), (from % (N * N) + 1 + offset % (N * N - 1)) % (N * N));
    let (mut changed, mut swapped) = (square::<N>(), square::<N>());
    changed[i / N][i % N] ^= change;
    swapped.as_flattened_mut().swap(i, j);
    is_magic(&square::<N>()) && !is_magic(&changed) && !is_magic(&swapped)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_changed_cell_or_a_swapped_pair_is_caught(
        from: usize,
        offset: usize,
        change in prop_oneof![1..16_u16, 1..=u16::MAX],
    ) {
        prop_assert!(damage_is_caught::<3>(from, offset, change));
        prop_assert!(damage_is_caught::<4>(from, offset, change));
        prop_assert!(damage_is_caught::<6>(from, offset, change));
        prop_assert!(damage_is_caught::<15>(from, offset, change));
        prop_assert!(damage_is_caught::<52>(from, offset, change));
    }
}
