//! `magic-check` takes a time for one word, which holds no cell and swallows none.

use crate::support::checker::{assert_reads, assert_refuses_order_3, check, passes, spell_out};
use crate::support::process::outcome;

fn behind(prefix: &str, rows: &[&str]) -> String {
    Vec::from_iter(rows.iter().map(|row| format!("{prefix}{row}"))).join(" / ")
}

#[test]
fn the_end_of_a_time_is_no_cell_and_a_cell_after_a_lines_number_is_one() {
    // With the seconds for a column, these four rows of three would be a square.
    let rows = ["2 3 13", "11 10 8", "7 6 12", "14 15 1"];
    assert_reads(&[], &behind("10:11:16 ", &rows), "", "4: not a square");
    for prefix in ["out.txt:11:", "out1:11:", "11:", "10:11:12:", "10:11:12,"] {
        let rows = ["16,2,3,13", "5,11,10,8", "9,7,6,12", "4,14,15,1"];
        assert_reads(&[], &behind(prefix, &rows), "1:4+", "");
    }
}

#[test]
fn a_zone_on_either_side_of_greenwich_is_part_of_the_time() {
    for time in ["10:11:12+01:00 ", "10:11:12-05:00 ", "2026-03-05T10:11:12,345-05:00 "] {
        assert_reads(&[], &behind(time, &["8 1 6", "3 5 7", "4 9 2"]), "1:3+", "");
    }
}

#[test]
fn no_hour_has_three_digits() {
    // As `grep -n` prints a line that starts with another number and a colon.
    let lines = "100:11:16 2 3 13 / 101:12:5 11 10 8 / 102:13:9 7 6 12 / 103:14:4 14 15 1";
    assert_reads(&[], lines, "1:4+", "");
}

#[test]
fn a_cell_between_two_commas_is_no_fraction() {
    for cell in ["345", "32767", "32767.0", "1000000000000000000"] {
        let lines = format!("10:11:12,8,1,6 / 10:11:12,{cell},3,5,7 / 10:11:12,4,9,2");
        assert_refuses_order_3(&spell_out(&lines));
    }
}

#[test]
fn a_square_of_large_numbers_keeps_its_first_column() {
    let bare = ["108,101,106", "103,105,107", "104,109,102"];
    let totalled = ["108,101,106,315", "103,105,107,315", "104,109,102,315"];
    let floats = ["108.0,101.0,106.0", "103.0,105.0,107.0", "104.0,109.0,102.0"];
    for rows in [bare, totalled, floats] {
        assert_reads(&["--any-numbers"], &behind("10:11:12,", &rows), "1:3+", "");
    }
}

#[test]
fn times_on_lines_of_their_own_are_no_doubt() {
    for time in [
        "10:11:12.3",
        "10:11:12.34",
        "10:11:12,345",
        "10:11:12.34-05:00",
        "0:00:00.0012345678901234567",
    ] {
        let input = format!("8 1 6\n3 5 7\n4 9 2\n\n{time}\n{time}\n{time}\n");
        assert_eq!(check(input), outcome(0, &passes(&[1]), ""), "{time}");
    }
}
