//! Finds the squares in text.

pub mod brackets;
pub mod fields;
pub mod header;
pub mod number;
pub mod rows;
pub mod squares;
pub mod table;
pub mod title;
pub mod tokens;
