//! Builds a small crate that depends on this one, as a user would.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::thread::{self, ThreadId};

/// Constants that hold on large squares, so that no check can stop early. Each one also builds
/// its square, within the compiler's default limit on constant evaluation.
pub const LARGE_PROOFS: [&str; 14] = [
    "verify(&square::<255>()).is_ok()",
    "verify(&square::<254>()).is_ok()",
    "is_magic(&square::<255>())",
    "is_normal(&square::<255>())",
    "has_magic_sums(&square::<255>())",
    "is_semimagic(&square::<255>())",
    "is_associative(&square::<255>())",
    "is_pandiagonal(&knights_move::<253>())",
    "is_most_perfect(&most_perfect::<252>())",
    "!is_bimagic(&[[65_535; 255]; 255])",
    "is_magic(&frenicle(&square::<255>()))",
    "has_magic_sums(&frenicle(&[[7; 255]; 255]))",
    "is_pandiagonal(&pandiagonal::<255>())",
    "is_most_perfect(&pandiagonal::<252>())",
];

/// A table of order 3, as source code.
pub struct Sample {
    pub cells: [[u8; 3]; 3],
}

pub const RIGHT: Sample = Sample { cells: [[8, 1, 6], [3, 5, 7], [4, 9, 2]] };
pub const WRONG: Sample = Sample { cells: [[8, 1, 6], [3, 5, 9], [4, 7, 2]] };
/// Why [`WRONG`] is wrong.
pub const REASON: &str = "row 2 sums to 17, expected 15";
/// How the error ends for a true square of other numbers.
pub const HINT: &str = "; if other numbers are meant, ask for MagicSums, Distinct";

impl Sample {
    /// `source`, with this table in place of `NESTED`, `FLAT` and `BYTE_STRING`.
    pub fn fill(&self, source: &str) -> String {
        let flat = self.cells.as_flattened();
        source
            .replace("NESTED", &format!("{:?}", self.cells))
            .replace("FLAT", &format!("{flat:?}"))
            .replace("BYTE_STRING", &format!("b\"{}\"", flat.escape_ascii()))
    }
}

/// Builds `source` with each [`Sample`]: the right one with no warning, and the wrong one not.
#[track_caller]
pub fn assert_proves(name: &str, source: &str, reason: &str) {
    let source = format!("#![no_std]\n#![deny(warnings)]\n{source}");
    if let Err(errors) = build(name, &RIGHT.fill(&source)) {
        panic!("{source}\n{errors}");
    }
    assert_fails(build(name, &WRONG.fill(&source)), reason);
}

/// A crate's source that asserts `condition` at compile time.
pub fn proof(condition: &str) -> String {
    let squares = include_str!("squares.rs");
    format!("{squares}\nconst _: () = assert!({condition});")
}

/// Builds `source`, with this library's items in scope. The error is the compiler's output.
pub fn build(name: &str, source: &str) -> Result<(), String> {
    build_bare(name, &format!("{source}\nuse magic_square::*;"))
}

/// As [`build`], with nothing imported.
pub fn build_bare(name: &str, source: &str) -> Result<(), String> {
    cargo("build", &user_crate(name, source))
}

/// A crate that depends on this one.
pub fn user_crate(name: &str, source: &str) -> PathBuf {
    // TOML has these two escapes in common with Rust's `{:?}`, and not `\u{…}`.
    let root = env!("CARGO_MANIFEST_DIR").replace('\\', "\\\\").replace('"', "\\\"");
    let dependency = format!("magic-square = {{ path = \"{root}\", default-features = false }}");
    let folder = package(name, &dependency);
    fs::write(folder.join("src/lib.rs"), source).unwrap();
    folder
}

/// A folder with a manifest and an empty `src`.
pub fn package(name: &str, dependency: &str) -> PathBuf {
    claim(name);
    let folder = scratch().join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        "[workspace]\n[package]\nname = {name:?}\nedition = \"2024\"\n[dependencies]\n{dependency}"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    folder
}

/// Tests run side by side, so two with one folder would now and then build each other's source.
fn claim(name: &str) {
    static OWNERS: Mutex<BTreeMap<String, ThreadId>> = Mutex::new(BTreeMap::new());
    let test = thread::current().id();
    let owner = *OWNERS.lock().unwrap().entry(name.into()).or_insert(test);
    assert_eq!(owner, test, "another test has a crate named {name}");
}

/// Runs a command such as `build`. The error is what it wrote to standard error.
pub fn cargo(subcommand: &str, folder: &Path) -> Result<(), String> {
    let target = TargetFolder::take();
    let output = Command::new(env!("CARGO"))
        .args([subcommand, "--offline", "--color=never", "--target-dir"])
        .arg(scratch().join(format!("target-{}", target.number)))
        .env("CARGO_INCREMENTAL", "0")
        .current_dir(folder)
        .output()
        .unwrap();
    match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

/// Cargo locks its target folder, so builds that shared one would wait for each other.
struct TargetFolder {
    number: usize,
}

static FOLDERS_IN_USE: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

impl TargetFolder {
    /// The first that is free, since the library has most likely been built there already.
    fn take() -> Self {
        let mut in_use = FOLDERS_IN_USE.lock().unwrap();
        let number = (0..).find(|number| !in_use.contains(number)).unwrap();
        in_use.insert(number);
        Self { number }
    }
}

impl Drop for TargetFolder {
    fn drop(&mut self) {
        FOLDERS_IN_USE.lock().unwrap().remove(&self.number);
    }
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("downstream")
}

/// As `unwrap`, but the compiler's errors keep their lines.
#[track_caller]
pub fn assert_builds(built: Result<(), String>) {
    if let Err(errors) = built {
        panic!("{errors}");
    }
}

#[track_caller]
pub fn assert_fails(built: Result<(), String>, message: &str) {
    let errors = built.expect_err(message);
    assert!(gives_reason(&errors, message), "{errors}");
}

/// The compiler's own words vary by version. No quoted line of source ends with a message, or with
/// the fix or the hint that may follow one.
fn gives_reason(errors: &str, message: &str) -> bool {
    ["\n", "; fix: ", HINT].iter().any(|next| errors.contains(&format!(": {message}{next}")))
}

/// The compiler's errors at that line of the source.
fn reports_at(errors: &str, line: usize) -> impl Iterator<Item = &str> {
    let place = format!("--> src/lib.rs:{line}:");
    errors.split("\nerror").filter(move |report| report.contains(&place))
}

/// This crate's words in the compiler's error at that line of the source.
#[track_caller]
pub fn message_at(errors: &str, line: usize) -> &str {
    let report = reports_at(errors, line).next().expect(errors);
    // Editors look for the place directly under the error's first line.
    let (_, from_code) = report.split_once("[E0080]").expect(report);
    let second_line = from_code.lines().nth(1).unwrap().trim_start();
    assert!(second_line.starts_with("--> "), "{report}");
    // Rust 1.95 puts the message on that first line, and 1.88 under the source.
    report.split_once("evaluation panicked: ").expect(report).1.lines().next().unwrap()
}

/// The fix that the compiler's error at that line of the source names, if it names one.
#[track_caller]
pub fn fix_at(errors: &str, line: usize) -> Option<&str> {
    message_at(errors, line).split_once("; fix: ").map(|(_, fix)| fix)
}

/// Asserts that one of the compiler's errors is at that line of the source, and gives the message.
#[track_caller]
pub fn assert_fails_at(errors: &str, line: usize, message: &str) {
    assert!(reports_at(errors, line).any(|it| gives_reason(it, message)), "line {line}\n{errors}");
}
