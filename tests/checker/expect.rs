//! `magic-check --expect`: exit 0 means those squares, and no other text can fail them.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::checker::{CHECKER, assert_reads, check, passes};
use crate::support::config::seeded;
use crate::support::process::{Outcome, command, outcome, run};
use crate::support::{JUDGE_IN, LO_SHU, doubly_even_row, siamese_walk};

fn expect(orders: &str, input: impl AsRef<[u8]>) -> Outcome {
    run(&mut command(CHECKER, &["--expect", orders]), input)
}

#[test]
fn the_judges_input_lists_the_orders_of_its_output() {
    let answers = fs::read("tests/data/judge.out").unwrap();
    let verdicts = check(&answers).1;
    for orders in [JUDGE_IN.into(), format!("\u{FEFF}{}", JUDGE_IN.replace('\n', "\r\n"))] {
        assert_eq!(expect(&orders, &answers), outcome(0, &verdicts, ""));
    }
}

#[test]
fn orders_are_typed_as_for_the_judge() {
    let five = block(Block::Plain, 5, false);
    let squares = format!("{LO_SHU}\n{five}");
    let verdicts = passes(&[1]) + "<stdin>:5: order 5: magic, sum 65, associative\n";
    for orders in [
        "3，5",
        "3、5",
        "３\u{3000}５",
        "3；＋５",
        "3;05",
        "3\u{A0}\u{FEFF}5\u{2028}",
        "3\r\n5\r\n\x1a\r",
        "3\x1a5",
    ] {
        assert_eq!(expect(orders, &squares), outcome(0, &verdicts, ""), "{orders:?}");
    }
    assert_eq!(expect("3\x1a", LO_SHU), outcome(0, &passes(&[1]), ""));
}

#[test]
fn the_first_difference_gets_one_line() {
    let two = format!("{LO_SHU}\n{LO_SHU}");
    let [first, both] = [passes(&[1]), passes(&[1, 5])];
    for (orders, lines) in [
        ("3, 5", format!("{both}<stdin>:5: expected order 5, found order 3\n")),
        ("4 5 3", format!("{first}<stdin>:1: expected order 4, found order 3\n{}", passes(&[5]))),
        ("3,3,3", format!("{both}<stdin>: expected 3 squares, found 2\n")),
        ("3", format!("{both}<stdin>: expected 1 square, found 2\n")),
    ] {
        assert_eq!(expect(orders, &two), outcome(1, &lines, ""));
    }
    assert_eq!(expect("3", ""), outcome(1, "<stdin>: expected 1 square, found 0\n", ""));
}

#[test]
fn a_missing_square_is_looked_for_in_what_was_skipped() {
    let timings = "3 12\n5 31\n7 80\nNow:\n";
    for (orders, input, place) in [
        ("3", format!("{timings}8 1 6\n3 x 7\n4 9 2"), "6: skipped: \"x\" is not a whole number"),
        ("3 3", format!("8 1 6\n3 5 7\n\n{LO_SHU}{timings}"), "1: skipped: not a square: 2 rows"),
        (
            "3 4",
            format!("1 2 3\nNow\n{LO_SHU}\n[[1,2,3,4],[5]]"),
            "7: skipped: not a square: 1 row of 4",
        ),
        ("4 3", format!("1 2 3 4\nNow\n{LO_SHU}\n1 2 3"), "1: skipped: not a square: 1 row of 4"),
        ("3", "Try 1\n8 1 6!\n".into(), "2: skipped: \"8 1 6!\" may be part of a square"),
        (
            "3",
            "8 1 6\n3 5 99999999999999999999\n4 9 2".into(),
            "2: skipped: \"99999999999999999999\" is outside the range of a cell",
        ),
    ] {
        let (status, _, errors) = expect(orders, input);
        assert_eq!((status, errors.lines().count()), (1, 1), "{errors}");
        assert!(errors.starts_with(&format!("magic-check: <stdin>:{place}")), "{errors}");
    }
}

