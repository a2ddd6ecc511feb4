//! The fix at the end of a compiler's error, in real builds.

use magic_square::Property::{self, *};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::config::seeded;
use crate::support::downstream::{REASON, WRONG, assert_fails_at, build, fix_at, message_at};
use crate::support::oracle::{PROPERTIES, holds};
use crate::support::slips::{PRIMES, Rows, offered, slip};
use crate::support::squares::{BIMAGIC, knights_move, most_perfect, spread};
use crate::support::styles::judges_square;
use crate::support::{rows_of, siamese_walk};

/// Builds the proofs, one to a line, and asserts the fix that each names.
#[track_caller]
fn assert_fixes(name: &str, proofs: &[(&str, Option<&str>)]) {
    let source = Vec::from_iter(proofs.iter().map(|(proof, _)| *proof)).join("\n");
    let errors = build(name, &WRONG.fill(&source)).unwrap_err();
    for (line, (proof, fix)) in (1..).zip(proofs) {
        assert_eq!(fix_at(&errors, line), *fix, "{proof}");
    }
}

#[test]
fn the_fix_follows_the_reason_whatever_the_shape() {
    let proofs = [
        ("const_assert_square!(NESTED);", ""),
        ("const_assert_square!(FLAT);", ""),
        ("const_assert_square!(BYTE_STRING);", ""),
        ("const_assert_square!(FLAT.as_slice());", ""),
        ("const_assert_square!(NESTED.as_slice());", ""),
        ("const_assert_squares!([[1].as_slice(), &FLAT]);", "index 1: "),
        ("const_assert_squares!([(NESTED,)], |level| level.0, Associative);", "index 0: "),
    ];
    let source = WRONG.fill(&proofs.map(|(proof, _)| proof).join("\n"));
    let errors = build("fix-shapes", &source).unwrap_err();
    let swap = "swap 9 at row 2, column 3 with 7 at row 3, column 2";
    for (line, (_, index)) in (1..).zip(proofs) {
        assert_eq!(message_at(&errors, line), format!("{index}{REASON}; fix: {swap}"));
    }
}

#[test]
fn a_new_value_fits_the_tables_type() {
    assert_fixes(
        "fix-types",
        &[
            ("const_assert_square!([255_u8,248,253,250,252,254,251,0,249], MagicSums);", None),
            (
                "const_assert_square!([255_u16,248,253,250,252,254,251,0,249], MagicSums);",
                Some("row 3, column 2 should be 256"),
            ),
            (
                "const_assert_square!([254_u8,247,252,249,251,253,250,0,248], MagicSums);",
                Some("row 3, column 2 should be 255"),
            ),
            ("const_assert_square!([6_u128,9,4,1,3,5,2,7,0], MagicSums);", None),
            (
                "const_assert_square!([6_i8,9,4,1,3,5,2,7,0], MagicSums);",
                Some("row 1, column 2 should be -1"),
            ),
            (
                "const_assert_square!([7_u8,9,5,2,4,6,3,8,1], MagicSums);",
                Some("row 1, column 2 should be 0"),
            ),
            // Its type holds more than `i64` does.
            (
                "const_assert_square!([8_usize,1,6,3,5,7,4,9,3]);",
                Some("row 3, column 3 should be 2"),
            ),
        ],
    );
}

#[test]
fn a_fix_gives_the_property_that_the_error_is_about() {
    let last = Some("row 3, column 3 should be 3");
    assert_fixes(
        "fix-properties",
        &[
            ("const_assert_square!([1,6,8,9,2,4,5,7,4], Semimagic);", last),
            ("const_assert_square!([1,6,8,9,2,4,5,7,4], Magic);", None),
            ("const_assert_square!([1,2,3,3,1,2,2,3,9], Semimagic);", None),
            ("const_assert_square!([3,1,2,2,3,1,1,2,9], Semimagic; allow_repeats);", last),
            ("const_assert_square!([7]);", Some("row 1, column 1 should be 1")),
            ("const_assert_square!(NESTED, Pandiagonal);", None),
            ("const_assert_square!([8,1,6,3,5,7,4,9,9], Normal);", None),
            ("const_assert_square!([8,1,6,3,5,7,4,9,9], Distinct);", None),
        ],
    );
}

#[test]
fn the_expression_names_no_fix() {
    assert_fixes("fix-expression", &[("const _: () = assert_square!(NESTED);", None)]);
}

