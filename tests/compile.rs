//! Real builds, matched on our own messages: a `compile_fail` doctest would pass on any error.

mod support;

use std::fs;
use std::path::Path;

use support::downstream::{LARGE_PROOFS, build, cargo_build, package, proof};

#[track_caller]
fn assert_fails(built: Result<(), String>, message: &str) {
    let errors = built.expect_err(message);
    // The prefix keeps a quoted line of source from matching.
    assert!(errors.contains(&format!("panicked: {message}\n")), "{errors}");
}

#[test]
fn a_true_square_builds() {
    let source = "const _: () = assert_magic(&[[4, 9, 2], [3, 5, 7], [8, 1, 6]]);
                  pub fn one() -> [[u16; 1]; 1] { square() }";
    build("control", source).unwrap();
}

#[test]
fn each_bad_order_has_its_own_reason() {
    for (n, reason) in [
        (0, "order 0 is empty, and so is not a magic square"),
        (2, "no magic square of order 2 exists"),
        (256, "orders above 255 overflow u16; use `cell`"),
    ] {
        let source = format!("pub static S: [[u16; {n}]; {n}] = square();");
        assert_fails(build(&format!("static-{n}"), &source), reason);
        let source = format!("pub fn rows() -> usize {{ square::<{n}>().len() }}");
        assert_fails(build(&format!("call-{n}"), &source), reason);
    }
}

#[test]
fn each_defect_fails_the_build_with_its_message() {
    let cases = [
        ("[]", "the square is empty"),
        ("[[8,1,6],[3,5,17],[4,9,2]]", "17 at row 2, column 3 is outside 1..9"),
        ("[[4,3,8],[9,5,3],[2,7,6]]", "3 at row 2, column 3 repeats row 1, column 2"),
        ("[[8,1,6],[3,5,9],[4,7,2]]", "row 2 sums to 17, expected 15"),
        ("[[8,1,6],[3,5,7],[2,9,4]]", "column 1 sums to 13, expected 15"),
        ("[[1,6,8],[9,2,4],[5,7,3]]", "main diagonal sums to 6, expected 15"),
        ("[[2,4,9],[6,8,1],[7,3,5]]", "anti-diagonal sums to 24, expected 15"),
    ];
    for (i, (square, message)) in cases.into_iter().enumerate() {
        let source = format!("const _: () = assert_magic(&{square});");
        assert_fails(build(&format!("defect-{i}"), &source), message);
    }
}

#[test]
fn the_largest_square_verifies_in_one_constant() {
    build("largest", "const _: () = assert_magic(&square::<255>());").unwrap();
}

#[test]
#[ignore = "slow"]
fn every_predicate_holds_on_a_large_square_in_one_constant() {
    for (i, condition) in LARGE_PROOFS.into_iter().enumerate() {
        build(&format!("large-{i}"), &proof(condition)).unwrap();
    }
}

/// Builds a copy of the library in which `from` has become `to`.
fn build_altered(name: &str, from: &str, to: &str) -> Result<(), String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let copy = package(name, "static_assertions = \"1\"");
    let sources = fs::read_dir(root.join("src")).unwrap().map(|entry| entry.unwrap().path());
    for path in sources.chain([root.join("build.rs")]).filter(|path| path.is_file()) {
        let source = fs::read_to_string(&path).unwrap().replace(from, to);
        fs::write(copy.join(path.strip_prefix(root).unwrap()), source).unwrap();
    }
    cargo_build(&copy)
}

#[test]
fn the_library_refuses_to_build_a_wrong_table() {
    build_altered("intact", "", "").unwrap();
    for (name, from, to, assertion) in [
        ("wrong-cells", "c > n - k", "c >= n - k", "const_assert!(is_magic"),
        ("wrong-sum", ".take(N)", ".take(N - 1)", "const_assert!(proofread"),
        ("wrong-layout", "{cell:width$}", "{cell:<width$}", "const_assert!(proofread"),
        ("wrong-size", "sum={sum}", "sum = {sum}", ", 4943)"),
    ] {
        let errors = build_altered(name, from, to).expect_err(name);
        assert!(errors.contains("E0080") && errors.contains(assertion), "{errors}");
    }
}