#[test]
fn the_text_that_is_most_like_the_missing_square_is_named() {
    let short = "skipped: not a square";
    for (lines, message) in [
        // Rows as wide as the square, then text of no known width, then the nearest width.
        ("Sizes: 3 5 7 / Next: / 3 5 7", format!("3: {short}: 1 row of 3")),
        ("1 2 / Next: / 8 1 6!", "3: skipped: \"8 1 6!\" may be part".into()),
        ("1 2 3 4 5 / Next: / 1 2 3 4", format!("3: {short}: 1 row of 4")),
        ("Next: / 1 2 / _", format!("2: {short}: 1 row of 2")),
        ("[[8,1,6],[3,5]]", format!("1: {short}: a row has 2")),
    ] {
        assert_reads(&["--expect=3"], lines, "", &message);
    }
    // After a square of another order, nothing is known of the next.
    let lines = "[[1,2],[3,4]] / 1 2 / Next: / 3 5 7 / _";
    assert_reads(&["--expect=3,3"], lines, "1:2-", &format!("2: {short}: 1 row of 2"));
}

#[test]
fn the_other_options_and_the_header_still_count() {
    let status = |arguments: &[&str], input: &str| run(&mut command(CHECKER, arguments), input).0;
    let from_0 = "7 0 5\n2 4 6\n3 8 1";
    assert_eq!(status(&["--expect=3"], from_0), 1);
    assert_eq!(status(&["--expect=3", "--any-numbers"], from_0), 0);
    assert_eq!(status(&["--flat", "--expect=3"], "1 2 3\n4 9 2 3 5 7 8 1 6"), 0);
    assert_eq!(status(&["--expect=3"], &format!("n=3, sum=16\n{LO_SHU}")), 1);
    let file = "tests/data/squares/lo_shu.txt";
    assert_eq!(status(&["--expect=3", file, "-"], LO_SHU), 0);
    assert_eq!(status(&["--expect=3,3", file, "-"], LO_SHU), 1);
}

#[test]
fn only_the_squares_are_judged() {
    for lines in ["SQUARE / Sums: 15 15 16", "SQUARE / _ / 15 15 16", "SQUARE / None / n=5, sum=65"]
    {
        assert_reads(&["--expect=3"], lines, "1:3+", "");
    }
}

#[test]
fn a_label_on_one_row_leaves_its_square_whole() {
    let square = "     [ 4 9 2 ]\n     [       ]\n(%o1) [ 3 5 7 ]\n     [       ]\n     [ 8 1 6 ]";
    assert_eq!(expect("3", square), outcome(0, &passes(&[1]), ""));
}

#[test]
fn a_table_that_is_given_up_leaves_nothing_behind() {
    let remarks = "10 20\nSizes: 3 5 7\nOrder? ";
    assert_eq!(expect("3", format!("{remarks}{LO_SHU}")), outcome(0, &passes(&[3]), ""));

    let second = "<stdin>:7: order 3: not magic: row 2 sums to 17, expected 15\n\
                  <stdin>: expected 1 square, found 2\n";
    let input = format!("8 1 6\n3 5 7\n4 9 2\n\n{remarks}8 1 6\n3 5 9\n4 7 2\n");
    assert_eq!(expect("3", input), outcome(1, &(passes(&[1]) + second), ""));
}

#[test]
fn limits_and_unreadable_files_are_still_trouble() {
    for beyond in ["1 ".repeat(4097), "x".repeat(4097), "[".repeat(9)] {
        let (status, verdicts, _) = expect("3,3", format!("{LO_SHU}\n{beyond}"));
        assert_eq!((status, verdicts), (2, passes(&[1])));
    }
    let (status, verdicts, _) = run(&mut command(CHECKER, &["--expect=3", "no-such-file"]), "");
    assert_eq!((status, &*verdicts), (2, ""));
}

#[test]
fn a_large_damaged_array_passes_no_limit() {
    let rows: String = (0..600).map(|r| format!("[{}]", doubly_even_row(600, r))).collect();
    assert_eq!(expect("3", format!("[[1 2.5]{rows}]\n{LO_SHU}")), outcome(0, &passes(&[602]), ""));
}

