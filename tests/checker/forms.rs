//! The `magic-check` binary on the forms that people write: none may give false assurance.

use std::ops::Range;

use magic_square::Property;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::LO_SHU;
use crate::support::checker::{CHECKER, check, passes, sign};
use crate::support::config::seeded;
use crate::support::oracle::holds;
use crate::support::process::{command, outcome, run};
use crate::support::styles::{READ, Style, judges_square, write};

/// The [`sign`] of each verdict.
fn summary(verdicts: &str) -> Vec<String> {
    verdicts.lines().map(|line| sign(line.split_once(": order ").unwrap().1)).collect()
}

/// Whether `some` are among `all`, in the same order.
fn is_among(some: &[String], all: &[String]) -> bool {
    let mut all = all.iter();
    some.iter().all(|one| all.any(|other| other == one))
}

#[test]
fn no_title_is_taken_for_a_square() {
    for title in TITLES {
        assert_eq!(check(format!("{LO_SHU}\n{title}\n")), outcome(0, &passes(&[1]), ""), "{title}");
    }
}

#[test]
fn each_sample_meets_its_expectation() {
    let table: Vec<_> = include_str!("../data/forms/expected.tsv").lines().skip(1).collect();
    assert_eq!(table.len(), 48);
    for line in table {
        let [file, flag, need, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let path = format!("tests/data/forms/{file}");
        let (status, verdicts, errors) =
            run(command(CHECKER, &[&path]).args(flag.split_terminator(' ')), "");
        let (found, expected) =
            (summary(&verdicts), Vec::from_iter(expected.split_terminator(' ').map(String::from)));
        let passing = |list: &[String]| list.iter().filter(|it| it.ends_with('+')).count();
        let is_read = found == expected && status == i32::from(passing(&expected) < expected.len());
        let place = errors.strip_prefix(&format!("magic-check: {path}:"));
        let names_line = place.is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_met = match need {
            "read" => is_read,
            "either" => is_read || (status == 2 && is_among(&found, &expected) && names_line),
            _ => status > 0 && passing(&found) <= passing(&expected),
        };
        assert!(is_met, "{file}: {status} {found:?} {errors}");
    }
}

const UNREAD: &[Style] = &[
    ["<tr>\n<td class=\"a\">", "</td>\n<td class=\"a\">", "</td>\n</tr><tr>\n<td>", "</td>"],
    ["", " ", " is a row\n", " is the last row"],
    ["", " ", " (^1)\n", " (^1)"],
    ["- - ", "\n  - ", "\n- - ", ""],
    ["[[", "u8, ", "u8], [", "u8]]"],
    ["a=", " b=", "\na=", ""],
    ["Solution: ", " ", " ", ""],
    ["", "\0 \0", "\0\n\0", "\0"],
];

/// Text with no square in it, and too few numbers to be part of one.
const TITLES: &[&str] = &[
    "",
    "Case #1:",
    "7",
    "1) first try :( shape (3, 3)",
    "(1, 2,\n",
    "[a 1 b 1\nc 1 d 1\ne 1 f 1\ng 1 h 1]",
    "* * *\n* * *\n* * *",
    "int main() {\n    run();",
    "Built [src/*.c]",
    "for (i = 0; i < 3; i++) { a[b[c[0] + 1]] = 0;",
    "});",
    "4 + 9 + 2 = 15\n3 + 5 + 7 = 15\n8 + 1 + 6 = 15",
    "Row 1 sums to 15\nRow 2 sums to 17\nRow 3 sums to 13",
    "Test 1 of 3 took 12 ms\nTest 2 of 3 took 15 ms\nTest 3 of 3 took 19 ms",
    "2026-12-25 08:34:28 start\n2026-12-25 08:35:01 go\n2026-12-25 09:12:47 stop",
    "v1.2.3 is 4.5.6\nv2.7.8 is 9.10.11\nv3.12.13 is 14.15.16",
    "#define N_1 -4\n#define N_2 -5\n#define N_3 -6",
    "gen 10 best 7 avg 21\ngen 20 best 4 avg 15\ngen 30 best 0 avg 9",
    "Step 7: row 1, col 2\nStep 8: row 0, col 3\nStep 9: row 4, col 5",
    "try 9: 4 rows, 2 cols\ntry 8: 3 rows, 1 cols\ntry 7: 5 rows, 0 cols",
    "0:00:01 best 14\n0:00:07 best 9\n0:01:32 best 3",
    "{\"gen\": 10, \"best\": 7, \"avg\": 21}\n{\"gen\": 20, \"best\": 4, \"avg\": 15}\n{\"gen\": 30, \"best\": 0, \"avg\": 9}",
    "[{\"id\": 1, \"order\": 3, \"sum\": 15}, {\"id\": 2, \"order\": 3, \"sum\": 15}, {\"id\": 3}]",
];

/// A true square, or one with two cells swapped or one changed.
fn square(damage: Range<usize>) -> impl Strategy<Value = Vec<Vec<i64>>> {
    (select(&[3, 3, 3, 4, 5, 6, 9][..]), damage, any::<[usize; 2]>()).prop_map(
        |(n, damage, [i, j])| {
            let mut cells = judges_square(n).concat();
            let (i, j) = (i % cells.len(), j % cells.len());
            match damage {
                1 => cells.swap(i, j),
                2 => cells[i] = j as i64,
                _ => {}
            }
            cells.chunks(n).map(<[i64]>::to_vec).collect()
        },
    )
}

/// Checks a file of titled squares. Gives its status, its verdicts, and those that it should get.
fn judge(parts: &[(&str, &[Vec<i64>], Style)]) -> (i32, Vec<String>, Vec<String>) {
    let (mut text, mut expected) = (String::new(), Vec::new());
    for &(title, square, style) in parts {
        text += &format!("{title}\n{}\n\n", write(square, style));
        expected.push(format!(
            "{}{}",
            square.len(),
            if holds(square, Property::Magic) { '+' } else { '-' }
        ));
    }
    let (status, verdicts, errors) = check(&text);
    println!("{text}{errors}");
    (status, summary(&verdicts), expected)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, ..seeded() })]

    #[test]
    fn squares_in_the_forms_that_are_read_get_their_verdicts(
        parts in vec((select(TITLES), square(0..3), select(READ)), 1..4),
    ) {
        let parts: Vec<_> = parts.iter().map(|(title, square, style)| (*title, &square[..], *style)).collect();
        let (status, found, expected) = judge(&parts);
        prop_assert_eq!(status, i32::from(expected.concat().contains('-')));
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn a_square_in_any_other_form_is_trouble_and_never_misjudged(
        titles in [select(TITLES), select(TITLES), select(TITLES)],
        (good, style) in (square(0..1), select(READ)),
        (other, odd) in (square(0..3), select(UNREAD)),
    ) {
        let [a, b, c] = titles;
        let (status, found, expected) = judge(&[(a, &good, style), (b, &other, odd), (c, &good, style)]);
        prop_assert_eq!(status, 2);
        prop_assert_eq!(found, [&*expected[0], &expected[2]]);
    }
}
