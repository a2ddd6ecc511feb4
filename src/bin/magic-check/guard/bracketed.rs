//! Notices rows in `[ ]` by their labels, whatever their numbers: `Row 1: [0, 0, 0]`, then
//! `Sum: 0`, then `Row 2: [0, 0, 0]`.

use super::spelling::numbers;
use crate::text::Excerpt;
use crate::trouble::{Cause, Listing, Result};

#[derive(Default)]
pub struct LastList(Option<Bracketed>);

/// A list of numbers in `[ ]`.
struct Bracketed {
    line: u64,
    /// The letters of its label, from the last back. `Row 1:` and `Row 2:` have the same.
    letters: String,
    width: usize,
}

impl LastList {
    pub fn see(&mut self, line: &Excerpt) -> Result {
        if !line.bytes.contains(&b']') {
            return Ok(());
        }
        for part in String::from_utf8_lossy(&line.bytes).split_inclusive(']') {
            let Some(list) = Bracketed::parse(part, line.line) else { continue };
            let width = list.width;
            let row_above = self.0.take().filter(|last| last.is_row_above(&list));
            self.0 = Some(list);
            if let Some(above) = row_above {
                let listing = Listing { line: line.clone(), numbers: width };
                return Err(Cause::Suspect(listing).at(above.line));
            }
        }
        Ok(())
    }
}

impl Bracketed {
    /// The list that ends `text`, if one does.
    fn parse(text: &str, line: u64) -> Option<Self> {
        let (label, list) = text.rsplit_once('[')?;
        let fields = list.split(',').count().max(list.split_ascii_whitespace().count());
        let is_list = fields > 1 && (1..=fields).contains(&numbers(list).count());
        // `[(1, 2), (3, 4)]` and `[a: 1, b: 2]` hold other things than cells.
        if !is_list || list.contains(['(', '{', ':']) {
            return None;
        }
        let label = label.chars().rev().take_while(|&c| c != '[');
        let letters = label.filter(|c| c.is_alphabetic()).collect();
        // `[2,]` labels a row, so it must not pass for a pair.
        let width = if list.ends_with(",]") { fields + 1 } else { fields };
        Some(Self { line, letters, width })
    }

    fn is_row_above(&self, next: &Self) -> bool {
        let is_near = (self.line..=self.line + 2).contains(&next.line);
        // Two pairs are more likely places: `move [2, 2]` over `move [1, 0]`.
        is_near && self.letters == next.letters && self.width.max(next.width) > 2
    }
}
