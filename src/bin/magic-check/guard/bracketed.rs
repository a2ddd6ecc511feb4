//! Notices rows in `[ ]` by their labels, whatever their numbers: `Row 1: [0, 0, 0]`, then
//! `Sum: 0`, then `Row 2: [0, 0, 0]`.

use super::list::numbers;
use crate::trouble::{Cause, Excerpt, Result};

/// The last list in `[ ]`: its line, the letters of its label, and its width.
#[derive(Default)]
pub struct Bracketed(Option<(u64, String, usize)>);

impl Bracketed {
    pub fn see(&mut self, line: &Excerpt) -> Result {
        if !line.text.contains(&b']') {
            return Ok(());
        }
        let text = String::from_utf8_lossy(&line.text);
        for (label, list) in text.split_inclusive(']').filter_map(|part| part.rsplit_once('[')) {
            let width = list.split(',').count().max(list.split_ascii_whitespace().count());
            let found = numbers(list).count();
            if width < 2 || found == 0 || found > width || list.contains(['(', '{', ':']) {
                continue;
            }
            let label: String =
                label.rsplit('[').take(1).flat_map(|it| it.matches(char::is_alphabetic)).collect();
            // Two pairs are more likely places, but `[2,]` labels a row.
            let width = width + usize::from(list.ends_with(",]"));
            if let Some((above, other, wide)) = self.0.replace((line.line, label.clone(), width))
                && (other == label && line.line - above <= 2 && width.max(wide) > 2)
            {
                return Err(Cause::Suspect(line.clone(), found).at(above));
            }
        }
        Ok(())
    }
}
