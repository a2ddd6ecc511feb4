//! `Grid::verify` and its defects, against the oracle.

use std::collections::HashSet;

use magic_square::{Defect, DefectKind, Grid, Property, lookup};
use proptest::prelude::{Rng, RngExt};
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::oracle::{PROPERTIES, holds, holds_with_repeats, named_cells, numbers_in};
use crate::support::slips::{Rows, transposed};
use crate::support::squares::{knights_move, most_perfect};
use crate::support::{known_squares, rows_of};

fn verify(square: &Rows, property: Property) -> Result<(), Defect> {
    let cells = square.concat();
    // Dirty, and too long.
    let result = Grid::from_i64(&cells).unwrap().verify(property, &mut vec![true; cells.len() + 3]);
    if let Ok(cells) = cells.iter().map(|&it| u8::try_from(it)).collect::<Result<Vec<_>, _>>() {
        let bytes = Grid::from_u8(&cells).unwrap().verify(property, &mut vec![true; cells.len()]);
        assert_eq!(bytes, result);
    }
    if let Ok(cells) = cells.into_iter().map(u16::try_from).collect::<Result<Vec<_>, _>>() {
        let narrow = Grid::from_u16(&cells).unwrap().verify(property, &mut vec![true; cells.len()]);
        assert_eq!(narrow, result);
    }
    result
}

fn message(square: &Rows, property: Property) -> String {
    verify(square, property).unwrap_err().to_string()
}

fn widen<const N: usize>(square: [[u16; N]; N]) -> Rows {
    square.map(|row| row.map(i64::from).to_vec()).to_vec()
}

fn with_columns(square: &Rows, columns: &[usize]) -> Rows {
    square.iter().map(|row| columns.iter().map(|&c| row[c]).collect()).collect()
}

/// Checks the verdict, and that a defect is true of the cells that it names and marks only those.
fn check(square: &Rows, property: Property) -> Option<DefectKind> {
    let result = verify(square, property);
    assert_eq!(result.is_ok(), holds(square, property), "{property:?} of {square:?}");
    let cells = square.concat();
    let answers = Grid::from_i64(&cells)
        .unwrap()
        .has([Property::Normal, property], &mut vec![true; cells.len()]);
    assert_eq!(answers, [holds(square, Property::Normal), result.is_ok()]);
    let loose = Grid::from_i64(&cells).unwrap().allow_repeats();
    let seen = &mut vec![true; cells.len()];
    let answers = [loose.verify(property, seen).is_ok(), loose.has([property], seen)[0]];
    assert_eq!(answers, [holds_with_repeats(square, property); 2], "{property:?} of {square:?}");
    let defect = result.err()?;
    let (n, message) = (square.len(), defect.to_string());
    assert_eq!(format!("{defect:?}"), format!("Defect({message})"));
    let (named, numbers) = (named_cells(&message, n), numbers_in(&message));
    for r in (0..2 * n + 1).chain([usize::MAX]) {
        for c in (0..2 * n + 1).chain([usize::MAX]) {
            assert_eq!(defect.involves(r, c), named.contains(&(r, c)), "{message}: {r}, {c}");
        }
    }
    let cells: Vec<_> = named.iter().map(|&(r, c)| i128::from(square[r][c])).collect();
    let sums_to = |power| {
        let sum = cells.iter().map(|cell| cell.pow(power)).sum();
        matches!(numbers[..], [.., found, expected] if found == sum && found != expected)
    };
    let count = (n * n) as i128;
    let (words, is_true) = match defect.kind() {
        DefectKind::Empty => ("the square is empty", n == 0),
        DefectKind::Outside => {
            (" is outside 1..", cells == numbers[..1] && !(1..=count).contains(&cells[0]))
        }
        DefectKind::Repeat => (" repeats ", cells == [numbers[0]; 2] && named[1] < named[0]),
        DefectKind::Row => ("row ", sums_to(1)),
        DefectKind::Column => ("column ", sums_to(1)),
        DefectKind::Diagonal => ("diagonal sums to ", sums_to(1)),
        DefectKind::WrappedDiagonal => ("diagonal down-", sums_to(1)),
        DefectKind::Pair => ("pair at ", sums_to(1)),
        DefectKind::Block => ("2x2 block from ", sums_to(1) && numbers.ends_with(&[2 * count + 2])),
        DefectKind::Order => (" is not divisible by 4", numbers[0] == n as i128 && n % 4 != 0),
        DefectKind::Squares => ("squares of ", sums_to(2)),
        _ => unreachable!(),
    };
    assert!(message.contains(words) && is_true, "{message}: {square:?}");
    Some(defect.kind())
}

