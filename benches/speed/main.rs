//! Whole-process benchmarks. `cargo bench -- GROUP` runs one group.

mod check;
mod compile;
mod job;
mod judge;
mod make;
#[path = "../../tests/support/mod.rs"]
mod support;
mod verify;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let [flag, function, order, calls] = &arguments[..]
        && flag == "--call"
    {
        return verify::call(function, order, calls.parse().unwrap());
    }
    // Cargo passes `--bench`, except under `cargo test --all-targets`.
    let wanted = |group: &str| match &arguments[..] {
        [only] => only == "--bench",
        several => several.iter().any(|argument| argument == group),
    };
    let groups: [(_, fn()); 5] = [
        ("judge", judge::run),
        ("check", check::run),
        ("make", make::run),
        ("verify", verify::run),
        ("compile", compile::run),
    ];
    for (group, run) in groups {
        if wanted(group) {
            println!("\n# {group}");
            run();
        }
    }
}
