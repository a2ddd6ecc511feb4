use std::io::BufRead;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::clues::Clues;
use super::outlet::Listener;
use super::read;
use super::square::Square;
use super::tokens::{Lexeme, Lexer};
use crate::common::testing::{config::seeded, encode, in_reads, noise, read_sizes};
use crate::explain::{Circumstances, explain};
use crate::trouble::{Result, Trouble};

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

/// Bits of text, between tildes. In chance orders they reach states that tidy files do not.
const PIECES: &str = "1 2\n~3,4\r\n~[1,2]~[[1 1][1 1]]~[~]~[[~]]~{~}~(~)~;~,~|~ ~ ~\n~\n~\n\n~-~+~/~.~^~=~:~?~_~\
    7~0~15~1.0e1~5.5~x~None~a~Row~é~幻方~５~...~…~│~\u{FFFD}~-9223372036854775808 ~94107120~8 1 6~3,5,9~\
    4 & 7 & 2~0 1 2~\\\\~\\end{~<td>~<~&a;~# ~/*~*/~10:11~:12,345~3x~\x1a~\x1b[2~\x1b[H~\0~n=3, sum=15\n";

/// Whole lines, between tildes.
const LINES: &str = "~~8 1 6~3 5 7~4 9 2~8,1,6~ 3, 5, 7 ~10 20~0 1 2~1 8 1 6~8 1 6 = 15~15 15 15~3,,7~,9,~\
    3 x 7~1 3 x 3~│ 8 │ 1 │ 6 │~+---+~Sizes: 3 5 7~Order? 4 9 2~Order (3, 5, 7): 8 1 6~8 1 6 : 15~3 5 7 (15)~\
    Row 3: 4 9 2 sum = 15~got 8 1 9 want 8 1 6~Case #2:~n=3, sum=15~[8, 1, 6]~x [1, 2] 1 2 3 [8, 1, 6]~[~]~\
    [8 1 6~4 9 2]~[[8, 1, 6],~ [3, 5, 7]]~int a[][3] = {~{8, 1, 6}, // 0 1 2~};~/*~*/~1,000,000~...";

static PIECE_LIST: LazyLock<Vec<&str>> = LazyLock::new(|| PIECES.split('~').collect());

fn lines() -> impl Strategy<Value = Vec<&'static str>> {
    vec(select(Vec::from_iter(LINES.split('~'))), 1..24)
}

#[derive(Debug, Default, PartialEq)]
struct Reading {
    /// The line and the cells of each.
    squares: Vec<(u64, Vec<i64>)>,
    /// The line and the words of all that would make the exit status 2.
    troubles: Vec<(Option<u64>, String)>,
    is_flat: bool,
}

impl Listener for Reading {
    fn square(&mut self, square: &Square) -> Result<bool> {
        self.squares.push((square.line, square.cells.into()));
        Ok(false)
    }

    fn doubt(&mut self, doubt: Trouble) {
        let Trouble::Input { line, cause } = doubt else { panic!("nothing is written") };
        let clues = &Clues::default();
        let circumstances =
            Circumstances { is_skipped: false, has_square: false, is_flat: self.is_flat, clues };
        let message = explain(&cause, line, &circumstances);
        self.troubles.push((message.line, message.text));
    }

    fn wait(&mut self) -> Result {
        Ok(())
    }
}

fn read_all(input: impl BufRead, is_flat: bool) -> Reading {
    let mut reading = Reading { is_flat, ..Reading::default() };
    if let Err(trouble) = read(input, is_flat, &mut reading, &mut Clues::default()) {
        reading.doubt(trouble);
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
        (".5e1", Lexeme::Number(5)),
        ("-0.0", Lexeme::Number(0)),
        ("0e99999999999999999999999999999999999999999", Lexeme::Number(0)),
        ("1.0000e+06", Lexeme::Rounded(1_000_000)),
        ("1.000001e+06", Lexeme::Number(1_000_001)),
        ("9007199254740993.0", Lexeme::Number(9_007_199_254_740_993)),
        ("9223372036854775808", Lexeme::BadCell),
        ("-9223372036854775809", Lexeme::BadCell),
        ("1e99999999999999999999999999999999999999999", Lexeme::BadCell),
    ] {
        assert_eq!(Lexer::new(token.as_bytes()).next(), Some(expected), "{token}");
    }
    for word in "1.00000000000000000001 1e-1 1e-99999 1e 1e+ 0x10 1_0".split(' ') {
        assert_eq!(Lexer::new(word.as_bytes()).next(), Some(Lexeme::BadCell), "{word}");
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
            expected.push((line, rows.concat()));
        }
        let bytes = encode(&text.replace('\n', line_end), encoding);
        let expected = Reading { squares: expected, ..Reading::default() };
        prop_assert_eq!(read_all(in_reads(&bytes, &sizes), false), expected);
    }

    #[test]
    fn any_bytes_get_one_result_however_they_are_cut(
        bytes in noise(&PIECE_LIST),
        is_flat in proptest::bool::weighted(0.2),
        sizes in read_sizes(),
    ) {
        prop_assert_eq!(read_all(in_reads(&bytes, &sizes), is_flat), read_all(&bytes[..], is_flat));
    }

    /// A quote means no more than a space, but keeps a row off the fast path.
    #[test]
    fn the_fast_path_agrees_with_the_general_one(lines in lines()) {
        let is_bare = |line: &str| line.len() > 4 && line.bytes().all(|it| b"0123456789 ,".contains(&it));
        let read_with = |end: &str| {
            let ended = |line: &&str| format!("{line}{}\n", if is_bare(line) { end } else { "" });
            let Reading { squares, troubles, .. } = read_all(String::from_iter(lines.iter().map(ended)).as_bytes(), false);
            (squares, Vec::from_iter(troubles.into_iter().map(|(line, _)| line)))
        };
        prop_assert_eq!(read_with(""), read_with("\""));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn random_text_causes_no_panic_and_gives_only_squares(
        bytes in prop_oneof![noise(&PIECE_LIST), lines().prop_map(|lines| lines.join("\n").into())],
        is_flat in proptest::bool::weighted(0.2),
    ) {
        let squares = read_all(&bytes[..], is_flat).squares;
        prop_assert!(squares.is_sorted_by_key(|(line, _)| *line));
        for (_, cells) in squares {
            prop_assert!(cells.len() > 1 && cells.len().isqrt().pow(2) == cells.len());
        }
    }
}
