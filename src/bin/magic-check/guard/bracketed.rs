//! Notices rows in `[ ]` by their labels, whatever their numbers: `Row 1: [0, 0, 0]`, then
//! `Sum: 0`, then `Row 2: [0, 0, 0]`.

use super::list::numbers;
use crate::trouble::{Cause, Excerpt, Result};

/// The last list in `[ ]`: its line, the letters of its label, and its width.
pub type Bracketed = Option<(u64, String, usize)>;

pub fn see(last: &mut Bracketed, line: &Excerpt) -> Result {
    let text = String::from_utf8_lossy(&line.text);
    for (before, list) in text.split_inclusive(']').filter_map(|part| part.rsplit_once('[')) {
        let label = before.chars().rev().take_while(|&c| c != '[').filter(|c| c.is_alphabetic());
        let fields = list.split(',').count().max(list.split_ascii_whitespace().count());
        let is_list = fields > 1 && (1..=fields).contains(&numbers(list).count());
        // Two pairs are more likely places, but `[2,]` labels a row.
        let width = fields + usize::from(list.ends_with(",]"));
        if (is_list && !list.contains(['(', '{', ':']))
            && let Some((at, it, wide)) = last.replace((line.line, label.clone().collect(), width))
            && (label.eq(it.chars()) && (at..=at + 2).contains(&line.line) && width.max(wide) > 2)
        {
            return Err(Cause::Suspect(line.clone(), width).at(at));
        }
    }
    Ok(())
}
