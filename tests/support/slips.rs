//! True squares, the slips that spoil them, and what a fix in words does.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::oracle::numbers_in;
use super::rows_of;
use super::styles::judges_square;

pub type Rows = Vec<Vec<i64>>;

pub const PRIMES: [&str; 2] =
    ["17 89 71\n113 59 5\n47 29 101", "37 83 97 41\n53 61 71 73\n89 67 59 43\n79 47 31 101"];

#[derive(Clone, Copy, Debug)]
pub enum Slip {
    Swap(Index, Index),
    Typo(Index, i64),
}

impl Slip {
    pub fn spoil(self, square: &Rows) -> Rows {
        let mut cells = square.concat();
        let count = cells.len();
        match self {
            Self::Swap(one, step) => {
                let one = one.index(count);
                cells.swap(one, (one + 1 + step.index(count - 1)) % count);
            }
            Self::Typo(place, error) => cells[place.index(count)] += error,
        }
        cells.chunks(square.len()).map(<[i64]>::to_vec).collect()
    }
}

pub fn typo() -> impl Strategy<Value = Slip> {
    let error = prop_oneof![-9..0_i64, 1..10_i64, 10..100_000_i64];
    (any::<Index>(), error).prop_map(|(place, error)| Slip::Typo(place, error))
}

pub fn slip() -> impl Strategy<Value = Slip> {
    prop_oneof![any::<[Index; 2]>().prop_map(|[one, step]| Slip::Swap(one, step)), typo()]
}

pub fn from_0(square: &Rows) -> Rows {
    square.iter().map(|row| row.iter().map(|cell| cell - 1).collect()).collect()
}

pub fn transposed(square: &Rows) -> Rows {
    (0..square.len()).map(|c| square.iter().map(|row| row[c]).collect()).collect()
}

pub fn swapped(square: &Rows, (r1, c1): (usize, usize), (r2, c2): (usize, usize)) -> Rows {
    let mut result = square.clone();
    result[r1][c1] = square[r2][c2];
    result[r2][c2] = square[r1][c1];
    result
}

/// Of 1 to n² or from 0.
pub fn counting_square(orders: &'static [usize]) -> impl Strategy<Value = Rows> {
    let squares = select(orders).prop_map(judges_square);
    prop_oneof![squares.clone(), squares.prop_map(|square| from_0(&square))]
}

/// Order 15 is too wide to draw.
pub fn true_square() -> impl Strategy<Value = Rows> {
    prop_oneof![
        2 => counting_square(&[3, 3, 4, 5, 6, 7, 8, 15]),
        1 => select(&PRIMES[..]).prop_map(rows_of),
    ]
}

/// `square` after each change or swap that the `fix` names.
pub fn offered(square: &Rows, fix: &str) -> Vec<Rows> {
    let indices = Vec::from_iter(numbers_in(fix).iter().map(|&it| (it as usize).wrapping_sub(1)));
    let in_each_line = |place: fn(usize, usize) -> (usize, usize)| {
        let [one, other, ref lines @ ..] = indices[..] else { panic!("{fix}") };
        assert!(lines.len() > 1, "{fix}");
        lines.iter().map(|&line| swapped(square, place(line, one), place(line, other))).collect()
    };
    match fix.split(' ').collect::<Vec<_>>()[..] {
        ["swap", "columns", _, "and", _, "in", "row", ..] => in_each_line(|row, c| (row, c)),
        ["swap", "rows", _, "and", _, "in", "column", ..] => in_each_line(|column, r| (r, column)),
        _ => vec![mended(square, fix)],
    }
}

/// For a `fix` with no rival, which must name the cells that are there.
fn mended(square: &Rows, fix: &str) -> Rows {
    let mut square = square.clone();
    let mut put = |r: i128, c: i128, cell: i128| {
        let place = &mut square[r as usize - 1][c as usize - 1];
        i128::from(std::mem::replace(place, cell as i64))
    };
    match numbers_in(fix)[..] {
        [r, c, cell] => assert_ne!(put(r, c, cell), cell),
        [one, r1, c1, other, r2, c2] => {
            assert_eq!([put(r1, c1, other), put(r2, c2, one)], [one, other], "{fix}");
        }
        _ => panic!("{fix}"),
    }
    square
}
