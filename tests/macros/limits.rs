//! What fits the compiler's limit on a constant, as the manual states it, in real builds.

use crate::support::downstream::{HINT, assert_builds, assert_fails_at, build, fix_at, message_at};

const SQUARES: &str = include_str!("../support/squares.rs");

/// The limit of the compiler, and no other error, stops this source.
#[track_caller]
fn assert_is_too_long(name: &str, source: &str) {
    let errors = build(name, source).unwrap_err();
    assert!(errors.contains("long_running_const_eval"), "{errors}");
}

#[test]
#[ignore = "slow"]
fn large_squares_are_proved_from_1_from_0_and_around_0() {
    for (first, normal) in [(1, "Magic,"), (0, ""), (-32_512, "")] {
        let source = format!(
            "{SQUARES}
             static ODD: [[i64; 255]; 255] = spread(&square(), {first}, 1);
             static PAN: [[i64; 255]; 255] = spread(&pandiagonal(), {first}, 1);
             static BI: [[i64; 8]; 8] = spread(&BIMAGIC, {first}, 1);
             const_assert_square!(ODD, {normal} MagicSums, Distinct, Semimagic, Associative);
             const_assert_square!(PAN, Pandiagonal);
             const_assert_square!(BI, Bimagic);"
        );
        assert_builds(build("large-macro", &source));
    }
    let made = "const_assert_square!(square::<255>(), Associative);
        const_assert_square!(square::<254>(), Magic);
        const_assert_square!(most_perfect::<252>(), Pandiagonal, MostPerfect);";
    assert_builds(build("large-macro", &format!("{SQUARES}{made}")));
}

/// A swap in the last row is found last, after every row and most columns, and then again.
#[test]
#[ignore = "slow"]
fn a_wrong_square_of_order_255_gets_its_reason() {
    let source = "const_assert_square!(swapped(), MagicSums);
        const_assert_square!(swapped(), Pandiagonal);
        const_assert_square!(square::<255>(), Bimagic);
        const fn swapped() -> [[u16; 255]; 255] {
            let mut square = square();
            square[254].swap(253, 254);
            square
        }";
    let errors = build("large-wrong", source).unwrap_err();
    assert!(!errors.contains("long_running_const_eval"), "{errors}");
    let square = crate::support::siamese_walk(255);
    let sum: u32 = square[0].iter().sum();
    let column = sum - square[254][253] + square[254][254];
    for line in [1, 2] {
        assert_fails_at(&errors, line, &format!("column 254 sums to {column}, expected {sum}"));
    }
    assert!(errors.contains(": squares of row "), "{errors}");
}

#[test]
#[ignore = "slow"]
fn order_575_is_within_the_compilers_limit() {
    let source = "const ORDER: usize = 575;
        static TABLE: [[u32; ORDER]; ORDER] = {
            let (mut table, mut i) = ([[0; ORDER]; ORDER], 0);
            while i < ORDER * ORDER {
                let (r, c) = (i / ORDER, i % ORDER);
                table[r][c] = ((r + c + ORDER / 2 + 1) % ORDER * ORDER + (r + 2 * c + 1) % ORDER + 1) as u32;
                i += 1;
            }
            table
        };
        const_assert_square!(TABLE, Magic);";
    build("order-575", source).unwrap();
}

/// Each kind of list, of `count` copies of `table`.
fn lists(table: &str, order: usize, count: usize, properties: &str) -> String {
    format!(
        "{SQUARES}
         const N: usize = {order};
         static TABLE: [[i64; N]; N] = {table};
         const FLAT: [i64; N * N] = *TABLE.as_flattened().first_chunk().unwrap();
         const_assert_squares!([FLAT; {count}], {properties});
         const_assert_squares!([TABLE; {count}], {properties});
         const_assert_squares!([(0, FLAT.as_slice()); {count}], |it| it.1, {properties});
         const_assert_squares!([(0, TABLE.as_slice()); {count}], |it| it.1, {properties});"
    )
}

