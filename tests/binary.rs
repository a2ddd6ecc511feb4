//! `magic-check` on files that are not text.

mod support;

use std::fs;

use support::LO_SHU;
use support::checker::{CHECKER, check, passes};
use support::process::{command, outcome, run};

const CAUSE: &str = "the file is not text; save it as CSV\n";

#[test]
fn a_file_that_is_not_text_is_called_so() {
    for kind in ["xlsx", "npy", "csv.gz"] {
        let bytes = fs::read(format!("tests/data/binary/lo-shu.{kind}")).unwrap();
        assert_eq!(check(&bytes), outcome(2, "", &format!("magic-check: <stdin>: {CAUSE}")));

        let count = "<stdin>: expected 1 square, found 0\n";
        let expected = outcome(1, count, &format!("magic-check: <stdin>: skipped: {CAUSE}"));
        assert_eq!(run(&mut command(CHECKER, &["--expect=3"]), &bytes), expected);
    }
}

#[test]
fn text_with_control_characters_keeps_its_verdicts_and_causes() {
    assert_eq!(check(format!("\x01\n{LO_SHU}")), outcome(0, &passes(&[2]), ""));
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (input, cause) in [
        (format!("\x01\n{LO_SHU}\n1 2 3").into_bytes(), "1 row of 3 numbers"),
        (b"\x07\x08\x0c\n1 2 3".into(), "1 row of 3 numbers"),
        (format!("\x1b[2J{LO_SHU}").into(), "the terminal's control codes"),
        (format!("\x0f{LO_SHU}").into(), "the terminal's control codes"),
        (b"8 1 6\n\x0f3 5 7\n4 9 2".into(), "the terminal's control codes"),
        (utf16(LO_SHU), "UTF-16"),
        (utf16(&format!("Квадрат\n{LO_SHU}")), "UTF-16"),
    ] {
        let (status, _, errors) = check(input);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}
