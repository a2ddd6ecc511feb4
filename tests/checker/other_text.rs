//! What `magic-check` makes of text that is no square, and what it says of it.

use crate::support::LO_SHU;
use crate::support::checker::{CHECKER, assert_reads, check, passes, suspect};
use crate::support::process::{command, outcome, run};

/// Text that may be a damaged square, with the line to quote and the start of what stops it.
const SUSPECT: &[(&str, u64, &str)] = &[
    ("int a[][9] = { {6, 7, 2}", 1, ""),
    ("Row 1: 2 7 6\nRow 2: 9 5 1", 1, ""),
    ("0.5 1.5 2.5", 1, "\"0.5\" is not a whole number"),
    ("nan nan\nnan nan", 2, "\"nan\" is not a whole number"),
    ("8 . .\n. 5 .\n. . 2", 1, ""),
    ("8 1 6 is the top\n\n3 5 5 is the next row\n\n4 9 2 last", 1, "is in no form that is read"),
    ("8\n1\n6\n3\n5\n7\n4\n9\n2", 3, "a line must hold a whole row"),
    ("<TD>1\n<TD>2\n<TD>3\n<TR>\n<TD>4\n<TD>5\n<TD>6", 3, ""),
    ("Row 1: [0, 0, 0]\nSum: 0\nRow 2: [0, 0, 0]", 1, ""),
    ("a=8 b=1 c=6\na=3 b=5 c=7\na=4 b=9 c=2", 1, "is in no form that is read"),
    ("cell (0,1): 8\ncell (0,2): 1", 2, ""),
    ("8,,\n3,,\n4,,", 3, ""),
    ("٨ ١ ٦", 1, "\"٨\" is not a whole number"),
    ("got 3 5 9 want 3 5 7", 1, ""),
    // None of these words stands among cells.
    ("Ramanujan 22 12 18 87 was born then", 1, ""),
    ("8 1 6 sum 16 at row 1", 1, ""),
    ("int[] a = new int[] {8, 1, 6, 3}", 1, ""),
    ("Use the numbers 1, 2, ..., 9", 1, ""),
];

#[test]
fn the_message_quotes_its_line_and_comes_after_every_verdict() {
    for &(block, line, obstacle) in SUSPECT {
        let (status, verdicts, errors) = check(format!("{LO_SHU}\n{block}\n\n{LO_SHU}"));
        let last = 6 + block.lines().count() as u64;
        assert_eq!((status, verdicts), (2, passes(&[1, last])), "{block}");

        let quoted = suspect(4 + line, block.lines().nth(line as usize - 1).unwrap());
        let but = if obstacle.is_empty() { String::new() } else { format!(", but {obstacle}") };
        assert_eq!(
            errors,
            format!("magic-check: <stdin>:{quoted}{but}; --expect skips such text\n")
        );
    }
}

#[test]
fn expect_is_named_only_if_a_square_was_found() {
    let message = format!("magic-check: <stdin>:{}\n", suspect(2, "Sizes: 3 5 7"));
    assert_eq!(check("Try 1\nSizes: 3 5 7\nThe end"), outcome(2, "", &message));
}

#[test]
fn where_no_square_is_found_a_line_that_is_no_row_is_called_so() {
    let line = "Row 1: 8 1 6 sum = 15";
    let lines = format!("{line} / Row 2: 3 5 7 sum = 15 / Row 3: 4 9 2 sum = 15");
    assert_reads(&[], &lines, "", &(suspect(1, line) + ", but is in no form that is read\n"));
    // These are rows, and lack only a third.
    assert_reads(&[], "Row 1: 8 1 6 / Row 2: 3 5 7", "", &(suspect(1, "Row 1: 8 1 6") + "\n"));
}

#[test]
fn settings_answered_prompts_and_a_count_are_passed_over() {
    for text in [
        "order=3 seed=42 steps=9",
        "Enter n (3-15): 3",
        "Enter an odd number (3, 5, 7, ...): 3",
        "Enter n [3, 5, 7]? 3",
        "Enter an odd number (3, 5, 7): Magic square of order 3",
        "请输入阶数（3、5、7）：3",
        ",3,,",
        "M = n(n^2+1)/2 = 15",
        "Sum = 3*(3*3+1)/2 = 15",
    ] {
        for flags in [&[][..], &["--expect=3"]] {
            assert_reads(flags, &format!("{text} / SQUARE"), "2:3+", "");
            assert_reads(flags, &format!("SQUARE / {text}"), "1:3+", "");
        }
    }
}

