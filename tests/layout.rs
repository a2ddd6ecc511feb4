//! Each file of tests is part of a program. Cargo passes over one that is not, without a word.
//!
//! This file is a program by itself, so that it has no `mod` line to lose.

use std::fs;
use std::path::{Path, PathBuf};

/// The Rust files in `folder`, and in those below it.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(path);
        }
    }
    found
}

/// Whether Cargo builds this file by its place, or the root of its folder has a `mod` line for it.
fn is_built(file: &Path, tests: &Path) -> bool {
    let module = match file.file_name().unwrap().to_str() {
        Some("main.rs" | "mod.rs") => file.parent().unwrap(),
        _ => file,
    };
    let folder = module.parent().unwrap();
    if folder == tests {
        // Each program names the helpers by their path.
        return !file.ends_with("mod.rs") || module.ends_with("support");
    }
    let line = format!("mod {};", module.file_stem().unwrap().display());
    let declares = |root: &str| {
        let source = fs::read_to_string(folder.join(root)).unwrap_or_default();
        source.lines().any(|it| it.trim_start_matches("pub ") == line)
    };
    declares("main.rs") || declares("mod.rs")
}

#[test]
fn each_file_has_its_mod_line() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut files = sources(&tests);
    assert!(files.contains(&tests.join("library").join("main.rs")));
    files.retain(|file| !is_built(file, &tests));
    assert!(files.is_empty(), "these have no `mod` line, and are never run: {files:?}");
}
