//! No name in the user's crate changes what a macro does.

use std::collections::BTreeSet;
use std::panic::catch_unwind;

use magic_square::__private::{TableCopy, elements};
use magic_square::{Property, assert_square};

use crate::support::downstream::{REASON, RIGHT, WRONG, assert_fails_at, build_bare};

/// A copy that was left as zeros would pass `MagicSums`.
const PROOFS: [(&str, &str); 5] = [
    ("::magic_square::const_assert_square!(NESTED, MagicSums);", ""),
    ("::magic_square::const_assert_square!({ &FLAT }, MagicSums);", ""),
    ("const _: () = ::magic_square::assert_square!(NESTED, MagicSums);", ""),
    ("::magic_square::const_assert_squares!([NESTED], MagicSums);", "index 0: "),
    ("::magic_square::const_assert_squares!([(FLAT,)], |it| { &it.0 }, MagicSums);", "index 0: "),
];

/// Each way to take a name.
const DEFINITIONS: [&str; 6] = [
    "const NAME: ::core::primitive::usize = 5;",
    "static NAME: ::core::primitive::usize = 5;",
    "struct NAME;",
    "type NAME = ::core::primitive::bool;",
    "mod NAME {}",
    "macro_rules! NAME { ($($any:tt)*) => { () } }",
];

const KEYWORDS: [&str; 12] =
    ["_", "as", "const", "crate", "else", "false", "if", "in", "let", "match", "mut", "while"];

/// Every identifier in the macros' source, so that a new one is tried too.
fn identifiers() -> BTreeSet<&'static str> {
    let sources = [
        include_str!("../../src/verify/proof/macros.rs"),
        include_str!("../../src/verify/proof/expansion.rs"),
    ];
    let lines = sources.into_iter().flat_map(str::lines);
    let code = lines.filter(|line| !line.trim_start().starts_with("//"));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let names = words.filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()));
    names.filter(|name| !KEYWORDS.contains(name)).collect()
}

/// The macros' own locals, which may stop a build.
fn is_reserved(name: &str) -> bool {
    name.starts_with("__")
}

/// A line for each proof, and then the definitions.
fn source(definition: &str, names: &[&str]) -> String {
    let proofs = PROOFS.map(|(proof, _)| proof).join("\n");
    let definitions: String = names.iter().map(|name| definition.replace("NAME", name)).collect();
    format!("{proofs}\n{definitions}")
}

#[track_caller]
fn assert_each_proof_fails(errors: &str) {
    for (line, (_, index)) in (1..).zip(PROOFS) {
        assert_fails_at(errors, line, &format!("{index}{REASON}"));
    }
}

#[test]
fn ordinary_names_change_nothing() {
    let mut names = identifiers();
    names.retain(|name| !is_reserved(name) && *name != "macro_rules");
    names
        .extend("cell table copy i N Some None Ok core std i128 i64 usize assert panic".split(' '));
    let names = Vec::from_iter(names);
    for definition in DEFINITIONS {
        let source = source(definition, &names);
        build_bare("ordinary", &RIGHT.fill(&source)).unwrap();
        assert_each_proof_fails(&build_bare("ordinary", &WRONG.fill(&source)).unwrap_err());
    }
}

#[test]
#[ignore = "slow"]
fn no_name_lets_a_wrong_table_build() {
    let names = identifiers();
    assert!(names.contains("__cell") && names.contains("flatten"));
    for name in names {
        // A reserved name is tried in each way. The test above does that for the others.
        let ways = if is_reserved(name) { DEFINITIONS.len() } else { 1 };
        for definition in &DEFINITIONS[..ways] {
            let source = WRONG.fill(&source(definition, &[name]));
            let errors = build_bare("taken", &source).expect_err(&source);
            let is_clash = is_reserved(name) && errors.contains("[E0530]");
            if !is_clash {
                assert_each_proof_fails(&errors);
            }
        }
    }
}

#[test]
fn no_trait_takes_over_a_method() {
    #[allow(dead_code, reason = "nothing may call it")]
    trait Intruder: Sized {
        fn flatten(self) {}
        fn push(self, _: i128, _: bool) {}
        fn assert(self, _: Property) {}
    }
    impl<T> Intruder for T {}

    let panic = catch_unwind(|| assert_square!(WRONG.cells, MagicSums)).unwrap_err();
    assert_eq!(*panic.downcast::<String>().unwrap(), REASON);
}

#[test]
#[should_panic = "the proof was not given every cell"]
fn the_copy_refuses_to_judge_part_of_a_table() {
    let mut cells = [[0; 2]; 2];
    let mut seen = [[false; 2]; 2];
    let mut copy = TableCopy::new(&mut cells, &mut seen);
    let table = [0, 0, 0, 1];
    copy.start(&elements(&table, &table).flatten());
    for _ in 0..3 {
        copy.push(0, false);
    }
    copy.assert(Property::MagicSums);
}