/// A change that keeps some properties and breaks others.
fn disturb(square: &mut Rows, random: &mut impl Rng) {
    let n = square.len();
    let [a, b, c, d] = [(); 4].map(|()| random.random_range(0..n));
    match random.random_range(0..8) {
        0 => square[a][b] += random.random_range(-2..3),
        1 => (square[a][b], square[c][d]) = (square[c][d], square[a][b]),
        2 => square.swap(a, b),
        3 => square.iter_mut().for_each(|row| row.swap(a, b)),
        4 => square.iter_mut().for_each(|row| row.rotate_left(a)),
        5 => *square = transposed(square),
        6 => {
            let shift = random.random_range(-99..99) << random.random_range(0..40);
            square.iter_mut().flatten().for_each(|cell| *cell += shift);
        }
        // The same to rows and columns, and to their mirror images, keeps both diagonals.
        _ => {
            for (a, b) in [(a, b), (n - 1 - a, n - 1 - b)] {
                square.swap(a, b);
                square.iter_mut().for_each(|row| row.swap(a, b));
            }
        }
    }
}

#[test]
fn verdicts_and_defects_agree_with_the_oracle() {
    let known = known_squares().into_iter().map(|known| std::fs::read_to_string(known.path));
    let mut seeds: Vec<Rows> = known.map(|text| rows_of(&text.unwrap())).collect();
    seeds.extend([widen(most_perfect::<8>()), widen(most_perfect::<12>())]);
    seeds.extend([widen(knights_move::<7>()), widen([[1]]), widen([[3; 2]; 2])]);
    // Wrapped diagonals that agree one way only.
    seeds.extend([[[0, 2, 1], [2, 1, 0], [1, 0, 2]], [[1, 2, 0], [0, 1, 2], [2, 0, 1]]].map(widen));

    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut kinds = HashSet::from(PROPERTIES.map(|property| check(&vec![], property)));
    for mut square in seeds.iter().cycle().take(40 * seeds.len()).cloned() {
        for _ in 0..3 {
            kinds.extend(PROPERTIES.map(|property| check(&square, property)));
            disturb(&mut square, &mut random);
        }
    }
    assert_eq!(kinds.len(), 12, "each of the 11 kinds, and none: {kinds:?}");
}

#[test]
fn most_perfect_needs_both_its_blocks_and_its_pairs() {
    let square = widen(most_perfect::<8>());
    let mut kinds = HashSet::new();
    // Every order of the columns that leaves the first in place.
    for code in 0..5040 {
        let (mut rest, mut columns, mut code) = (Vec::from_iter(1..8), vec![0], code);
        for left in (1..8).rev() {
            columns.push(rest.remove(code % left));
            code /= left;
        }
        let square = with_columns(&square, &columns);
        if holds(&square, Property::Magic) {
            let pair = |(r, c): (usize, usize)| square[r][c] + square[r + 4][(c + 4) % 8] == 65;
            let pairs_hold = (0..32).map(|i| (i / 8, i % 8)).all(pair);
            kinds.insert((check(&square, Property::MostPerfect), pairs_hold));
            check(&transposed(&square), Property::MostPerfect);
        }
    }
    assert!(kinds.contains(&(Some(DefectKind::Block), true)), "only the pairs right");
    assert!(kinds.contains(&(Some(DefectKind::Pair), false)), "only the blocks right");
}

#[test]
fn a_pair_is_held_to_what_the_lines_require_or_else_to_the_corners() {
    let khajuraho = "7 12 1 14\n2 13 8 11\n16 3 10 5\n9 6 15 4";
    let corners = "pair at row 1, column 1 and row 4, column 4 sums to 11, expected 17";
    assert_eq!(message(&rows_of(khajuraho), Property::Associative), corners);
    let sagrada_familia = "1 14 14 4\n11 7 6 9\n8 10 10 5\n13 2 3 15";
    let next = "pair at row 1, column 2 and row 4, column 3 sums to 17, expected 16";
    assert_eq!(message(&rows_of(sagrada_familia), Property::Associative), next);
}

#[test]
fn the_wrong_row_is_named_whichever_it_is() {
    for (square, expected) in [
        ("19 89 71\n113 59 5\n47 29 101", "row 1 sums to 179, expected 177"),
        ("17 89 71\n115 59 5\n47 29 101", "row 2 sums to 179, expected 177"),
        ("17 89 71\n113 59 5\n49 29 101", "row 3 sums to 179, expected 177"),
        ("19 89 71\n113 59 5\n48 29 101", "row 1 sums to 179, expected 177"),
        ("1 2\n3 4", "row 2 sums to 7, expected 3"),
    ] {
        for property in [Property::MagicSums, Property::Semimagic, Property::Bimagic] {
            assert_eq!(message(&rows_of(square), property), expected);
        }
    }
}

