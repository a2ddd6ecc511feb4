//! `const_assert_squares!` with a table from each element, in real builds.

use crate::support::downstream::{
    REASON, RIGHT, WRONG, assert_builds, assert_fails, assert_fails_at, assert_proves, build,
    cargo, user_crate,
};

/// In each list, the element at index 1 holds the sample.
const PRELUDE: &str = r#"
    pub const GOOD: [[u8; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
    pub struct Level { pub name: &'static str, pub clues: u16, pub cells: [[u8; 3]; 3] }
    impl Level {
        #[must_use] pub const fn new(cells: [[u8; 3]; 3]) -> Self { Self { name: "", clues: 5, cells } }
        #[must_use] pub const fn cells(&self) -> &[[u8; 3]; 3] { &self.cells }
        #[must_use] pub const fn solve(&self) -> [[u8; 3]; 3] { self.cells }
    }
    pub enum Stage { Made, Nested([[u16; 3]; 3]), Flat { cells: &'static [u16] } }
    pub const LEVELS: [Level; 3] = [Level::new(GOOD), Level::new(NESTED), Level::new(GOOD)];
    pub static SLICE: &[Level] = &LEVELS;
    pub static POINTERS: [&Level; 2] = [&LEVELS[0], &LEVELS[1]];
    pub const PAIRS: [(&str, [i64; 9]); 2] = [("a", [4, 9, 2, 3, 5, 7, 8, 1, 6]), ("b", FLAT)];
    pub const ORDERS: &[(u8, &[u8])] = &[(1, &[1]), (3, BYTE_STRING)];
    pub const ROWS: &[(u8, &[[u8; 3]])] = &[(0, &GOOD), (1, &NESTED)];
    pub const STAGES: [Stage; 3] = [Stage::Flat { cells: &[1] }, Stage::Nested(NESTED), Stage::Made];
"#;

const LISTS: &[&str] = &[
    "LEVELS, |level| level.cells",
    "LEVELS, |level| &level.cells",
    "&LEVELS, |level| level.cells()",
    "LEVELS, |level| level.solve()",
    "LEVELS, |level| &level.solve()",
    "LEVELS, |level| Level::new(level.cells).cells()",
    "LEVELS, |level| { Level::new(level.cells) }.cells()",
    "LEVELS, |level| level.solve().as_flattened()",
    "LEVELS, |level| if level.clues > 0 { level.solve() } else { GOOD }",
    "LEVELS, |level| 'found: { if level.clues > 0 { break 'found level.cells; } GOOD }",
    "SLICE, |level| level.cells.as_flattened()",
    "POINTERS, |level| level.cells",
    "PAIRS, |pair| pair.1",
    "ORDERS, |pair| pair.1",
    "ORDERS, |pair| *pair.1",
    "ROWS, |pair| pair.1",
    "[0, 1], |index| LEVELS[*index].cells",
    "STAGES, |stage| match stage { Stage::Nested(rows) => rows, _ => &const { square::<3>() } }",
    "STAGES, |stage| match stage { \
        Stage::Made => &[1], Stage::Nested(rows) => rows.as_flattened(), Stage::Flat { cells } => *cells }",
];

/// A line for each.
fn proofs() -> String {
    LISTS.iter().map(|it| format!("const_assert_squares!({it}, Magic, Associative,);\n")).collect()
}

/// Dürer's square 879 times, and then once more with `corner` for its 16.
fn long_list(corner: u8) -> String {
    let level = |corner| {
        let rows = format!("[[{corner}, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]");
        format!("Puzzle {{ name: \"Melencolia\", clues: [16, 1], cells: {rows} }},")
    };
    format!(
        "pub struct Puzzle {{ pub name: &'static str, pub clues: [u8; 2], pub cells: [[u8; 4]; 4] }}
         pub static PUZZLES: [Puzzle; 880] = [{}{}];
         const_assert_squares!(PUZZLES, |puzzle| puzzle.cells, Magic, Associative);",
        level(16).repeat(879),
        level(corner),
    )
}

fn right_source() -> String {
    let head = "#![no_std]
        #![deny(warnings, clippy::pedantic)]
        use magic_square::{const_assert_squares, square};";
    RIGHT.fill(&format!("{head}{PRELUDE}{}{}", proofs(), long_list(16)))
}

#[test]
fn right_levels_build() {
    cargo("build", &user_crate("levels", &right_source())).unwrap();
}

#[test]
#[ignore = "needs Clippy"]
fn no_level_draws_a_pedantic_warning() {
    assert_builds(cargo("clippy", &user_crate("pedantic-levels", &right_source())));
}

#[test]
fn a_wrong_level_is_named_in_every_kind_of_list() {
    let errors = build("wrong-level", &WRONG.fill(&(proofs() + PRELUDE))).unwrap_err();
    for line in 1..=LISTS.len() {
        assert_fails_at(&errors, line, &format!("index 1: {REASON}"));
    }
}

#[test]
fn the_last_of_880_levels_is_proved() {
    let message = "index 879: 17 at row 1, column 1 is outside 1..16";
    assert_fails(build("last-level", &long_list(17)), message);
}

#[test]
fn an_empty_list_of_levels_proves_nothing() {
    for list in ["[]", "&[]", "NONE", "SLICE.split_at(0).0"] {
        let source = format!(
            "{PRELUDE} pub const NONE: [Level; 0] = [];
             const_assert_squares!({list}, |level| level.cells, Magic);"
        );
        let message = "the list is empty, so it would prove nothing";
        assert_fails(build("no-levels", &RIGHT.fill(&source)), message);
    }
}

#[test]
fn a_list_of_structs_is_shown_the_remedy_first() {
    for list in ["LEVELS", "SLICE", "POINTERS", "PAIRS", "STAGES"] {
        let source = RIGHT.fill(&format!("{PRELUDE} const_assert_squares!({list}, Magic);"));
        let errors = format!("\n{}", build("remedy", &source).unwrap_err());
        let first = errors.split("\nerror").nth(1).unwrap();
        let remedy = "`const_assert_squares!(LEVELS, |level| level.cells, Magic)`";
        assert!(first.contains(remedy), "{errors}");
    }
}

#[test]
fn no_jump_skips_a_table() {
    for (jump, code) in [("break", "[E0695]"), ("continue", "[E0695]"), ("return", "[E0572]")] {
        let source = format!(
            "{PRELUDE}
             pub fn play() {{ loop {{
                 const_assert_squares!(
                     LEVELS, |level| if level.clues > 0 {{ {jump} }} else {{ level.cells }}, Magic
                 );
             }} }}"
        );
        let errors = build("jump", &WRONG.fill(&source)).expect_err(jump);
        assert!(errors.contains(code), "{errors}");
    }
}

/// A second evaluation would find the right table that the first left behind.
#[test]
fn the_expression_is_evaluated_once_for_each_element() {
    let source = "const_assert_squares!(
        [core::cell::Cell::new(FLAT)], |cell| cell.replace([4, 9, 2, 3, 5, 7, 8, 1, 6]), Magic
    );";
    assert_proves("once", source, &format!("index 0: {REASON}"));
}
