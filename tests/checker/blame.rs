//! `magic-check` expects the sum that a square had before its slip, and `--show` names the fix.

use magic_square::Property::{self, MagicSums};
use proptest::prelude::*;

use crate::support::checker::CHECKER;
use crate::support::config::seeded;
use crate::support::oracle::{assert_blames_a_wrong_line, holds};
use crate::support::process::{Outcome, command, outcome, run};
use crate::support::rows_of;
use crate::support::slips::{Rows, offered, slip, true_square};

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
        let offered = fix.map_or(Vec::new(), |fix| offered(&wrong, fix));
        prop_assert!(offered.iter().all(|mended| holds(mended, property)), "{}", out);
        prop_assert_eq!(fix.is_some(), holds(&square, property), "{}", out);
        prop_assert_eq!(fix.is_some(), offered.contains(&square), "{}", out);
    }
}
