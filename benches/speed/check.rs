//! `magic-check` against `wc -w`, which only has to find the numbers.

use crate::job::{Job, build, input, peak_memory, race};
use crate::support::doubly_even_row;

pub fn run() {
    let checker = build(&["build", "--release"], "magic-check");
    let checker = &[&*checker];
    let files = [1000, 2000, 4096].map(|n| {
        let rows: String = (0..n).map(|r| doubly_even_row(n, r)).collect();
        let file = input(&format!("order-{n}.txt"), &rows);
        let sum = (1..=n * n).sum::<usize>() / n;
        let verdict = format!("<stdin>:1: order {n}: magic, sum {sum}, associative\n");
        assert_eq!(Job(checker, &file).output(), verdict.as_bytes());
        file
    });
    let [small, medium, large] = files.each_ref().map(|file| Job(checker, file));

    race(
        "Order 1,000",
        41,
        &[("wc -w", &|| Job(&["wc", "-w"], &files[0]).run()), ("magic-check", &|| small.run())],
    );
    race(
        "Growth",
        11,
        &[
            ("order 1,000", &|| small.run()),
            ("order 2,000: 4 times the cells", &|| medium.run()),
            ("order 4,096: 16.8 times the cells", &|| large.run()),
        ],
    );
    peak_memory(&[("order 1,000", small), ("order 4,096", large)]);
}
