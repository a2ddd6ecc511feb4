//! The assertion macros, mostly in real builds of a user's crate.

#[path = "../support/mod.rs"]
mod support;

mod branches;
mod distinct;
mod evaluation;
mod fixes;
mod hint;
mod levels;
mod limits;
mod lists;
mod names;
mod one_table;
mod parameter;
mod paths;
mod recipes;
mod rivals;
mod spellings;
mod stack;
