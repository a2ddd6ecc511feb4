//! Notices rows in `[ ]` by their labels, whatever their numbers: `Row 1: [0, 0, 0]`, then
//! `Sum: 0`, then `Row 2: [0, 0, 0]`.

use super::list::numbers;
use crate::trouble::{Cause, Excerpt, Result};

/// The last list in `[ ]`: its line, the letters of its label, and its width.
#[derive(Default)]
pub struct Bracketed(Option<(u64, String, usize)>);

impl Bracketed {
    pub fn see(&mut self, line: &Excerpt) -> Result {
        let text = String::from_utf8_lossy(&line.text);
        for (before, list) in text.split_inclusive(']').filter_map(|part| part.rsplit_once('[')) {
            let label = before
                .rsplit('[')
                .next()
                .unwrap_or(before)
                .replace(|c: char| !c.is_alphabetic(), "");
            // Two pairs are more likely places, but `[2,]` labels a row.
            let fields = list.split(',').count().max(list.split_ascii_whitespace().count());
            let (width, found) =
                (fields + usize::from(list.ends_with(",]")), numbers(list).count());
            if fields > 1
                && (1..=fields).contains(&found)
                && !list.contains(['(', '{', ':'])
                && let Some((above, other, wide)) =
                    self.0.replace((line.line, label.clone(), width))
                && (other == label && line.line - above <= 2 && width.max(wide) > 2)
            {
                return Err(Cause::Suspect(line.clone(), width).at(above));
            }
        }
        Ok(())
    }
}
