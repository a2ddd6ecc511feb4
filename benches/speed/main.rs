//! Whole-process benchmarks. `cargo bench -- judge`, `-- check` or `-- compile` runs one group.

mod check;
mod compile;
mod job;
mod judge;
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // Cargo passes `--bench`, except under `cargo test --all-targets`.
    let wanted = |group: &str| match &arguments[..] {
        [only] => only == "--bench",
        several => several.iter().any(|argument| argument == group),
    };
    let groups: [(_, fn()); 3] =
        [("judge", judge::run), ("check", check::run), ("compile", compile::run)];
    for (group, run) in groups {
        if wanted(group) {
            println!("\n# {group}");
            run();
        }
    }
}
