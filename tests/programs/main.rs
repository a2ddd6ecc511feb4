//! `magic-square` and `magic-make`, and the manual's examples of all three programs.

#[path = "../support/mod.rs"]
mod support;

mod judge;
mod make;
#[cfg(unix)]
mod manual;
