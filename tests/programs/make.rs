//! The `magic-make` binary.

use std::io::Read;
use std::process::Command;

use crate::support::checker::check;
use crate::support::process::{command, finish, outcome, run};
use crate::support::{answers, siamese_walk};

const FORMATS: [&str; 5] = ["aligned", "plain", "csv", "json", "c"];

/// Each name, and the image of the Siamese square of order 3.
const SYMMETRIES: [(&str, &str); 8] = [
    ("identity", "8 1 6\n3 5 7\n4 9 2\n"),
    ("rotate90", "4 3 8\n9 5 1\n2 7 6\n"),
    ("rotate180", "2 9 4\n7 5 3\n6 1 8\n"),
    ("rotate270", "6 7 2\n1 5 9\n8 3 4\n"),
    ("flip-left-right", "6 1 8\n7 5 3\n2 9 4\n"),
    ("flip-top-bottom", "4 9 2\n3 5 7\n8 1 6\n"),
    ("transpose", "8 3 4\n1 5 9\n6 7 2\n"),
    ("anti-transpose", "2 7 6\n9 5 1\n4 3 8\n"),
];

fn maker(arguments: &str) -> Command {
    let arguments: Vec<_> = arguments.split_terminator(' ').collect();
    command(env!("CARGO_BIN_EXE_magic-make"), &arguments)
}

fn make(arguments: &str) -> String {
    let (status, square, errors) = run(&mut maker(arguments), "");
    assert_eq!((status, &*errors), (0, ""), "{arguments}");
    square
}

#[test]
fn plain_rows_are_the_siamese_walk() {
    for n in (1..=39).step_by(2).chain([101, 317]) {
        let line =
            |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let expected: String = siamese_walk(n).iter().map(line).collect();
        assert!(make(&format!("--format plain {n}")) == expected, "order {n}");
    }
}

#[test]
fn aligned_rows_are_the_judges_without_the_header_or_the_margin() {
    for n in 3..=15 {
        let expected: String =
            answers(&[n]).lines().skip(1).map(|row| format!("{}\n", &row[1..])).collect();
        assert_eq!(make(&n.to_string()), expected);
    }
}

#[test]
fn each_format_has_its_delimiters() {
    assert_eq!(make("3 --format csv"), "8,1,6\n3,5,7\n4,9,2\n");
    assert_eq!(make("--format=json 3"), "[\n  [8, 1, 6],\n  [3, 5, 7],\n  [4, 9, 2]\n]\n");
    assert_eq!(make("+03 --format=c"), "{\n    {8, 1, 6},\n    {3, 5, 7},\n    {4, 9, 2}\n}\n");
    assert_eq!(make("--format csv --format json -- 1"), "[\n  [1]\n]\n");
}

#[test]
fn each_symmetry_turns_as_named() {
    for (name, image) in SYMMETRIES {
        assert_eq!(make(&format!("3 --symmetry {name}")), image);
    }
}

#[test]
fn every_format_symmetry_and_construction_passes_the_checker() {
    for (square, verdict) in [
        ("5", "order 5: magic, sum 65, associative"),
        ("8", "order 8: magic, sum 260, associative"),
        ("10", "order 10: magic, sum 505"),
        ("--pandiagonal 7", "order 7: magic, sum 175, pandiagonal"),
        ("--pandiagonal 9", "order 9: magic, sum 369, pandiagonal"),
        ("12 --pandiagonal", "order 12: magic, sum 870, pandiagonal, most-perfect"),
    ] {
        let options = FORMATS.iter().flat_map(|format| SYMMETRIES.map(|(name, _)| (format, name)));
        let make = |(format, name)| make(&format!("--format={format} --symmetry={name} {square}"));
        let (status, verdicts, errors) = check(options.map(make).collect::<Vec<_>>().join("\n"));
        assert_eq!((status, verdicts.lines().count(), &*errors), (0, 40, ""));
        assert!(verdicts.lines().all(|line| line.ends_with(verdict)), "{verdicts}");
    }
}

