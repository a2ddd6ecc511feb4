//! No placeholder passes a proof: a kind of square has distinct cells.

use magic_square::Property::{Associative, Distinct, MagicSums, Pandiagonal, Semimagic};
use magic_square::{Grid, Property};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::config::seeded;
use crate::support::downstream::{assert_builds, assert_fails, assert_fails_at, build};
use crate::support::oracle::{PROPERTIES, holds, holds_with_repeats};
use crate::support::squares::{knights_move, most_perfect};

const KINDS: [&str; 5] = ["Semimagic", "Associative", "Pandiagonal", "Bimagic", "Distinct"];
const PRIMES: &str = "[[17, 89, 71], [113, 59, 5], [47, 29, 101]]";

/// Five numbers five times each, with the sums of every kind.
const FAULTY: [[u8; 5]; 5] =
    [[2, 3, 4, 5, 1], [4, 5, 1, 2, 3], [1, 2, 3, 4, 5], [3, 4, 5, 1, 2], [5, 1, 2, 3, 4]];

#[test]
fn a_table_with_repeats_fails_the_build() {
    for (table, reason) in [
        ("[[0; 4]; 4]".into(), "0 at row 1, column 2 repeats row 1, column 1"),
        (format!("{FAULTY:?}"), "4 at row 2, column 1 repeats row 1, column 3"),
    ] {
        let proofs = KINDS.map(|kind| format!("const_assert_square!({table}, {kind});\n"));
        let errors = build("placeholder", &proofs.concat()).unwrap_err();
        for line in 1..=KINDS.len() {
            assert_fails_at(&errors, line, reason);
        }
        assert_builds(build("placeholder", &format!("const_assert_square!({table}, MagicSums);")));
    }
}

#[test]
fn distinct_protects_a_list_of_prime_squares() {
    let source = |last| format!("const_assert_squares!([{PRIMES}, {last}], MagicSums, Distinct);");
    assert_builds(build("primes", &source(PRIMES)));
    let repeat = "index 1: 7 at row 1, column 2 repeats row 1, column 1";
    assert_fails(build("primes", &source("[[7; 3]; 3]")), repeat);
    let typo = PRIMES.replace("17", "19");
    assert_fails(build("primes", &source(&typo)), "index 1: row 1 sums to 179, expected 177");
}

#[test]
fn each_macro_takes_allow_repeats_and_no_other_word() {
    const LATIN: &str = "[[1_u32, 2, 3], [2, 3, 1], [3, 1, 2]]";
    let proofs = [
        ("const_assert_square!(TABLE, ARGUMENTS);", ""),
        ("const _: () = assert_square!(TABLE, ARGUMENTS);", ""),
        ("const_assert_squares!([TABLE], ARGUMENTS);", "index 0: "),
        ("const_assert_squares!([(TABLE,)], |level| level.0, ARGUMENTS);", "index 0: "),
        ("const_assert_squares!([(TABLE,)], |level: &(_,)| level.0, ARGUMENTS);", "index 0: "),
    ];
    let built = |table: &str, arguments: &str| {
        let source = proofs.map(|(proof, _)| proof).join("\n");
        build("repeats", &source.replace("TABLE", table).replace("ARGUMENTS", arguments))
    };
    assert_builds(built(LATIN, "Semimagic; allow_repeats"));
    assert_builds(built(&format!("{FAULTY:?}"), "Pandiagonal, Bimagic,; allow_repeats,"));

    let repeat = "2 at row 2, column 1 repeats row 1, column 2";
    let typo = LATIN.replace("1_u32", "2_u32");
    for (table, arguments, reason) in [
        (LATIN, "Semimagic", repeat),
        (LATIN, "Semimagic, Distinct; allow_repeats", repeat),
        (LATIN, "; allow_repeats", repeat),
        (&typo, "Semimagic; allow_repeats", "row 1 sums to 7, expected 6"),
    ] {
        let errors = built(table, arguments).unwrap_err();
        for (line, (_, index)) in (1..).zip(proofs) {
            assert_fails_at(&errors, line, &format!("{index}{reason}"));
        }
    }
    let errors = built(LATIN, "MagicSums; allow_repeat").unwrap_err();
    for line in 1..=proofs.len() {
        assert_fails_at(&errors, line, "only `allow_repeats` may follow the `;`");
    }
}

