//! What may stand between the bars of `const_assert_squares!`, in real builds.

use std::fs;

use crate::support::downstream::{
    REASON, RIGHT, WRONG, assert_builds, assert_fails_at, build, cargo, package, user_crate,
};

/// In each list, the element at index 1 leads to the sample.
const PRELUDE: &str = r#"
    pub type Rows = [[u8; 3]; 3];
    pub const GOOD: Rows = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
    #[derive(PartialEq)] pub struct Level { pub name: &'static str, pub cells: Rows }
    pub const LEVELS: [Level; 2] = [Level { name: "a", cells: GOOD }, Level { name: "b", cells: NESTED }];
    pub const PAIRS: [(&str, Rows); 2] = [("a", GOOD), ("b", NESTED)];
    pub const RESULTS: [Result<Rows, Rows>; 2] = [Ok(GOOD), Err(NESTED)];
    #[macro_export] macro_rules! prove {
        (name $name:ident, $kind:ty, $table:expr) => { const_assert_squares!(LEVELS, |$name: $kind| $table, Magic); };
        (pattern $pattern:pat, $table:expr) => { const_assert_squares!(LEVELS, |$pattern| $table, Magic); };
    }
"#;

const PROOFS: &[&str] = &[
    "const_assert_squares!(LEVELS, |level: &Level| level.cells, Magic);",
    "const_assert_squares!(LEVELS, |level: &_| level.cells, Magic);",
    "const_assert_squares!([&LEVELS[0], &LEVELS[1]], |level: &Level| level.cells, Magic);",
    "const_assert_squares!(LEVELS, |level: &Level| { [level.cells][0] }, Magic);",
    "const_assert_squares!(LEVELS, |Level { cells, .. }| cells, Magic);",
    "const_assert_squares!(LEVELS, |&Level { cells: rows, .. }| rows, Magic);",
    "const_assert_squares!(PAIRS, |(_, cells)| cells, Magic);",
    "const_assert_squares!(PAIRS, |(_, cells): &(&str, Rows)| cells, Magic);",
    "const_assert_squares!([0, 1], |&i| LEVELS[i].cells, Magic);",
    "const_assert_squares!(RESULTS, |(Ok(cells) | Err(cells))| cells, Magic);",
    "prove!(name level, &Level, level.cells);",
    "prove!(pattern level, level.cells);",
    "prove!(pattern Level { cells, .. }, cells);",
];

/// These ignore their element, and say so.
const MEANT: &str = "
    const_assert_squares!(LEVELS, |_level| GOOD, Magic);
    const_assert_squares!(LEVELS, |_level: &Level| GOOD, Magic);
    const_assert_squares!(LEVELS, |_| GOOD, Magic);
    const_assert_squares!(LEVELS, |_: &Level| GOOD, Magic);
";

fn right_source() -> String {
    let head = "#![no_std]
        #![deny(warnings, clippy::pedantic)]
        use magic_square::const_assert_squares;";
    RIGHT.fill(&format!("{head}{PRELUDE}{}{MEANT}", PROOFS.concat()))
}

/// The compiler's errors, with `proof` on line 1 and the sample wrong.
#[track_caller]
fn errors(name: &str, proof: &str) -> String {
    let prelude = PRELUDE.replace('\n', "");
    build(name, &WRONG.fill(&format!("#![allow(unused)]{prelude}{proof}"))).expect_err(proof)
}

#[test]
fn right_levels_build_with_every_parameter() {
    assert_builds(cargo("build", &user_crate("parameters", &right_source())));
}

#[test]
#[ignore = "needs Clippy"]
fn no_parameter_draws_a_pedantic_warning() {
    assert_builds(cargo("clippy", &user_crate("pedantic-parameters", &right_source())));
}

#[test]
fn a_wrong_level_fails_with_every_parameter() {
    for proof in PROOFS {
        assert_fails_at(&errors("wrong-parameter", proof), 1, &format!("index 1: {REASON}"));
    }
}

#[test]
fn an_ignored_element_is_an_error_even_where_unused_is_allowed() {
    for (proof, name) in [
        ("const_assert_squares!(LEVELS, |level| LEVELS[0].cells, Magic);", "level"),
        ("const_assert_squares!(LEVELS, |level: &Level| LEVELS[0].cells, Magic);", "level"),
        (
            "const_assert_squares!(LEVELS, |level| if true { &GOOD } else { &GOOD }, Magic);",
            "level",
        ),
        ("const_assert_squares!(LEVELS, |Level { cells, .. }| GOOD, Magic);", "cells"),
        ("const_assert_squares!([0, 1], |&i| LEVELS[0].cells, Magic);", "i"),
        ("const_assert_squares!(LEVELS, |level| GOOD);", "level"),
        ("prove!(name level, &Level, GOOD);", "level"),
        ("prove!(pattern level, GOOD);", "level"),
    ] {
        let errors = errors("ignored", proof);
        assert!(errors.contains(&format!("unused variable: `{name}`")), "{errors}");
    }
}

#[test]
fn a_tt_keeps_the_error_through_a_macro_of_another_crate() {
    let wrapper = "pub use magic_square::const_assert_squares;
        #[macro_export] macro_rules! prove {
            ($name:tt, $table:expr) => { $crate::const_assert_squares!([0], |$name| $table, Magic); };
        }";
    user_crate("wrapper", wrapper);
    let user = package("wrapper-user", r#"wrapper = { path = "../wrapper" }"#);
    let source = RIGHT.fill("#![allow(unused)] wrapper::prove!(level, FLAT);");
    fs::write(user.join("src/lib.rs"), source).unwrap();
    let errors = cargo("build", &user).unwrap_err();
    assert!(errors.contains("unused variable: `level`"), "{errors}");
}

#[test]
fn a_refutable_pattern_does_not_build() {
    for list in ["RESULTS, |Ok(cells)| cells", "PAIRS, |&(\"a\", cells)| cells"] {
        let errors = errors("refutable", &format!("const_assert_squares!({list}, Magic);"));
        assert!(errors.contains("[E0005]"), "{errors}");
    }
}

#[test]
fn a_type_after_a_pattern_is_named_as_the_cause() {
    let proof = "const_assert_squares!([0], |&i: &usize| LEVELS[i].cells, Magic);";
    let errors = errors("typed-pattern", proof);
    assert!(errors.contains("pattern_with_no_type"), "{errors}");
}

#[test]
fn no_constant_stands_in_for_the_element() {
    for (definition, error) in [
        ("const level: &Level = &LEVELS[0];", "[E0005]"),
        ("static level: &Level = &LEVELS[0];", "[E0530]"),
    ] {
        for parameter in ["level", "level: &Level"] {
            let proof = format!("const_assert_squares!(LEVELS, |{parameter}| level.cells, Magic);");
            let source = format!("#[allow(non_upper_case_globals)] {definition}{proof}");
            let errors = errors("shadow", &source);
            assert!(errors.contains(error), "{errors}");
        }
    }
}

/// With no `PartialEq`, the constant is no pattern at all.
#[test]
fn nor_does_a_constant_that_cannot_be_compared() {
    let source = "pub struct Board([u8; 9]);
        const board: &Board = &Board([4, 9, 2, 3, 5, 7, 8, 1, 6]);
        const_assert_squares!([Board(FLAT)], |board| board.0, Magic);";
    let errors = build("opaque-shadow", &WRONG.fill(source)).unwrap_err();
    assert!(errors.contains("non-structural type"), "{errors}");
}
