//! `Grid::fix`, against the oracle.

use magic_square::Grid;
use magic_square::Property::{Magic, MagicSums};
use proptest::prelude::*;

use crate::support::config::seeded;
use crate::support::oracle::holds;
use crate::support::rows_of;
use crate::support::slips::{Rows, offered, slip, transposed, true_square};
use crate::support::swaps::{SUN, by_brute_force, meant_and_typed};

fn words(grid: Option<Grid>, sum: i128) -> Option<String> {
    grid.unwrap().fix(sum).map(|fix| fix.to_string())
}

#[test]
fn a_new_value_fits_the_grids_type() {
    // The Lo Shu plus 247, with its 9 mistyped.
    let bytes = [255, 248, 253, 250, 252, 254, 251, 0, 249];
    assert_eq!(words(Grid::from_u8(&bytes), 756), None);
    let wider = bytes.map(u16::from);
    assert_eq!(words(Grid::from_u16(&wider), 756).unwrap(), "row 3, column 2 should be 256");

    assert_eq!(words(Grid::from_u16(&[7]), 65_536), None);
    assert_eq!(words(Grid::from_u16(&[7]), -1), None);
    assert_eq!(words(Grid::from_i64(&[7]), -1).unwrap(), "row 1, column 1 should be -1");
}

#[test]
fn nothing_mends_a_right_square_an_empty_one_or_one_that_is_held_to_a_far_sum() {
    assert_eq!(words(Grid::from_u8(&[8, 1, 6, 3, 5, 7, 4, 9, 2]), 15), None);
    assert_eq!(words(Grid::from_u8(&[]), 0), None);
    for sum in [i128::MIN, i128::MAX] {
        assert_eq!(words(Grid::from_i64(&[i64::MIN]), sum), None);
        assert_eq!(words(Grid::from_i64(&[i64::MAX, 0, 1, i64::MIN]), sum), None);
    }
}

#[test]
#[should_panic = "the fix is for a square of another order"]
fn a_fix_is_not_applied_to_another_order() {
    let fix = Grid::from_u8(&[9, 1, 6, 3, 5, 7, 4, 9, 2]).unwrap().fix(15).unwrap();
    fix.apply(&mut [0; 16]);
}

#[test]
fn the_first_of_rival_swaps_is_the_one_that_is_made() {
    let bytes = Vec::from_iter(rows_of(SUN).concat().iter().map(|&cell| cell as u8));
    let fix = Grid::from_u8(&bytes).unwrap().fix(111).unwrap();
    assert_eq!(fix.to_string(), "swap columns 3 and 4 in row 2 or 5");
    assert_eq!(Vec::from_iter(fix.changes()), [(1, 2, 28), (1, 3, 27)]);
}

#[test]
fn the_count_goes_past_the_swaps_that_are_named() {
    let fix = Grid::from_i64(&with_rivals(16).concat()).unwrap().fix(0).unwrap();
    assert_eq!(fix.count(), 17);
}

#[test]
fn a_changed_cell_has_no_rival() {
    const COUNT: usize =
        Grid::from_u8(&[9, 1, 6, 3, 5, 7, 4, 9, 2]).unwrap().fix(15).unwrap().count();
    assert_eq!(COUNT, 1);
}

#[test]
fn fixes_are_equal_if_they_do_the_same() {
    let fix = Grid::from_u8(&[9, 1, 6, 3, 5, 7, 4, 9, 2]).unwrap().fix(15);
    assert!(fix.is_some());
    assert_eq!(fix, Grid::from_i64(&[9, 1, 6, 3, 5, 7, 4, 9, 2]).unwrap().fix(15));
    assert_ne!(fix, Grid::from_u8(&[8, 1, 6, 3, 5, 7, 4, 9, 3]).unwrap().fix(15));
}

/// Of order 40 with magic sums, and one swap. In so many rows from row 3 on, column 1 holds 1 and
/// column 2 holds 0. In row 21 they were the other way round, before the swap.
fn with_rivals(rows: usize) -> Rows {
    let mut square = vec![vec![0; 40]; 40];
    for row in &mut square[2..2 + rows] {
        row[..2].copy_from_slice(&[1, 0]);
    }
    // The next row levels the two columns, and a column that no diagonal meets here levels the rows.
    square[20][..2].copy_from_slice(&[0, 1]);
    square[21][..2].copy_from_slice(&[-(rows as i64), -1]);
    for row in &mut square {
        row[39] = -row[0] - row[1];
    }
    square[20].swap(0, 1);
    square
}

#[test]
fn up_to_16_swaps_are_named_and_more_are_counted() {
    let named = "row 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17 or 21";
    let rows = |square: &Rows| words(Grid::from_i64(&square.concat()), 0).unwrap();
    assert_eq!(rows(&with_rivals(15)), format!("swap columns 1 and 2 in {named}"));
    assert_eq!(rows(&with_rivals(16)), "swap columns 1 and 2 in one of 17 rows");

    let columns = |square: &Rows| rows(&transposed(square));
    let named = named.replace("row", "column");
    assert_eq!(columns(&with_rivals(15)), format!("swap rows 1 and 2 in {named}"));
    assert_eq!(columns(&with_rivals(16)), "swap rows 1 and 2 in one of 17 columns");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, ..seeded() })]

    #[test]
    fn after_one_swap_it_offers_just_the_swaps_that_mend((meant, typed) in meant_and_typed()) {
        let sum: i64 = meant[0].iter().sum();
        let fix = Grid::from_i64(&typed.concat()).unwrap().fix(sum.into()).unwrap();
        let offered = offered(&typed, &fix.to_string());
        prop_assert_eq!(fix.count(), offered.len());
        prop_assert!(offered.contains(&meant), "{}", fix);
        prop_assert_eq!(offered, by_brute_force(&typed, |square| holds(square, Magic)), "{}", fix);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_is_there_after_one_slip_and_true_after_two(
        square in true_square(),
        slips in prop::collection::vec(slip(), 1..=2),
    ) {
        let sum: i64 = square[0].iter().sum();
        let wrong = slips.iter().fold(square, |square, slip| slip.spoil(&square));
        let mut cells = wrong.concat();
        let fix = Grid::from_i64(&cells).unwrap().fix(sum.into());
        prop_assert!(fix.is_some() || slips.len() == 2);
        if let Some(fix) = fix {
            let offered = offered(&wrong, &fix.to_string());
            for mended in &offered {
                prop_assert!(holds(mended, MagicSums) && mended[0].iter().sum::<i64>() == sum);
            }
            fix.apply(&mut cells);
            prop_assert_eq!(cells, offered[0].concat());

            let mut changed = wrong.clone();
            for (row, column, value) in fix.changes() {
                prop_assert_ne!(changed[row][column], value);
                changed[row][column] = value;
            }
            prop_assert_eq!(&changed, &offered[0]);
        }
    }
}
