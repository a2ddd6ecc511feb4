//! `magic-check` on labels that hold numbers: before each row, and above the columns.

use crate::support::checker::{assert_reads, check, suspect};
use crate::support::siamese_walk;

const ROWS: [&str; 3] = ["8 1 6", "3 5 7", "4 9 2"];

#[test]
fn a_prefix_that_has_ended_is_a_label_however_many_numbers_it_holds() {
    for prefix in [
        "03/05/26 INFO",
        "03/05/26 INFO -",
        "[10:11:12:345]",
        "{10:11:12:345}",
        "03-05 10:11:12.345 4242 4242 I app:",
        "03-05 10:11:12,345 4242 4242 I app:",
        "03/05/26 pid:1 tid:2 seq:3 INFO",
        "03/05/26 pid=1 tid=2 seq=3 INFO",
        "03/05/26 - 42 - 43 - INFO -",
        "3/5/26 INFO",
        "26/3/5 INFO",
        "2026-12-31-10-11-12 INFO",
        "[05/Mar/2026:10:11:12 +0000]",
        "05-Mar-26 4242 4242 INFO",
        "03/05/26-10:11:12 INFO",
        "03/05 10:11:12 4242 4242 INFO",
        "[05.03.2026] [10:11:12] 4242 4242 INFO",
        "2026-03-05_10-11-12 INFO",
        "20260305-101112 4242 INFO",
        "10:5:3 INFO",
        "x = 1, y = 2 INFO",
        "ip-10-1-2-3 INFO",
        "user@ip-10-1-2-3.internal: INFO",
        "10.1.2.3 INFO",
        // Three fields in succession hold a numeral, but each has its word.
        "host-1 app-2 worker-3",
        "2026/03/05 10:11:12",
        "2026-03-05 10:11:12,345",
        "2026-03-05T10:11:12+01:00",
        "03/05/26 10:11:12,345",
        "03/05/26 10:11:12 -",
        "0:00:01.000",
        "20260305_101112",
        "Row 1/3 (15):",
        "127.0.0.1 - - [05/Mar/2026:10:11:12 +0000]",
        "550e8400-e29b-41d4-a716-446655440000 INFO",
        "12345678-1234-4321-8123-123456789012 INFO",
    ] {
        for (open, close) in [("", ""), ("[", "]"), ("(", ")")] {
            let lines = ROWS.map(|row| format!("{prefix} {open}{row}{close}")).join(" / ");
            assert_reads(&[], &lines, "1:3+", "");
            assert_reads(&["--expect=3"], &lines, "1:3+", "");
        }
        assert_reads(&[], &format!("{prefix} [[8, 1, 6], [3, 5, 7], [4, 9, 2]]"), "1:3+", "");
    }
}

#[test]
fn a_prefix_may_count_on_from_row_to_row() {
    for prefixes in [
        ["[10:11:59:998]", "[10:11:59:999]", "[10:12:00:001]"],
        ["30/12/26 23 59 INFO", "30/12/26 23 59 INFO", "31/12/26 00 00 INFO"],
        ["31/12/26 23:59:59", "01/01/27 00:00:00", "01/01/27 00:00:01"],
    ] {
        let lines = [0, 1, 2].map(|index| format!("{} {}", prefixes[index], ROWS[index]));
        assert_reads(&[], &lines.join(" / "), "1:3+", "");
    }
}

#[test]
fn a_prefix_that_holds_a_row_is_refused() {
    for prefix in ["1 2 3 INFO", "cells 1,2,3:", "3-5 10.1 12 13 I app:"] {
        let lines = ROWS.map(|row| format!("{prefix} {row}"));
        assert_reads(&[], &lines.join(" / "), "", "1: ");
    }
}

#[test]
fn a_square_may_stand_over_its_own_check() {
    let lines = "SQUARE / _ / row 8 1 6 col 8 3 4 / row 3 5 7 col 1 5 9 / row 4 9 2 col 6 7 2";
    assert_reads(&["--expect=3"], lines, "1:3+", "");
    assert_reads(&[], lines, "1:3+", &suspect(5, "row 8 1 6 col 8 3 4"));
}

#[test]
fn row_1_may_have_a_prompt_with_a_row_under_a_remark() {
    assert_reads(&["--expect=3"], "Sizes: 3 5 7 / Pick 3, 5, 7: SQUARE", "2:3+", "");
}

