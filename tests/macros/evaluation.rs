//! What the macros' docs say of when a proof runs.

use crate::support::downstream::{REASON, RIGHT, WRONG, assert_fails, cargo, user_crate};

const EASY: &str = "use magic_square::*;
    pub struct Easy;
    impl Easy { pub const CELLS: [u8; 9] = FLAT; }";

/// Runs a Cargo command on `source`, where `Easy::CELLS` is wrong.
fn wrong(name: &str, subcommand: &str, source: &str) -> Result<(), String> {
    cargo(subcommand, &user_crate(name, &WRONG.fill(&format!("{EASY}{source}"))))
}

#[test]
fn an_expression_runs_only_once_something_uses_it() {
    for (proof, using) in [
        (
            "impl Easy { pub const PROOF: () = assert_square!(Self::CELLS, Magic); }",
            "const _: () = Easy::PROOF;",
        ),
        (
            "pub fn start<T>() { const { assert_square!(Easy::CELLS, Magic) } }",
            "#[inline(never)] pub fn run() { start::<u8>() }",
        ),
    ] {
        wrong("unused", "build", proof).unwrap();
        assert_fails(wrong("unused", "build", &format!("{proof}{using}")), REASON);
    }
}

#[test]
fn cargo_check_skips_a_const_block_in_a_function() {
    let source = "pub fn start() { const { assert_square!(Easy::CELLS, Magic) } }";
    wrong("skipped", "check", source).unwrap();
    assert_fails(wrong("skipped", "build", source), REASON);
}

#[test]
fn cargo_doc_checks_no_proof() {
    let source = "const_assert_square!(Easy::CELLS, Magic);";
    wrong("documented", "doc", source).unwrap();
    assert_fails(wrong("documented", "check", source), REASON);
}

#[test]
fn an_item_or_a_static_is_always_checked() {
    let indexed = format!("index 0: {REASON}");
    for (source, reason) in [
        ("const_assert_square!(Easy::CELLS, Magic);", REASON),
        ("fn unused<T>() { const_assert_square!(Easy::CELLS, Magic); }", REASON),
        ("fn unused<T>() { const_assert_squares!([Easy::CELLS], Magic); }", &indexed),
        ("static UNUSED: () = assert_square!(Easy::CELLS, Magic);", REASON),
    ] {
        for subcommand in ["check", "build"] {
            assert_fails(wrong("always", subcommand, source), reason);
        }
    }
}

#[test]
fn an_item_cannot_stand_inside_an_impl() {
    let check = |source: &str| cargo("check", &user_crate("inside", &RIGHT.fill(source)));
    for proof in ["const_assert_square!(FLAT, Magic);", "const_assert_squares!([FLAT], Magic);"] {
        check(&format!("{EASY} impl Easy {{}} {proof}")).unwrap();
        check(&format!("{EASY} impl Easy {{ {proof} }}")).expect_err(proof);
    }
}
