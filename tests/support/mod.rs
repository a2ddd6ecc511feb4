//! Helpers and expected values. None of it uses the code under test.
#![allow(dead_code, reason = "each test crate uses its own part")]

pub mod process;

pub const JUDGE_IN: &str = include_str!("../data/judge.in");
pub const JUDGE_OUT: &str = include_str!("../data/judge.out");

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
