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

/// Of what follows `order ` in a verdict: `5+` for a magic square of order 5, and `5-` for another.
pub fn sign(verdict: &str) -> String {
    let (order, verdict) = verdict.split_once(": ").unwrap();
    format!("{order}{}", if verdict.starts_with("magic") { '+' } else { '-' })
}

/// The text of `lines`, in which ` / ` is a line end, `_` an empty line and `SQUARE` a true square.
pub fn spell_out(lines: &str) -> String {
    lines.replace("SQUARE", "8 1 6 / 3 5 7 / 4 9 2").replace(" / ", "\n").replace("\n_", "\n")
}

/// Checks `lines`, which are as for [`spell_out`].
///
/// `squares` lists the verdicts: `2:3+` is a magic square of order 3 at line 2, and `2:3-` another.
/// `message` is how the last message starts, after the file's name. Notes do not count.
#[track_caller]
pub fn assert_reads(arguments: &[&str], lines: &str, squares: &str, message: &str) {
    let (status, out, errors) = run(&mut command(CHECKER, arguments), spell_out(lines));
    let summary = |line: &str| {
        let (place, verdict) = line.strip_prefix("<stdin>:")?.split_once(": order ")?;
        Some(format!("{place}:{}", sign(verdict)))
    };
    let found: Vec<_> = out.lines().filter_map(summary).collect();
    assert_eq!(found.join(" "), squares, "{lines}\n{errors}");

    let said = errors.lines().rfind(|line| !line.contains(": note: ")).unwrap_or_default();
    let said = said.trim_start_matches("magic-check: <stdin>:").to_string() + "\n";
    assert!(said.starts_with(message) && message.is_empty() == (said == "\n"), "{lines}\n{said}");

    let expects = arguments.iter().any(|argument| argument.starts_with("--expect"));
    let fails = squares.contains('-') || out.lines().count() > found.len();
    assert_eq!(status, if message.is_empty() || expects { fails.into() } else { 2 }, "{lines}");
}

/// Asserts that `input` fails with no verdict of order 3, with and without `--expect`.
#[track_caller]
pub fn assert_refuses_order_3(input: &str) {
    for (options, refusal) in [(&[][..], 2), (&["--expect=3"], 1)] {
        let (status, verdicts, _) = run(&mut command(CHECKER, options), input);
        assert!(status == refusal && !verdicts.contains("order 3"), "{input}");
    }
}

/// How the objection to skipped `text` starts, if that is on this line.
pub fn suspect(line: u64, text: &str) -> String {
    format!("{line}: {text:?} may be part of a square")
}
