//! Magic squares, built and verified at compile time.
#![no_std]

mod generate;
mod render;
mod table;

pub use generate::{cell, magic_sum, square};
pub use render::display;
pub use table::{Square, lookup, text};