#[test]
fn the_largest_order_starts_at_once_and_ends_quietly_with_its_reader() {
    let n = 65_535_i64;
    // The top row of the walk: each step right adds one run and two steps, from 1 in the middle.
    let cell = |c: i64| n * (c - n / 2).rem_euclid(n) + (2 * (c - n / 2)).rem_euclid(n) + 1;
    let aligned: Vec<_> = (0..n).map(|c| format!("{:10}", cell(c))).collect();
    let plain: Vec<_> = (0..n).map(|c| cell(c).to_string()).collect();
    for (arguments, row) in [("65535", aligned.join(" ")), ("65535 --format=csv", plain.join(","))]
    {
        let mut child = maker(arguments).spawn().unwrap();
        let mut first = vec![0; row.len() + 1];
        child.stdout.take().unwrap().read_exact(&mut first).unwrap();
        assert!(first == (row + "\n").as_bytes());
        assert_eq!(finish(child, []), outcome(0, "", ""));
    }
}

#[test]
fn a_bad_order_or_value_gets_its_cause_and_the_choices() {
    let orders = "orders are 1, and 3 to 65535";
    let pandiagonal = "those are 1, odd from 5, and multiples of 4, up to 65535";
    let formats = "choose from aligned, plain, csv, json, c";
    let names = format!("choose from {}", SYMMETRIES.map(|(name, _)| name).join(", "));
    for (arguments, status, cause, choices) in [
        ("2", 1, r#""2": no magic square of order 2 exists"#, orders),
        ("0", 1, r#""0": too small"#, orders),
        ("-3", 1, r#""-3": too small"#, orders),
        ("-99999999999999999999", 1, r#""-99999999999999999999": too small"#, orders),
        ("65536", 1, r#""65536": too large"#, orders),
        ("18446744073709551619", 1, r#""18446744073709551619": too large"#, orders),
        ("3.5", 1, r#""3.5": not a whole number in digits"#, orders),
        ("--pandiagonal 3", 1, r#""3": not an order that has a pandiagonal square"#, pandiagonal),
        ("--pandiagonal 6", 1, r#""6": not an order that has a pandiagonal square"#, pandiagonal),
        ("", 2, r#"give the order as an argument, as in "magic-make 5""#, orders),
        ("3 5", 2, "give one order, not 2", orders),
        ("3 --format xml", 2, r#"--format "xml": no such choice"#, formats),
        ("3 --format=", 2, r#"--format "": no such choice"#, formats),
        ("3 --format", 2, "--format needs a value", formats),
        ("--symmetry --pandiagonal 5", 2, r#"--symmetry "--pandiagonal": no such choice"#, &names),
        ("--symmetry 5", 2, r#"--symmetry "5": no such choice"#, &names),
        ("3 --fast", 2, r#"unknown option "--fast""#, "try --help"),
    ] {
        let message = format!("magic-make: {cause}; {choices}\n");
        assert_eq!(run(&mut maker(arguments), ""), outcome(status, "", &message));
    }
}

#[test]
fn a_flag_takes_no_value() {
    let (status, out, errors) = run(&mut maker("5 --pandiagonal=no"), "");
    assert_eq!((status, &*out), (2, ""));
    assert!(errors.contains("--pandiagonal") && errors.contains("\"no\""), "{errors}");
}

#[test]
fn help_and_version() {
    let help = make("--help");
    assert!(FORMATS.into_iter().chain(SYMMETRIES.map(|it| it.0)).all(|name| help.contains(name)));
    assert_eq!(make("2 -V"), format!("magic-make {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let ran = run(maker("3").stdout(std::fs::File::create("/dev/full").unwrap()), "");
    let message =
        "magic-make: cannot write to standard output: No space left on device (os error 28)\n";
    assert_eq!(ran, outcome(1, "", message));
}
