//! `magic-check --show`, which draws each square.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::checker::CHECKER;
use crate::support::config::seeded;
use crate::support::process::{Outcome, command, outcome, run};
use crate::support::siamese_walk;
use crate::support::swaps::SUN;

fn show(options: &[&str], input: &str) -> Outcome {
    run(command(CHECKER, &["--show"]).args(options), input)
}

#[test]
fn a_true_square_has_no_mark() {
    let picture = r"<stdin>:1: order 3: magic, sum 15, associative
          / 15
  8  1  6 | 15
  3  5  7 | 15
  4  9  2 | 15
 ---------+
 15 15 15 \ 15
";
    assert_eq!(show(&[], "8 1 6\n3 5 7\n4 9 2\n"), outcome(0, picture, ""));
    // Labels and totals are no part of it.
    let bordered = "0,8,1,6,15\n1,3,5,7,15\n2,4,9,2,15\n";
    assert_eq!(show(&["--expect=3"], bordered), outcome(0, picture, ""));
}

#[test]
fn a_typo_lies_where_the_marks_cross() {
    let picture = r"<stdin>:1: order 4: not magic: 8 at row 2, column 4 repeats row 1, column 2
                 / 34
  16  [8]  2  13 | 39 << +5
   5  10  11  [8]| 34
   9   6   7  12 | 34
   4  15  14   1 | 34
 ----------------+
  34  39  34  34 \ 34
       ^
      +5
 missing: 3
 fix: row 1, column 2 should be 3
";
    let duerer = "16 8 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n";
    assert_eq!(show(&[], duerer), outcome(1, picture, ""));
}

#[test]
fn a_swap_is_as_far_over_as_under() {
    let picture = r"<stdin>:1: order 3: not magic: row 2 sums to 17, expected 15
          / 15
  8  1  6 | 15
  3  5  9 | 17 << +2
  4  7  2 | 13 << -2
 ---------+
 15 13 17 \ 15
     ^  ^
    -2 +2
 fix: swap 9 at row 2, column 3 with 7 at row 3, column 2
";
    assert_eq!(show(&[], "8 1 6\n3 5 9\n4 7 2\n"), outcome(1, picture, ""));
}

#[test]
fn a_cell_outside_is_marked_and_so_is_a_wrong_diagonal() {
    let picture = r"<stdin>:1: order 3: not magic: 0 at row 1, column 3 is outside 1..9
          /  9 << -6
  8  1 [0]|  9 << -6
  3  5  7 | 15
  4  9  2 | 15
 ---------+
 15 15  9 \ 15
        ^
       -6
 missing: 6
 fix: row 1, column 3 should be 6
";
    assert_eq!(show(&[], "8 1 0\n3 5 7\n4 9 2\n").1, picture);
}

#[test]
fn with_any_numbers_no_cell_is_marked() {
    let picture = r"<stdin>:1: order 3: not magic: row 1 sums to -33, expected 0
                /   0
  -30   -4    1 | -33 << -33
   -2    0    2 |   0
   -1    4   -3 |   0
 ---------------+
  -33    0    0 \ -33 << -33
    ^
  -33
 fix: row 1, column 1 should be 3
";
    assert_eq!(show(&["--any-numbers"], "-30 -4 1\n-2 0 2\n-1 4 -3\n"), outcome(1, picture, ""));
}

#[test]
fn sums_that_agree_have_no_mark_and_their_cells_keep_their_brackets() {
    let picture = r"<stdin>:1: order 4: not magic: 22 at row 1, column 1 is outside 1..16
                 / 139
 [22] 12 [18][87]| 139
 [88][17]  9 [25]| 139
  10 [24][89] 16 | 139
 [19][86][23] 11 | 139
 ----------------+
 139 139 139 139 \ 139
 missing: 1..8, 13..15
";
    assert_eq!(show(&[], "22 12 18 87\n88 17 9 25\n10 24 89 16\n19 86 23 11\n").1, picture);
}

#[test]
fn a_picture_that_aims_at_another_sum_has_the_note_on_any_numbers() {
    // The Sagrada Família's square, whose lines sum to 33, with its 3 mistyped.
    let (_, out, note) = show(&[], "1 14 14 4\n11 7 6 9\n8 10 10 5\n13 2 8 15\n");
    assert!(out.contains("| 38 << +5\n"), "{out}");
    let reason = "row 4 sums to 38, expected 33";
    assert_eq!(note, format!("magic-check: <stdin>:1: note: with --any-numbers, {reason}\n"));
}

#[test]
fn a_line_with_the_magic_sum_is_not_outvoted() {
    // Most lines sum to 30, with or without a repeat in the last cell.
    for last in [14, 10] {
        let (_, out, _) = show(&[], &format!("16 3 2 13\n1 4 10 15\n5 6 7 12\n8 9 11 {last}\n"));
        assert!(out.contains("13 | 34\n") && out.contains("15 | 30 << -4\n"), "{out}");
    }
}

