//! Holds one file's squares to the orders of `--expect`.

use crate::explain::count;
use crate::leftover::{is_table, usual_width};
use crate::trouble::{Cause, Trouble};

pub struct Tally<'a> {
    /// Empty if anything may come.
    orders: &'a [usize],
    found: usize,
    /// Only the first difference is told, since a lost square shifts all the rest.
    has_differed: bool,
    /// The skipped text that is most like the missing square.
    likeliest: Option<Candidate>,
}

struct Candidate {
    doubt: Trouble,
    distance: Distance,
}

/// How unlike the next square some skipped text is, from the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    /// Rows as wide as the square.
    SameWidth,
    /// Text that is no table, and so has no known width: `Sizes: 3 5 7`.
    NoWidth,
    /// Rows that are wider or narrower by so much.
    OtherWidth(usize),
    /// It comes after a square of the wrong order, so no order is known to compare it with.
    AfterDifference,
}

impl<'a> Tally<'a> {
    pub fn new(orders: &'a [usize]) -> Self {
        Self { orders, found: 0, has_differed: false, likeliest: None }
    }

    pub fn found(&self) -> usize {
        self.found
    }

    fn next_order(&self) -> Option<usize> {
        self.orders.get(self.found).copied()
    }

    /// Counts a square, and says how it differs.
    pub fn add(&mut self, order: usize) -> Option<String> {
        let expected = self.next_order();
        self.found += 1;
        let expected = expected?;
        if self.has_differed {
            return None;
        }
        if expected != order {
            self.has_differed = true;
            return Some(format!("expected order {expected}, found order {order}"));
        }
        // What was skipped before this square is not the next, unless their orders are the same.
        if self.next_order() != Some(order) {
            self.likeliest = None;
        }
        None
    }

    /// Keeps a doubt, if its text is the most like the next square so far.
    pub fn consider(&mut self, doubt: Trouble) {
        let Some(cause) = doubt.cause() else { return };
        let Some(order) = self.next_order() else { return };
        let distance = self.distance(cause, order);
        if self.likeliest.as_ref().is_none_or(|best| distance < best.distance) {
            self.likeliest = Some(Candidate { doubt, distance });
        }
    }

    fn distance(&self, cause: &Cause, order: usize) -> Distance {
        let width = match cause {
            Cause::Leftovers(lines) if is_table(lines) => usual_width(lines),
            _ => None,
        };
        match width.map(|width| width.abs_diff(order)) {
            _ if self.has_differed => Distance::AfterDifference,
            Some(0) => Distance::SameWidth,
            Some(difference) => Distance::OtherWidth(difference),
            None => Distance::NoWidth,
        }
    }

    pub fn lacks_square(&self) -> bool {
        self.next_order().is_some()
    }

    /// At the end of the file: a wrong number of squares, unless a difference has been told.
    pub fn last_difference(&self) -> Option<String> {
        let expected = self.orders.len();
        if expected == 0 || expected == self.found || self.has_differed {
            return None;
        }
        Some(format!("expected {}, found {}", count(expected, "square"), self.found))
    }

    /// Where a square may be, if one is missing.
    pub fn take_likeliest(&mut self) -> Option<Trouble> {
        self.next_order()?;
        self.likeliest.take().map(|candidate| candidate.doubt)
    }
}
