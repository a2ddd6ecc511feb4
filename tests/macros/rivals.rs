//! A compiler's error names each swap that would do, in real builds.

use magic_square::Property::{self, *};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::config::seeded;
use crate::support::downstream::{build, fix_at, message_at};
use crate::support::oracle::{holds, holds_with_repeats};
use crate::support::rows_of;
use crate::support::slips::{Rows, offered};
use crate::support::swaps::{SUN, by_brute_force, doubly_even, magic_squares, one_swap};

struct Case {
    meant: Rows,
    typed: Rows,
    property: Property,
    allows_repeats: bool,
}

impl Case {
    fn proof(&self) -> String {
        let option = if self.allows_repeats { "; allow_repeats" } else { "" };
        let Self { typed, property, .. } = self;
        let n = typed.len();
        format!("const_assert_square!({typed:?} as [[i64; {n}]; {n}], {property:?}{option});\n")
    }

    fn passes(&self, square: &Rows) -> bool {
        let holds = if self.allows_repeats { holds_with_repeats } else { holds };
        holds(square, self.property)
    }
}

/// Builds them all at once, and gives how many swaps each error names.
fn assert_each_swap_is_named(name: &str, cases: &[Case]) -> Vec<usize> {
    let errors = build(name, &String::from_iter(cases.iter().map(Case::proof))).unwrap_err();
    let mut counts = Vec::new();
    for (line, case) in (1..).zip(cases) {
        let fix = fix_at(&errors, line).unwrap();
        let offered = offered(&case.typed, fix);
        let mended = by_brute_force(&case.typed, |square| case.passes(square));
        assert!(offered == mended && offered.contains(&case.meant), "{fix}: {}", case.proof());
        counts.push(offered.len());
    }
    counts
}

#[test]
fn the_square_of_the_sun_has_two_ways_out() {
    let errors = build("rivals-sun", &format!("const_assert_square!({:?});", rows_of(SUN)));
    let errors = errors.unwrap_err();
    assert_eq!(
        message_at(&errors, 1),
        "column 3 sums to 110, expected 111; fix: swap columns 3 and 4 in row 2 or 5"
    );
    assert!(errors.contains("\n --> src/lib.rs:1:1\n"), "{errors}");
}

#[test]
#[ignore = "slow"]
fn after_one_swap_it_offers_just_the_swaps_that_give_the_property() {
    let latin = |n: i64| Rows::from_iter((0..n).map(|r| (0..n).map(|c| (r + c) % n).collect()));
    let mut kinds = vec![(latin(5), Semimagic, true), (latin(16), Semimagic, true)];
    for square in magic_squares() {
        for property in [Magic, Semimagic, Associative] {
            if holds(&square, property) {
                kinds.push((square.clone(), property, false));
            }
        }
    }
    let mut runner = TestRunner::new(seeded());
    let mut cases = Vec::new();
    for (meant, property, allows_repeats) in kinds {
        for _ in 0..12 {
            let typed = one_swap(meant.clone()).new_tree(&mut runner).unwrap().current();
            // A Latin square may have had equal cells swapped.
            if typed != meant {
                cases.push(Case { meant: meant.clone(), typed, property, allows_repeats });
            }
        }
    }
    let counts = assert_each_swap_is_named("rivals-slips", &cases);
    assert!(counts.iter().filter(|&&count| count > 1).count() > 20, "{counts:?}");
}

#[test]
fn many_rivals_among_cells_that_lie_far_apart_do_not_meet_the_compilers_limit() {
    // One search for repeats takes 256 passes.
    let far = |square: Rows| {
        Rows::from_iter(square.iter().map(|row| row.iter().map(|it| it * 1_000_000_000).collect()))
    };
    let case = |meant: Rows, property, row: usize| {
        let mut typed = meant.clone();
        typed[row].swap(1, 2);
        Case { meant, typed, property, allows_repeats: false }
    };
    // In every row but the last, column 3 holds one more than column 2.
    let cell = |r: i64, c: i64| if c == 2 { r * r * 7 + 1 } else { (r * r * 7) + (c - 1) * 10_000 };
    let mut most: Rows = (0..15).map(|r| (0..15).map(|c| cell(r, c)).collect()).collect();
    most[0].swap(1, 2);
    for row in &mut most {
        row.push(-row.iter().sum::<i64>());
    }
    most.push((0..16).map(|c| -most.iter().map(|row| row[c]).sum::<i64>()).collect());

    let cases = [
        case(far(doubly_even(16)), Semimagic, 8),
        case(far(doubly_even(16)), Associative, 8),
        case(far(most), Semimagic, 0),
    ];
    assert_eq!(assert_each_swap_is_named("rivals-far", &cases), [9, 1, 15]);
}