#[test]
fn a_comment_in_an_array_is_no_label_with_a_row() {
    let lines = "[[8, 1, 6], /* 1 2 3 */ [3, 5, 7], [4, 9, 2]]";
    assert_reads(&["--expect=3"], lines, "1:3+", "");
}

#[test]
fn a_prompt_that_has_ended_is_a_label_too() {
    for prompt in [
        "Enter an odd number like 3,5,7 etc.",
        "Try 3,5,7 etc. Try 3,5,7 etc.",
        "Enter n (e.g. 3, 5, 7).",
        "Choose 3, 5, 7...",
        "Ordre 3, 5, 7 ?",
        "Size 3, 5, 7!",
        "Size 3, 5, 7…",
        "Size 3, 5, 7。",
        "Size 3, 5, 7؟",
        "Size 3, 5, 7।",
        "1) 3x3 2) 5x5 3) 7x7 >",
    ] {
        for flags in [&[][..], &["--expect=3"]] {
            assert_reads(flags, &format!("{prompt} SQUARE"), "1:3+", "");
            assert_reads(flags, &format!("{prompt} [[8 1 6] / [3 5 7] / [4 9 2]]"), "1:3+", "");
            assert_reads(flags, &format!("{prompt} 8 1 6 / 3 5 9 / 4 7 2"), "1:3-", "");
        }
    }
}

#[test]
fn a_prefix_that_ends_at_a_cell_is_none() {
    for prefix in ["1 2 3 x", "1 2 3 5.5", "1 2 3 ...", "1 2 3 ?", "1 2 3 *"] {
        let lines = ROWS.map(|row| format!("{prefix} {row}"));
        assert_reads(&[], &lines.join(" / "), "", "1: ");
    }
}

/// With an index from 0, under labels from 0.
fn indexed(order: usize, corner: &str, [start, gap, end]: [&str; 3]) -> String {
    let line =
        |head: &str, cells: Vec<String>| format!("{start}{head}{gap}{}{end}\n", cells.join(gap));
    let mut text = line(corner, (0..order).map(|column| column.to_string()).collect());
    for (index, row) in siamese_walk(order).iter().enumerate() {
        text += &line(&index.to_string(), row.iter().map(u32::to_string).collect());
    }
    text
}

#[test]
fn column_labels_are_no_doubt() {
    for order in [3, 5, 101] {
        for (corner, style) in [("row", ["", ",", ""]), ("(index)", ["│ ", " │ ", " │"])] {
            let table = indexed(order, corner, style);
            let (status, verdicts, errors) = check(format!("{table}\n{table}"));
            assert_eq!((status, verdicts.lines().count(), &*errors), (0, 2, ""), "{table}");
        }
    }
    assert_reads(&[], "1 2 3 Total / SQUARE", "2:3+", "");
    assert_reads(&[], "col 0 1 2 / [[8, 1, 6], [3, 5, 7], [4, 9, 2]]", "2:3+", "");
}

#[test]
fn other_numbers_above_a_square_are_still_in_doubt() {
    for text in ["row,0,1,2,3", "row,0,2,1", "row,2,3,4"] {
        assert_reads(&[], &format!("{text} / SQUARE"), "2:3+", &suspect(1, text));
    }
    assert_reads(&[], "row,0,1,2 / Next / SQUARE", "3:3+", &suspect(1, "row,0,1,2"));
    assert_reads(&["--flat"], "row,0,1,2 / 8 1 6 3 5 7 4 9 2", "2:3+", &suspect(1, "row,0,1,2"));
}

#[test]
fn frames_with_no_line_between_them_stay_apart() {
    let frames = [3, 5, 7].map(|order| indexed(order, " ", ["", " ", ""])).concat();
    assert_reads(&[], &frames, "2:3+ 6:5+ 12:7+", "");
    let duerer = "0 1 2 3 / 0 16 3 2 13 / 1 5 10 11 8 / 2 9 6 7 12 / 3 4 15 14 1";
    assert_reads(&[], &(indexed(3, " ", ["", " ", ""]) + duerer), "2:3+ 6:4+", "");
}

#[test]
fn a_log_with_two_lines_a_record_is_refused() {
    let lines = ROWS.map(|row| format!("Mar 05, 2026 10:15:01 AM Magic print / INFO: {row}"));
    assert_reads(&[], &lines.join(" / "), "", &suspect(2, "INFO: 8 1 6"));
}
