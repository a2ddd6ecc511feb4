//! A table that is picked by conditions, in real builds.

use crate::support::downstream::{REASON, RIGHT, assert_proves, build};

const PRELUDE: &str = "
    pub const HARD: bool = false;
    pub const GOOD: [[u16; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
    pub const fn make() -> [[u16; 3]; 3] { NESTED }
";

#[test]
fn a_value_that_is_made_in_a_branch_needs_const_or_no_borrow() {
    let source = |good, made| {
        format!("{PRELUDE} const_assert_square!(if HARD {{ {good} }} else {{ {made} }});")
    };
    let errors = build("branch", &RIGHT.fill(&source("&GOOD", "&make()"))).unwrap_err();
    assert!(errors.contains("[E0716]"), "{errors}");
    assert_proves("branch", &source("&GOOD", "&const { make() }"), REASON);
    assert_proves("branch", &source("GOOD", "make()"), REASON);
}

#[test]
fn only_the_branch_that_is_taken_is_proved() {
    let source = "const_assert_square!(if HARD { [[0; 3]; 3] } else { make() }, Magic);";
    assert_proves("taken-branch", &format!("{PRELUDE}{source}"), REASON);
}
