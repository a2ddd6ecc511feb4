use std::io::BufRead;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::block::Square;
use crate::common::testing::{config::seeded, encode, in_reads, noise, read_sizes};
use crate::number::{Token, parse};
use crate::squares::Squares;
use crate::trouble::Trouble;
use crate::verdict::Verdict;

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
];

fn read_all(source: impl BufRead) -> (Vec<Square>, Option<Trouble>) {
    let (mut squares, mut found) = (Squares::new(source), Vec::new());
    loop {
        match squares.read() {
            Ok(Some(square)) => found.push(square),
            end => return (found, end.err()),
        }
    }
}

fn spell(cell: i64, style: usize) -> String {
    match style {
        0 => format!("{cell:+}"),
        1 => format!("{cell:022}"),
        2 => format!("{cell}."),
        3 => format!("{cell}.000"),
        4 => format!("{cell:e}"),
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
        ("9007199254740993.0", Token::Number(9_007_199_254_740_993)),
        ("9223372036854775808", Token::OutOfRange),
        ("-9223372036854775809", Token::OutOfRange),
        ("1e99999999999999999999999999999999999999999", Token::OutOfRange),
    ] {
        assert_eq!(parse(token.as_bytes()), expected, "{token}");
    }
    for word in "1.00000000000000000001 1e-1 1e-99999 . - e5 1e 1e+ --1 1.0.0 0x10 1_0".split(' ') {
        assert_eq!(parse(word.as_bytes()), Token::Word, "{word}");
    }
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
            expected.push(Square { line, order: rows.len(), cells: rows.concat() });
        }
        let bytes = encode(&text.replace('\n', line_end), encoding);
        prop_assert_eq!(read_all(in_reads(&bytes, &sizes)), (expected, None));
    }

    #[test]
    fn any_bytes_get_one_result_however_they_are_cut(
        bytes in noise(PIECES),
        sizes in read_sizes(),
    ) {
        let whole = read_all(&bytes[..]);
        for square in &whole.0 {
            prop_assert_eq!(square.cells.len(), square.order * square.order);
            // No square of order 2 is magic.
            let verdict = Verdict::of(&square.cells, false).to_string();
            prop_assert!(square.order > 2 || verdict.starts_with("not magic"));
        }
        prop_assert_eq!(read_all(in_reads(&bytes, &sizes)), whole);
    }
}
