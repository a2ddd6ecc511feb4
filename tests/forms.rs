//! The `magic-check` binary on the forms that people write: none may give false assurance.

mod support;

use std::ops::Range;

use magic_square::Property;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use support::checker::{CHECKER, check, passes, sign};
use support::config::seeded;
use support::oracle::holds;
use support::process::{command, outcome, run};
use support::{LO_SHU, answers, rows_of};

/// The [`sign`] of each verdict.
fn summary(verdicts: &str) -> Vec<String> {
    verdicts.lines().map(|line| sign(line.split_once(": order ").unwrap().1)).collect()
}

#[test]
fn no_title_is_taken_for_a_square() {
    for title in TITLES {
        assert_eq!(check(format!("{LO_SHU}\n{title}\n")), outcome(0, &passes(&[1]), ""), "{title}");
    }
}

#[test]
fn each_sample_meets_its_expectation() {
    let table: Vec<_> = include_str!("data/forms/expected.tsv").lines().skip(1).collect();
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
            "either" => is_read || (status == 2 && expected.starts_with(&found) && names_line),
            _ => status > 0 && passing(&found) <= passing(&expected),
        };
        assert!(is_met, "{file}: {status} {found:?} {errors}");
    }
}

/// What comes before the first cell, between cells, between rows, and after the last cell.
///
/// `@` stands for the row's number, `~` for the columns' numbers, and `^` for the total of the
/// row that has just ended, or in the last part, `^^` for the columns' totals.
type Style = [&'static str; 4];

const READ: &[Style] = &[
    ["", " ", "\n", ""],
    ["", ";", "\n\n", "\n\n"],
    ["[[", ", ", "], [", "]]"],
    ["int a[3][3] = {{", ", ", "}, {", "}};"],
    ["a := [][]int{\n\t{", ", ", "}, // a row\n\t{", "},\n}"],
    ["new int[][] {new int[] {", ", ", "}, new int[] {", "}}"],
    ["vec![vec![", ", ", "], vec![", "]]"],
    ["rbind(c(", ", ", "), c(", "))"],
    ["[(", ", ", "),\n (", ")]"],
    ["(", ", ", ")\n(", ")"],
    ["A = [", " ", "\n     ", "];"],
    ["A = [\n", ", ", "\n\n", "\n];"],
    ["array([", ", ", "])\narray([", "])"],
    ["0.5 @.5 [", ", ", "]\n0.5 @.5 [", "]"],
    ["A = [", ", ", "; ...\n", "];"],
    ["\\[\\left[\\begin{array}{ccc}\n", " & ", " \\\\ \\hline\n", "\n\\end{array}\\right]\\]"],
    ["$\\begin{pmatrix}", "&", "\\\\", "\\end{pmatrix}$"],
    ["{\\displaystyle {\\begin{bmatrix}", "&", "\\\\", "\\end{bmatrix}}}"],
    ["╔═╦═╗\n║ ", " ║ ", " ║\n╟─╫─╢\n║ ", " ║\n╚═╩═╝"],
    ["⎡", " ", "⎤\n⎢   ⎥\n⎢", "⎦"],
    ["{|\n|-\n| ", " || ", "\n|-\n| ", "\n|}"],
    ["[,1] [,2]\n[@,] ", " ", "\n[@,] ", ""],
    ["~\n@ ", " ", "\n@ ", ""],
    ["~\n", " ", "\n", ""],
    ["| | ~ |\n|--:|--:|\n| r@ | ", " | ", " |\n| r@ | ", " |"],
    ["Row @: ", " ", "\nRow @: ", ""],
    ["@) ", " ", "\n@) ", ""],
    ["#", " ", "\n#", ""],
    ["Order?>", " ", "\n", ""],
    ["Order?", " ", "\n", ""],
    ["Order (3, 5, 7): ", " ", "\n", ""],
    ["", " ", " = ^\n", " = ^"],
    ["", " ", " (^)\n", " (^)"],
    ["Order?", " ", " sum: ^\n", " sum: ^\n^^"],
    ["", " ", " ^\n", " ^\n^^ 0"],
    ["", " ", " | ^\n", " | ^\n-----\n^^"],
    ["~ Sum\n@ ", " ", " ^\n@ ", " ^\nSum ^^"],
];

const UNREAD: &[Style] = &[
    ["<tr><td>", "</td><td>", "</td></tr><tr><td>", "</td></tr>"],
    ["<tr>\n<td class=\"a\">", "</td>\n<td class=\"a\">", "</td>\n</tr><tr>\n<td>", "</td>"],
    ["\x1b[1m", "\x1b[0m \x1b[1m", "\x1b[0m\n\x1b[1m", "\x1b[0m"],
    ["[np.int64(", "), np.int64(", ")]\n[np.int64(", ")]"],
    ["", " ", " is a row\n", " is the last row"],
    ["", " ", " (^1)\n", " (^1)"],
    ["Then ", " and ", ".\nThen ", "."],
    ["", "-", "\n", ""],
    ["", " ", " / ", ""],
    ["* ", " * ", " *\n* ", " *"],
    ["[", "] [", "]\n[", "]"],
    ["- - ", "\n  - ", "\n- - ", ""],
    ["[[", "u8, ", "u8], [", "u8]]"],
    ["a=", " b=", "\na=", ""],
    ["Solution: ", " ", " ", ""],
    ["", "\0 \0", "\0\n\0", "\0"],
];

/// Text with no square in it.
const TITLES: &[&str] = &[
    "",
    "Case #1:",
    "7",
    "3\n5\n7\n9\n11\n13\n15\n17\n19\nNow:",
    "Rows: 15 15 15",
    "1) first try, shape (3, 3) :(",
    "moves (2, 1) (1, -2)",
    "moves = [(2, 1), (1, -2)]",
    "int d[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};",
    "int d[2][3] = {{1, 2, 3}, {4, 5, 6}};",
    "int d[3][2] = {{0, 1}, {1, 0}, {1, 1}};",
    "{{1, 2}, {3, 4, 5}} or {{1, 2, 3}, {4}} or {{1, 2}, {3, 4}, x}",
    "(1, 2,\n",
    "\"sizes\": [\n3,\n5,\n7\n]\nThen:",
    "[a 1 b 1\nc 1 d 1\ne 1 f 1\ng 1 h 1]",
    "3/1/4/15\n9/2/6/5\nThen:",
    "- 3\n- 5\nThen:",
    "* * *\n* * *\n* * *",
    "Sizes: 3 5 7\nSeeds: 9 4 8\nTimes: 12 40 77 130 210 300\nThen:",
    "Sizes 3 5 7 9 11 and then 12 40 77\nSeeds 2 4 6 8 10 and then 13 41 78\nThen:",
    "int main() {",
    "Built [src/*.c]",
    "for (i = 0; i < 3; i++) { a[b[c[0] + 1]] = 0;",
    "let a = [[0; 3]; 3];",
    "});",
    "test(3, 15, 1); // an odd one\ntest(4, 34, 1); // an even one\ntest(5, 65, 1); // an odd one",
    "Orders: 3 4 5 6 7 8 9 10 11 12 13 14 15",
    "Sizes: 3 5 7 9 11\nTimes: 12 40 77 130 210\nRun 1 of 2, and then it stopped after 4 of 6",
    "4 + 9 + 2 = 15\n3 + 5 + 7 = 15\n8 + 1 + 6 = 15",
    "Row 1 sums to 15\nRow 2 sums to 17\nRow 3 sums to 13",
    "Test 1 of 3 took 12 ms\nTest 2 of 3 took 15 ms\nTest 3 of 3 took 19 ms",
    "2026-12-25 08:34:28 start\n2026-12-25 08:35:01 go\n2026-12-25 09:12:47 stop",
    "v1.2.3 is 4.5.6\nv2.7.8 is 9.10.11\nv3.12.13 is 14.15.16",
    "#define N_1 -4\n#define N_2 -5\n#define N_3 -6",
    "a=9\nb=3\nc=8\nd=1\ne=7\nf=2\ng=6\nh=4\ni=5",
    "[1] 15\n[1] 15",
    "gen 10 best 7 avg 21\ngen 20 best 4 avg 15\ngen 30 best 0 avg 9",
    "Step 7: row 1, col 2\nStep 8: row 0, col 3\nStep 9: row 4, col 5",
    "try 9: 4 rows, 2 cols\ntry 8: 3 rows, 1 cols\ntry 7: 5 rows, 0 cols",
    "0:00:01 best 14\n0:00:07 best 9\n0:01:32 best 3",
    "runs=40 best=0 worst=18 mean=7 median=6 restarts=3 swaps=9120 seed=77 ms=412",
    "{\"gen\": 10, \"best\": 7, \"avg\": 21}\n{\"gen\": 20, \"best\": 4, \"avg\": 15}\n{\"gen\": 30, \"best\": 0, \"avg\": 9}",
    "move 1 [0, 1]\nmove [2, 2]\nmove [1, 0]",
    "[{\"id\": 1, \"n\": 3, \"sum\": 15}, {\"id\": 2, \"n\": 3, \"sum\": 15}, {\"id\": 3}]",
];

fn write(square: &[Vec<i64>], [before, gap, row_gap, after]: Style) -> String {
    let n = square.len();
    let list = |cells: &mut dyn Iterator<Item = i64>| {
        cells.map(|it| it.to_string()).collect::<Vec<_>>().join(gap)
    };
    let totals = list(&mut (0..n).map(|c| square.iter().map(|row| row[c]).sum()));
    let mut text = before.replace('~', &list(&mut (1..=n as i64))).replace('@', "1");
    for (r, row) in square.iter().enumerate() {
        let end = if r + 1 < n { row_gap.into() } else { after.replace("^^", &totals) };
        text += &list(&mut row.iter().copied());
        text += &end
            .replace('^', &row.iter().sum::<i64>().to_string())
            .replace('@', &(r + 2).to_string());
    }
    text
}

/// A true square, or one with two cells swapped or one changed.
fn square(damage: Range<usize>) -> impl Strategy<Value = Vec<Vec<i64>>> {
    (select(&[3, 3, 3, 4, 5, 6, 9][..]), damage, any::<[usize; 2]>()).prop_map(
        |(n, damage, [i, j])| {
            let mut cells = rows_of(answers(&[n]).split_once('\n').unwrap().1).concat();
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
        prop_assert_eq!((status, &found[..]), (2, &expected[..1]));
    }
}
