//! What the manual of `const_assert_squares!` advises, in real builds.

use crate::support::downstream::{
    REASON, RIGHT, assert_builds, assert_fails, assert_proves, build,
};

#[track_caller]
fn assert_proves_at(name: &str, source: &str, index: usize) {
    assert_proves(name, source, &format!("index {index}: {REASON}"));
}

/// `source` does not build, even with a right table.
#[track_caller]
fn assert_error(name: &str, source: &str, code: &str) {
    let errors = build(name, &RIGHT.fill(source)).expect_err(source);
    assert!(errors.contains(&format!("[{code}]")), "{errors}");
}

#[test]
fn variants_may_differ_in_order_or_have_no_table() {
    let source = "pub enum Stage { Small([[u16; 3]; 3]), Large([[u16; 4]; 4]), Story }
        const_assert_squares!(
            [Stage::Large(square()), Stage::Story, Stage::Small(NESTED)],
            |stage| match stage {
                Stage::Small(rows) => rows.as_flattened(),
                Stage::Large(rows) => rows.as_flattened(),
                Stage::Story => &[1],
            },
            Magic
        );";
    assert_proves_at("variants", source, 2);
}

#[test]
fn a_most_perfect_list_needs_a_larger_stand_in() {
    let source = |stand_in| {
        format!(
            "const_assert_squares!(
                [Some(pandiagonal::<8>()), None],
                |stage| match stage {{ Some(rows) => rows.as_flattened(), None => {stand_in} }},
                MostPerfect
            );"
        )
    };
    assert_fails(build("stand-in", &source("&[1]")), "index 1: order 1 is not divisible by 4");
    assert_builds(build("stand-in", &source("const { pandiagonal::<4>() }.as_flattened()")));
}

#[test]
fn packed_squares_are_proved_to_the_last_byte() {
    let source = |pack| {
        format!(
            "pub const PACK: &[u8] = {pack};
             const_assert_squares!(match PACK.as_chunks::<9>() {{
                 (squares, []) => squares,
                 _ => panic!(\"the last square is cut short\"),
             }});"
        )
    };
    assert_proves_at("packed", &source("[[4, 9, 2, 3, 5, 7, 8, 1, 6], FLAT].as_flattened()"), 1);
    let cut = source("&[4, 9, 2, 3, 5, 7, 8, 1, 6, 4]");
    assert_fails(build("packed", &cut), "the last square is cut short");
}

#[test]
fn each_part_of_a_list_counts_from_0() {
    let source = "pub static LEVELS: [&[u8]; 3] = [&[1], &[1], &FLAT];
        const_assert_squares!(LEVELS.split_at(2).0, Magic);
        const_assert_squares!(LEVELS.split_at(2).1, Magic);";
    assert_proves_at("parts", source, 0);
}

#[test]
fn const_keeps_a_temporary_among_slices_of_different_orders() {
    let source = |table| {
        format!(
            "pub const fn make() -> [[u16; 3]; 3] {{ NESTED }}
             pub const LARGE: &[u16] = square::<4>().as_flattened();
             const_assert_squares!([None, Some(LARGE)], |level| {table}, Magic);"
        )
    };
    let pick = |made| format!("match *level {{ Some(it) => it, None => {made}.as_flattened() }}");
    assert_error("slices", &source(pick("make()")), "E0716");
    assert_proves_at("slices", &source(pick("const { make() }")), 0);
}

#[test]
fn a_list_with_destructors_must_be_a_static() {
    let source = |item| {
        format!(
            "extern crate alloc;
             use alloc::string::String;
             pub {item} LEVELS: [(String, [u8; 9]); 1] = [(String::new(), FLAT)];
             const_assert_squares!(LEVELS, |level| level.1, Magic);"
        )
    };
    assert_error("destructor", &source("const"), "E0493");
    assert_proves_at("destructor", &source("static"), 0);
}

#[test]
fn a_static_with_atomics_is_proved_by_its_constant() {
    let source = |list| {
        format!(
            "use core::sync::atomic::AtomicU8;
             pub const START: [(AtomicU8, [u8; 9]); 1] = [(AtomicU8::new(0), FLAT)];
             pub static LEVELS: [(AtomicU8, [u8; 9]); 1] = START;
             const_assert_squares!({list}, |level| level.1, Magic);"
        )
    };
    assert_error("atomic", &source("LEVELS"), "E0080");
    assert_proves_at("atomic", &source("START"), 0);
}
