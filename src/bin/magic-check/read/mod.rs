//! Finds the squares in text: text → `tokens` → `rows` → `table` → `squares`.

pub mod border;
mod brackets;
mod fields;
pub mod header;
mod number;
pub mod row;
mod rows;
pub mod squares;
mod table;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::io::BufRead;

use rows::Rows;
use squares::{Event, Listener, Squares};

use crate::common::decode::Decoder;
use crate::guard::Guard;
use crate::request::Request;
use crate::trouble::{Result, unreadable};

pub fn read(source: impl BufRead, request: &Request, listener: Listener) -> Result {
    let mut decoder = Decoder::new(source);
    while decoder.text().is_empty() {
        decoder.read().map_err(unreadable)?;
    }
    let mut rows = Rows::new(Squares::new(request, Guard::new(decoder.is_utf16()), listener));
    let mut read_all = || loop {
        rows.scan(decoder.text())?;
        (rows.squares.listener)(Event::Wait)?;
        if !decoder.read().map_err(unreadable)? {
            return rows.finish();
        }
    };
    // A square that was complete before the trouble still gets its verdict.
    read_all().or_else(|trouble| rows.squares.end_if_square().and(Err(trouble)))
}
