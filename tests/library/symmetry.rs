//! Rotations, reflections and the Frénicle form.

use magic_square::{Symmetry, frenicle, pandiagonal, to_u8, to_u16, transform};
use proptest::array::uniform4;
use proptest::prelude::*;

use crate::support::{config::seeded, parse};

#[test]
fn a_turned_square_can_be_had_in_bytes() {
    static BYTES: [[u8; 12]; 12] = to_u8(&transform(&pandiagonal(), Symmetry::Rotate90));
    let square = pandiagonal::<12>();
    for (r, c) in (0..144).map(|i| (i / 12, i % 12)) {
        assert_eq!(u16::from(BYTES[r][c]), square[11 - c][r]);
    }
}

#[test]
fn bytes_widen_in_place() {
    const WIDE: [[u16; 2]; 2] = to_u16(&[[0, 1], [128, 255]]);
    assert_eq!(WIDE, [[0, 1], [128, 255]]);
}

#[test]
fn each_symmetry_moves_cells_as_named() {
    let expected = [
        (Symmetry::Identity, "1 2 3/4 5 6/7 8 9"),
        (Symmetry::Rotate90, "7 4 1/8 5 2/9 6 3"),
        (Symmetry::Rotate180, "9 8 7/6 5 4/3 2 1"),
        (Symmetry::Rotate270, "3 6 9/2 5 8/1 4 7"),
        (Symmetry::FlipLeftRight, "3 2 1/6 5 4/9 8 7"),
        (Symmetry::FlipTopBottom, "7 8 9/4 5 6/1 2 3"),
        (Symmetry::Transpose, "1 4 7/2 5 8/3 6 9"),
        (Symmetry::AntiTranspose, "9 6 3/8 5 2/7 4 1"),
    ];
    assert_eq!(Symmetry::ALL, expected.map(|(symmetry, _)| symmetry));
    for (symmetry, image) in expected {
        assert_eq!(transform::<3>(&parse(expected[0].1), symmetry), parse(image));
        for (i, cell) in parse::<3>(image).concat().into_iter().map(usize::from).enumerate() {
            assert_eq!(symmetry.source(3, i / 3, i % 3), Some(((cell - 1) / 3, (cell - 1) % 3)));
        }
        for (n, r, c) in [(0, 0, 0), (3, 3, 0), (3, 0, 3), (usize::MAX, usize::MAX, 0)] {
            assert_eq!(symmetry.source(n, r, c), None);
        }
    }
}

#[test]
fn the_smallest_squares_are_their_own_form() {
    assert_eq!(frenicle::<0>(&[]), [[0; 0]; 0]);
    assert_eq!(frenicle(&[[7]]), [[7]]);
}

proptest! {
    #![proptest_config(seeded())]

    // Few values, so that ties run deep into the comparison.
    #[test]
    fn all_eight_images_share_the_least_as_their_form(square in uniform4(uniform4(0..3_u16))) {
        let images = Symmetry::ALL.map(|symmetry| transform(&square, symmetry));
        for image in &images {
            prop_assert_eq!(&frenicle(image), images.iter().min().unwrap());
        }
    }
}
