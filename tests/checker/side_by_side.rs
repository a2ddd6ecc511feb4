//! `magic-check` on two tables that share their lines. The right one must not pass for the square.

use crate::support::checker::assert_refuses_order_3;

const ROWS: [&str; 3] = ["8 1 6", "3 5 7", "4 9 2"];

/// What stands before the left half, and between the two.
const FORMS: [(&str, &str); 7] = [
    ("", " or "),
    ("", " и "),
    ("", " (15) "),
    ("got ", " expected: "),
    ("got:", " want:"),
    ("03/05/26 INFO ", " should be "),
    ("2026-03-05:", " or "),
];

#[track_caller]
fn assert_is_refused(left: &str, (before, between): (&str, &str)) {
    for (open, close) in [("", ""), ("[", "]")] {
        // One spelling throughout, or a row that is refused would hide one that is not.
        let input = ROWS.map(|row| format!("{before}{left}{between}{open}{row}{close}")).join("\n");
        assert_refuses_order_3(&input);
    }
}

#[test]
fn a_square_in_the_labels_of_another_is_in_doubt() {
    for left in [
        "2 7 6",
        "2,7,6",
        "9,x,1",
        "4,None,8",
        "-3 2 1",
        "0 0 0",
        "0.5 1.5 2.5",
        "1/2 1/3 1/4",
        "4 3 9*",
        "2/7/6",
        "2-7-6",
        "9-5-1-10",
        "2 / 7 / 6",
        "4 - 3 - 9",
        "a=2 b=7 c=6",
        "a = 9, b = 5, c = 1",
        "c1=4 c2=3 c3=9",
        "[np.int64(3), np.int64(5), np.int64(9)]",
        "[Some(3), Some(5), Some(9)]",
        "<td>3</td><td>5</td><td>9</td>",
        "a[0]=3 a[1]=5 a[2]=9",
        "3 : 5 : 9",
        "[Cell(value=3), Cell(value=5), Cell(value=9)]",
        "[Just 3,Just 5,Just 9]",
        "3 + 5 + 9 = 17,",
    ] {
        for form in FORMS {
            assert_is_refused(left, form);
        }
    }
}

#[test]
fn cells_that_resemble_a_stamp_are_still_a_row() {
    for left in [
        "16-12-13-10",
        "16-02-03-13",
        "16-12-13-10-11-14",
        "108/101/106",
        "13 15 17",
        "13.25 15.25 17.25",
        "12:13.0 15.0 17.0",
    ] {
        for form in [("got ", " expected "), ("got:", " want:"), ("03/05/26 INFO ", " want ")] {
            assert_is_refused(left, form);
        }
    }
    assert_is_refused("13 15 17", ("2026-03-05:", " want "));
}

#[test]
fn cells_that_resemble_a_hosts_name_are_still_a_row() {
    for left in ["#3 #5 #9", "c1-8 c2-1 c3-6", "a=-3 b=-2 c=-1", "got:8-1-6"] {
        assert_is_refused(left, ("", " want "));
    }
}

#[test]
fn a_row_with_few_letters_or_digits_is_counted_too() {
    for left in ["8 _ _", "٨ ١ ٦"] {
        assert_is_refused(left, ("", " or "));
    }
}
