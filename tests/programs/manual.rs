//! The `console` examples of the README and the pages in `docs` print what they show.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::support::checker::CHECKER;
use crate::support::process::{command, run};
use crate::support::{answers, siamese_walk};

/// Its squares are right, but it has both of the usual slips.
const SOLUTION: &str = "#!/bin/sh\nmagic-square | sed '4s/$/ /'\necho\n";

#[derive(Default)]
struct Example {
    script: String,
    output: String,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let mut example = Example::default();
        let mut is_in_command = false;
        for line in block.split("```").next().unwrap().split_inclusive('\n') {
            is_in_command = line.starts_with("$ ") || (is_in_command && line.starts_with("> "));
            if is_in_command {
                example.script += &line[2..];
            } else {
                example.output += line;
            }
        }
        examples.push(example);
    }
    examples
}

/// A folder with the files that the examples name.
fn folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    fs::create_dir_all(folder.join("class")).unwrap();
    let five = answers(&[5]).replace("n=5, sum=65", "");
    for (name, text) in [
        ("my-solution", SOLUTION.into()),
        ("class/01.txt", answers(&[3, 5])),
        ("class/02.txt", format!("8 1 6\n3 5 9\n4 7 2\n{five}")),
        ("class/03.txt", format!("8 1 6\n3 5 7\n4 9 2\n{}", five.replace("  7", "  x"))),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    fs::set_permissions(folder.join("my-solution"), Permissions::from_mode(0o755)).unwrap();
    folder
}

#[test]
fn each_example_prints_what_it_shows() {
    let folder = folder();
    let programs = Path::new(CHECKER).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    for page in [
        include_str!("../../README.md"),
        include_str!("../../docs/checker.md"),
        include_str!("../../docs/judge.md"),
        include_str!("../../docs/maker.md"),
    ] {
        let examples = examples(page);
        assert!(!examples.is_empty());
        for Example { script, output } in examples {
            let script = script.replace("cargo run --release", "magic-square");
            let mut shell = command("sh", &["-c", &format!("exec 2>&1\n{script}")]);
            let (_, printed, _) = run(shell.current_dir(&folder).env("PATH", &path), "");
            assert_eq!(printed, output, "{script}");
        }
    }
}

/// A fault that lasts from one case to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// The columns stay as wide as the widest so far.
    WidthNeverReset,
    /// It takes any order that equals the last one for the last case, and leaves out the empty line.
    EndsAtLastOrder,
}

/// The output of a small solution to the judge's problem.
fn solve(orders: &[usize], fault: Option<Fault>) -> String {
    let mut output = String::new();
    let mut width = 0;
    for (case, &n) in orders.iter().enumerate() {
        let needed = (n * n).to_string().len();
        width = if fault == Some(Fault::WidthNeverReset) { width.max(needed) } else { needed };
        output += &format!("n={n}, sum={}\n", n * (n * n + 1) / 2);
        for row in siamese_walk(n) {
            output.extend(row.iter().map(|cell| format!(" {cell:width$}")));
            output += "\n";
        }
        let is_last = match fault {
            Some(Fault::EndsAtLastOrder) => orders.last() == Some(&n),
            _ => case + 1 == orders.len(),
        };
        if !is_last {
            output += "\n";
        }
    }
    output
}

#[test]
fn the_readmes_input_shows_faults_that_last_from_one_case_to_the_next() {
    let mut lines = include_str!("../../README.md").lines();
    let script = lines.find_map(|line| line.strip_prefix("$ ")?.strip_suffix("> in.txt")).unwrap();
    let (_, input, _) = run(&mut command("sh", &["-c", script]), "");
    let orders: Vec<usize> = input.lines().map(|order| order.parse().unwrap()).collect();
    let (_, right, _) = run(&mut command(env!("CARGO_BIN_EXE_magic-square"), &[]), &input);

    assert_eq!(solve(&orders, None), right);
    for fault in [Fault::WidthNeverReset, Fault::EndsAtLastOrder] {
        assert_ne!(solve(&orders, Some(fault)), right, "{fault:?}");
        // Orders that only rise would hide it.
        assert_eq!(solve(&orders[..7], Some(fault)), answers(&orders[..7]), "{fault:?}");
    }
}
