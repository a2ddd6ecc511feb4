//! Builds a small crate that depends on this one, as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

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
    "is_bimagic(&[[65_535; 255]; 255])",
    "is_magic(&frenicle(&square::<255>()))",
    "is_semimagic(&frenicle(&[[7; 255]; 255]))",
    "is_pandiagonal(&pandiagonal::<255>())",
    "is_most_perfect(&pandiagonal::<252>())",
];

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
    // TOML has these two escapes in common with Rust's `{:?}`, and not `\u{…}`.
    let root = env!("CARGO_MANIFEST_DIR").replace('\\', "\\\\").replace('"', "\\\"");
    let folder = package(name, &format!("magic-square = {{ path = \"{root}\" }}"));
    fs::write(folder.join("src/lib.rs"), source).unwrap();
    cargo_build(&folder)
}

/// A folder with a manifest and an empty `src`.
pub fn package(name: &str, dependency: &str) -> PathBuf {
    let folder = scratch().join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        "[workspace]\n[package]\nname = {name:?}\nedition = \"2024\"\n[dependencies]\n{dependency}"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    folder
}

pub fn cargo_build(folder: &Path) -> Result<(), String> {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--offline", "--color=never", "--target-dir"])
        .arg(scratch().join("target"))
        .env("CARGO_INCREMENTAL", "0")
        .current_dir(folder)
        .output()
        .unwrap();
    match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("downstream")
}

#[track_caller]
pub fn assert_fails(built: Result<(), String>, message: &str) {
    let errors = built.expect_err(message);
    // The compiler's own words vary by version. No quoted line of source ends with a message.
    assert!(errors.contains(&format!(": {message}\n")), "{errors}");
}
