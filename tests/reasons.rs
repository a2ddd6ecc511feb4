//! A reason expects the sum that the square had before its slip, and `--show` names the fix.

mod support;

use magic_square::Property::{Associative, Bimagic, MagicSums, Pandiagonal, Semimagic};
use magic_square::{Grid, Property};
use proptest::prelude::*;
use support::config::seeded;
use support::downstream::{assert_fails, build};
use support::oracle::{holds, named_cells};
use support::rows_of;
use support::slips::{Rows, counting_square, from_0, slip, true_square, typo};
use support::squares::BIMAGIC;

fn reason(square: &Rows, property: Property) -> String {
    let cells = square.concat();
    let defect = Grid::from_i64(&cells).unwrap().verify(property, &mut vec![false; cells.len()]);
    defect.unwrap_err().to_string()
}

/// Asserts that `reason` expects `sum`, of a line that lacks it.
#[track_caller]
fn assert_blames_a_wrong_line(reason: &str, square: &Rows, sum: i64) {
    assert!(reason.ends_with(&format!(", expected {sum}")), "{reason}: {square:?}");
    let line = named_cells(reason, square.len());
    assert_eq!(line.len(), square.len(), "{reason}");
    assert_ne!(line.iter().map(|&(r, c)| square[r][c]).sum::<i64>(), sum, "{reason}: {square:?}");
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

#[cfg(feature = "cli")]
mod checker {
    use super::support::checker::CHECKER;
    use super::support::process::{Outcome, command, outcome, run};
    use super::support::slips::mended;
    use super::*;

    fn check(options: &[&str], square: &Rows) -> Outcome {
        run(&mut command(CHECKER, options), format!("{square:?}"))
    }

    #[test]
    fn a_row_that_is_right_alone_gets_no_blame() {
        let verdict = |text: &str| outcome(1, &format!("<stdin>:1: order {text}\n"), "");
        assert_eq!(
            check(&["--any-numbers"], &rows_of("17 29 71\n113 59 5\n47 89 101")),
            verdict("3: not magic: row 1 sums to 117, expected 177")
        );
        assert_eq!(
            check(&[], &rows_of("16 3 2 13\n1 4 10 15\n5 6 7 12\n8 9 11 14")),
            verdict("4: not magic: row 2 sums to 30, expected 34")
        );
    }

    #[test]
    fn no_note_holds_a_square_to_another_sum_than_its_picture() {
        // Two typos in order 3 win the vote for 17, and row 2 is right.
        let (_, picture, note) = check(&["--show"], &rows_of("10 1 6\n3 5 7\n4 9 20"));
        assert_eq!((aims(&picture), &*note), (vec![15; 5], ""));
    }

    /// Each marked sum beside a picture, or in its list, less its error.
    fn aims(picture: &str) -> Vec<i64> {
        let aim = |(before, error): (&str, &str)| {
            let sum: i64 = before.rsplit(' ').next().unwrap().parse().unwrap();
            sum - error.parse::<i64>().unwrap()
        };
        let beside = picture.lines().filter_map(|line| line.split_once(" << ")).map(aim);
        // The last two lines of a drawing are the arrows and the errors under the columns' sums.
        let lines: Vec<_> = picture.lines().collect();
        let mut under = Vec::new();
        if let Some(at) = lines.iter().position(|line| line.contains('^')) {
            for (column, _) in lines[at].match_indices('^') {
                let last = |line: &str| line[..=column].rsplit(' ').next().unwrap().to_string();
                under.push(aim((&last(lines[at - 1]), &last(lines[at + 1]))));
            }
        }
        beside.chain(under).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, ..seeded() })]

        #[test]
        fn the_verdict_the_note_the_picture_and_the_fix_agree(
            square in true_square(),
            slip in slip(),
            any_numbers: bool,
        ) {
            let sum = square[0].iter().sum();
            let wrong = slip.spoil(&square);
            let options = &["--show", "--any-numbers"][..1 + usize::from(any_numbers)];
            let (status, out, note) = check(options, &wrong);
            prop_assert_eq!(status, 1);

            let (verdict, picture) = out.split_once('\n').unwrap();
            let is_outside = |cell: &i64| !(1..=wrong.len().pow(2) as i64).contains(cell);
            if any_numbers || holds(&wrong, Property::Normal) {
                assert_blames_a_wrong_line(verdict.split_once("magic: ").unwrap().1, &wrong, sum);
            } else if wrong.concat().iter().any(is_outside) {
                let reason = note.split_once("with --any-numbers, ").unwrap().1;
                assert_blames_a_wrong_line(reason.trim_end(), &wrong, sum);
            }
            let aims = aims(picture);
            prop_assert!(aims.len() > 1 && aims.iter().all(|&aim| aim == sum), "{}", out);

            let property = if any_numbers { MagicSums } else { Property::Magic };
            let fix = picture.lines().last().unwrap().strip_prefix(" fix: ");
            let passes = fix.map(|fix| holds(&mended(&wrong, fix), property));
            prop_assert_eq!(passes, holds(&square, property).then_some(true), "{}", out);
        }
    }
}
