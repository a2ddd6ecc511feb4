//! The properties, straight from their definitions.

use std::collections::HashSet;

use magic_square::Property;

pub type Place = (usize, usize);

pub const PROPERTIES: [Property; 9] = [
    Property::Magic,
    Property::Normal,
    Property::MagicSums,
    Property::Semimagic,
    Property::Associative,
    Property::Pandiagonal,
    Property::MostPerfect,
    Property::Bimagic,
    Property::Distinct,
];

/// `Bimagic` is for cells of up to 56 bits.
pub fn holds<T: Copy + Into<i128>>(square: &[Vec<T>], property: Property) -> bool {
    let is_kind = matches!(
        property,
        Property::Semimagic | Property::Associative | Property::Pandiagonal | Property::Bimagic
    );
    holds_with_repeats(square, property) && (!is_kind || holds(square, Property::Distinct))
}

/// As [`holds`], for `Grid::allow_repeats`.
pub fn holds_with_repeats<T: Copy + Into<i128>>(square: &[Vec<T>], property: Property) -> bool {
    let n = square.len();
    let at = |r: usize, c: usize| square[r % n][c % n].into();
    let has = |property| holds_with_repeats(square, property);
    let places = || (0..n).flat_map(|r| (0..n).map(move |c| (r, c)));
    let is_level = |cell: &dyn Fn(usize) -> i128| {
        (0..n).map(cell).sum::<i128>() == (0..n).map(|c| at(0, c)).sum()
    };
    let diagonals = |k| is_level(&|i| at(i, k + i)) && is_level(&|i| at(i, k + n - 1 - i));
    let count = (n * n) as i128;
    n > 0
        && match property {
            Property::Magic => has(Property::Normal) && has(Property::MagicSums),
            Property::Normal => {
                let mut cells: Vec<_> = places().map(|(r, c)| at(r, c)).collect();
                cells.sort();
                cells.into_iter().eq(1..=count)
            }
            Property::Semimagic => {
                (0..n).all(|k| is_level(&|i| at(k, i)) && is_level(&|i| at(i, k)))
            }
            Property::MagicSums => has(Property::Semimagic) && diagonals(0),
            Property::Associative => {
                let pair = |(r, c)| at(r, c) + at(n - 1 - r, n - 1 - c);
                has(Property::MagicSums) && places().all(|place| pair(place) == pair((0, 0)))
            }
            Property::Pandiagonal => has(Property::Semimagic) && (0..n).all(diagonals),
            Property::MostPerfect => {
                let block = |r, c| at(r, c) + at(r, c + 1) + at(r + 1, c) + at(r + 1, c + 1);
                has(Property::Magic)
                    && n.is_multiple_of(4)
                    && places().all(|(r, c)| block(r, c) == 2 * (count + 1))
                    && places().all(|(r, c)| at(r, c) + at(r + n / 2, c + n / 2) == count + 1)
            }
            Property::Bimagic => {
                let squared: Vec<Vec<i128>> =
                    (0..n).map(|r| (0..n).map(|c| at(r, c).pow(2)).collect()).collect();
                has(Property::MagicSums) && holds(&squared, Property::MagicSums)
            }
            Property::Distinct => {
                places().map(|(r, c)| at(r, c)).collect::<HashSet<_>>().len() == n * n
            }
            _ => unreachable!(),
        }
}

pub fn numbers_in(text: &str) -> Vec<i128> {
    let words = text.split([' ', ',', '.']);
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The cells that a defect's message names, in a square of order `n`.
pub fn named_cells(message: &str, n: usize) -> Vec<Place> {
    let message = message.trim_start_matches("squares of ");
    let numbers = numbers_in(message);
    let index = |i: usize| numbers[i] as usize - 1;
    let line = |place: &dyn Fn(usize) -> Place| (0..n).map(place).collect();
    match message.split(' ').collect::<Vec<_>>()[..] {
        ["row", ..] => line(&|i| (index(0), i)),
        ["column", ..] => line(&|i| (i, index(0))),
        ["main", ..] => line(&|i| (i, i)),
        ["anti-diagonal", ..] => line(&|i| (i, n - 1 - i)),
        ["diagonal", "down-right", ..] => line(&|i| (i, (index(0) + i) % n)),
        ["diagonal", "down-left", ..] => line(&|i| (i, (index(0) + n - i) % n)),
        ["pair", ..] => vec![(index(0), index(1)), (index(2), index(3))],
        ["2x2", ..] => (0..4).map(|i| ((index(0) + i / 2) % n, (index(1) + i % 2) % n)).collect(),
        [.., "outside", _] => vec![(index(1), index(2))],
        [_, "at", ..] => vec![(index(1), index(2)), (index(3), index(4))],
        _ => vec![],
    }
}

/// Asserts that `reason` expects `sum`, of a line that lacks it.
#[track_caller]
pub fn assert_blames_a_wrong_line(reason: &str, square: &[Vec<i64>], sum: i64) {
    assert!(reason.ends_with(&format!(", expected {sum}")), "{reason}: {square:?}");
    let line = named_cells(reason, square.len());
    assert_eq!(line.len(), square.len(), "{reason}");
    assert_ne!(line.iter().map(|&(r, c)| square[r][c]).sum::<i64>(), sum, "{reason}: {square:?}");
}