#[test]
fn a_square_of_1_to_n_squared_aims_at_the_magic_sum_whatever_its_lines_share() {
    // Five of the eight lines sum to 12, and none to 15.
    let (_, out, note) = show(&[], "9 8 6\n7 1 4\n5 3 2\n");
    assert!(out.contains("6 | 23 << +8\n") && out.contains("4 | 12 << -3\n"), "{out}");
    assert_eq!(note, "");
}

#[test]
fn another_sum_is_no_aim_if_only_a_few_lines_have_it() {
    // Three of the eight lines sum to 12, and none to 15.
    let (_, out, note) = show(&[], "5 1 6\n2 7 3\n5 9 8\n");
    assert!(out.contains("6 | 12 << -3\n") && out.contains("8 | 22 << +7\n"), "{out}");
    assert_eq!(note, "");
}

#[test]
fn a_swap_within_a_line_is_found_among_those_that_look_alike() {
    // Most rows of a Siamese square have the same step between two columns.
    let mut square = siamese_walk(101);
    square[70].swap(70, 71);
    let [left, right] = [square[70][70], square[70][71]];
    let fix = format!("swap {left} at row 71, column 71 with {right} at row 71, column 72");
    assert!(show(&[], &format!("{square:?}")).1.ends_with(&format!("\n fix: {fix}\n")));
}

#[test]
fn rival_swaps_are_all_named() {
    for options in [&[][..], &["--any-numbers"]] {
        let (_, out, _) = show(options, SUN);
        assert!(out.ends_with("\n fix: swap columns 3 and 4 in row 2 or 5\n"), "{out}");
    }
}

#[test]
fn a_fix_that_would_not_pass_is_left_out() {
    let beyond = [[8, 1, 6], [3, 5, 7], [4, 0, 2]].map(|row| row.map(|cell| i64::MAX - 8 + cell));
    for (options, square) in [
        // The sums would be right, but not the numbers.
        (&[][..], "5 5 5\n3 5 7\n7 5 4"),
        (&["--any-numbers"], "5 5 5\n5 5 5\n5 5 6"),
        // The rows and columns would be right, but not a diagonal.
        (&[], "1 6 8\n9 2 4\n5 7 4"),
        // Its 9 would be beyond `i64`.
        (&["--any-numbers"], &format!("{beyond:?}")),
    ] {
        let (status, out, _) = show(options, square);
        assert!(status == 1 && !out.contains("fix"), "{out}");
    }
}

#[test]
fn a_large_square_gets_a_list() {
    let under_verdict = |square: &[Vec<u32>]| {
        let (_, out, _) = show(&[], &format!("{square:?}"));
        out.split_once('\n').unwrap().1.to_string()
    };
    let mut square = siamese_walk(101);
    assert_eq!(under_verdict(&square), " too wide to draw; every line sums to 515201\n");

    // The 1 is in the middle of the top row.
    square[0][50] = 11;
    let typo = " too wide to draw; 2 of 204 lines miss 515201:
 row 1 sums to 515211 << +10
 column 51 sums to 515211 << +10
 missing: 1
 fix: row 1, column 51 should be 1
";
    assert_eq!(under_verdict(&square), typo);

    let evens = |row: u32| (1..=20).map(|column| 2 * (20 * row + column)).collect();
    let counting = " too wide to draw; 42 of 42 lines miss 4010:
 row 1 sums to 420 << -3590
 row 2 sums to 1220 << -2790
 row 3 sums to 2020 << -1990
 column 1 sums to 7640 << +3630
 column 2 sums to 7680 << +3670
 column 3 sums to 7720 << +3710
 main diagonal sums to 8020 << +4010
 anti-diagonal sums to 8020 << +4010
 missing: 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, and 186 more
";
    assert_eq!(under_verdict(&Vec::from_iter((0..20).map(evens))), counting);
}

#[test]
fn missing_numbers_in_succession_are_a_range() {
    let (_, out, _) = show(&[], "3 3 3\n7 7 7\n7 7 7\n");
    assert!(out.ends_with("\n missing: 1, 2, 4..6, 8, 9\n"), "{out}");
}

fn square() -> impl Strategy<Value = Vec<Vec<i64>>> {
    let rows = |order| vec(vec(prop_oneof![200 => -2..99_i64, 1 => any::<i64>()], order), order);
    (2..20_usize).prop_flat_map(rows)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn a_picture_fits_a_terminal_and_changes_nothing_else(square in square(), any_numbers: bool) {
        let options = &["--any-numbers"][..any_numbers.into()];
        let input = format!("{square:?}");
        let (status, out, errors) = show(options, &input);
        let (verdict, picture) = out.split_at(out.find('\n').unwrap() + 1);
        prop_assert_eq!(outcome(status, verdict, &errors), run(&mut command(CHECKER, options), input));
        prop_assert!(!picture.is_empty() && picture.is_ascii());
        for line in picture.lines() {
            prop_assert!(line.len() <= 80 && line.starts_with(' ') && !line.ends_with(' '), "{}", out);
        }
    }
}
