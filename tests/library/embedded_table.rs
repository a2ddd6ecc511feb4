//! The embedded table and the layout, against the judge's output.

use magic_square::{display, lookup, square, text};

use crate::support::answers;

#[test]
fn text_is_the_judges_block() {
    for n in 3..=15 {
        assert_eq!(text(n).unwrap(), answers(&[n]));
    }
}

#[test]
fn cells_are_the_judges_numbers() {
    for n in 3..=15 {
        let parse = |row: &str| row.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
        let expected: Vec<Vec<u16>> = answers(&[n]).lines().skip(1).map(parse).collect();
        let square = lookup(n).unwrap();
        assert_eq!(square.order(), n);
        assert_eq!(square.rows().collect::<Vec<_>>(), expected);
        for r in (0..=n).chain([usize::MAX]) {
            for c in (0..=n).chain([usize::MAX]) {
                let cell = expected.get(r).and_then(|row| row.get(c));
                assert_eq!(square.get(r, c), cell.copied());
            }
        }
    }
}

#[test]
fn other_orders_are_not_embedded() {
    for n in [0, 1, 2, 16, 259, usize::MAX] {
        assert_eq!((text(n), lookup(n)), (None, None));
    }
}

#[test]
fn display_has_the_judges_layout() {
    assert_eq!(display(&square::<3>()).to_string(), answers(&[3]));
    assert_eq!(display(&square::<10>()).to_string(), answers(&[10]));
}

#[test]
fn display_takes_any_square() {
    assert_eq!(display::<0>(&[]).to_string(), "n=0, sum=0\n");
    assert_eq!(display(&[[0]]).to_string(), "n=1, sum=0\n 0\n");
    assert_eq!(
        display(&[[65_535, 65_535], [0, 10]]).to_string(),
        "n=2, sum=131070\n 65535 65535\n     0    10\n"
    );
}
