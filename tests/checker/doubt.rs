//! `magic-check` gives no verdict that rests on a cell in doubt.

use crate::support::checker::assert_reads;

const DASH: &str = "the minus of -8 may be the dash of a prompt";
const ROUNDED: &str = "an exponent supplies digits that were not printed";

#[test]
fn a_dash_that_may_end_a_prompt_is_no_minus() {
    for prompt in ["Enter n :-", "Size -", "Enter the order (odd):-"] {
        let lines = format!("{prompt}SQUARE");
        assert_reads(&[], &lines, "", &format!("1: {DASH}"));
        assert_reads(&["--any-numbers"], &lines, "", &format!("1: {DASH}"));
        assert_reads(&["--expect=3"], &lines, "", &format!("1: skipped: {DASH}"));
        assert_reads(&[], &format!("{lines} / _ / SQUARE"), "5:3+", &format!("1: {DASH}"));
    }
}

#[test]
fn a_true_minus_behind_a_label_keeps_its_verdict() {
    for (lines, squares) in [
        ("Enter n :-8 -1 -6 / -3 -5 -7 / -4 -9 -2", "1:3+"),
        ("Enter n :-8 -1 -6 / -3 -5 -9 / -4 -7 -2", "1:3-"),
        ("Size -1 4 -3 / -2 0 2 / 3 -4 1", "1:3+"),
        ("a -8 -1 -6 / b -3 -5 -7 / c -4 -9 -2", "1:3+"),
        // These prompts have ended before the minus.
        ("Size: -SQUARE", "1:3-"),
        ("Size?-SQUARE", "1:3-"),
    ] {
        assert_reads(&["--any-numbers"], lines, squares, "");
    }
}

#[test]
fn cells_that_may_be_rounded_get_the_cause() {
    for lines in [
        "1.0000e+06 1.0000e+06 1.0000e+06 / 1000000 1000001 999999 / 1000000 999999 1000001",
        "[[16, 2, 12], [6, 1e1, 14], [8, 18, 4]]",
        "Size?1e1 1 6 / 3 5 7 / 4 9 2",
        "2 3 5 | 10 / 3 5 2 | 10 / 0 0 1e1 | 10",
        "2 3 5 = 10 ok / 3 5 2 = 10 ok / 0 0 1e1 = 10 ok",
    ] {
        assert_reads(&[], lines, "", &format!("1: {ROUNDED}"));
        assert_reads(&["--any-numbers"], lines, "", &format!("1: {ROUNDED}"));
        assert_reads(&["--expect=3"], lines, "", &format!("1: skipped: {ROUNDED}"));
    }
}

#[test]
fn a_magic_square_of_1_to_n_squared_was_not_rounded() {
    assert_reads(&[], "16 3 2 13 / 5 1e+01 11 8 / 9 6 7 12 / 4 15 14 1", "1:4+", "");
}

#[test]
fn an_exponent_that_supplies_no_cells_digits_raises_no_doubt() {
    for (lines, squares) in [
        ("8e0 1.0e+00 6 / 3 5 9 / 4 7 2", "1:3-"),
        ("Limits: 1e3 2e3 3e3 / 8 1 6 / 3 5 9 / 4 7 2", "2:3-"),
        ("1e3 2e3 3e3 / _ / 8 1 6 / 3 5 9 / 4 7 2", "3:3-"),
        ("2 3 5 | 1e1 / 3 5 2 | 1e1 / 5 2 3 | 1e1", "1:3-"),
        ("2 3 5 = 1e1 ok / 3 5 2 = 1e1 ok / 5 2 3 = 1e1 ok", "1:3-"),
    ] {
        assert_reads(&["--expect=3"], lines, squares, "");
    }
}
