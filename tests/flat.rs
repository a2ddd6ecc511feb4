//! `magic-check --flat` tells whole squares, damaged ones and remarks apart.

mod support;

use support::checker::{CHECKER, assert_reads, passes};
use support::process::{command, outcome, run};
use support::siamese_walk;

const GOOD: &str = "8 1 6 3 5 7 4 9 2";

/// Each has the numbers and words to bring a square of order 3 to the width of order 4.
const WIDE_LABELS: &[&str] = &[
    "2024-03-15 12:34:56,123 run 7 seed 42 found ",
    "Solution 1 of 8 after 69,074 tries = ",
    "Solution 1 of 8 after 1,002 tries = ",
    "3,14,100,500,12,76,0.61,",
];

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

/// `line` is trouble for that cause, and under `--expect` is no square.
#[track_caller]
fn assert_trouble(line: &str, cause: &str) {
    let input = format!("{GOOD}\n{line}\n");
    let message = format!("magic-check: <stdin>:2: {cause}\n");
    let flat = run(&mut command(CHECKER, &["--flat"]), &input);
    assert_eq!(flat, outcome(2, &passes(&[1]), &message), "{line}");

    let verdicts = passes(&[1]) + "<stdin>: expected 2 squares, found 1\n";
    let message = format!("magic-check: <stdin>:2: skipped: {cause}\n");
    let counted = run(&mut command(CHECKER, &["--flat", "--expect=3,3"]), &input);
    assert_eq!(counted, outcome(1, &verdicts, &message), "{line}");
}

fn wrong_count(count: usize) -> String {
    format!("not a square: {count} numbers, and --flat needs n*n in each row")
}

#[test]
fn a_lost_cell_is_counted() {
    assert_trouble("(2, 7, 6, 9, 5, 1, 4, 3)", &wrong_count(8));
    for [before, gap, after] in LAYOUTS {
        // The longest line is past the size of the guard's parts.
        for order in [3, 5, 101] {
            let line = format!("{before}{}{after}", cells(order)[1..].join(gap));
            assert_trouble(&line, &wrong_count(order * order - 1));
        }
    }
}

#[test]
fn a_bad_cell_is_named_wherever_it_stands() {
    assert_trouble("2 7 6 9 x 1 4 3 8", "\"x\" is not a whole number");
    // In order 5, these leave a row of 16, 9 or 4 after the bad cell.
    let places = (0..9).map(|place| (3, place)).chain([(5, 8), (5, 15), (5, 20)]);
    for (order, place) in places {
        for [before, gap, after] in LAYOUTS {
            for word in ["x", "None", "5.5"] {
                let mut cells = cells(order);
                cells[place] = word.into();
                let line = format!("{before}{}{after}", cells.join(gap));
                assert_trouble(&line, &format!("{word:?} is not a whole number"));
            }
        }
    }
}

#[test]
fn other_damage_has_its_own_cause() {
    let range = "is outside the range of a cell, -9223372036854775808..9223372036854775807";
    for (line, cause) in [
        ("(2, 7, 6, 9, , 1, 4, 3, 8)", "column 5 is empty"),
        ("Board: 2,7,,,5,1,4,3,8", "column 3 is empty"),
        ("(2, None, 6, 9, None, 1, 4, 3, 8)", "\"None\" is not a whole number"),
        ("(2, 7, 6, 9, 5, 1, 4, None, None)", "\"None\" is not a whole number"),
        ("2 7 6 9 5 1 4 3 oops", "\"oops\" is not a whole number"),
        ("2 x 6 9 x 1 4 3 8", "\"x\" is not a whole number"),
        ("2,7,6,9,#N/A,1,4,3,8", "\"#N/A\" is not a whole number"),
        ("2 7 6 9 5% 1 4 3 8", "\"5%\" is not a whole number"),
        ("0 0 0 0 x 0 0 0 0", "\"x\" is not a whole number"),
        ("(2, 7, 6, 9, 1e30, 1, 4, 3, 8)", &format!("\"1e30\" {range}")),
    ] {
        assert_trouble(line, cause);
    }
    let lines = "[(8, 1, 6, 3, 5, 7, 4, 9, 2),\n(2, 7, 6, 9, 5, 1, 4, 3)]";
    let (status, _, errors) = run(&mut command(CHECKER, &["--flat"]), lines);
    assert!(status == 2 && errors.contains(":2: not a square: "), "{errors}");
}

#[test]
fn a_time_of_day_does_not_hide_damage() {
    for cells in ["2 7 6 9 5 1 4 3", "2 7 6 9 5 1 4 x 8", "2 7 6 9 5 1 4 3 x"] {
        assert_reads(&["--flat"], &format!("{GOOD} / 12:34:56 INFO {cells}"), "1:3+", "2: ");
    }
}

#[test]
fn with_any_numbers_large_cells_may_be_damaged() {
    for (line, cause) in [
        ("(22, 77, 66, 99, 55, 11, 44, 33)", wrong_count(8)),
        ("22 77 66 99 x 11 44 33 88", "\"x\" is not a whole number".into()),
    ] {
        let lines = format!("{GOOD} / {line}");
        assert_reads(&["--flat", "--any-numbers"], &lines, "1:3+", &format!("2: {cause}"));
    }
}

