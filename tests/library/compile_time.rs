//! Real builds, matched on our own messages: a `compile_fail` doctest would pass on any error.

use std::fs;
use std::path::Path;

use crate::support::downstream::{
    LARGE_PROOFS, assert_fails, build, cargo, message_at, package, proof,
};

#[test]
fn a_true_square_builds() {
    let source = "const _: () = assert_magic(&[[4, 9, 2], [3, 5, 7], [8, 1, 6]]);
                  pub fn one() -> [[u16; 1]; 1] { square() }";
    build("control", source).unwrap();
}

const EMPTY: &str = "order 0 is empty, and so is not a magic square";
const NO_SQUARE: &str = "no magic square of order 2 exists";
const SINGLY_EVEN: &str = "no pandiagonal magic square exists of order 2, 6, 10 or any 4k + 2";

/// A function, its type of cell, an order that it lacks, and the reason.
const BAD_ORDERS: [(&str, &str, usize, &str); 12] = [
    ("square", "u16", 0, EMPTY),
    ("square", "u16", 2, NO_SQUARE),
    ("square", "u16", 256, "orders above 255 overflow u16; use `cell`"),
    ("square_u8", "u8", 0, EMPTY),
    ("square_u8", "u8", 2, NO_SQUARE),
    ("square_u8", "u8", 16, "orders above 15 overflow u8; use `square`"),
    ("square_u8", "u8", 256, "orders above 15 overflow u8; use `square`"),
    ("pandiagonal", "u16", 0, EMPTY),
    ("pandiagonal", "u16", 2, SINGLY_EVEN),
    ("pandiagonal", "u16", 3, "no pandiagonal magic square of order 3 exists"),
    ("pandiagonal", "u16", 14, SINGLY_EVEN),
    ("pandiagonal", "u16", 256, "orders above 255 overflow u16; use `pandiagonal_cell`"),
];

#[test]
fn a_bad_order_fails_at_the_users_line_with_its_reason() {
    for item in ["static", "const"] {
        let mut source = String::new();
        for (i, (function, cell, n, _)) in BAD_ORDERS.into_iter().enumerate() {
            source += &format!("pub {item} S{i}: [[{cell}; {n}]; {n}] = {function}();\n");
        }
        let errors = build("bad-order", &source).unwrap_err();
        for (line, (.., reason)) in (1..).zip(BAD_ORDERS) {
            assert_eq!(message_at(&errors, line), reason);
        }
        // No error has its place in a library's source.
        let mut places =
            errors.split("[E0080]").skip(1).map(|report| report.lines().nth(1).unwrap());
        assert!(places.all(|place| place.contains("--> src/lib.rs:")), "{errors}");
    }
}

#[test]
fn a_bad_order_in_a_function_body_fails_the_build_too() {
    for (function, _, n, reason) in BAD_ORDERS {
        let source = format!("pub fn rows() -> usize {{ {function}::<{n}>().len() }}");
        assert_fails(build("bad-call", &source), reason);
    }
}

#[test]
fn the_largest_squares_build_in_a_static() {
    let source = "pub static SQUARE: [[u16; 255]; 255] = square();
                  pub static PANDIAGONAL: [[u16; 255]; 255] = pandiagonal();";
    build("static", source).unwrap();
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
fn a_cell_that_is_no_byte_fails_the_build_with_its_place() {
    let source = |cell| format!("pub static BYTES: [[u8; 2]; 2] = to_u8(&[[0, 1], [{cell}, 3]]);");
    build("bytes", &source(255)).unwrap();
    assert_fails(build("bytes", &source(256)), "256 at row 2, column 1 is beyond u8");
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

/// Builds a copy of the library in which the first text of each pair has become the second.
fn build_altered(name: &str, edits: &[(&str, &str)]) -> Result<(), String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let copy = package(name, "static_assertions = \"1\"");
    fs::remove_dir_all(copy.join("src")).unwrap();
    let mut paths = vec![root.join("src"), root.join("build.rs")];
    while let Some(path) = paths.pop() {
        let target = copy.join(path.strip_prefix(root).unwrap());
        if path.is_file() {
            let source = fs::read_to_string(&path).unwrap();
            let source = edits.iter().fold(source, |source, (from, to)| source.replace(from, to));
            fs::write(target, source).unwrap();
        } else if !path.ends_with("bin") {
            fs::create_dir(target).unwrap();
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        }
    }
    cargo("build", &copy)
}

/// Compilers word this failure differently, so each assertion is shown to stop a fault by itself.
#[test]
#[ignore = "slow"]
fn the_library_refuses_to_build_a_wrong_table() {
    let [cells, text, size] = [
        ("const_assert!(is_magic", "const_assert!(true || is_magic"),
        ("const_assert!(proofread", "const_assert!(true || proofread"),
        ("0 $(+ size_of_val(&$text))*, 4943", "0, 0"),
    ];
    for (name, fault, disabled) in [
        ("wrong-cells", ("c > n - k", "c >= n - k"), [text, size]),
        ("wrong-sum", (".take(N)", ".take(N - 1)"), [cells, size]),
        ("wrong-layout", ("{cell:width$}", "{cell:<width$}"), [cells, size]),
        ("wrong-size", ("sum={sum}", "sum = {sum}"), [cells, text]),
    ] {
        build_altered(name, &[fault, disabled[0], disabled[1]]).expect_err(name);
        build_altered(name, &[fault, cells, text, size]).expect(name);
    }
}
