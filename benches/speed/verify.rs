//! `is_magic` at run time, against the loop that a user would otherwise write, and what the
//! search for repeats costs.

use std::env;
use std::hint::black_box;

use magic_square::{Grid, Property, is_magic, pandiagonal, square};

use crate::job::{Job, race};

const CALLS: usize = 10_000;

pub fn run() {
    let this = env::current_exe().unwrap();
    let count = |function, order| {
        let total = |calls: usize| {
            let words = [this.to_str().unwrap(), "--call", function, order, &calls.to_string()];
            Job(&words, "/dev/null").instructions()
        };
        // The difference leaves out the start of the process.
        (total(2 * CALLS) - total(CALLS)) / CALLS as f64
    };
    for order in ["4", "15"] {
        println!("\nInstructions a call, order {order}");
        let counts = ["plain", "is_magic"].map(|function| (function, count(function, order)));
        for (function, count) in counts {
            println!("  {function:44}{count:10.0}   {:9.2}x", count / counts[0].1);
        }
    }
    repeats();
}

/// What it costs to look for repeats with no scratch space, or among cells that lie far apart.
fn repeats() {
    let near: Vec<i64> = pandiagonal::<255>().as_flattened().iter().map(|&it| it.into()).collect();
    let far: Vec<i64> = near.iter().map(|cell| cell * 1_000_000).collect();
    let verify = |cells: &[i64], seen: &mut [bool]| {
        Grid::from_i64(black_box(cells)).unwrap().verify(Property::Pandiagonal, seen).unwrap();
    };
    race(
        "Pandiagonal, order 255",
        5,
        &[
            ("with scratch", &|| verify(&near, &mut vec![false; near.len()])),
            ("with &mut []", &|| verify(&near, &mut [])),
            ("with scratch, cells a million apart", &|| verify(&far, &mut vec![false; far.len()])),
        ],
    );
}

/// What the benchmark does when it runs itself under callgrind.
pub fn call(function: &str, order: &str, calls: usize) {
    fn repeat<const N: usize>(function: &str, calls: usize) {
        let function = if function == "plain" { plain::<N> } else { is_magic::<N> };
        let square = square();
        assert!((0..calls).all(|_| black_box(function)(black_box(&square))));
    }
    if order == "4" { repeat::<4>(function, calls) } else { repeat::<15>(function, calls) }
}

#[allow(clippy::needless_range_loop, reason = "it is meant to be plain")]
fn plain<const N: usize>(square: &[[u16; N]; N]) -> bool {
    let mut seen = [[false; N]; N];
    let seen = seen.as_flattened_mut();
    for &cell in square.as_flattened() {
        let cell = usize::from(cell);
        if cell < 1 || cell > N * N || seen[cell - 1] {
            return false;
        }
        seen[cell - 1] = true;
    }
    let sum = (N * (N * N + 1) / 2) as u32;
    let (mut main, mut anti) = (0, 0);
    for i in 0..N {
        let (mut row, mut column) = (0, 0);
        for j in 0..N {
            row += u32::from(square[i][j]);
            column += u32::from(square[j][i]);
        }
        if row != sum || column != sum {
            return false;
        }
        main += u32::from(square[i][i]);
        anti += u32::from(square[i][N - 1 - i]);
    }
    main == sum && anti == sum
}