#[test]
fn bimagic_asks_it_of_every_line() {
    // Each has magic sums of 0.
    for (square, expected) in [
        ("-1 -1 1 1\n0 1 -1 0\n0 -1 1 0\n1 1 -1 -1", "row 2 sum to 2, expected 4"),
        ("-1 0 0 1\n1 0 0 -1\n1 0 0 -1\n-1 0 0 1", "column 1 sum to 4, expected 2"),
        ("-1 0 1 0\n0 0 -1 1\n0 0 1 -1\n1 0 -1 0", "column 2 sum to 0, expected 2"),
        ("0 1 -1\n-1 0 1\n1 -1 0", "main diagonal sum to 0, expected 2"),
        ("-1 0 0 1\n0 1 -1 0\n0 -1 1 0\n1 0 0 -1", "main diagonal sum to 4, expected 2"),
        ("1 -1 0\n-1 0 1\n0 1 -1", "anti-diagonal sum to 0, expected 2"),
    ] {
        assert_eq!(message(&rows_of(square), Property::Bimagic), format!("squares of {expected}"));
    }
}

#[test]
fn numbers_beyond_u128_are_exact() {
    let signs = rows_of("-1 -1 1 1\n1 1 -1 -1\n0 0 0 0\n0 0 0 0");
    let row = |r: usize| (0..8).map(|c| signs[r % 4][c % 4] * i64::MAX).collect();
    assert_eq!(
        message(&(0..8).map(row).collect(), Property::Bimagic),
        // 8(2⁶³ − 1)²
        "squares of row 3 sum to 0, expected 680564733841876926779175262273860009992"
    );
    // Each line's squares sum to 0 or to 2¹²⁸, which agree modulo 2¹²⁸.
    let mut square = [[0; 32]; 32];
    for (r, c) in (0..16).flat_map(|r| (0..16).map(move |c| (r, c))) {
        square[r][c] = if (r / 2 + c / 4) % 2 == 0 { 1_i64 << 62 } else { -1 << 62 };
    }
    let grid = Grid::from_i64(square.as_flattened()).unwrap().allow_repeats();
    assert_eq!(grid.has([Property::MagicSums, Property::Bimagic], &mut []), [true, false]);
}

#[test]
fn a_bad_column_is_found_anywhere_in_a_large_square() {
    let n = 290;
    for c in [0, 1, 31, 32, 100, 287, 288] {
        for r in [0, 1, n - 1] {
            let mut square = vec![vec![1; n]; n];
            (square[r][c], square[r][n - 1]) = (2, 0);
            let expected = format!("column {} sums to 291, expected 290", c + 1);
            assert_eq!(message(&square, Property::Semimagic), expected);
        }
    }
}

#[test]
fn sums_of_bytes_are_exact_at_any_order() {
    let mut square = vec![vec![255; 300]; 300];
    let expected = PROPERTIES.map(|property| holds_with_repeats(&square, property));
    assert_eq!(expected.iter().filter(|&&holds| holds).count(), 5);
    let grid = Grid::from_u8(&[255; 300 * 300]).unwrap().allow_repeats();
    assert_eq!(grid.has(PROPERTIES, &mut [false; 300 * 300]), expected);
    square[299][0] = 254;
    assert_eq!(message(&square, Property::Semimagic), "row 300 sums to 76499, expected 76500");
}

#[test]
fn a_grid_needs_a_square_count() {
    for count in 0..200 {
        let order = (0..15).find(|n| n * n == count);
        assert_eq!(Grid::from_u8(&vec![1; count]).map(|grid| grid.order()), order);
        assert_eq!(Grid::from_u16(&vec![1; count]).map(|grid| grid.order()), order);
        assert_eq!(Grid::from_i64(&vec![1; count]).map(|grid| grid.order()), order);
    }
}

#[test]
fn embedded_squares_are_magic() {
    for n in 3..=15 {
        let grid = lookup(n).unwrap().grid();
        assert_eq!((grid.order(), grid.verify(Property::Magic, &mut [false; 225])), (n, Ok(())));
    }
}

#[test]
fn only_three_properties_need_scratch_space() {
    let grid = Grid::from_u16(&[0; 9]).unwrap();
    for property in PROPERTIES {
        let panic = std::panic::catch_unwind(|| grid.verify(property, &mut [false; 8])).err();
        let has = std::panic::catch_unwind(|| grid.has([Property::Bimagic, property], &mut []));
        assert_eq!(has.is_err(), panic.is_some(), "{property:?}");
        let needs = matches!(property, Property::Magic | Property::Normal | Property::MostPerfect);
        assert_eq!(
            panic.map(|panic| *panic.downcast::<&str>().unwrap()),
            needs.then_some("`seen` is too short: it needs one bool for each cell")
        );
    }
}
