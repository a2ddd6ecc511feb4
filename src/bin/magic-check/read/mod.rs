//! Finds the squares in text. A row passes through these stages:
//!
//! 1. `codes` strips a terminal's codes, and `tokens` cuts the text into numbers, words and marks.
//! 2. `scan` gathers the tokens into a `row`, and passes on all other text as skipped.
//! 3. `second_look` finds a row after a prompt or before a total, in a line that `scan` cannot
//!    explain.
//! 4. `table` says how the row stands to those above it, and what border to drop. A line whose label
//!    has a row of its own, as the guard finds, joins no table.
//! 5. `squares` adds the row to that table, or ends the table and starts the next.
//! 6. `outlet` hands each square to the listener, unless it is in `doubt`, and shows skipped text to
//!    the guard.

mod codes;
mod doubt;
pub mod header;
pub mod outlet;
pub mod row;
mod scan;
pub mod second_look;
pub mod square;
mod squares;
pub mod table;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::io::BufRead;

use codes::Codes;
use outlet::{Listener, Outlet};
use scan::Scanner;
use squares::Squares;

use crate::common::decode::Decoder;
use crate::request::Request;
use crate::trouble::{Result, unreadable};

pub fn read(source: impl BufRead, request: &Request, listener: &mut dyn Listener) -> Result {
    let squares = Squares::new(request, Outlet::new(request, listener));
    let mut scanner = Scanner::new(request, squares);
    let result = scan_all(Decoder::new(source), &mut scanner);
    scanner.close_file(result)
}

fn scan_all(mut decoder: Decoder<impl BufRead>, scanner: &mut Scanner) -> Result {
    let mut codes = Codes::default();
    while let Some(text) = decoder.read().map_err(unreadable)? {
        scanner.scan(codes.strip(text))?;
    }
    scanner.finish()
}
