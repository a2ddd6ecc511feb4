//! `magic-make` against `seq`, which prints the same numbers.

use crate::job::{Job, build, peak_memory, race};

pub fn run() {
    let maker = build(&["build", "--release"], "magic-make");
    let job = |words| Job(words, "/dev/null");
    let words: [&[&str]; 4] = [
        &[&maker, "2001"],
        &[&maker, "--format=plain", "2001"],
        &[&maker, "--pandiagonal", "--symmetry=rotate90", "2001"],
        &[&maker, "20001"],
    ];
    let (seq, [aligned, plain, pandiagonal, large]) = (job(&["seq", "4004001"]), words.map(job));

    let numbers = |job: Job| {
        let text = String::from_utf8(job.output()).unwrap();
        let mut numbers: Vec<u32> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
        numbers.sort_unstable();
        numbers
    };
    assert!([aligned, plain, pandiagonal].into_iter().all(|job| numbers(job) == numbers(seq)));

    race(
        "Order 2,001, to /dev/null",
        41,
        &[
            ("seq 4004001", &|| seq.run()),
            ("magic-make", &|| aligned.run()),
            ("magic-make, plain", &|| plain.run()),
            ("magic-make, pandiagonal and turned", &|| pandiagonal.run()),
        ],
    );
    peak_memory(&[("order 2,001", aligned), ("order 20,001", large)]);
}
