//! The `magic-square` binary, run as its users run it.

use std::io::Write;
use std::process::Command;
use std::thread;
use std::time::Duration;

use crate::support::process::{command, expect, finish, outcome, run, run_endless};
use crate::support::{JUDGE_IN, JUDGE_OUT, answers};

const NOT_A_NUMBER: &str = "not a whole number in digits; orders run from 3 to 15";
const TOO_SMALL: &str = "too small; orders run from 3 to 15";
const TOO_LARGE: &str = "the table ends at order 15; magic-make prints larger squares";
const TOO_LONG: &str = "too long to be an order; orders run from 3 to 15";

fn judge(arguments: &[&str]) -> Command {
    command(env!("CARGO_BIN_EXE_magic-square"), arguments)
}

#[test]
fn answers_the_judges_input() {
    assert_eq!(run(&mut judge(&[]), JUDGE_IN), outcome(0, JUDGE_OUT, ""));
}

#[test]
fn long_output_is_whole() {
    let expected = vec![JUDGE_OUT; 500].join("\n");
    assert!(run(&mut judge(&[]), JUDGE_IN.repeat(500)) == outcome(0, &expected, ""));
}

#[test]
fn reads_files_as_people_save_them() {
    let inputs: &[&[u8]] = &[
        b"3\n15\n",
        b"3\r\n15\r\n",
        b"3\r15\r",
        b"3\n15",
        b"\n\n  3 \t\x0b\x0c 15  \n\n",
        b"3,15",
        b"3; 15;",
        b"+3 015",
        b"3\r\n15\r\n\x1a",
        b"3\n15\x1a\x1a\r\n",
        b"\xEF\xBB\xBF3\n15\n",
        b"\xEF\xBB\xBF3\n\xEF\xBB\xBF15\n",
        b"\xFF\xFE3\0\r\0\n\x001\x005\0\r\0\n\0",
        b"\xFE\xFF\x003\0\n\x001\x005\0\x1a",
        "3\u{A0}15\u{3000}".as_bytes(),
        "３，１５".as_bytes(),
        "＋３、１５；".as_bytes(),
        b"\xFF\xFE3\0\x28\x201\x005\0",
    ];
    for input in inputs {
        let expected = outcome(0, &answers(&[3, 15]), "");
        assert_eq!(run(&mut judge(&[]), input), expected, "{}", input.escape_ascii());
    }
}

#[test]
fn empty_input_prints_nothing() {
    for input in [&b""[..], b" \n", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\x1a"] {
        assert_eq!(run(&mut judge(&[]), input), outcome(0, "", ""));
    }
}

