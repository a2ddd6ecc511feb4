//! Large squares with further properties, built without the library.

/// Two knight's-move Latin squares, combined. For `N` coprime to 6.
pub const fn knights_move<const N: usize>() -> [[u16; N]; N] {
    let mut square = [[0; N]; N];
    let mut i = 0;
    while i < N * N {
        let (r, c) = (i / N, i % N);
        square[r][c] = (N * ((r + 2 * c) % N) + (2 * r + c) % N + 1) as u16;
        i += 1;
    }
    square
}

/// For `N` divisible by 4. Each base-`N` digit follows one index, and is complemented wherever
/// the other index is odd.
pub const fn most_perfect<const N: usize>() -> [[u16; N]; N] {
    const fn digit(n: usize, index: usize, other: usize) -> usize {
        let k = index % (n / 2);
        let flips = index / (n / 2) + other;
        if flips.is_multiple_of(2) { k } else { n - 1 - k }
    }
    let mut square = [[0; N]; N];
    let mut i = 0;
    while i < N * N {
        let (r, c) = (i / N, i % N);
        square[r][c] = (N * digit(N, c, r) + digit(N, r, c) + 1) as u16;
        i += 1;
    }
    square
}

/// Pfeffermann's square.
pub const BIMAGIC: [[u16; 8]; 8] = [
    [56, 34, 8, 57, 18, 47, 9, 31],
    [33, 20, 54, 48, 7, 29, 59, 10],
    [26, 43, 13, 23, 64, 38, 4, 49],
    [19, 5, 35, 30, 53, 12, 46, 60],
    [15, 25, 63, 2, 41, 24, 50, 40],
    [6, 55, 17, 11, 36, 58, 32, 45],
    [61, 16, 42, 52, 27, 1, 39, 22],
    [44, 62, 28, 37, 14, 51, 21, 3],
];

/// The same square, with `first` for its 1 and `gap` between its numbers.
pub const fn spread<const N: usize>(square: &[[u16; N]; N], first: i64, gap: i64) -> [[i64; N]; N] {
    let mut spread = [[0; N]; N];
    let mut i = 0;
    while i < N * N {
        spread[i / N][i % N] = first + (square[i / N][i % N] as i64 - 1) * gap;
        i += 1;
    }
    spread
}
