use std::io::BufRead;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::outlet::Listener;
use super::read;
use super::square::Square;
use super::table::border::Border;
use super::tokens::{Token, field};
use crate::common::testing::{config::seeded, encode, in_reads, noise, read_sizes};
use crate::request::Request;
use crate::trouble::{Result, Trouble, reserve};

/// What comes before the first cell, between cells, between rows, and after the last cell.
const STYLES: &[[&str; 4]] = &[
    ["", " ", "\n", "\n\n"],
    ["n=3, sum=15\n  ", "\t", " \n ", "\n"],
    ["7\n", "\u{A0}", "\n", "\n"],
    ["", ",", "\n\n", "\n\n\n"],
    ["幻方\n", "，", "\n", "\n"],
    ["Title;;\n;;\n;", ";", ";\n;", ";\n;;\n"],
    ["\"", "\",\"", "\"\n\"", "\"\n\n"],
    ["+--+--+\n| ", " | ", " |\n+--+--+\n| ", " |\n+==+==+\n"],
    ["[[", ",", "],[", "]]"],
    ["array([[", ",\n  ", "],\n\n  [", "]], dtype=int64)\n"],
    ["{\n \"n\": 3,\n \"square\": [\n  [\n", ",\n", "\n  ],\n  [\n", "\n  ]\n ]\n}\n"],
    ["A = [", " ", ";\n", "];\n"],
    ["[", ", ", "]\n[", "]\n\n"],
    ["\x1b[2J\x1b[1;31m", "\x1b(B\x1b[m\x1b[2C\x1b[2 q", "\x1b[0m\n", "\x0f\n\n"],
];

const PIECES: &[&str] = &[
    "1 2\n",
    "3,4\r\n",
    "[1,2]",
    "[[1 1][1 1]]",
    "[",
    "]",
    ";",
    ",",
    " ",
    "\n",
    "\n\n",
    "-",
    "7",
    "1.0e1",
    "x\n",
    "...",
    "５",
    "\x1a",
    "-9223372036854775808 ",
    "8 1 6",
    "3,5,9",
    "4 & 7 & 2",
    "0 1 2",
    "{",
    "}",
    "(",
    ")",
    "\\\\",
    "\\end",
    "│",
    "# ",
    "/*",
    "*/",
    "a:",
    "a?",
    " : 15",
    "10:11",
    ":12,345",
    "\x1b[2",
    "\x1b[H",
    "\0",
    "n=3, sum=15\n",
    "[[",
    "]]",
];

/// Whole lines, which in chance orders reach states that tidy files do not.
const LINES: &[&str] = &[
    "",
    "",
    "8 1 6",
    "3 5 7",
    "4 9 2",
    "10 20",
    "0 1 2",
    "1 8 1 6",
    "8 1 6 = 15",
    "15 15 15",
    "3,,7",
    ",9,",
    "│ 8 │ 1 │ 6 │",
    "+---+",
    "Sizes: 3 5 7",
    "Order? 4 9 2",
    "Order?4 9 2",
    "No.1 8 1 6",
    "Order (3, 5, 7): 8 1 6",
    "8 1 6 : 15",
    "3 5 7 (15)",
    "Row 3: 4 9 2 sum = 15",
    "got 8 1 9 want 8 1 6",
    "Case #2:",
    "n=3, sum=15",
    "[8, 1, 6]",
    "x [8, 1, 6]",
    "x [1, 2] 1 2 3 [8, 1, 6]",
    "row 1: [1, 2]",
    "[[8, 1, 6],",
    " [3, 5, 7]]",
    "int a[][3] = {",
    "{8, 1, 6}, // a row",
    "};",
];

#[derive(Debug, Default, PartialEq)]
struct Reading {
    /// The line and the cells of each.
    squares: Vec<(u64, Vec<i64>)>,
    /// What would make the exit status 2.
    troubles: Vec<String>,
}

impl Listener for Reading {
    fn square(&mut self, square: &Square) -> Result<bool> {
        self.squares.push((square.line, square.cells.into()));
        Ok(false)
    }

    fn skipped(&mut self, _: Trouble) {}

    fn doubted(&mut self, objection: Trouble) -> Result {
        self.troubles.push(format!("{objection:?}"));
        Ok(())
    }

    fn wait(&mut self) -> Result {
        Ok(())
    }
}

fn read_all(source: impl BufRead, request: &Request) -> Reading {
    let mut reading = Reading::default();
    if let Err(trouble) = read(source, request, &mut reading) {
        reading.troubles.push(format!("{trouble:?}"));
    }
    reading
}

fn spell(cell: i64, style: usize) -> String {
    match style {
        0 => format!("{cell:+}"),
        1 => format!("{cell:022}"),
        2 => format!("{cell}."),
        3 => format!("{cell}.000"),
        // With every digit, so that none is in doubt.
        4 => format!("{cell:.18e}"),
        5 => format!("{cell}00E-02"),
        _ => cell.to_string(),
    }
}

fn rows() -> impl Strategy<Value = Vec<Vec<i64>>> {
    let cell = || prop_oneof![-99..999_i64, any::<i64>(), Just(i64::MIN), Just(i64::MAX)];
    (2..7_usize).prop_flat_map(move |n| vec(vec(cell(), n), n))
}