#[test]
fn a_bad_value_is_refused_before_anything_is_read() {
    let none = "--expect needs orders, such as 3,5";
    for (arguments, cause) in [
        (&["--expect"][..], none),
        (&["--expect", "--flat"], "--expect \"--flat\": not an order from 2 to 4096"),
        (&["--expect= ,"], none),
        (&["--expect", "-3"], "--expect \"-3\": not an order from 2 to 4096"),
        (&["--expect", "3,1"], "--expect \"1\": not an order from 2 to 4096"),
        (&["--expect=4096 4097"], "--expect \"4097\": not an order from 2 to 4096"),
        (&["--expect", "a.txt"], "--expect \"a.txt\": not an order from 2 to 4096"),
        (&["--expect=\x1a"], none),
        (&["--expect=3", "--expect=3"], "give --expect only once"),
    ] {
        let refusal = outcome(2, "", &format!("magic-check: {cause}\n"));
        assert_eq!(run(&mut command(CHECKER, arguments), LO_SHU), refusal);
    }
}

/// What comes before the first cell, between cells, between rows, and after the last cell.
const LAYOUTS: &[[&str; 4]] = &[
    ["", " ", "\n", ""],
    ["", ",", "\n", ""],
    ["[", ", ", "]\n[", "]"],
    ["[[", " ", "]\n [", "]]"],
    ["{\"square\": [\n[\n", ",\n", "\n],\n[\n", "\n]\n]}"],
    ["int a[][9] = {\n{", ", ", "}, /* a row */\n{", "}\n};"],
    ["[array([", ", ", "]), array([", "])]"],
    ["A = [", " ", "; ", "];"],
    ["\\begin{pmatrix}\n", " & ", " \\\\\n", "\n\\end{pmatrix}"],
    ["│ ", " │ ", " │\n│ ", " │"],
    ["Row: ", " ", "\nRow: ", ""],
    ["INFO:root:[", ", ", "]\nINFO:root:[", "]"],
];

/// Text with no square in it. Without `--expect`, most of it is refused.
const NOISE: &[&str] = &[
    "Case #2:",
    "1. Generate 3x3\n2. Generate 5x5\n3. Quit",
    "3 5 7",
    "3 12 1\n5 31 2",
    "n ms nodes\n3 1 14\n4 27 388\n5 690 20511\n6 9000 100000\n7 1 2\n8 3 4\n9 5 6",
    "3 0.01 14\n4 0.27 388\n5 6.90 20511",
    "1,,3\n99999999999999999999 2",
    "a 8 1 6 ms\nb 3 5 7 ms\nc 4 9 2 ms",
    "steps = [[0, 1], [1, 0], [0, -1], [-1, 0]]",
    "loss: [[0.5, 0.25], [0.1, null]]",
    "n in [3, 15)",
    "if (c == '[') {\n    f(i, 10, 2);\n}",
    "D\0o\0n\0e\0",
];

const FAULTS: usize = 10;

