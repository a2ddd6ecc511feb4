//! The `magic-check` binary: what it reads, what it refuses, and its limits.

mod support;

use std::fs;

use support::LO_SHU;
use support::process::{Outcome, command, outcome, run};

const CHECKER: &str = env!("CARGO_BIN_EXE_magic-check");

fn check(input: impl AsRef<[u8]>) -> Outcome {
    run(&mut command(CHECKER, &[]), input)
}

/// The verdicts on Lo Shu squares that start at these lines.
fn passes(lines: &[u64]) -> String {
    lines
        .iter()
        .map(|line| format!("<stdin>:{line}: order 3: magic, sum 15, associative\n"))
        .collect()
}

#[test]
fn saved_files_get_the_result_in_their_name() {
    let files: Vec<_> = fs::read_dir("tests/data/saved").unwrap().map(Result::unwrap).collect();
    assert_eq!(files.len(), 16);
    for file in files {
        let name = file.file_name().into_string().unwrap();
        let (status, verdict, errors) = check(fs::read(file.path()).unwrap());
        if name.starts_with("ok-") {
            assert_eq!((status, verdict.lines().count(), &*errors), (0, 1, ""), "{name}");
            assert!(verdict.ends_with(": order 5: magic, sum 65, associative\n"), "{name}");
        } else {
            assert_eq!((status, &*verdict, errors.lines().count()), (2, "", 1), "{name}");
        }
    }
}

