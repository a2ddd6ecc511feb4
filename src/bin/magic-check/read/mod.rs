//! Finds the squares in text. A row passes through these stages:
//!
//! 1. `tokens` cuts the text into numbers, words and marks.
//! 2. `scan` gathers the tokens into a `row`, and passes on all other text as skipped.
//! 3. `second_look` finds a row after a prompt or before a total, in a line that `scan` cannot
//!    explain.
//! 4. `table` says how the row stands to those above it, and what border to drop.
//! 5. `squares` adds the row to that table, or ends the table and starts the next.
//! 6. `outlet` hands each square to the listener, and shows skipped text to `flat` and the guard.

mod flat;
pub mod header;
mod number;
pub mod outlet;
pub mod row;
mod scan;
pub mod second_look;
mod squares;
pub mod table;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::io::BufRead;

use outlet::{Event, Listener, Outlet};
use scan::Scanner;
use squares::Squares;

use crate::common::decode::Decoder;
use crate::guard::{Guard, is_binary};
use crate::request::Request;
use crate::trouble::{Result, unreadable};

pub fn read(source: impl BufRead, request: &Request, listener: Listener) -> Result {
    let mut decoder = Decoder::new(source);
    // The encoding is known once there is any text.
    while decoder.text().is_empty() {
        decoder.read().map_err(unreadable)?;
    }
    if is_binary(decoder.text()) {
        listener(Event::Binary)?;
    }
    let outlet = Outlet::new(request, Guard::new(decoder.is_utf16()), listener);
    let mut scanner = Scanner::new(request, Squares::new(request, outlet));
    let result = scan_all(&mut decoder, &mut scanner);
    if result.is_err() {
        scanner.abandon()?;
    }
    result
}

fn scan_all(decoder: &mut Decoder<impl BufRead>, scanner: &mut Scanner) -> Result {
    loop {
        scanner.scan(decoder.text())?;
        if !decoder.read().map_err(unreadable)? {
            return scanner.finish();
        }
    }
}