#[test]
fn allow_repeats_loosens_four_properties() {
    let grid = Grid::from_u8(FAULTY.as_flattened()).unwrap();
    let which = |grid: Grid| -> Vec<Property> {
        PROPERTIES.into_iter().filter(|&it| grid.verify(it, &mut [false; 25]).is_ok()).collect()
    };
    assert_eq!(which(grid), [MagicSums]);
    let kinds = [MagicSums, Semimagic, Associative, Pandiagonal, Property::Bimagic];
    assert_eq!(which(grid.allow_repeats()), kinds);
}

/// The message for the first cell that repeats an earlier one, by comparing every pair.
fn first_repeat(cells: &[i64], n: usize) -> Option<String> {
    let place = |i: usize| format!("row {}, column {}", i / n + 1, i % n + 1);
    (0..cells.len()).find_map(|i| {
        let first = cells[..i].iter().position(|&cell| cell == cells[i])?;
        Some(format!("{} at {} repeats {}", cells[i], place(i), place(first)))
    })
}

/// Cells in clusters, at both ends of `i64`, around 0 and anywhere.
fn cell() -> impl Strategy<Value = i64> {
    let near = (select(&[i64::MIN, i64::MAX, 0][..]), -20_000..20_000_i64);
    prop_oneof![
        near.prop_map(|(base, offset)| base.wrapping_add(offset)),
        any::<i64>(),
        -1..300_i64
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..seeded() })]

    #[test]
    fn the_first_repeat_is_named_whatever_the_scratch(
        mut cells in (1..15_usize).prop_flat_map(|n| vec(cell(), n * n)),
        copies in vec(any::<[Index; 2]>(), 0..3),
        scratch in 0..250_usize,
    ) {
        let count = cells.len();
        for [from, to] in copies {
            cells[to.index(count)] = cells[from.index(count)];
        }
        let grid = Grid::from_i64(&cells).unwrap();
        let found = grid.verify(Distinct, &mut vec![true; scratch]).err();
        prop_assert_eq!(found.map(|it| it.to_string()), first_repeat(&cells, grid.order()));
    }

    /// A cell is `low` plus a multiple of each base-n digit of a pandiagonal square's, so the sums
    /// stay right. Equal multiples give repeats, and the largest span all of `i64`.
    #[test]
    fn the_kinds_agree_with_the_oracle_however_far_apart_the_cells_lie(
        square in select(vec![
            most_perfect::<4>().as_flattened().to_vec(),
            knights_move::<5>().as_flattened().to_vec(),
            vec![8, 1, 6, 3, 5, 7, 4, 9, 2],
            most_perfect::<12>().as_flattened().to_vec(),
        ]),
        weights in [0..6_usize, 0..6_usize],
        has_scratch: bool,
    ) {
        let n = square.len().isqrt();
        let half = i128::from(i64::MAX) / (n as i128 - 1);
        let [high, low] = weights.map(|weight| [0, 1, n as i128, 1000, half - 1, half][weight]);
        let spread = |&cell: &u16| {
            let (a, b) = (i128::from(cell - 1) / n as i128, i128::from(cell - 1) % n as i128);
            i64::try_from(i128::from(i64::MIN) + a * high + b * low).unwrap()
        };
        let cells: Vec<i64> = square.iter().map(spread).collect();
        let rows: Vec<Vec<i64>> = cells.chunks(n).map(<[i64]>::to_vec).collect();
        let grid = Grid::from_i64(&cells).unwrap();
        let seen = &mut vec![true; if has_scratch { n * n } else { 0 }];
        let properties = [MagicSums, Semimagic, Associative, Pandiagonal, Distinct];
        let expected = properties.map(|it| holds(&rows, it));
        prop_assert_eq!(properties.map(|it| grid.verify(it, seen).is_ok()), expected);
        prop_assert_eq!(grid.has(properties, seen), expected);
        let loose = properties.map(|it| holds_with_repeats(&rows, it));
        prop_assert_eq!(grid.allow_repeats().has(properties, seen), loose);
    }
}
