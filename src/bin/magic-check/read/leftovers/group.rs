//! Gathers leftovers that stand together, since they are most likely one damaged square.

use std::mem;

use crate::leftover::Leftover;
use crate::read::rows::row::Row;
use crate::trouble::{Cause, Trouble};

/// A longer group is handed on in parts.
const MAX_LEFTOVERS: usize = 64;
/// How many lines the second row may stand under the first, as in JSON with one cell a line.
const MAX_PITCH: u64 = 3;

/// Until something is suspect, it holds only the last line of text, which may be a title.
#[derive(Default)]
pub struct Group {
    leftovers: Vec<Leftover>,
    /// How many lines its rows stand under each other, once it has two.
    pitch: Option<u64>,
}

impl Group {
    pub fn last(&self) -> Option<&Leftover> {
        self.leftovers.last()
    }

    /// Adds a leftover. If that starts a new group, it returns the doubt about the old one.
    pub fn push(&mut self, next: Leftover) -> Option<Trouble> {
        let mut doubt = None;
        if self.is_ended_by(&next) {
            let title = self.leftovers.pop_if(|last| !last.is_suspect);
            doubt = self.end();
            self.leftovers.extend(title.filter(|_| next.is_suspect));
        } else {
            self.pitch = self.pitch.max(self.last().and_then(|last| pitch(last, next.line)));
        }
        self.leftovers.push(next);
        doubt
    }

    fn is_ended_by(&self, next: &Leftover) -> bool {
        let Some(last) = self.leftovers.last() else { return true };
        let is_other_text = !next.is_suspect && (!last.is_suspect || next.is_prose);
        let is_next_table =
            next.rows > 0 && last.rows >= last.width.max(3) && next.width != last.width;
        is_other_text
            || is_next_table
            || pitch(last, next.line) > self.pitch.or(Some(MAX_PITCH))
            || !self.leftovers.iter().any(|it| it.is_suspect)
            || self.leftovers.len() == MAX_LEFTOVERS
    }

    /// Counts a row of this `width` as one more of the last leftover's, if they are alike. So a long
    /// table takes no more memory than a short one.
    pub fn count_like_row(&mut self, row: &Row, width: usize) -> bool {
        let Some(last) = self.leftovers.last_mut() else { return false };
        let is_table = last.is_suspect && last.rows > 0 && last.is_flawless();
        let has_like_text = last.has_letters == row.form.has_letters || last.last_line == row.line;
        let is_alike = has_like_text && last.is_clear == row.is_clear();
        if !is_table || !is_alike || last.width != width || row.distance.is_none() {
            return false;
        }
        self.pitch = self.pitch.max(pitch(last, row.line));
        last.rows += 1;
        last.last_line = row.last_line;
        if last.rows == width + 1 {
            last.surplus_line = Some(row.line);
        }
        true
    }

    /// Drops the last line if it labels the columns of a square of this `order`.
    pub fn excuse_labels(&mut self, order: usize) {
        self.leftovers.pop_if(|last| last.rows <= 1 && last.labels == Some(order));
    }

    /// Drops the prompt before the first row of a square on this `line`: `Order (3, 5, 7): 8 1 6`.
    pub fn excuse_prompt(&mut self, line: u64, needs_no_word: bool) {
        let start =
            self.leftovers.iter().rposition(|it| it.line != line).map_or(0, |index| index + 1);
        let prompt = &self.leftovers[start..];
        let has_damage = prompt.iter().any(|it| it.bad_cell.is_some() || it.opens_array);
        if !has_damage && (needs_no_word || prompt.iter().any(|it| it.has_word)) {
            self.leftovers.truncate(start);
        }
    }

    /// Empties the group, and returns the doubt about it if anything in it is suspect.
    #[inline(always)]
    pub fn end(&mut self) -> Option<Trouble> {
        self.pitch = None;
        let Some(first) = self.leftovers.iter().find(|it| it.is_suspect) else {
            self.leftovers.clear();
            return None;
        };
        let line = first.line;
        Some(Cause::Leftovers(mem::take(&mut self.leftovers)).at(line))
    }
}

/// How many lines `line` stands under the last one of a leftover, if it stands under it at all.
fn pitch(above: &Leftover, line: u64) -> Option<u64> {
    line.checked_sub(above.last_line).filter(|&lines| lines > 0)
}
