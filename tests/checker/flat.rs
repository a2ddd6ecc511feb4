//! `magic-check --flat` tells whole squares, damaged ones and remarks apart.

use crate::support::checker::{assert_reads, suspect};
use crate::support::siamese_walk;

const GOOD: &str = "8 1 6 3 5 7 4 9 2";

/// What comes before the first cell, between cells, and after the last.
const LAYOUTS: &[[&str; 3]] = &[
    ["", " ", ""],
    ["", ",", ""],
    ["(", ", ", ")"],
    ["{", ", ", "},"],
    ["b2 = [", ", ", "]"],
    ["Board 2: ", " ", ""],
    ["2026-03-05 INFO ", " ", ""],
    ["Solution 2: (", ", ", ")"],
];

fn cells(order: usize) -> Vec<String> {
    siamese_walk(order).concat().iter().map(u32::to_string).collect()
}

/// `line` is trouble, and under `--expect` is no square.
#[track_caller]
fn assert_trouble(line: &str) {
    let lines = format!("{GOOD} / {line}");
    assert_reads(&["--flat"], &lines, "1:3+", "2: ");
    assert_reads(&["--flat", "--expect=3,3"], &lines, "1:3+", "2: skipped: ");
}

#[test]
fn a_lost_cell_is_trouble() {
    for [before, gap, after] in LAYOUTS {
        for order in [3, 5, 101] {
            assert_trouble(&format!("{before}{}{after}", cells(order)[1..].join(gap)));
        }
    }
    let message = "1: not a square: 8 numbers, and --flat needs n*n in each row";
    assert_reads(&["--flat"], "2 7 6 9 5 1 4 3", "", message);
}

#[test]
fn a_bad_cell_is_trouble_wherever_it_stands() {
    // In order 5, these leave a row of 16, 9 or 4 after the bad cell.
    let places = (0..9).map(|place| (3, place)).chain([(5, 8), (5, 15), (5, 20)]);
    for (order, place) in places {
        for [before, gap, after] in LAYOUTS {
            for word in ["x", "None", "5.5"] {
                let mut cells = cells(order);
                cells[place] = word.into();
                assert_trouble(&format!("{before}{}{after}", cells.join(gap)));
            }
        }
    }
}

#[test]
fn the_cause_is_named_where_the_line_shows_it() {
    for (line, cause) in [
        ("2 7 6 9 x 1 4 3 8", "\"x\" is not a whole number"),
        ("2 7 6 9 5 1 4 3 oops", "\"oops\" is not a whole number"),
        ("2026-03-05 INFO 2 7 6 9 5 1 4 5.5 8", "\"5.5\" is not a whole number"),
        ("(2, 7, 6, 9, 5, 1, 4, None, None)", "\"None\" is not a whole number"),
        ("(2, 7, 6, 9, , 1, 4, 3, 8)", "column 5 is empty"),
        ("(2, 7, 6, 9, 1e30, 1, 4, 3, 8)", "\"1e30\" is outside the range of a cell"),
    ] {
        assert_reads(&["--flat"], line, "", &format!("{}, but {cause}", suspect(1, line)));
    }
}

#[test]
fn a_label_may_hold_numbers_among_its_words() {
    for label in [
        "#",
        "1) ",
        "Solution 1 = ",
        "Solution 1 of 8 was found to be ",
        "Solution 1 of 8 after 69,074 tries = ",
        "2024-03-15 12:34:56,123 run 7 seed 42 found ",
    ] {
        assert_reads(&["--flat"], &format!("{label}{GOOD}"), "1:3+", "");
        assert_reads(&["--flat"], &format!("{label}2 7 6 9 5 1 4 8 3"), "1:3-", "");
    }
}

#[test]
fn a_row_before_a_square_is_suspect_unless_it_is_a_prompt() {
    let line = format!("Sizes 3 5 7 and {GOOD}");
    assert_reads(&["--flat"], &line, "1:3+", &suspect(1, &line));
    assert_reads(&["--flat"], &format!("1 2 3 : {GOOD}"), "1:3+", "1: not a square: 3 numbers");
    assert_reads(&["--flat"], &format!("Order (3, 5, 7): {GOOD}"), "1:3+", "");
}

#[test]
fn a_label_that_ends_in_a_number_needs_a_colon_or_brackets() {
    for label in ["1.", "#1", "Solution 1"] {
        assert_reads(&["--flat"], &format!("{label} {GOOD}"), "", "1: ");
        assert_reads(&["--flat"], &format!("{label}: {GOOD}"), "1:3+", "");
        assert_reads(&["--flat"], &format!("{label} [{GOOD}]"), "1:3+", "");
    }
}

#[test]
fn sums_and_prose_are_passed_over() {
    for remark in [
        "Sums: 15 15 15 15 15 15 15 15",
        "Row 1 16 + 2 + 3 + 13 = 34",
        "gen 10 best 7 avg 21 worst 30 of 99",
        "Checked 3,669,719,634 of 4,294,967,296",
    ] {
        assert_reads(&["--flat"], &format!("{GOOD} / {remark}"), "1:3+", "");
    }
}

#[test]
fn four_numbers_are_a_square_unless_they_have_a_label() {
    for row in ["16 13 4 1", "(16, 13, 4, 1)"] {
        assert_reads(&["--flat"], &format!("{GOOD} / {row}"), "1:3+ 2:2-", "");
    }
    for remark in ["Corners: 2 6 4 8", "Corners: [16, 13, 4, 1]", "rows 44 29 28 cols 31 24 46 35"]
    {
        let lines = format!("{remark} / {GOOD}");
        assert_reads(&["--flat"], &lines, "2:3+", &suspect(1, remark));
        assert_reads(&["--flat", "--expect=3"], &lines, "2:3+", "");
    }
}

#[test]
fn a_cell_that_equals_the_sum_above_still_counts() {
    assert_trouble("Left: 1 15 14");
}

#[test]
fn a_bracket_waits_to_see_whether_it_is_part_of_a_prompt() {
    assert_reads(&["--flat"], &format!("Pick (3, 5, 7) as the order: / {GOOD}"), "2:3+", "");
    assert_reads(&["--flat"], &format!("Order (3, 5, 7): 3 / {GOOD}"), "2:3+", "");
    assert_trouble("Order (3, 5, 7)");
}