#[test]
fn the_answer_to_a_prompt_joins_the_count_and_a_total_is_no_answer() {
    assert_reads(&[], "Order (3, 5, 7): 2 / 5 / 8 / SQUARE", "4:3+", &suspect(2, "5"));
    assert_reads(&[], "SQUARE / _ / row [2, 7, 6]: 15", "1:3+", &suspect(5, "row [2, 7, 6]: 15"));
}

#[test]
fn only_the_first_doubt_is_told_and_it_outranks_a_false_square() {
    let lines = "Sizes: 3 5 7 / _ / 8 1 6 / 3 5 9 / 4 7 2 / _ / Seeds: 2 4 6 / _ / SQUARE";
    assert_reads(&[], lines, "3:3- 9:3+", &suspect(1, "Sizes: 3 5 7"));
}

#[test]
fn a_ragged_table_costs_no_later_verdict_and_is_told_after_another_doubt() {
    let input = format!("Sizes: 3 5 7\n\n{LO_SHU}\n8 1 6\n3 5\n\n{LO_SHU}");
    let (status, verdicts, errors) = check(input);
    assert_eq!((status, verdicts), (2, passes(&[3, 10])));
    let places: Vec<_> = errors.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
    assert_eq!(places, ["<stdin>:1", "<stdin>:8"]);
}

#[test]
fn the_count_runs_across_lines_and_starts_afresh_after_a_square() {
    assert_reads(&[], "3 / 5 / SQUARE / 3 / 5 / SQUARE", "3:3+ 8:3+", "");
    assert_reads(&[], "3 / 5 / _ / 7 / SQUARE", "5:3+", &suspect(4, "7"));
}

#[test]
fn a_false_squares_own_sums_count_as_nothing() {
    let square = "8 1 6 / 3 5 9 / 4 7 2";
    assert_reads(&[], &format!("{square} / _ / Rows: 15 17 13 / Columns: 15 13 17"), "1:3-", "");
    let lines = format!("{square} / _ / Rows: 14 16 18");
    assert_reads(&[], &lines, "1:3-", &suspect(5, "Rows: 14 16 18"));
}

#[test]
fn a_comment_between_rows_is_counted() {
    for comment in ["// 8 1 6", "# 8 1 6", "/* 8 1 6 */"] {
        let lines = format!("{{ / {{4,9,2}}, / {comment} / {{3,5,7}}, / {{8,1,6}}}}");
        assert_reads(&[], &lines, "2:3+", &suspect(3, comment));
    }
}

#[test]
fn the_same_squares_are_found_with_expect() {
    for (block, ..) in SUSPECT {
        let input = format!("{LO_SHU}\n{block}\n\n{LO_SHU}");
        let expected = outcome(0, &check(&input).1, "");
        assert_eq!(run(&mut command(CHECKER, &["--expect=3,3"]), input), expected, "{block}");
    }
}

#[test]
fn a_row_in_a_comment_leaves_its_square_whole() {
    let lines = "{8,1,6}, // 0 1 2 / {3,5,7}, // 3 4 5 / {4,9,2}, // 6 7 8";
    assert_reads(&["--expect=3"], lines, "1:3+", "");
    assert_reads(&[], lines, "1:3+", &suspect(1, "{8,1,6}, // 0 1 2"));
}

#[test]
fn a_file_that_stops_in_the_first_cells_of_a_square_is_trouble() {
    assert_reads(&[], "SQUARE / _ / 8 1", "1:3+", "5: not a square: 1 row of 2");
    for end in ["8", "8,", "[[8, 1", "A = [8", "[["] {
        assert_reads(
            &[],
            &format!("SQUARE / _ / {end}"),
            "1:3+",
            "5: the file stops in the middle",
        );
    }
    assert_reads(&[], "[[[8,1,6],[3,5,7],[4,9,2]],[[2", "1:3+", "1: the file stops in the middle");
    for end in ["0", "-1", "15", "Done in 8", "8\n"] {
        assert_reads(&[], &format!("SQUARE / _ / {end}"), "1:3+", "");
    }
}

#[test]
fn lines_of_arithmetic_are_called_so() {
    let lines = "Sums: / 8 + 1 + 6 = 15 / 3 + 5 + 7 = 15 / 4 + 9 + 2 = 15";
    let cause = "no square found: lines such as this one were taken for arithmetic";
    assert_reads(&[], lines, "", &format!("2: {cause}"));
    assert_reads(&["--expect=3"], lines, "", &format!("2: skipped: {cause}"));
}