#[test]
fn a_bad_order_stops_the_run_and_keeps_earlier_answers() {
    let cases: &[(&[u8], &str, &str)] = &[
        (b"five", r#""five""#, NOT_A_NUMBER),
        (b"3.5", r#""3.5""#, NOT_A_NUMBER),
        (b"5x", r#""5x""#, NOT_A_NUMBER),
        (b"+", r#""+""#, NOT_A_NUMBER),
        (b"\x1b[1m", r#""\u{1b}[1m""#, NOT_A_NUMBER),
        (b"5\xE9", "\"5\u{FFFD}\"", NOT_A_NUMBER),
        (b"-3", r#""-3""#, TOO_SMALL),
        (b"0", r#""0""#, TOO_SMALL),
        (b"1", r#""1""#, TOO_SMALL),
        (b"2", r#""2""#, "no magic square of order 2 exists"),
        (b"16", r#""16""#, TOO_LARGE),
        (b"17", r#""17""#, TOO_LARGE),
        (b"18446744073709551619", r#""18446744073709551619""#, TOO_LARGE),
        (&[b'9'; 40], r#""999999999999999999999999"..."#, TOO_LARGE),
    ];
    for (token, shown, cause) in cases {
        for end in [&b"\n"[..], b"\r\n", b"\r"] {
            let input = [b"3", &b""[..], b" 4", token, b"7"].join(end);
            let message = format!("magic-square: line 4: {shown}: {cause}\n");
            assert_eq!(run(&mut judge(&[]), input), outcome(1, &answers(&[3, 4]), &message));
        }
    }
}

#[test]
fn unicode_line_ends_are_counted_and_its_signs_are_ascii() {
    for (token, shown) in [("−3", "-3"), ("“‘’”", r#"\"\"\"\""#), ("！～", "!~")] {
        let (status, out, errors) = run(&mut judge(&[]), format!("3\u{85}\u{2028}\u{2029}{token}"));
        assert_eq!((status, out), (1, answers(&[3])));
        assert!(errors.starts_with(&format!("magic-square: line 4: \"{shown}\": ")), "{errors}");
    }
}

#[test]
fn ctrl_z_is_a_space() {
    let input = format!("3\x1a5\n{}", "\x1a".repeat(1000));
    assert_eq!(run(&mut judge(&[]), input), outcome(0, &answers(&[3, 5]), ""));
}

#[test]
fn input_that_ends_inside_a_character_is_refused() {
    for input in [&b"3 5\xEF\xBC"[..], b"\xFF\xFE3\0 \x005\x001"] {
        let message = format!("magic-square: line 1: \"5\u{FFFD}\": {NOT_A_NUMBER}\n");
        assert_eq!(run(&mut judge(&[]), input), outcome(1, &answers(&[3]), &message));
    }
}

#[test]
fn an_endless_token_is_refused() {
    for (unit, cause) in [("7", TOO_LARGE), ("0", TOO_LONG), ("x", TOO_LONG)] {
        let shown = unit.repeat(24);
        let message = format!("magic-square: line 2: {shown:?}...: {cause}\n");
        let expected = outcome(1, &answers(&[3]), &message);
        assert_eq!(run_endless(&mut judge(&[]), "3\n", unit), expected);
    }
}

#[test]
fn arguments_replace_standard_input() {
    let ran = run(&mut judge(&["3", "+5,６", "--", "4"]), "7\n");
    assert_eq!(ran, outcome(0, &answers(&[3, 5, 6, 4]), ""));
}

#[test]
fn a_bad_argument_is_named() {
    for (token, cause) in
        [("-3", TOO_SMALL), ("17", TOO_LARGE), ("-", NOT_A_NUMBER), ("", NOT_A_NUMBER)]
    {
        let message = format!("magic-square: argument 2: {token:?}: {cause}\n");
        let expected = outcome(1, &answers(&[3]), &message);
        assert_eq!(run(&mut judge(&["3", token, "5"]), ""), expected);
    }
}

#[test]
fn options() {
    for flag in ["-h", "--help"] {
        let (status, help, errors) = run(&mut judge(&[flag]), "");
        assert_eq!((status, &*errors), (0, ""));
        assert!(help.contains("Usage: magic-square [ORDER...]"));
    }
    for flag in ["-V", "--version"] {
        let version = format!("magic-square {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(&mut judge(&[flag]), ""), outcome(0, &version, ""));
    }
    for option in ["--fast", "-x", "-\x1b", "--\x1b[2J\n"] {
        let message = format!("magic-square: unknown option {option:?}; try --help\n");
        assert_eq!(run(&mut judge(&["3", option]), ""), outcome(2, "", &message));
    }
    let (status, out, errors) = run(&mut judge(&["--help=\x1b"]), "");
    assert_eq!((status, &*out), (2, ""));
    assert!(errors.contains("--help") && errors.contains(r#""\u{1b}""#), "{errors}");
}

#[test]
fn each_answer_arrives_before_the_input_ends() {
    let mut child = judge(&[]).spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    for (query, gap, order) in [("3\n", "", 3), ("15\r", "\n", 15), ("\n４，", "\n", 4)] {
        child.stdin.as_ref().unwrap().write_all(query.as_bytes()).unwrap();
        stdout = expect(stdout, &format!("{gap}{}", answers(&[order])));
    }
    child.stdout = Some(stdout);
    assert_eq!(finish(child, []), outcome(0, "", ""));
}

#[test]
fn the_first_answer_is_prompt_in_each_encoding_and_a_byte_at_a_time() {
    let queries: [&[u8]; 4] =
        [b"3\n", b"\xEF\xBB\xBF3\n", b"\xFF\xFE3\0\n\0", b"\xFE\xFF\x003\0\n"];
    for query in queries {
        for size in [query.len(), 1] {
            let mut child = judge(&[]).spawn().unwrap();
            for part in query.chunks(size) {
                child.stdin.as_ref().unwrap().write_all(part).unwrap();
                // So that it is read by itself.
                thread::sleep(Duration::from_millis(10));
            }
            child.stdout = child.stdout.take().map(|pipe| expect(pipe, &answers(&[3])));
            assert_eq!(finish(child, []), outcome(0, "", ""));
        }
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let mut child = judge(&[]).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(finish(child, std::iter::repeat(b"15\n".into())), outcome(0, "", ""));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;

    use super::*;

    #[test]
    fn a_full_disk_is_reported() {
        let ran = run(judge(&["3"]).stdout(File::create("/dev/full").unwrap()), "");
        let message = "magic-square: cannot write to standard output: \
                       No space left on device (os error 28)\n";
        assert_eq!(ran, outcome(1, "", message));
    }

    #[test]
    fn a_full_standard_error_is_no_panic() {
        let ran = run(judge(&["2"]).stderr(File::create("/dev/full").unwrap()), "");
        assert_eq!(ran, outcome(1, "", ""));
    }

    #[test]
    fn a_failed_read_is_reported() {
        let ran = run(judge(&[]).stdin(File::open("/").unwrap()), "");
        let message = "magic-square: cannot read standard input: Is a directory (os error 21)\n";
        assert_eq!(ran, outcome(1, "", message));
    }

    #[test]
    fn a_terminal_gets_a_hint() {
        let mut child = judge(&[]).stdin(File::open("/dev/ptmx").unwrap()).spawn().unwrap();
        let hint = "magic-square: type orders from 3 to 15, one a line; Ctrl-D ends\n";
        expect(child.stderr.take().unwrap(), hint);
        child.kill().unwrap();
        child.wait().unwrap();
    }
}
