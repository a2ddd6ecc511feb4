//! The ways to spell a table.

use std::cell::RefCell;
use std::fs;
use std::panic::catch_unwind;
use std::rc::Rc;
use std::sync::LazyLock;

use magic_square::assert_square;

use crate::support::downstream::{
    REASON, RIGHT, WRONG, assert_builds, assert_fails, assert_fails_at, assert_proves, build,
    cargo, user_crate,
};

/// What the spellings refer to. `GOOD` is always right, and the others hold the sample.
const PRELUDE: &str = "
    pub const GOOD: [[u8; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
    pub const A: [[u8; 3]; 3] = NESTED;
    pub const F: [u16; 9] = FLAT;
    pub const PICK: bool = true;
    pub const ROWS: &[[i8; 3]] = &NESTED;
    pub const CELLS: &[u64] = &FLAT;
    pub static S: [[u8; 3]; 3] = NESTED;
    pub static R: &[[i32; 3]; 3] = &NESTED;
    pub static SLICE: &[u8] = &FLAT;
    pub struct Board { pub cells: [[u8; 3]; 3] }
    impl Board {
        pub const EASY: Self = Self { cells: NESTED };
        #[must_use] pub const fn new(cells: [[u8; 3]; 3]) -> Self { Self { cells } }
        #[must_use] pub const fn cells(&self) -> &[[u8; 3]; 3] { &self.cells }
    }
    #[must_use] pub const fn make() -> [[u8; 3]; 3] { A }
    pub const fn id<T>(value: T) -> T { value }
    #[macro_export] macro_rules! table { () => { A } }
";

/// Both macros take these.
const ARRAYS: &[&str] = &[
    "A",
    "S",
    "R",
    "*R",
    "&A",
    "&&A",
    "&&&S",
    "&mut make()",
    "(A)",
    "NESTED",
    "&NESTED",
    "F",
    "&F",
    "FLAT",
    "BYTE_STRING",
    "*BYTE_STRING",
    "make()",
    "&make()",
    "id(A)",
    "id(&A)",
    "id(&make())",
    "crate::A",
    "table!()",
    "Board::EASY.cells",
    "Board::new(A).cells",
    "Board::new(S).cells()",
    "[GOOD, A][1]",
    "(GOOD, &A).1",
    "&A as &[[u8; 3]; 3]",
    "if PICK { A } else { GOOD }",
    "if PICK { &A } else { &GOOD }",
    "if let Some(table) = id(Some(&A)) { table } else { &GOOD }",
    "match id(2) { 1 => GOOD, 3 => make(), _ => A }",
    "match id(2) { 1 => &GOOD, 3 => &S, _ => &A }",
    "match id(2) { 1 => Board::new(GOOD), 3 => Board::EASY, _ => Board::new(S) }.cells()",
    "if !PICK { Board::new(GOOD) } else if id(PICK) { Board::new(S) } else { Board::EASY }.cells()",
    "{ Board::new(S) }.cells()",
    "{ A }",
    "{ &A }",
    "{ let mut table = GOOD; table[0] = A[0]; table[1] = A[1]; table[2] = A[2]; table }",
    "{ const INNER: [[u8; 3]; 3] = A; INNER }",
    "const { A }",
    "const { &A }",
];

/// Only the items take these.
const SLICES: &[&str] = &[
    "ROWS",
    "CELLS",
    "SLICE",
    "&&ROWS",
    "A.as_slice()",
    "Board::new(S).cells.as_flattened()",
    "if PICK { SLICE } else { GOOD.as_flattened() }",
];

fn item(table: &str) -> String {
    format!("const_assert_square!({table}, Magic, Associative,);\n")
}

fn expression(table: &str) -> String {
    format!("const _: () = assert_square!({table}, Magic, Associative,);\n")
}

fn list(table: &str) -> String {
    format!("const_assert_squares!([{table}], Magic, Associative,);\n")
}

/// A proof in each spelling, with the reason that it gives for the wrong sample.
fn proofs() -> Vec<(String, String)> {
    let items = [ARRAYS, SLICES].concat().into_iter().map(item);
    let singles = items.chain(ARRAYS.iter().copied().map(expression));
    let lists = [ARRAYS, SLICES].concat().into_iter().map(list);
    let singles = singles.map(|proof| (proof, REASON.into()));
    singles.chain(lists.map(|proof| (proof, format!("index 0: {REASON}")))).collect()
}

/// One crate with every proof, and the right sample.
fn right_source() -> String {
    let proofs: String = proofs().into_iter().map(|(proof, _)| proof).collect();
    RIGHT.fill(&format!(
        "#![no_std]
         #![deny(warnings, clippy::pedantic)]
         use magic_square::{{assert_square, const_assert_square, const_assert_squares}};
         {PRELUDE}{proofs}
         const_assert_square!(*SLICE, Magic);
         pub const fn at_run_time(table: &[u8; 9]) {{ assert_square!(table, Magic); }}"
    ))
}

#[test]
fn a_right_table_builds_in_every_spelling() {
    cargo("build", &user_crate("spellings", &right_source())).unwrap();
}

#[test]
#[ignore = "needs Clippy"]
fn no_spelling_draws_a_pedantic_warning() {
    assert_builds(cargo("clippy", &user_crate("pedantic", &right_source())));
}

#[test]
fn a_wrong_table_fails_in_every_spelling() {
    let (proofs, reasons): (String, Vec<_>) = proofs().into_iter().unzip();
    let errors = build("misspelt", &WRONG.fill(&(proofs + PRELUDE))).unwrap_err();
    for (line, reason) in (1..).zip(reasons) {
        assert_fails_at(&errors, line, &reason);
    }
}

#[test]
fn a_table_may_come_through_a_macro_of_the_users() {
    let source = "macro_rules! prove {
            ($table:expr, $property:ident) => { const_assert_square! { $table, $property } };
        }
        prove!(if true { &NESTED } else { &[[0; 3]; 3] }, Magic);";
    assert_proves("forwarded", source, REASON);
}

#[test]
fn a_table_may_be_a_file_of_bytes() {
    let source = "magic_square::const_assert_square!(include_bytes!(\"level.bin\"), Magic);";
    let build_with = |cells: [[u8; 3]; 3]| {
        let folder = user_crate("included", source);
        fs::write(folder.join("src/level.bin"), cells.as_flattened()).unwrap();
        cargo("build", &folder)
    };
    build_with(RIGHT.cells).unwrap();
    assert_fails(build_with(WRONG.cells), REASON);
}

#[test]
fn at_run_time_any_pointer_to_an_array_will_do() {
    static LAZY: LazyLock<[[u8; 3]; 3]> = LazyLock::new(|| RIGHT.cells);
    assert_square!(LAZY, Magic);
    assert_square!(Box::new(RIGHT.cells), Magic);
    assert_square!(&Rc::new(&RIGHT.cells), Magic);
    assert_square!(RefCell::new(RIGHT.cells).borrow_mut(), Magic);
    let panic = catch_unwind(|| assert_square!(Box::new(WRONG.cells), Magic)).unwrap_err();
    assert_eq!(*panic.downcast::<String>().unwrap(), REASON);
}
