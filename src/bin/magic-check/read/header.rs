//! The judge's `n=5, sum=65`, which is a claim about the square under it.

use super::row::{normal_sum, total};
use crate::text::Text;
use crate::trouble::{Trouble, certain};

#[derive(Clone, Copy)]
pub struct Header {
    pub line: u64,
    pub order: i128,
    pub sum: i128,
}

impl Header {
    /// Only a whole line is a header, whatever its spaces and case: `int n=3, sum=0;` is not.
    pub fn parse(text: Text) -> Option<Self> {
        let [b'n' | b'N', rest @ ..] = text.bytes.trim_ascii_start() else { return None };
        let rest = str::from_utf8(rest).ok()?.trim_start().strip_prefix('=')?;
        let (order_and_word, sum) = rest.split_once('=')?;
        let (order, word) = order_and_word.trim().rsplit_once([',', ' '])?;
        let order = order.trim_end_matches([',', ' ']).parse().ok()?;
        let sum = sum.trim();
        // `sum=15.0`
        let sum = sum.trim_end_matches('0').strip_suffix('.').unwrap_or(sum).parse().ok()?;
        word.eq_ignore_ascii_case("sum").then_some(Self { line: text.line, order, sum })
    }

    /// Whether it names the square's order, and either its sum or the one that it should have had.
    fn agrees_with(&self, square: LastSquare) -> bool {
        let aim = normal_sum(square.order);
        self.order == square.order as i128 && (self.sum == square.sum || Some(self.sum) == aim)
    }
}

/// What the lines under a square may repeat of it.
#[derive(Clone, Copy)]
pub struct LastSquare {
    pub order: usize,
    /// Of the first row.
    pub sum: i128,
}

impl LastSquare {
    pub fn of(cells: &[i64]) -> Self {
        let order = cells.len().isqrt();
        Self { order, sum: total(&cells[..order]) }
    }
}

/// Decides which square each header is about.
#[derive(Default)]
pub struct Headers {
    /// The header that waits for its square.
    pending: Option<Header>,
    /// The last square, if it had no header, so that a footer may follow.
    unclaimed: Option<LastSquare>,
}

impl Headers {
    /// Takes a header. Gives an objection if the one before it is left with no square.
    pub fn push(&mut self, header: Header) -> Option<Trouble> {
        let objection = self.end();
        if self.unclaimed.is_some_and(|square| header.agrees_with(square)) {
            // `8 1 6`, `3 5 7`, `4 9 2`, then `n=3, sum=15`.
            self.unclaimed = None;
        } else if header.order != 1 {
            // A square of order 1 is a lone number, which is never read.
            self.pending = Some(header);
        }
        objection
    }

    /// No square can follow the pending header now. Gives the objection to that.
    pub fn end(&mut self) -> Option<Trouble> {
        let Header { line, order, sum } = self.pending.take()?;
        // There is no square of order 2 to print.
        if order == 2 {
            return None;
        }
        Some(certain(line, format!("no square under the header n={order}, sum={sum}")))
    }

    /// The header of the square that starts at `line`, if it has one.
    pub fn take_for(&mut self, line: u64, square: LastSquare) -> Option<Header> {
        // Under `n=2`, a program may say that there is no such square, and go on to the next.
        let is_about_it = |header: &Header| header.order != 2 || header.line + 1 == line;
        let header = self.pending.take().filter(is_about_it);
        self.unclaimed = if header.is_some() { None } else { Some(square) };
        header
    }
}