#[test]
fn a_fix_is_named_up_to_order_16_however_far_apart_the_cells_lie() {
    // The reason and the fix are longer than a message may be on a device.
    let mut far = spread(&most_perfect::<16>(), i64::MIN, 1 << 54);
    let [left, right] = [far[15][13], far[15][15]];
    far[15].swap(13, 15);
    let swap = format!("swap {right} at row 16, column 14 with {left} at row 16, column 16");
    let mut larger = siamese_walk(17);
    larger[0][0] += 1;
    assert_fixes(
        "fix-orders",
        &[
            (
                &format!("const_assert_squares!([{far:?} as [[i64; 16]; 16]], Pandiagonal);"),
                Some(&swap),
            ),
            (&format!("const_assert_square!({larger:?});"), None),
        ],
    );
}

#[test]
fn many_swaps_that_all_leave_a_repeat_do_not_cost_the_reason() {
    // The cells lie far apart, so that one search for repeats takes 256 passes.
    let cell = |r: i64, c: i64| (16 * r + c).pow(3) * 1_000_003;
    let mut square: Rows = (0..16).map(|r| (0..16).map(|c| cell(r, c)).collect()).collect();
    // A swap between the first two columns mends the sums in any row but the last.
    for (r, row) in (0..).zip(&mut square) {
        row[0] = r * 77_777_777;
        row[1] = row[0] + if r == 0 { 500 } else { -500 };
        row[15] = -row[..15].iter().sum::<i64>();
    }
    // The repeat comes late, and the last column and row then make each sum 0.
    square[14][14] = square[14][13];
    square[14][15] = -square[14][..15].iter().sum::<i64>();
    square[15] = (0..16).map(|c| -square[..15].iter().map(|row| row[c]).sum::<i64>()).collect();
    square[0].swap(0, 1);
    // The right tables before it use part of the compiler's limit.
    let right = spread(&most_perfect::<16>(), 1, 1_000_000);
    let list = format!("[RIGHT, RIGHT, RIGHT, RIGHT, {square:?}]");
    let source = format!(
        "const_assert_squares!({list}, Semimagic);
         const RIGHT: [[i64; 16]; 16] = {right:?};"
    );
    let errors = build("fix-repeats", &source).unwrap_err();
    assert_fails_at(&errors, 1, "index 4: column 1 sums to 500, expected 0");
    assert_eq!(fix_at(&errors, 1), None);
}

fn rows<const N: usize>(square: [[u16; N]; N]) -> Rows {
    spread(&square, 1, 1).map(Vec::from).into()
}

/// Each true square, with each property that it has and that asks for sums.
fn true_squares() -> Vec<(Rows, Property)> {
    let mut squares = Vec::from([3, 4, 5, 6, 9].map(judges_square));
    squares.extend(PRIMES.map(rows_of));
    squares.extend([rows(knights_move::<7>()), rows(most_perfect::<8>()), rows(BIMAGIC)]);
    // With two rows changed over, only the rows and columns are right.
    for mut semimagic in squares.clone() {
        semimagic.swap(0, 1);
        squares.push(semimagic);
    }
    let asks_for_sums = |property: &Property| !matches!(property, Normal | Distinct);
    let properties = || PROPERTIES.into_iter().filter(asks_for_sums);
    let pairs = squares.iter().flat_map(|square| properties().map(|it| (square.clone(), it)));
    pairs.filter(|(square, property)| holds(square, *property)).collect()
}

struct Case {
    wrong: Rows,
    property: Property,
    slips: usize,
}

/// One build takes all the cases, since one each would take minutes.
#[test]
#[ignore = "slow"]
fn it_is_there_and_true_after_one_slip_and_true_or_absent_after_two() {
    let slips = prop::collection::vec(slip(), 1..=2);
    let strategy = (select(true_squares()), slips).prop_map(|((square, property), slips)| {
        let wrong = slips.iter().fold(square, |square, slip| slip.spoil(&square));
        (wrong, property, slips.len())
    });
    let mut runner = TestRunner::new(seeded());
    let mut cases = Vec::new();
    while cases.len() < 600 {
        let (wrong, property, slips) = strategy.new_tree(&mut runner).unwrap().current();
        if !holds(&wrong, property) {
            cases.push(Case { wrong, property, slips });
        }
    }
    let proof =
        |case: &Case| format!("const_assert_square!({:?}, {:?});\n", case.wrong, case.property);
    let errors = build("fix-slips", &String::from_iter(cases.iter().map(proof))).unwrap_err();
    for (line, case) in (1..).zip(&cases) {
        match fix_at(&errors, line) {
            Some(fix) => {
                let is_mended = |square: &Rows| holds(square, case.property);
                assert!(offered(&case.wrong, fix).iter().all(is_mended), "{fix}: {}", proof(case));
            }
            None => assert_eq!(case.slips, 2, "{}", proof(case)),
        }
    }
}
