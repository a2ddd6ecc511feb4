//! Skipped lines with no square between them, and the ways in which they may spell one.

use super::bracketed::LastList;
use super::list::List;
use super::measures::Measures;
use crate::text::Excerpt;
use crate::trouble::{Cause, Listing, Result, Trouble};

#[derive(Clone)]
pub struct Line {
    pub text: Excerpt,
    pub measures: Measures,
    /// The length of a label that `text` holds twice. Both count as evidence, but one is quoted.
    repeated: usize,
}

impl Line {
    pub fn measure(text: Excerpt, repeated: usize) -> Self {
        let measures = Measures::of(&text.bytes);
        Self { text, measures, repeated }
    }

    /// How many numbers it lists.
    pub fn numbers(&self) -> usize {
        self.measures.list.count
    }

    pub fn listing(&self) -> Listing {
        let bytes = self.text.bytes[self.repeated..].to_vec();
        Listing { line: Excerpt { line: self.text.line, bytes }, numbers: self.numbers() }
    }
}

#[derive(Default)]
pub struct Run {
    /// The last three lines at most.
    recent: Vec<Line>,
    column: Option<Column>,
    last_list: LastList,
}

/// Successive lines with no words, which may hold a cell each.
struct Column {
    first: Line,
    lines: usize,
    /// The numbers of them all.
    list: List,
}

impl Run {
    pub fn clear(&mut self) {
        self.recent.clear();
        self.column = None;
        self.last_list = LastList::default();
    }

    /// Takes a rule, a bracket or a tag, which may lie between two rows.
    pub fn pass_over(&mut self, line: &Line) {
        // `1` to `9` may count something, but not if `<TR>` stands among them.
        if let Some(column) = &mut self.column
            && !line.text.bytes.trim_ascii().is_empty()
        {
            column.list.interrupt();
        }
    }

    pub fn push(&mut self, line: Line) -> Result {
        // `8 1 6 / 3 5 7 / 4 9 2`
        if line.numbers() >= 9 && line.measures.list.is_jumbled() {
            return Err(objection(&[line]));
        }
        self.extend_column(&line)?;
        // A line may come again, in another part or as a remark.
        self.recent.retain(|earlier| earlier.text.line < line.text.line);
        if self.recent.len() == 3 {
            self.recent.remove(0);
        }
        self.recent.push(line);
        self.check_recent()
    }

    /// Objects to `8`, `1`, `6` and the rest, on a line each.
    fn extend_column(&mut self, line: &Line) -> Result {
        if line.measures.has_words {
            self.column = None;
            return Ok(());
        }
        let new = || Column { first: line.clone(), lines: 0, list: List::default() };
        let column = self.column.get_or_insert_with(new);
        column.list.extend(&String::from_utf8_lossy(&line.text.bytes));
        column.lines += 1;
        if column.lines > 2 && column.list.is_jumbled() {
            return Err(objection(&[column.first.clone(), line.clone()]));
        }
        Ok(())
    }

    /// Objects to two or three lines that are like rows.
    fn check_recent(&mut self) -> Result {
        if let Some(pair @ [a, b]) = self.recent.last_chunk() {
            let adjoin = a.text.line + 1 == b.text.line;
            if Measures::are_two_rows(&a.measures, &b.measures, adjoin) {
                return Err(objection(pair));
            }
        }
        if let [a, b, c] = &self.recent[..]
            && Measures::are_rows([&a.measures, &b.measures, &c.measures])
        {
            return Err(objection(&self.recent));
        }
        match self.recent.last() {
            Some(line) => self.last_list.see(&line.text),
            None => Ok(()),
        }
    }
}

/// It is placed at the first line, and quotes the one with the fewest numbers, as a row with a bad
/// cell has.
fn objection(lines: &[Line]) -> Trouble {
    let first = &lines[0];
    let worst = lines.iter().min_by_key(|line| line.numbers()).unwrap_or(first);
    Cause::Suspect(worst.listing()).at(first.text.line)
}