#[test]
fn without_the_flag_a_bad_cell_is_quoted_as_it_was_written() {
    let message = "4: this may be a square, but \"x\" is not a whole number";
    assert_reads(&[], "SQUARE / 2 7 6 9 x 1 4 3 8", "1:3+", message);
}

#[test]
fn a_label_may_hold_numbers() {
    for label in ["Solution 1 of 8 was found to be", "1 2 3 4 : ", "Sizes 3 5 7 and"] {
        assert_reads(&["--flat"], &format!("{label} {GOOD}"), "1:3+", "");
    }
    assert_reads(&["--flat"], &format!("#{GOOD}"), "1:3+", "");
    let puzzle = format!("(8, 1, 6, 3, None, 7, 4, 9, 2) is solved by {GOOD}");
    assert_reads(&["--flat", "--expect=3"], &puzzle, "1:3+", "");
}

#[test]
fn a_label_that_ends_in_a_number_needs_a_colon_or_brackets() {
    for label in ["1.", "1)", "#1", "Solution 1 ="] {
        assert_reads(&["--flat"], &format!("{label} {GOOD}"), "", "1: ");
        assert_reads(&["--flat"], &format!("{label}: {GOOD}"), "1:3+", "");
        assert_reads(&["--flat"], &format!("{label} [{GOOD}]"), "1:3+", "");
    }
}

#[test]
fn a_label_does_not_hide_a_whole_square() {
    for label in WIDE_LABELS {
        let right = format!("{label}2 7 6 9 5 1 4 3 8");
        assert_reads(&["--flat"], &right, "1:3+", "");
        assert_reads(&["--flat", "--expect=3"], &right, "1:3+", "");
        let large = format!("{label}22 77 66 99 55 11 44 33 88");
        assert_reads(&["--flat", "--any-numbers", "--expect=3"], &large, "1:3+", "");
        let swapped = format!("{GOOD} / {label}2 7 6 9 5 1 4 8 3");
        assert_reads(&["--flat", "--expect=3"], &swapped, "1:3+ 2:3-", "");
        let unfilled = format!("{GOOD} / {label}2 7 6 9 5 1 4 3 32767");
        assert_reads(&["--flat", "--expect=3"], &unfilled, "1:3+ 2:3-", "");
    }
}

#[test]
fn remarks_are_still_passed_over() {
    for remark in [
        "Sizes: 1 2 3 4 5 6 7 8",
        "Sums: 15 15 15 15 15 15 15 15",
        "rows 34 34 34 34 columns 34 34 34 34",
        "Row 1 16 + 2 + 3 + 13 = 34",
        "gen 10 best 7 avg 21 worst 30 of 99",
        "Times: 12 15 11 19 14 13 18 21",
        "Times: 12 15 11 19 14 13 18 21 ms",
        "Sizes: 1 2 3 4 5 6 7 8 done",
        "Sizes: 1, 2, 3, 4, 5, 6, 7, 8, ...",
        "Residuals: 0 0 0 0 0 0 0 0 OK",
        "Progress: 1,000,000 / 20,922,789,888,000",
    ] {
        let checked = run(&mut command(CHECKER, &["--flat"]), format!("{GOOD}\n{remark}\n"));
        assert_eq!(checked, outcome(0, &passes(&[1]), ""), "{remark}");
    }
}

#[test]
fn a_remark_that_ends_in_four_numbers_gets_no_verdict() {
    for remark in [
        "Checked 3,669,719,634 of 4,294,967,296",
        "rows 44 29 28 35 cols 31 24 46 35",
        "Corners: 16 13 4 1",
        "Times: 12 15 11 19",
        "Square 2: 1 2 3 9",
    ] {
        for arguments in [&["--flat"][..], &["--flat", "--expect=3"]] {
            assert_reads(arguments, &format!("2 7 6 9 5 1 4 3 8 / {remark}"), "1:3+", "");
            assert_reads(arguments, &format!("{remark} / 2 7 6 9 5 1 4 3 8"), "2:3+", "");
        }
    }
}

#[test]
fn nor_do_four_small_numbers_that_end_a_line_as_wide_as_a_square() {
    let lines = "2 7 6 9 5 1 4 3 8 / run 20,3,100,500,0.75,1,8,2,7";
    assert_reads(&["--flat", "--expect=3"], lines, "1:3+", "");
    assert_reads(&["--flat"], lines, "1:3+", "2: this may be a square, but \"0.75\"");
}

#[test]
fn other_rows_of_four_are_squares_of_order_2() {
    for row in [
        "Square 2: 1 2 3 4",
        "Square 2: 1 2 3 8",
        "Solution 1 of 8 after 1,002 tries: 1 2 3 4",
        "16 13 4 1",
        "(16, 13, 4, 1)",
        "Corners: [16, 13, 4, 1]",
    ] {
        for arguments in [&["--flat"][..], &["--flat", "--expect=3,2"]] {
            assert_reads(arguments, &format!("{GOOD} / {row}"), "1:3+ 2:2-", "");
        }
    }
    assert_reads(&["--flat", "--any-numbers"], "Square 2: 10 20 30 40", "1:2-", "");
}
