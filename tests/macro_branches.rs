//! A table that is picked by conditions, at any length, in real builds.

mod support;

use support::downstream::{
    REASON, RIGHT, WRONG, assert_builds, assert_fails_at, assert_proves, build,
};

const PRELUDE: &str = "
    pub mod cfg { pub const LEVEL: u16 = 9999; pub const HARD: bool = false; }
    pub const GOOD: [[u16; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
    pub static SAMPLE: [[u16; 3]; 3] = NESTED;
    pub struct Level { pub cells: [[u16; 3]; 3] }
    pub struct Board(pub [[u16; 3]; 3]);
    impl Board {
        pub const fn cells(&self) -> &[[u16; 3]; 3] { &self.0 }
        pub const fn pick<const A: u8, const B: u8>(&self) -> &[[u16; 3]; 3] { &self.0 }
        pub const fn all(&self) -> [&[[u16; 3]; 3]; 1] { [&self.0] }
    }
    pub const fn make() -> [[u16; 3]; 3] { SAMPLE }
";

/// What the other branches hold, what the last one holds, and what follows it.
const ENDINGS: [[&str; 3]; 9] = [
    ["GOOD", "SAMPLE", ""],
    ["&square::<3>()", "&make()", ""],
    ["&square::<3>()", "&make()", " as &[[u16; 3]]"],
    ["[GOOD]", "[SAMPLE]", "[0]"],
    ["Level { cells: GOOD }", "Level { cells: SAMPLE }", ".cells"],
    ["Level { cells: GOOD }", "Level { cells: SAMPLE }", ".cells.as_slice() as &[[u16; 3]]"],
    ["Board(GOOD)", "Board(SAMPLE)", ".cells()"],
    ["Board(GOOD)", "Board(SAMPLE)", ".all()[0] as &[[u16; 3]]"],
    ["Board(GOOD)", "Board(SAMPLE)", ".pick::<{ 1 + 1 }, 2>()"],
];

/// How a user's macro may take the other branches, and the last. A `tt` keeps its braces in sight.
const FRAGMENTS: [[&str; 2]; 4] =
    [["tt", "tt"], ["block", "block"], ["tt", "block"], ["block", "tt"]];

const EVERY_PROPERTY: &str =
    "Magic, Normal, MagicSums, Semimagic, Associative, Pandiagonal, MostPerfect, Bimagic";

/// Proves a chain of these conditions, none of which holds, with each ending and each fragment.
#[track_caller]
fn assert_proves_chain(name: &str, conditions: &[String]) {
    let chain: String = conditions.iter().map(|it| format!("if {it} $other else ")).collect();
    let source = |properties: &str| {
        let mut proofs = String::new();
        for [other_kind, last_kind] in FRAGMENTS {
            for [other, last, rest] in ENDINGS {
                proofs += &format!(
                    "macro_rules! pick {{ ($other:{other_kind}, $last:{last_kind}) => {{ \
                         const_assert_square!({chain}$last{rest}, {properties}); \
                     }} }} \
                     pick!({{ {other} }}, {{ {last} }});\n"
                );
            }
        }
        proofs + PRELUDE
    };
    let right = format!("#![no_std]\n#![deny(warnings)]\n{}", source("Magic"));
    assert_builds(build(name, &RIGHT.fill(&right)));
    let errors = build(name, &WRONG.fill(&source(EVERY_PROPERTY))).unwrap_err();
    for line in 1..=FRAGMENTS.len() * ENDINGS.len() {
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
fn a_condition_may_come_through_a_macro_with_its_branches() {
    for (proof, index) in [
        ("const_assert_square!(if $c $a else $b, Magic);", ""),
        ("const_assert_squares!([0], |_| if $c $a else $b, Magic);", "index 0: "),
    ] {
        let source = format!(
            "{PRELUDE}
             macro_rules! pick {{ ($c:expr, $a:block, $b:block) => {{ {proof} }}; }}
             pick!(cfg::HARD, {{ &GOOD }}, {{ &make() }});"
        );
        assert_proves("fragments", &source, &format!("{index}{REASON}"));
    }
}

#[test]
fn a_chain_with_no_else_gets_the_compilers_own_error() {
    let source = "macro_rules! pick { ($a:block) => { const_assert_square!(if true $a, Magic); } }
        pick!({ [1] });";
    let errors = build("no-else", source).unwrap_err();
    assert!(errors.contains("[E0317]"), "{errors}");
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
fn a_block_keeps_a_temporary_that_the_macro_cannot_see() {
    let branch = "if cfg::HARD { &GOOD } else { &make() }";
    let by_value = "{ let made = make(); let it = if cfg::HARD { &GOOD } else { &made }; *it }";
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
        assert_proves("hidden", &source(by_value), REASON);
        assert_proves("hidden", &source(&format!("const {{ {branch} }}")), REASON);
    }
}

#[test]
fn only_the_branch_that_is_taken_is_proved() {
    let source = "const_assert_square!(if cfg::HARD { [[0; 3]; 3] } else { SAMPLE }, Magic);";
    assert_proves("taken-branch", &format!("{PRELUDE}{source}"), REASON);
}
