//! A table that is picked by conditions, at any length, in real builds.

mod support;

use support::downstream::{
    REASON, RIGHT, WRONG, assert_builds, assert_fails_at, assert_proves, build,
};

const PRELUDE: &str = "
    pub mod cfg { pub const LEVEL: u16 = 9999; pub const HARD: bool = false; }
    pub const GOOD: [[u16; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
    pub static SAMPLE: [[u16; 3]; 3] = NESTED;
    pub struct Board(pub [[u16; 3]; 3]);
    impl Board {
        pub const fn cells(&self) -> &[[u16; 3]; 3] { &self.0 }
        pub const fn pick<const A: u8, const B: u8>(&self) -> &[[u16; 3]; 3] { &self.0 }
        pub const fn all(&self) -> [&[[u16; 3]; 3]; 1] { [&self.0] }
    }
    pub const fn make() -> [[u16; 3]; 3] { SAMPLE }
";

/// What the other branches hold, and what follows the last `else`.
const ENDINGS: [(&str, &str); 6] = [
    ("GOOD", "{ SAMPLE }"),
    ("&square::<3>()", "{ &make() }"),
    ("&square::<3>()", "{ &make() } as &[[u16; 3]]"),
    ("Board(GOOD)", "{ Board(SAMPLE) }.cells()"),
    ("Board(GOOD)", "{ Board(SAMPLE) }.all()[0] as &[[u16; 3]]"),
    ("Board(GOOD)", "{ Board(SAMPLE) }.pick::<{ 1 + 1 }, 2>()"),
];

const EVERY_PROPERTY: &str =
    "Magic, Normal, MagicSums, Semimagic, Associative, Pandiagonal, MostPerfect, Bimagic";

/// Proves a chain of these conditions, none of which holds, with each ending.
#[track_caller]
fn assert_proves_chain(name: &str, conditions: &[String]) {
    let source = |properties: &str| {
        let proof = |(other, last): (&str, &str)| {
            let branch = |condition| format!("if {condition} {{ {other} }} else ");
            let chain: String = conditions.iter().map(branch).collect();
            format!("const_assert_square!({chain}{last}, {properties});\n")
        };
        ENDINGS.map(proof).concat() + PRELUDE
    };
    let right = format!("#![no_std]\n#![deny(warnings)]\n{}", source("Magic"));
    assert_builds(build(name, &RIGHT.fill(&right)));
    let errors = build(name, &WRONG.fill(&source(EVERY_PROPERTY))).unwrap_err();
    for line in 1..=ENDINGS.len() {
        assert_fails_at(&errors, line, REASON);
    }
}

#[test]
fn a_chain_may_have_any_number_of_branches() {
    for count in [1, 8, 9, 60] {
        let condition = |level| format!("crate::cfg::LEVEL == {level} && !crate::cfg::HARD");
        assert_proves_chain("branches", &Vec::from_iter((0..count).map(condition)));
    }
    let condition = |level| format!("cfg::LEVEL == {level}");
    assert_proves_chain("branches", &Vec::from_iter((0..300).map(condition)));
}

#[test]
fn a_condition_may_have_any_number_of_terms() {
    for count in [31, 200] {
        let terms = Vec::from_iter((0..count).map(|level| format!("cfg::LEVEL == {level}")));
        assert_proves_chain("terms", &[terms.join(" || ")]);
    }
}

#[test]
fn a_match_may_borrow_from_its_scrutinee() {
    for table in [
        "match Board(SAMPLE).all() { tables => tables }[0]",
        "match Board(SAMPLE).cells() { cells => cells } as &[[u16; 3]; 3]",
    ] {
        let source = format!("{PRELUDE} const_assert_square!({table}, Magic);");
        assert_proves("scrutinee", &source, REASON);
    }
}

#[test]
fn a_const_block_keeps_a_temporary_that_the_macro_cannot_see() {
    let branch = "if cfg::HARD { &GOOD } else { &make() }";
    let forward =
        "macro_rules! prove { ($table:expr) => { const_assert_square!($table, Magic); }; }";
    for proof in [
        "const_assert_square!((TABLE), Magic);",
        "const_assert_square!(&TABLE, Magic);",
        &format!("{forward} prove!(TABLE);"),
    ] {
        let source = |table: &str| format!("{PRELUDE}{}", proof.replace("TABLE", table));
        let errors = build("hidden", &RIGHT.fill(&source(branch))).expect_err(proof);
        assert!(errors.contains("[E0716]"), "{errors}");
        assert_proves("hidden", &source(&format!("const {{ {branch} }}")), REASON);
    }
}

#[test]
fn only_the_branch_that_is_taken_is_proved() {
    let source = "const_assert_square!(if cfg::HARD { [[0; 3]; 3] } else { SAMPLE }, Magic);";
    assert_proves("taken-branch", &format!("{PRELUDE}{source}"), REASON);
}
