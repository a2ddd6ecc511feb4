//! The known counts of small squares, reproduced by search.

use std::collections::BTreeSet;

use magic_square::{frenicle, is_associative, is_magic, is_most_perfect, is_pandiagonal};

/// Visits every arrangement of `cells[placed..]` that `viable` allows at each step.
fn arrange(
    cells: &mut [u16],
    placed: usize,
    viable: fn(&[u16]) -> bool,
    visit: &mut impl FnMut(&[u16]),
) {
    if placed == cells.len() {
        visit(cells);
    }
    for next in placed..cells.len() {
        cells.swap(placed, next);
        if viable(&cells[..=placed]) {
            arrange(cells, placed + 1, viable, visit);
        }
        cells.swap(placed, next);
    }
}

#[test]
fn eight_arrangements_of_order_3_are_magic() {
    let (mut tried, mut magic) = (0, 0);
    arrange(&mut [1, 2, 3, 4, 5, 6, 7, 8, 9], 0, |_| true, &mut |cells| {
        tried += 1;
        magic += u32::from(is_magic::<3>(cells.as_chunks().0.try_into().unwrap()));
    });
    assert_eq!((tried, magic), (362_880, 8));
}

/// The step at which the search fills each cell, chosen to complete lines early.
const STEPS: [[usize; 4]; 4] = [[0, 1, 2, 3], [4, 9, 7, 11], [5, 8, 12, 13], [6, 10, 14, 15]];

/// Whether the lines that the last step completed sum to 34.
fn completes_good_lines(cells: &[u16]) -> bool {
    let good =
        |a: usize, b: usize, c: usize, d: usize| cells[a] + cells[b] + cells[c] + cells[d] == 34;
    match cells.len() - 1 {
        3 => good(0, 1, 2, 3),
        6 => good(0, 4, 5, 6),
        8 => good(3, 7, 8, 6),
        10 => good(1, 9, 8, 10),
        11 => good(4, 9, 7, 11),
        13 => good(5, 8, 12, 13),
        14 => good(2, 7, 12, 14),
        15 => good(6, 10, 14, 15) && good(3, 11, 13, 15) && good(0, 9, 12, 15),
        _ => true,
    }
}

#[test]
#[ignore = "slow"]
fn the_squares_of_order_4_reduce_to_frenicles_880() {
    let mut squares = Vec::new();
    let mut cells: Vec<u16> = (1..=16).collect();
    arrange(&mut cells, 0, completes_good_lines, &mut |cells| {
        squares.push(STEPS.map(|row| row.map(|step| cells[step])));
    });
    assert_eq!(squares.len(), 7040);
    assert!(squares.iter().all(is_magic));

    let forms: BTreeSet<_> = squares.iter().map(frenicle).collect();
    let count = |holds: fn(&[[u16; 4]; 4]) -> bool| forms.iter().filter(|form| holds(form)).count();
    assert_eq!(forms.len(), 880);
    assert_eq!(count(is_pandiagonal), 48);
    assert_eq!(count(is_most_perfect), 48);
    assert_eq!(count(is_associative), 48);
}
