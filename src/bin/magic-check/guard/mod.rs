//! Objects to skipped text that might hold a square, by one rule: **the text may nowhere hold three
//! more numbers than words.**
//!
//! One count goes up for a number and down for a word, and never below 0. It runs on across line
//! ends, and starts afresh after each square. `pieces` says what is a number and what is a word.
//! A title, a prompt and a sum of the square above count as nothing.
//!
//! A square of which next to nothing is left, or which has a word for each number, cannot be told from
//! a title. Only `--expect` knows how many there should be.

pub mod label;
mod numeral;
mod pieces;
mod stamps;
#[cfg(test)]
mod tests;

use pieces::{Piece, pieces};

use crate::sums::normal_sum;
use crate::text::{Excerpt, Text, ends_title};
use crate::trouble::{Cause, Result};

/// As many numbers as the smallest magic square has in a row.
const LIMIT: usize = 3;

#[derive(Default)]
pub struct Guard {
    count: usize,
    /// The sums of the square above, sorted. They count as nothing: `Rows: 15 15 15`.
    sums: Vec<i128>,
}

impl Guard {
    /// Starts afresh, under a square whose lines have these sums.
    #[inline(always)]
    pub fn start_under(&mut self, order: usize, sums: impl IntoIterator<Item = i128>) {
        self.count = 0;
        self.sums.clear();
        self.sums.extend(sums);
        if let Some(aim) = normal_sum(order)
            && self.sums != [aim]
        {
            self.sums.push(aim);
        }
        self.sums.sort_unstable();
    }

    /// Under `--flat`, `1 15 14` may be all that is left of a square, so its 15 is no sum.
    pub fn forget_sums_among_cells(&mut self, row: &[i64]) {
        if !row.iter().all(|&number| self.sums.binary_search(&number.into()).is_ok()) {
            self.sums.clear();
        }
    }

    /// Text that is no row. Gives the first objection to it.
    pub fn see_skipped(&mut self, text: Text) -> Result {
        let mut seen = Ok(());
        for line in text.lines() {
            let census = Census::of(line.bytes, self.count, &self.sums);
            if census.is_title(line.bytes) {
                continue;
            }
            if census.highest < LIMIT {
                self.count = census.count;
            } else if seen.is_ok() {
                self.count = 0;
                seen = object_to(line);
            }
        }
        seen
    }

    /// A label or a comment, which has a count of its own: the `1)`, `2)` and `3)` of three rows do
    /// not add up.
    pub fn see_beside_row(&self, text: Text) -> Result {
        let mut count = 0;
        for line in text.lines() {
            let census = Census::of(line.bytes, count, &self.sums);
            if census.is_title(line.bytes) {
                continue;
            }
            if census.highest >= LIMIT {
                return object_to(line);
            }
            count = census.count;
        }
        Ok(())
    }

    /// What stands before row 1 on its line: `Order (3, 5, 7): `.
    pub fn see_prompt(&self, text: Text) -> Result {
        let (above, line) = text.split_last_line();
        if Census::of(line.bytes, 0, &[]).is_prose() {
            return self.see_beside_row(above);
        }
        self.see_beside_row(text)
    }
}

/// How many numbers and missing cells a line holds.
pub fn count_numbers(line: &[u8]) -> usize {
    let census = Census::of(line, 0, &[]);
    census.numerals + census.missing
}

#[cold]
fn object_to(line: Text) -> Result {
    Err(Cause::Suspect(Excerpt { line: line.line, bytes: line.bytes.into() }).at(line.line))
}

/// What one line holds, and what it does to the count.
#[derive(Default)]
struct Census {
    count: usize,
    highest: usize,
    numerals: usize,
    missing: usize,
    marks: usize,
    words: usize,
    keys: usize,
    names: usize,
}

impl Census {
    fn of(line: &[u8], count: usize, sums: &[i128]) -> Self {
        let mut census = Self { count, ..Self::default() };
        for piece in pieces(&String::from_utf8_lossy(line)) {
            match piece {
                Piece::Numeral(Some(value)) if sums.binary_search(&value).is_ok() => {}
                Piece::Numeral(_) => {
                    census.numerals += 1;
                    census.raise(1);
                }
                Piece::Missing => {
                    census.missing += 1;
                    census.raise(1);
                }
                Piece::Word => {
                    census.words += 1;
                    census.lower();
                }
                Piece::Key => {
                    census.keys += 1;
                    census.lower();
                }
                Piece::Mark => census.marks += 1,
                Piece::Name => census.names += 1,
            }
        }
        // `8 . .` has three cells, but `Round 8 - done` has one number.
        if census.numerals > 0 && census.words + census.keys == 0 {
            census.raise(census.marks);
        }
        census
    }

    fn raise(&mut self, numbers: usize) {
        self.count += numbers;
        self.highest = self.highest.max(self.count);
    }

    fn lower(&mut self) {
        self.count = self.count.saturating_sub(1);
    }

    fn has_letters(&self) -> bool {
        self.words + self.keys + self.names > 0
    }

    /// `Orders 3 5 7:` is, and counts as nothing. `3 5 7:` is not.
    fn is_title(&self, line: &[u8]) -> bool {
        self.has_letters() && ends_title(line)
    }

    /// One line of JSON may hold a word, a damaged square, and then row 1 of the next.
    fn is_prose(&self) -> bool {
        self.words > 0 && self.keys + self.missing == 0
    }
}