#[test]
fn reads_squares_among_other_things() {
    let cases: &[(&[u8], &[u64])] = &[
        (b"2\n3\n4 9 2\n3 5 7\n8 1 6\n3\n4 9 2\n3 5 7\n8 1 6\nDone in 0.5 s", &[3, 7]),
        (b"4 9 2\n3 5 7\n8 1 6\n-----\n4 9 2\n\n3 5 7\n8 1 6", &[1, 5]),
        (b"| a | b | c |\n|:--|--:|---|\n| 4 | 9 | 2 |\n| 3 | 5 | 7 |\n| 8 | 1 | 6 |", &[3]),
        (b"Seed,,1,,99999999999999999999\n4,9,2\n3,5,7\n8,1,6\n\x1a", &[2]),
        (b"4 9 2\n3 5 7\n8 1 6\nRow sums: 15 15 15\nColumn sums: 15 15 15", &[1]),
        (b"4 9 2\n3 5 7\n8 1 6\n4 + 9 + 2 = 15\n3 + 5 + 7 = 15\n8 + 1 + 6 = 15", &[1]),
        (b"Carr\xE9 [d\xE9j\xE0]\n4 9 2\n3 5 7\n8 1 6", &[2]),
        (b"\x83\x66\x81\x5B\x83\x5E\n4 9 2\n3 5 7\n8 1 6", &[2]),
        (b"Square [order 3] no. [1]\n4 9 2\n3 5 7\n8 1 6", &[2]),
        (b"Out[3]:\narray([[4., 9., 2.],\n [3., 5., 7.],\n [8., 1., 6.]], shape=(3, 3))", &[2]),
        (b"[[[4 9 2]\n  [3 5 7]\n  [8 1 6]]\n\n [[4 9 2]\n  [3 5 7]\n  [8 1 6]]]", &[1, 5]),
        (b"[4 9 2;3 5 7;8 1 6;]\n[[4 9 2];[3 5 7];[8 1 6]]", &[1, 2]),
        (br#"[{"id": 1, "tags": ["old"], "a": [[4,9,2],[3,5,7],[8,1,6]], "sum": 15}]"#, &[1]),
        (b"row 0: [4, 9, 2]\nrow 1: [3, 5, 7]\nrow 2: ['8', '1', '6']", &[1]),
        ("［［４，９，２］，［３，５，７］，［８，１，６］］".as_bytes(), &[1]),
    ];
    for (input, lines) in cases {
        assert_eq!(check(input), outcome(0, &passes(lines), ""), "{}", input.escape_ascii());
    }
}

/// Blocks that get no verdict, with the line and the start of the cause.
const REFUSED: &[(&str, u64, &str)] = &[
    ("8 1 6\n3 5\n4 9 2", 2, "not a square: row 2 has 2 numbers, and row 1 has 3"),
    ("8 1 6\n3\n4 9 2", 2, "not a square: row 2 has 1 number, and row 1 has 3"),
    (",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2", 2, "not a square: row 2 has 4 numbers"),
    ("1 8 1 6\n2 3 5 7\n3 4 9 2", 1, "not a square: 3 rows of 4 numbers (a missing row, or a col"),
    ("8 1 6 3 5 7 4 9 2", 1, "not a square: 1 row of 9 numbers"),
    ("0 1 2\n8 1 6\n3 5 7\n4 9 2", 4, "not a square: a further row under 3 rows of 3 numbers"),
    ("0 1 2\n8 1 6\n3 5 7\n4 9 NA", 4, "not a square: a further row"),
    ("0 1 2\n---\n8 1 6\n---\n3 5 7\n---\n4 9 2", 7, "not a square: a further row"),
    ("[0,1,2]\n[8,1,6]\n[3,5,7]\n[4,9,2]", 4, "not a square: a further row"),
    ("[[0,1,2],[8,1,6],[3,5,7],\n\n[4,9,2]]", 3, "not a square: a further row"),
    ("[[8,1,6],[3,5,7]]\n[[4,9,2]]", 1, "not a square: 2 rows of 3 numbers"),
    ("8 1 6\n3,,7\n4 9 2", 2, "column 2 is empty"),
    ("8,\"\",1,6\n3,5,7\n4,9,2", 1, "column 2 is empty"),
    ("8 1 6\n3 5 7\n4 9 9223372036854775808", 3, "\"9223372036854775808\" is outside the range"),
    ("8 1 6\n3 NA 7\n4 9 2", 2, "\"NA\" is not a whole number, after 1 of 3 rows"),
    ("8 1 6\n3 5 7\nn=3, sum=15\n8 1 6", 3, "\"n=3\" is not a whole number, after 2 of 3 rows"),
    ("8.5 1.5 6.5\n3.5 5.5 7.5\n4.5 9.5 2.5", 1, "\"8.5\" is not a whole number"),
    ("a 8 1 6\nb 3 5 7\nc 4 9 2", 1, "\"a\" is not a whole number"),
    ("nan nan\nnan nan", 1, "\"nan\" is not a whole number"),
    ("[[null,null],[null,null]]", 1, "\"null\" is not a whole number"),
    ("[[8,null,null],[3,5,7],[4,9,2]]", 1, "\"null\" is not a whole number"),
    ("[[8,1,6],null,[3,5,7],[4,9,2]]", 1, "\"null\" is not a whole number"),
    (
        "[[1 2 ... 5 6]\n ...\n [1 2 ... 5 6]]",
        1,
        "\"...\" is not a whole number: part of the array",
    ),
    ("[[8 1 6]\n [3 5 7]\n ...\n [4 9 2]]", 3, "\"...\" is not a whole number: part of the array"),
    ("[1,] 8 1 6\n[2,] 3 5 7\n[3,] 4 9 2", 1, "numbers stand outside the brackets"),
    ("[[8,1,6],\n[3,5,7],\n[4,9,2]", 1, "a \"[\" is never closed"),
];

#[test]
fn a_bad_block_is_refused_alone_or_after_a_good_square() {
    for (block, line, cause) in REFUSED {
        for (before, verdicts) in
            [(String::new(), passes(&[])), (format!("{LO_SHU}\n"), passes(&[1]))]
        {
            let (status, out, errors) = check(format!("{before}{block}"));
            let line = line + before.lines().count() as u64;
            assert_eq!((status, out, errors.lines().count()), (2, verdicts, 1), "{block}");
            assert!(
                errors.starts_with(&format!("magic-check: <stdin>:{line}: {cause}")),
                "{errors}"
            );
        }
    }
}

#[test]
fn a_first_row_with_a_bad_cell_is_quoted() {
    let message = "magic-check: <stdin>:2: not a square: 2 rows of 3 numbers (a missing row, or \
                   a column of labels?); line 1 was taken for a title, because of \"l\"\n";
    assert_eq!(check("8 l 6\n3 5 7\n4 9 2\n"), outcome(2, "", message));
}

#[test]
fn a_file_with_no_square_is_trouble() {
    let message = "magic-check: <stdin>: no square found: \
                   no line is a row of two or more whole numbers\n";
    for input in ["", "\n\n", "n=1, sum=1\n 1\n", "[]"] {
        assert_eq!(check(input), outcome(2, "", message));
    }
}

#[test]
fn input_is_read_up_to_each_limit_and_no_further() {
    let token = |bytes: usize| format!("{:0>bytes$} 9 2\n3 5 7\n8 1 6", 4);
    let row = |bytes: usize| format!("4 9{}2\n3 5 7\n8 1 6", " ".repeat(bytes - 4));
    let nest = |depth| format!("{}4 9 2;3 5 7;8 1 6{}", "[".repeat(depth), "]".repeat(depth));
    for (within, beyond, cause) in [
        (token(4096), token(4097), "is longer than 4 KiB\n"),
        (row(1 << 20), row((1 << 20) + 1), "is longer than 1 MiB\n"),
        (nest(8), nest(9), "more than 8 deep\n"),
    ] {
        assert_eq!(check(within), outcome(0, &passes(&[1]), ""));
        let (status, verdicts, errors) = check(beyond);
        assert!(status == 2 && verdicts.is_empty() && errors.ends_with(cause), "{errors}");
    }
}

#[cfg(target_os = "linux")]
mod in_256_mib {
    use std::process::Command;

    use super::*;
    use crate::support::doubly_even_row;
    use crate::support::process::{finish, run_endless};

    fn capped() -> Command {
        command("sh", &["-c", "ulimit -v 262144 && exec \"$0\"", CHECKER])
    }

    #[test]
    #[ignore = "slow"]
    fn order_4096_is_checked_one_square_at_a_time() {
        let square = || (0..4096).map(|r| doubly_even_row(4096, r).into_bytes());
        let input = square().chain(["\n".into()]).chain(square());
        let verdict =
            |line| format!("<stdin>:{line}: order 4096: magic, sum 34359740416, associative\n");
        let expected = outcome(0, &(verdict(1) + &verdict(4098)), "");
        assert_eq!(finish(capped().spawn().unwrap(), input), expected);
    }

    #[test]
    fn endless_input_is_refused() {
        for (unit, cause) in [
            (&*("1 ".repeat(4097) + "\n"), "more than 4096 numbers"),
            ("1 ", "more than 4096 numbers"),
            ("1", "longer than 4 KiB"),
            ("\0", "longer than 4 KiB"),
            (" ", "longer than 1 MiB"),
            ("x ", "longer than 1 MiB"),
            ("[]", "longer than 1 MiB"),
            ("[1]", "longer than 1 MiB"),
            ("[", "more than 8 deep"),
            ("[\n", "more than 8 deep"),
        ] {
            let (status, verdicts, errors) = run_endless(&mut capped(), LO_SHU, unit);
            assert_eq!((status, verdicts), (2, passes(&[1])));
            assert!(errors.contains(cause), "{errors}");
        }
    }
}
