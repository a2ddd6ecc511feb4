//! `magic-check` against `wc -w`, which only has to find the numbers.

use crate::job::{Job, build, input, peak_memory, race};
use crate::support::doubly_even_row;

pub fn run() {
    let checker = build(&["build", "--release"], "magic-check");
    let checker = &[&*checker];
    let square = |n| (0..n).map(|r| doubly_even_row(n, r)).collect::<String>() + "\n";
    let files =
        [(1000, 1), (3164, 1), (4096, 1), (4, 100_000), (4, 1_000_000)].map(|(n, copies)| {
            let file = input(&format!("order-{n}-{copies}.txt"), &square(n).repeat(copies));
            let sum = (1..=n * n).sum::<usize>() / n;
            let verdict = |i| {
                format!("<stdin>:{}: order {n}: magic, sum {sum}, associative\n", 1 + i * (n + 1))
            };
            assert!(
                Job(checker, &file).output()
                    == (0..copies).map(verdict).collect::<String>().as_bytes()
            );
            file
        });
    let [large, tenfold, largest, many, more] = files.each_ref().map(|file| Job(checker, file));
    let count = |job: Job<'_>| Job(&["wc", "-w"], job.1).run_into_cat();

    race(
        "Order 1,000",
        41,
        &[("wc -w", &|| Job(&["wc", "-w"], large.1).run()), ("magic-check", &|| large.run())],
    );
    race(
        "100,000 squares of order 4, into a pipe",
        41,
        &[("wc -w", &|| count(many)), ("magic-check", &|| many.run_into_cat())],
    );
    race(
        "Growth of one square",
        11,
        &[
            ("order 1,000", &|| large.run()),
            ("order 3,164: 10 times the cells", &|| tenfold.run()),
            ("order 4,096: 16.8 times the cells", &|| largest.run()),
        ],
    );
    race("Growth of many", 11, &[("100,000", &|| many.run()), ("1,000,000", &|| more.run())]);
    instructions(checker[0], &square(4));
    peak_memory(&[
        ("1,000,000 of order 4", more),
        ("order 1,000", large),
        ("order 4,096", largest),
    ]);
}

/// The cost of each kind of text, over many copies of it.
fn instructions(checker: &str, square: &str) {
    const COPIES: usize = 20_000;
    let prose = "The search went on for 12 rounds before it found this board.\n";
    println!("\n{:46}{:>10}{:>10}", "Instructions a copy", "plain", "--expect");
    let titled = format!("Solution 12:\n{square}");
    let flat = Vec::from_iter(titled.split_whitespace()).join(" ") + "\n";
    for (name, command, text, squares) in [
        ("a square of order 4 and an empty line", &[checker][..], square.repeat(COPIES), COPIES),
        ("the same under a title", &[checker], titled.repeat(COPIES), COPIES),
        ("both on one line, with --flat", &[checker, "--flat"], flat.repeat(COPIES), COPIES),
        ("a line of prose, with one number", &[checker], prose.repeat(COPIES) + square, 1),
    ] {
        let file = input("copies.txt", &text);
        let orders = "4,".repeat(squares);
        let [plain, counted] = [command, &[command, &["--expect", &orders]].concat()]
            .map(|words| Job(words, &file).instructions() / COPIES as f64);
        println!("  {name:44}{plain:10.0}{counted:10.0}");
    }
}
