//! What `assert_square!` takes of the stack, in a real program's debug build.

use std::fs;

use crate::support::downstream::{cargo, user_crate};

/// The thread has 9 bytes a cell, and less to spare than a tenth byte would take.
const PROGRAM: &str = "
    const N: usize = 400;
    static TABLE: TYPE = { let mut table = ONES; table CORNER = VALUE; table };
    fn main() {
        let thread = std::thread::Builder::new().stack_size(9 * N * N + 100_000);
        let proof = || magic_square::assert_square!(TABLE, MagicSums);
        thread.spawn(proof).unwrap().join().unwrap();
    }";

#[test]
fn either_shape_takes_9_bytes_a_cell() {
    for (kind, ones, corner) in [
        ("[u8; N * N]", "[1; N * N]", "[N * N - 1]"),
        ("[[u8; N]; N]", "[[1; N]; N]", "[N - 1][N - 1]"),
    ] {
        let source = PROGRAM.replace("TYPE", kind).replace("ONES", ones).replace("CORNER", corner);
        let run = |value: &str| {
            let folder = user_crate("stack", "");
            fs::write(folder.join("src/main.rs"), source.replace("VALUE", value)).unwrap();
            cargo("run", &folder)
        };
        run("1").unwrap();
        let errors = run("2").unwrap_err();
        assert!(errors.contains("\nrow 400 sums to 401, expected 400\n"), "{errors}");
    }
}
