//! Why a file cannot be read any further.

use std::hint::black_box;
use std::io;

use crate::common::quote;

#[derive(Debug)]
pub enum Trouble {
    /// The line, if there is one to name, and the cause. It ends one file.
    Input(Option<u64>, String),
    /// It ends the run.
    Output(io::Error),
}

pub type Result<T = ()> = std::result::Result<T, Trouble>;

impl Trouble {
    pub fn at(line: u64, cause: impl Into<String>) -> Self {
        Self::Input(Some(line), cause.into())
    }

    /// Adds to the cause.
    pub fn and(mut self, more: &str) -> Self {
        if let Self::Input(_, cause) = &mut self {
            *cause += more;
        }
        self
    }

    pub fn unreadable(error: io::Error) -> Self {
        Self::Input(None, format!("cannot read: {error}"))
    }
}

pub fn no_cell(word: &[u8]) -> String {
    let left_out = word == b"..." || word == "…".as_bytes();
    let why = if left_out { ": part of the array was left out when it was printed" } else { "" };
    format!("{} is not a whole number{why}", quote(word))
}

pub fn ragged(line: u64, row: usize, found: usize, width: usize) -> Trouble {
    let found = count(found, "number");
    Trouble::at(line, format!("not a square: row {row} has {found}, and row 1 has {width}"))
}

/// Mentions `--flat` where a row of this many numbers could be a square.
pub fn flat_hint(numbers: usize) -> &'static str {
    let could_be = numbers >= 9 && numbers.isqrt().pow(2) == numbers;
    if could_be { "; if each row is a whole square, use --flat" } else { "" }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Makes room for `more` items. Every buffer that the input can enlarge grows through this.
#[inline]
pub fn reserve<T>(buffer: &mut Vec<T>, more: usize, line: u64) -> Result {
    let is_small = |buffer: &Vec<T>| buffer.capacity() * size_of::<T>() <= 16 << 10;
    if buffer.capacity() - buffer.len() >= more
        || (buffer.try_reserve(more).is_ok() && (is_small(buffer) || has_spare_memory()))
    {
        return Ok(());
    }
    *buffer = Vec::new();
    Err(Trouble::at(line, "not enough memory"))
}

/// Whether there is room for the many small allocations, which would abort if they failed.
pub fn has_spare_memory() -> bool {
    black_box(&mut Vec::<u8>::new()).try_reserve(1 << 20).is_ok()
}

#[test]
fn reserving_makes_room_or_is_trouble() {
    let mut buffer = vec![0_u8; 8];
    assert!(reserve(&mut buffer, 10, 1).is_ok() && buffer.capacity() >= 18);
    assert!(reserve(&mut buffer, usize::MAX, 1).is_err());
}
