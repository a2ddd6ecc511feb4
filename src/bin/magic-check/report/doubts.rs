//! Without `--expect`, picks the doubts to tell. One of each kind is enough to fail the file.

use crate::leftover::is_table;
use crate::trouble::{Cause, Trouble};

/// The first doubt, and the first damaged table after it, which a mere remark must not hide.
#[derive(Default)]
pub struct Doubts {
    pub told: Vec<Trouble>,
    has_table: bool,
}

impl Doubts {
    pub fn consider(&mut self, doubt: Trouble) {
        let is_table = match doubt.cause() {
            Some(Cause::Leftovers(lines)) => is_table(lines),
            cause => matches!(cause, Some(Cause::Wrapped(_))),
        };
        if self.told.is_empty() || (is_table && !self.has_table) {
            self.told.push(doubt);
            self.has_table = is_table;
        }
    }
}
