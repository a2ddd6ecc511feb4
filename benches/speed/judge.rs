//! `magic-square` against a plain C solution, and against `dd` moving the same bytes.

use std::process::Command;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::job::{Job, build, input, install, peak_memory, race, scratch, succeed};

const QUERIES: usize = 1_000_000;

pub fn run() {
    let default = build(&["build", "--release"], "magic-square");
    let fixed = build(&["judge"], "magic-square");
    let c = scratch("solution");
    succeed(Command::new("cc").args(["-O2", "-o", &c, "benches/speed/solution.c"]));
    let empty = scratch("empty");
    let source = input("empty.rs", "fn main() {}");
    succeed(Command::new("rustc").args(["-O", "-Clto", "-Cpanic=abort", "-o", &empty, &source]));
    let linked = [&*fixed];
    let [default, fixed, c, empty] = [&default, &fixed, &c, &empty].map(|path| install(path));
    let (default, fixed, c) = (&[&*default], &[&*fixed], &[&*c]);

    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let orders: String =
        (0..QUERIES).map(|_| format!("{}\n", 3 + random.next_u32() % 7 * 2)).collect();
    let lf = &input("lf.in", &orders);
    let crlf = &input("crlf.in", &orders.replace('\n', "\r\n"));
    let commas = &input("commas.in", &orders.replace('\n', ","));
    let tenfold = &input("tenfold.in", &orders.repeat(10));
    let seven = &input("seven.in", "3\n5\n7\n9\n11\n13\n15\n");

    let expected = Job(c, lf).output();
    for program in [default, fixed] {
        assert!(Job(program, seven).output() == Job(c, seven).output());
        for file in [lf, crlf, commas] {
            assert!(Job(program, file).output() == expected, "{program:?} differs on {file}");
        }
    }
    let bytes = expected.len();
    drop(expected);
    println!("\nThe outputs agree: {bytes} bytes for {QUERIES} random odd orders.");

    let count = format!("count={bytes}");
    let dd = Job(&["dd", "bs=64K", "iflag=count_bytes", "status=none", &count], "/dev/zero");
    let dd_32k = Job(&["dd", "bs=32K", "iflag=count_bytes", "status=none", &count], "/dev/zero");
    let ours = Job(default, lf);
    race(
        "To /dev/null",
        15,
        &[
            ("magic-square", &|| ours.run()),
            ("magic-square, commas for line ends", &|| Job(default, commas).run()),
            ("magic-square, ten times the orders", &|| Job(default, tenfold).run()),
            ("dd bs=64K", &|| dd.run()),
            ("C", &|| Job(c, lf).run()),
        ],
    );
    let times = race(
        "Into a pipe read by cat",
        41,
        &[
            ("dd bs=64K", &|| dd.run_into_cat()),
            ("dd bs=32K", &|| dd_32k.run_into_cat()),
            ("magic-square", &|| ours.run_into_cat()),
        ],
    );
    // The scheduler can make either `dd` much slower, so the faster one is the peer.
    let (median, best) = (times[0].0.min(times[1].0), times[0].1.min(times[1].1));
    println!("  {:57}{:9.2}x", "against the faster dd", times[2].0 / median);
    println!("  {:57}{:9.2}x", "best run against dd's best run", times[2].1 / best);
    race(
        "The 7 odd orders, start to exit",
        2001,
        &[
            ("C", &|| Job(c, seven).run()),
            ("magic-square, static build", &|| Job(fixed, seven).run()),
            ("the same, as the linker left it", &|| Job(&linked, seven).run()),
            ("magic-square, default build", &|| Job(default, seven).run()),
            ("an empty Rust program", &|| Job(&[&empty], seven).run()),
        ],
    );

    println!("\nInstructions a query");
    for (name, file) in [("LF", lf), ("CRLF", crlf), ("commas", commas)] {
        println!("  {name:44}{:10.1}", Job(default, file).instructions() / QUERIES as f64);
    }
    peak_memory(&[
        ("magic-square", ours),
        ("ten times the orders", Job(default, tenfold)),
        ("C", Job(c, lf)),
    ]);
}
