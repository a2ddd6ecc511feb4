//! `magic-check` on files that are not UTF-8 text.

use std::fs;

use crate::support::LO_SHU;
use crate::support::checker::{CHECKER, check, passes};
use crate::support::process::{command, outcome, run};

const CAUSE: &str = "this is not UTF-8 text; save it as UTF-8 text or CSV\n";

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

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn utf16_needs_its_mark() {
    for title in ["Title", "Квадрат", "正方形の幻方", "सहस्रशीर्षा सहस्राक्षः सहस्रपात्"]
    {
        let text = format!("{title}\n{LO_SHU}");
        assert_eq!(check(utf16(&format!("\u{FEFF}{text}"))), outcome(0, &passes(&[2]), ""));
        assert_eq!(check(utf16(&text)), outcome(2, "", &format!("magic-check: <stdin>: {CAUSE}")));
    }
}

#[test]
fn a_refused_line_that_holds_a_nul_is_called_no_text() {
    let input = [format!("{LO_SHU}\n").into(), utf16(LO_SHU)].concat();
    assert_eq!(
        check(input),
        outcome(2, &passes(&[1]), &format!("magic-check: <stdin>:5: {CAUSE}"))
    );
}

#[test]
fn other_control_characters_change_no_verdict_and_no_cause() {
    assert_eq!(check(format!("\x01\n{LO_SHU}\0")), outcome(0, &passes(&[2]), ""));
    for input in [&*format!("\x01\n{LO_SHU}\n1 2 3"), "\x07\x08\x0c\n1 2 3"] {
        let (status, _, errors) = check(input);
        assert!(status == 2 && errors.contains("1 row of 3 numbers"), "{errors}");
    }
}
