//! Objects to skipped text that might hold a square.
//!
//! It reads no square, and goes by how numbers are spread over lines. Of forms, it knows `[ ]`,
//! empty fields, and what tells a list from dates, arithmetic and markup.

mod bracketed;
mod encoding;
mod list;
mod measures;
#[cfg(test)]
mod tests;

use std::mem;

use bracketed::Bracketed;
use encoding::Watch;
use list::List;
pub use list::holds_other_rows;
pub use measures::Measures;

use crate::text::Text;
use crate::trouble::{Cause, Excerpt, Result, Trouble};

/// A longer line is examined in parts, which overlap.
const PART: usize = 16 << 10;
const OVERLAP: usize = 2 << 10;

#[derive(Default)]
pub struct Guard {
    pub watch: Watch,
    /// The line being gathered.
    pending: Excerpt,
    /// The last two lines, and this one.
    recent: Vec<Line>,
    /// Successive lines with no words: the first, how many there are, and their numbers.
    column: Option<(Line, usize, List)>,
    bracketed: Bracketed,
    likeliest: Option<Line>,
}

type Line = (Excerpt, Measures);

impl Guard {
    pub fn new(is_utf16: bool) -> Self {
        Self { watch: Watch(is_utf16.then_some(0)), ..Self::default() }
    }

    /// Text beside a row, which matters only if it lists enough numbers to be one.
    #[inline(always)]
    pub fn see_aside(&mut self, text: Text) -> Result {
        if text.bytes.is_empty() {
            return Ok(());
        }
        self.watch.see(text)?;
        let is_list = List::longest(&String::from_utf8_lossy(text.bytes)).count > 2;
        if is_list { self.see(text) } else { Ok(()) }
    }

    pub fn see(&mut self, text: Text) -> Result {
        for (line, bytes) in (text.line..).zip(text.bytes.split_inclusive(|&byte| byte == b'\n')) {
            if line != self.pending.line {
                self.examine()?;
            }
            for part in bytes.chunks(PART) {
                self.pending.line = line;
                self.pending.text.extend_from_slice(part);
                if part.ends_with(b"\n") {
                    self.examine()?;
                } else if self.pending.text.len() >= PART {
                    let text = self.pending.text[self.pending.text.len() - OVERLAP..].to_vec();
                    self.examine()?;
                    self.pending = Excerpt { line, text };
                }
            }
        }
        Ok(())
    }

    /// A square, a header or the end comes next, so no later line follows these in succession.
    pub fn pause(&mut self) -> Result {
        self.examine()?;
        self.recent.clear();
        (self.column, self.bracketed) = Default::default();
        Ok(())
    }

    pub fn likeliest(&mut self) -> Option<Trouble> {
        let (text @ Excerpt { line, .. }, measures) = self.likeliest.take()?;
        Some(Cause::Likeliest(text, measures.list.count).at(line))
    }

    fn examine(&mut self) -> Result {
        if self.pending.text.is_empty() {
            return Ok(());
        }
        let measures = Measures::of(&self.pending.text);
        let line = (mem::take(&mut self.pending), measures);
        let (Excerpt { line: number, text }, Measures { list, width, has_words, .. }) = &line;
        // UTF-16 that was read as UTF-8.
        if text.contains(&0) && text.windows(3).any(|it| matches!(it, [0, b' '..=b'~', 0])) {
            return Err(Cause::TwoEncodings.at(*number));
        }
        if list.count == 0 && width.is_none() && !has_words {
            // A rule, a bracket or a tag: it may lie between two rows.
            if let Some(column) = self.column.as_mut().filter(|_| !text.trim_ascii().is_empty()) {
                column.2.rises = false;
            }
            return Ok(());
        }
        if self.likeliest.as_ref().is_none_or(|best| list.count > best.1.list.count) {
            self.likeliest = Some(line.clone());
        }
        // `8 1 6 / 3 5 7 / 4 9 2`, or the same with a line for each cell.
        if list.count >= 9 && list.is_jumbled() {
            return Err(objection(&[line]));
        } else if *has_words {
            self.column = None;
        } else {
            let (first, lines, list) =
                self.column.get_or_insert_with(|| (line.clone(), 0, List::default()));
            list.extend(&String::from_utf8_lossy(text));
            *lines += 1;
            if *lines > 2 && list.is_jumbled() {
                return Err(objection(&[first.clone(), line]));
            }
        }

        self.recent.retain(|earlier| earlier.0.line < *number);
        self.recent.drain(..self.recent.len().saturating_sub(2));
        self.recent.push(line);
        match &self.recent[..] {
            [.., a, b] if Measures::are_two_rows(&a.1, &b.1, a.0.line + 1 == b.0.line) => {
                Err(objection(&self.recent[self.recent.len() - 2..]))
            }
            lines @ [a, b, c] if Measures::are_rows([&a.1, &b.1, &c.1]) => Err(objection(lines)),
            [.., (line, _)] if line.text.contains(&b']') => {
                bracketed::see(&mut self.bracketed, line)
            }
            _ => Ok(()),
        }
    }
}

fn objection(lines: &[Line]) -> Trouble {
    // A row with a bad cell lists the fewest numbers.
    let (worst, measures) = lines.iter().min_by_key(|line| line.1.list.count).unwrap_or(&lines[0]);
    Cause::Suspect(worst.clone(), measures.list.count).at(lines[0].0.line)
}
