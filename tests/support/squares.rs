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