/// A true square, but for one fault below `FAULTS`. Two numbers say where.
fn cells(n: usize, fault: usize, [r, c]: [usize; 2]) -> Vec<Vec<String>> {
    let spell = |row: &Vec<_>| row.iter().map(ToString::to_string).collect::<Vec<_>>();
    let (mut rows, r, c): (Vec<_>, _, _) =
        (siamese_walk(n).iter().map(spell).collect(), r % n, c % n);
    match fault {
        0 => rows[r].swap(c, (c + 1) % n),
        1 => rows.iter_mut().for_each(|row| row.fill("0".into())),
        2 => rows[r].fill("32767".into()),
        3 => _ = rows.remove(r),
        4 => rows.push(rows[r].clone()),
        5 => rows.extend(siamese_walk(n).iter().map(spell).chain([rows[r].clone()])),
        6 => _ = rows[r].remove(c),
        7 => rows[r][c] = "x".into(),
        8 => rows[r][c] = "5.5".into(),
        9 => (0..n * n).filter(|i| i % n != c).for_each(|i| rows[i / n][i % n].clear()),
        _ => {}
    }
    rows
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..seeded() })]

    #[test]
    fn only_true_squares_pass_whatever_is_beside_them(
        parts in vec((select(NOISE), select(&[3, 3, 5, 7][..]), select(LAYOUTS)), 1..4),
        last in select(NOISE),
        fault in 0..2 * FAULTS,
        [part, r, c] in any::<[usize; 3]>(),
    ) {
        let (mut text, mut orders) = (String::new(), String::new());
        for (i, &(noise, n, [before, gap, row_gap, after])) in parts.iter().enumerate() {
            let rows = cells(n, if i == part % parts.len() { fault } else { FAULTS }, [r, c]);
            let rows: Vec<_> = rows.iter().map(|row| row.join(gap)).collect();
            text += &format!("{noise}\n\n{before}{}{after}\n\n", rows.join(row_gap));
            orders += &format!("{n} ");
        }
        let (status, verdicts, errors) = expect(&orders, text.clone() + last);
        prop_assert_eq!(status, i32::from(fault < FAULTS), "{}{}{}", text, verdicts, errors);
    }
}

/// How a square of a file is written.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Block {
    Plain,
    Totalled,
    Damaged,
}

/// The Siamese square, or its mirror image, which is neither its rows nor its columns again.
fn block(kind: Block, n: usize, is_mirrored: bool) -> String {
    let total = format!(" sum = {}", n * (n * n + 1) / 2);
    let mut text = String::new();
    for (r, mut row) in cells(n, FAULTS, [0, 0]).into_iter().enumerate() {
        if is_mirrored {
            row.reverse();
        }
        if kind == Block::Damaged && r == 1 {
            row[1] = "x".into();
        }
        text += &(row.join(" ") + if kind == Block::Totalled { &total } else { "" } + "\n");
    }
    text
}

/// Every list of one to four orders that are 3 or 5.
fn lists() -> impl Iterator<Item = Vec<usize>> {
    let list = |length, bits: usize| (0..length).map(|i| [3, 5][bits >> i & 1]).collect();
    (1..=4).flat_map(move |length| (0..1 << length).map(move |bits| list(length, bits)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn what_is_found_never_depends_on_what_is_expected(
        blocks in vec((
            select(&[Block::Plain, Block::Totalled, Block::Totalled, Block::Damaged][..]),
            select(&[3, 3, 3, 5][..]),
            proptest::bool::weighted(0.2),
        ), 1..5),
    ) {
        let (mut text, mut squares, mut orders) = (String::new(), Vec::new(), Vec::new());
        let mut last_plain = None;
        let mut follows_damage = false;
        for &(kind, n, is_mirrored) in &blocks {
            text += "Next:\n";
            let is_check = kind == Block::Totalled && (follows_damage || last_plain == Some((n, is_mirrored)));
            follows_damage = kind == Block::Damaged || (follows_damage && kind == Block::Totalled);
            if kind != Block::Damaged && !is_check {
                let line = text.lines().count() + 1;
                let sum = n * (n * n + 1) / 2;
                squares.push(format!("<stdin>:{line}: order {n}: magic, sum {sum}, associative"));
                orders.push(n);
            }
            if kind == Block::Plain {
                last_plain = Some((n, is_mirrored));
            }
            text += &block(kind, n, is_mirrored);
        }
        for list in lists() {
            let words: Vec<_> = list.iter().map(usize::to_string).collect();
            let (status, out, _) = expect(&words.join(","), &text);
            let verdicts: Vec<_> = out.lines().filter(|line| !line.contains("expected")).collect();
            prop_assert_eq!(&verdicts, &squares, "{:?}\n{}", list, text);
            prop_assert_eq!(status, i32::from(list != orders), "{:?}\n{}", list, text);
        }
    }
}