#[test]
fn numbers_are_read_exactly() {
    for (token, expected) in [
        (".5e1", Token::Number(5)),
        ("-0.0", Token::Number(0)),
        ("0e99999999999999999999999999999999999999999", Token::Number(0)),
        ("1.0000e+06", Token::Rounded(1_000_000)),
        ("1.000001e+06", Token::Number(1_000_001)),
        ("9007199254740993.0", Token::Number(9_007_199_254_740_993)),
        ("9223372036854775808", Token::OutOfRange),
        ("-9223372036854775809", Token::OutOfRange),
        ("1e99999999999999999999999999999999999999999", Token::OutOfRange),
    ] {
        assert_eq!(field(token.as_bytes()), expected, "{token}");
    }
    for word in "1.00000000000000000001 1e-1 1e-99999 . - e5 1e 1e+ --1 1.0.0 0x10 1_0".split(' ') {
        assert_eq!(field(word.as_bytes()), Token::Word, "{word}");
    }
}

#[test]
fn a_time_is_one_word_wherever_a_read_cuts_it() {
    let text = b"10:11:12,345 8 1 6\n2026-03-05T10:11:12,123456789+01:00 3 5 7\n0:00:01,4,9,2\n";
    for size in 1..text.len() {
        let squares = read_all(in_reads(text, &[size]), &Request::default()).squares;
        assert_eq!(squares, [(1, vec![8, 1, 6, 3, 5, 7, 4, 9, 2])], "{size}");
    }
}

#[test]
fn a_border_is_labels_totals_or_a_title() {
    for (table, may_have_title, expected) in [
        ("8 1 6/3 5 7/4 9 2", false, Some((0, 0, 0))),
        ("1 2 3/8 1 6/3 5 7/4 9 2", false, Some((1, 0, 0))),
        ("3 5 7/8 1 6/3 5 7/4 9 2", false, None),
        ("3 5 7/8 1 6/3 5 7/4 9 2", true, Some((1, 0, 0))),
        ("0 8 1 6/1 3 5 7/2 4 9 2", false, Some((0, 1, 0))),
        ("8 1 6 15/3 5 7 15/4 9 2 15", false, Some((0, 0, 1))),
        ("8 1 6 15/3 5 7 15/4 9 2 16", false, None),
        ("1 8 1 6 15/2 3 5 7 15/3 4 9 2 15", false, Some((0, 1, 1))),
        ("0 1 2 3/1 8 1 6/2 3 5 7/3 4 9 2", false, Some((1, 1, 0))),
        ("0 1 2 3/1 8 1 6/2 3 5 7/3 4 9 9", false, Some((0, 0, 0))),
    ] {
        let cells: Vec<_> = table.split([' ', '/']).map(|cell| cell.parse().unwrap()).collect();
        let border = Border::find(&cells, cells.len() / table.split('/').count(), may_have_title);
        assert_eq!(border.map(|it| (it.top, it.left, it.right)), expected, "{table}");
    }
}

#[test]
fn reserving_makes_room_or_is_trouble() {
    let mut buffer = vec![0_u8; 8];
    assert!(reserve(&mut buffer, 10, 1).is_ok() && buffer.capacity() >= 18);
    assert!(reserve(&mut buffer, usize::MAX, 1).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn squares_in_any_style_read_back_as_themselves(
        squares in vec(rows(), 1..4),
        [before, gap, row_gap, after] in select(STYLES),
        spelling in 0..9_usize,
        line_end in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..4_usize,
        sizes in read_sizes(),
    ) {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for rows in squares {
            text += before;
            let line = text.matches('\n').count() as u64 + 1;
            let write = |row: &Vec<i64>| {
                row.iter().map(|&cell| spell(cell, spelling)).collect::<Vec<_>>().join(gap)
            };
            text += &rows.iter().map(write).collect::<Vec<_>>().join(row_gap);
            text += after;
            expected.push((line, rows.concat()));
        }
        let bytes = encode(&text.replace('\n', line_end), encoding);
        let expected = Reading { squares: expected, troubles: Vec::new() };
        prop_assert_eq!(read_all(in_reads(&bytes, &sizes), &Request::default()), expected);
    }

    #[test]
    fn any_bytes_get_one_result_however_they_are_cut(
        bytes in noise(PIECES),
        flat in proptest::bool::weighted(0.2),
        skips in any::<bool>(),
        sizes in read_sizes(),
    ) {
        let request = &Request { flat, orders: vec![3; skips.into()], ..Request::default() };
        let whole = read_all(&bytes[..], request);
        for (_, cells) in &whole.squares {
            prop_assert!(cells.len() > 1 && cells.len().isqrt().pow(2) == cells.len());
        }
        prop_assert_eq!(read_all(in_reads(&bytes, &sizes), request), whole);
    }

    #[test]
    fn lines_in_any_order_give_only_squares_and_in_order(
        lines in vec(select(LINES), 1..24),
        skips in proptest::bool::weighted(0.8),
    ) {
        let request = Request { orders: vec![3; skips.into()], ..Request::default() };
        let squares = read_all(lines.join("\n").as_bytes(), &request).squares;
        prop_assert!(squares.is_sorted_by_key(|(line, _)| *line));
        for (line, cells) in squares {
            prop_assert!(cells.len() > 1 && cells.len().isqrt().pow(2) == cells.len());
            prop_assert!(lines[line as usize - 1].contains(|c: char| c.is_ascii_digit()));
        }
    }
}
