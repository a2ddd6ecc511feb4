//! Helpers that drive the code under test, and expected values, none of which come from that code.
#![allow(dead_code, reason = "each test crate uses its own part")]

#[cfg(feature = "cli")]
pub mod checker;
pub mod config;
pub mod downstream;
pub mod oracle;
pub mod process;
pub mod slips;
pub mod squares;
pub mod styles;
pub mod swaps;

pub const JUDGE_IN: &str = include_str!("../data/judge.in");
pub const JUDGE_OUT: &str = include_str!("../data/judge.out");
pub const LO_SHU: &str = "4 9 2\n3 5 7\n8 1 6\n";

/// The judge's output for `orders`, cut from `judge.out`.
pub fn answers(orders: &[usize]) -> String {
    let blocks: Vec<_> = JUDGE_OUT.trim_end().split("\n\n").collect();
    let block = |order: &usize| format!("{}\n", blocks[order - 3]);
    orders.iter().map(block).collect::<Vec<_>>().join("\n")
}

/// The Siamese square, walked step by step.
pub fn siamese_walk(n: usize) -> Vec<Vec<u32>> {
    let mut square = vec![vec![0; n]; n];
    let (mut r, mut c) = (0, n / 2);
    for number in 1..=(n * n) as u32 {
        square[r][c] = number;
        let (up, right) = ((r + n - 1) % n, (c + 1) % n);
        (r, c) = match square[up][right] {
            0 => (up, right),
            _ => ((r + 1) % n, c),
        };
    }
    square
}

/// A row of `verdicts.tsv`.
pub struct Known {
    pub path: String,
    pub sum: String,
    /// The names of the columns that say yes.
    pub properties: Vec<&'static str>,
}

pub fn known_squares() -> Vec<Known> {
    let table = include_str!("../data/squares/verdicts.tsv");
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split('\t').collect()).collect();
    let known = |row: &Vec<&str>| Known {
        path: format!("tests/data/squares/{}.txt", row[0]),
        sum: row[1].into(),
        properties: (0..row.len()).filter(|&i| row[i] == "yes").map(|i| rows[0][i]).collect(),
    };
    assert_eq!(rows.len(), 13);
    rows[1..].iter().map(known).collect()
}

/// The square whose cells, in row order, are the numbers in `text`.
pub fn parse<const N: usize>(text: &str) -> [[u16; N]; N] {
    let mut cells = text.split([' ', '/', '\n']).map(|cell| cell.parse().unwrap());
    [[0; N]; N].map(|row| row.map(|_| cells.next().unwrap()))
}

/// The numbers on each line of `text`.
pub fn rows_of(text: &str) -> Vec<Vec<i64>> {
    let row = |line: &str| line.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    text.lines().map(row).collect()
}

/// One row of a magic square whose order is divisible by 4, as a line of text.
pub fn doubly_even_row(n: usize, r: usize) -> String {
    let outer = |i: usize| matches!(i % 4, 0 | 3);
    let cell = |c| if outer(r) == outer(c) { n * n - (r * n + c) } else { r * n + c + 1 };
    (0..n).map(|c| cell(c).to_string()).collect::<Vec<_>>().join(" ") + "\n"
}
