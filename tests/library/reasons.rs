//! A reason expects the sum that the square had before its slip.

use magic_square::Property::{Associative, Bimagic, MagicSums, Pandiagonal, Semimagic};
use magic_square::{Grid, Property};
use proptest::prelude::*;

use crate::support::config::seeded;
use crate::support::downstream::{assert_fails, build};
use crate::support::oracle::{assert_blames_a_wrong_line, holds};
use crate::support::rows_of;
use crate::support::slips::{Rows, counting_square, from_0, slip, true_square, typo};
use crate::support::squares::BIMAGIC;

fn reason(square: &Rows, property: Property) -> String {
    let cells = square.concat();
    let defect = Grid::from_i64(&cells).unwrap().verify(property, &mut vec![false; cells.len()]);
    defect.unwrap_err().to_string()
}

#[test]
fn a_swap_among_primes_fails_the_build_on_a_wrong_row() {
    let source = "const_assert_square!([[17, 29, 71], [113, 59, 5], [47, 89, 101]], MagicSums);";
    assert_fails(build("swapped", source), "row 1 sums to 117, expected 177");
}

#[test]
fn the_vote_takes_the_most_lines_and_then_the_earliest_candidate() {
    for (square, expected) in [
        // The mean ties with each row.
        ("59 89 71\n113 17 5\n47 29 101", 177),
        // The mean is no whole number, and two columns side with row 2.
        ("19 89 71\n113 59 5\n48 29 101", 177),
        // No line has the mean.
        ("1 2\n3 4", 3),
        ("7", 7),
        ("", 0),
    ] {
        let cells = rows_of(square).concat();
        assert_eq!(Grid::from_i64(&cells).unwrap().expected_sum(), expected, "{square}");
    }
}

#[test]
fn the_squares_of_a_right_row_get_no_blame() {
    // These changes to rows 1 and 3 leave every sum alone, and miss both diagonals.
    let mut square = BIMAGIC.map(|row| row.map(i64::from).to_vec()).to_vec();
    for (r, c, change) in [(0, 1, 100), (0, 3, -100), (2, 1, -100), (2, 3, 100)] {
        square[r][c] += change;
    }
    assert!(holds(&square, MagicSums));
    // 11,180 is an eighth of the squares of 1 to 64.
    assert_eq!(reason(&square, Bimagic), "squares of row 1 sum to 26580, expected 11180");
}

#[test]
fn a_pair_is_held_to_what_the_lines_require_whatever_the_numbers() {
    let khajuraho = rows_of("7 12 1 14\n2 13 8 11\n16 3 10 5\n9 6 15 4");
    let corners = "pair at row 1, column 1 and row 4, column 4 sums to 9, expected 15";
    assert_eq!(reason(&from_0(&khajuraho), Associative), corners);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn after_one_slip_each_property_expects_the_true_sum(square in true_square(), slip in slip()) {
        prop_assert!(holds(&square, MagicSums));
        let sum = square[0].iter().sum();
        let wrong = slip.spoil(&square);
        for property in [MagicSums, Semimagic, Associative, Pandiagonal, Bimagic] {
            assert_blames_a_wrong_line(&reason(&wrong, property), &wrong, sum);
        }
    }

    #[test]
    fn from_order_5_two_typos_leave_the_true_sum(
        square in counting_square(&[5, 5, 6, 7, 8]),
        typos in [typo(), typo()],
    ) {
        let cells = typos[1].spoil(&typos[0].spoil(&square)).concat();
        let sum: i64 = square[0].iter().sum();
        prop_assert_eq!(Grid::from_i64(&cells).unwrap().expected_sum(), sum.into());
    }
}
