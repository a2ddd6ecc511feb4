//! The hint that ends a compiler's error, for a true square of other numbers.

use crate::support::downstream::{HINT, build, message_at};
use crate::support::siamese_walk;
use crate::support::squares::{most_perfect, spread};

const FROM_0: &str = "[7,0,5,2,4,6,3,8,1]";
const PRIMES: &str = "[17,89,71,113,59,5,47,29,101]";

#[test]
fn a_true_square_of_other_numbers_gets_it() {
    // The search for repeats takes a pass for each cell.
    let far = spread(&most_perfect::<16>(), 0, 1_000_000_000);
    let proofs = [
        (format!("const_assert_square!({FROM_0});"), "0 at row 1, column 2 is outside 1..9"),
        (
            format!("const_assert_square!({PRIMES}, Magic);"),
            "17 at row 1, column 1 is outside 1..9",
        ),
        (
            format!("const_assert_squares!([[8,1,6,3,5,7,4,9,2], {FROM_0}]);"),
            "index 1: 0 at row 1, column 2 is outside 1..9",
        ),
        (
            format!("const_assert_square!({far:?} as [[i64; 16]; 16]);"),
            "0 at row 1, column 1 is outside 1..256",
        ),
    ];
    let source = Vec::from_iter(proofs.iter().map(|(proof, _)| proof.as_str())).join("\n");
    let errors = build("hint", &source).unwrap_err();
    for (line, (_, reason)) in (1..).zip(proofs) {
        assert_eq!(message_at(&errors, line), format!("{reason}{HINT}"));
    }
}

#[test]
fn no_other_table_does() {
    let large = Vec::from_iter(siamese_walk(17).concat().iter().map(|cell| cell - 1));
    let proofs = [
        // The Sagrada Família's square has repeats.
        "const_assert_square!([1,14,14,4,11,7,6,9,8,10,10,5,13,2,3,15]);".into(),
        "const_assert_square!([0; 9], Magic; allow_repeats);".into(),
        // Its rows and columns are right, and a diagonal is not.
        "const_assert_square!([2,4,6,7,0,5,3,8,1]);".into(),
        // It has a fix, which says more.
        "const_assert_square!([7]);".into(),
        format!("const_assert_square!({PRIMES}, Normal);"),
        format!("const_assert_square!({PRIMES}, Pandiagonal);"),
        format!("const_assert_square!({PRIMES}, MostPerfect);"),
        format!("const _: () = assert_square!({PRIMES});"),
        format!("const_assert_square!({large:?});"),
    ];
    let errors = build("no-hint", &proofs.join("\n")).unwrap_err();
    for (line, proof) in (1..).zip(proofs) {
        assert!(!message_at(&errors, line).contains("MagicSums"), "{proof}");
    }
}
