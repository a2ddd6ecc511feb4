//! `Grid::fix`, against the oracle.

use magic_square::Grid;
use magic_square::Property::MagicSums;
use proptest::prelude::*;

use crate::support::config::seeded;
use crate::support::oracle::holds;
use crate::support::slips::{mended, slip, true_square};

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
            let mended = mended(&wrong, &fix.to_string());
            prop_assert!(holds(&mended, MagicSums) && mended[0].iter().sum::<i64>() == sum);
            fix.apply(&mut cells);
            prop_assert_eq!(cells, mended.concat());
        }
    }
}
