//! Runs `magic-check`.

use super::process::{Outcome, command, run};

pub const CHECKER: &str = env!("CARGO_BIN_EXE_magic-check");

pub fn check(input: impl AsRef<[u8]>) -> Outcome {
    run(&mut command(CHECKER, &[]), input)
}

/// The verdicts on Lo Shu squares that start at these lines.
pub fn passes(lines: &[u64]) -> String {
    lines
        .iter()
        .map(|line| format!("<stdin>:{line}: order 3: magic, sum 15, associative\n"))
        .collect()
}