/// The manual promises 100,000 cells in up to 6,500 tables. The properties take the most work of
/// those that each table has.
#[test]
#[ignore = "slow"]
fn a_list_may_be_as_long_as_the_manual_says() {
    for (table, order, count, properties) in [
        ("spread(&most_perfect(), 1, 1)", 4, 6_500, "MostPerfect, Pandiagonal"),
        ("spread(&most_perfect(), 0, 1)", 4, 6_500, "Pandiagonal"),
        ("spread(&square(), 0, 1)", 4, 6_500, "Associative"),
        ("[[17, 89, 71], [113, 59, 5], [47, 29, 101]]", 3, 6_500, "Associative"),
        ("spread(&BIMAGIC, 0, 1)", 8, 1_600, "Bimagic"),
        ("spread(&most_perfect(), 1, 1)", 228, 2, "MostPerfect"),
        ("spread(&most_perfect(), 0, 1)", 228, 2, "Pandiagonal"),
    ] {
        assert_builds(build("longest", &lists(table, order, count, properties)));
    }
}

#[test]
#[ignore = "slow"]
fn the_last_table_of_the_longest_list_gets_its_fix() {
    for (order, count) in [(4, 6_500), (16, 390)] {
        let source = format!(
            "const_assert_squares!(LIST, MostPerfect);
             const_assert_squares!(LIST, Pandiagonal);
             static LIST: [[[u16; {order}]; {order}]; {count}] = {{
                 let mut list = [pandiagonal(); {count}];
                 list[{count} - 1][{order} - 1].swap(0, 2);
                 list
             }};"
        );
        let errors = build("last", &source).unwrap_err();
        for line in [1, 2] {
            let fix = fix_at(&errors, line).unwrap();
            assert!(fix.ends_with(&format!("at row {order}, column 3")), "{errors}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_last_table_of_the_longest_list_gets_its_rivals_or_its_hint() {
    let source = "const_assert_squares!(with_last(SWAPPED), Semimagic);
         const_assert_squares!(with_last(FAR));
         const SWAPPED: Table = {
             let mut table = spread(&square(), 1, 1_000_000_000);
             table[8].swap(1, 2);
             table
         };
         const FAR: Table = spread(&square(), 0, 1_000_000_000);
         type Table = [[i64; 16]; 16];
         const fn with_last(last: Table) -> [Table; 390] {
             let mut list = [spread(&square(), 1, 1); 390];
             list[389] = last;
             list
         }";
    let errors = build("last-remedy", &format!("{source}\n{SQUARES}")).unwrap_err();
    let rivals = "swap columns 2 and 3 in row 2, 3, 6, 7, 9, 10, 11, 14 or 15";
    assert_eq!(fix_at(&errors, 1), Some(rivals));
    assert!(message_at(&errors, 2).ends_with(HINT), "{errors}");
}

#[test]
#[ignore = "slow"]
fn cells_that_lie_far_apart_have_smaller_limits() {
    let square = |order| lists("spread(&pandiagonal(), 1, 1_000_000)", order, 1, "Pandiagonal");
    assert_builds(build("far", &square(31)));
    assert_is_too_long("far", &square(35));
    let list = lists("spread(&most_perfect(), 1, 1_000_000)", 4, 3_500, "Pandiagonal");
    assert_builds(build("far", &list));
}

#[test]
#[ignore = "slow"]
fn no_scratch_has_a_smaller_limit() {
    let source = |order| {
        format!(
            "static TABLE: [[u16; {order}]; {order}] = pandiagonal();
             const GRID: Grid = Grid::from_u16(TABLE.as_flattened()).unwrap();
             const _: () = assert!(GRID.verify(Property::Pandiagonal, &mut []).is_ok());"
        )
    };
    assert_builds(build("no-scratch", &source(121)));
    assert_is_too_long("no-scratch", &source(131));
}

#[test]
#[ignore = "slow"]
fn the_limit_is_lifted_on_a_module_and_not_on_the_call() {
    let source = |on_module, on_call| {
        format!(
            "{SQUARES}
             {on_module} mod proofs {{
                 use super::*;
                 {on_call} const_assert_square!(spread(&square::<35>(), 1, 1_000_000), Distinct);
             }}"
        )
    };
    let allow = "#[allow(long_running_const_eval)]";
    assert_builds(build("lifted", &source(allow, "")));
    assert_is_too_long("lifted", &source("", allow));
}
