//! Stage 4: objects to skipped text that might hold a square. It knows no forms, only numbers.

mod list;

use std::mem;

use crate::common::quote;
use crate::read::number;
use crate::read::tokens::{TWO_ENCODINGS, culprit};
use crate::trouble::{Result, Trouble, flat_hint, no_cell};
use list::List;

/// A longer line is examined in parts, which overlap.
const PART: usize = 16 << 10;
const OVERLAP: usize = 2 << 10;

#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// Where it starts.
    pub line: u64,
    pub bytes: &'a [u8],
}

#[derive(Default)]
pub struct Guard {
    /// The line being gathered.
    line: Line,
    /// The last two lines, and this one.
    recent: Vec<Line>,
    /// The numbers of successive lines with no words: the first such line, and how many there are.
    column: Option<(Line, usize, List)>,
    likeliest: Option<Line>,
}

#[derive(Clone, Default)]
struct Line {
    number: u64,
    text: Vec<u8>,
    list: List,
    fields: usize,
    width: Option<usize>,
}

impl Guard {
    pub fn see(&mut self, text: Text) -> Result {
        for (number, line) in (text.line..).zip(text.bytes.split_inclusive(|&byte| byte == b'\n')) {
            if number != self.line.number {
                self.examine()?;
            }
            for part in line.chunks(PART) {
                self.line.number = number;
                self.line.text.extend_from_slice(part);
                if part.ends_with(b"\n") {
                    self.examine()?;
                } else if self.line.text.len() >= PART {
                    let overlap = self.line.text[self.line.text.len() - OVERLAP..].to_vec();
                    self.examine()?;
                    (self.line.number, self.line.text) = (number, overlap);
                }
            }
        }
        Ok(())
    }

    /// A square, a header or the end comes next, so no later line follows these in succession.
    pub fn pause(&mut self) -> Result {
        self.examine()?;
        self.recent.clear();
        self.column = None;
        Ok(())
    }

    pub fn no_square(&self) -> Trouble {
        let Some(line) = &self.likeliest else {
            return Trouble::Input(None, "no square found: there are no rows of numbers".into());
        };
        let (text, why) = (quote(line.text.trim_ascii()), obstacle(line));
        Trouble::at(
            line.number,
            format!("no square found: the likeliest line is {text}, but {why}"),
        )
    }

    fn examine(&mut self) -> Result {
        if self.line.text.is_empty() {
            return Ok(());
        }
        let mut line = mem::take(&mut self.line);
        if line.text.windows(3).any(|bytes| matches!(bytes, [0, b' '..=b'~', 0])) {
            return Err(Trouble::at(line.number, TWO_ENCODINGS));
        }
        let text = String::from_utf8_lossy(&line.text);
        let has_words = list::words(&text) > 0;
        (line.list, line.width) = (List::longest(&text), width(&line.text));
        line.fields = fields(&text).filter(|field| field.contains(char::is_alphanumeric)).count();
        if line.list.count == 0 && line.width.is_none() && !has_words {
            // A rule, a bracket or a tag: it may lie between two rows.
            if let Some((.., list)) = self.column.as_mut().filter(|_| !text.trim().is_empty()) {
                list.interrupt();
            }
            return Ok(());
        }
        if self.likeliest.as_ref().is_none_or(|best| line.list.count > best.list.count) {
            self.likeliest = Some(line.clone());
        }
        if line.list.count >= 9 && line.list.is_jumbled() {
            return Err(objection(&[line]));
        }

        if has_words {
            self.column = None;
        } else {
            let (first, lines, list) =
                self.column.get_or_insert_with(|| (line.clone(), 0, List::default()));
            list.extend(&text);
            *lines += 1;
            if *lines > 2 && list.is_jumbled() {
                return Err(objection(&[mem::take(first), line]));
            }
        }

        self.recent.retain(|earlier| earlier.number < line.number);
        self.recent.drain(..self.recent.len().saturating_sub(2));
        self.recent.push(line);
        match &self.recent[..] {
            [.., a, b] if [a.width, b.width] == [Some(2); 2] && a.number + 1 == b.number => {
                Err(objection(&self.recent[self.recent.len() - 2..]))
            }
            lines @ [a, b, c] if are_rows([a, b, c]) => Err(objection(lines)),
            _ => Ok(()),
        }
    }
}

fn are_rows(lines: [&Line; 3]) -> bool {
    let alike = |measure: fn(&Line) -> Option<usize>| {
        measure(lines[0]).is_some() && lines.iter().all(|line| measure(line) == measure(lines[0]))
    };
    let mut counts = lines.map(|line| if line.list.repeats_one() { 0 } else { line.list.count });
    counts.sort_unstable();
    // Among lines that are alike, one may be a row with a bad cell.
    let least = if alike(|line| Some(line.fields)) { 2 } else { 3 };
    let are_lists = counts[0] >= least && counts[1] >= 3 && counts[2] <= counts[0] + 2;
    alike(|line| line.width) || (are_lists && List::are_varied(lines.map(|line| &line.list)))
}

/// How many cells `text` has, if it is mostly numbers, near misses such as `5.5`, and blanks.
pub fn width(text: &[u8]) -> Option<usize> {
    let text = String::from_utf8_lossy(text);
    let count = |is: &dyn Fn(&str) -> bool| fields(&text).filter(|field| is(field)).count();
    let (all, numbers) = (count(&|_| true), count(&|field| number::resembles(field.as_bytes())));
    let blanks = count(&|field| field.chars().all(|c| "_?.*-xX·□".contains(c)));
    let (list, has_words) = (List::longest(&text), list::words(&text) > 0);
    if text.contains('=') || (has_words && list.repeats_one()) {
        None
    } else if (all > 1 && 2 * numbers > all) || (all > 2 && numbers > 0 && numbers + blanks == all)
    {
        Some(all)
    } else {
        (list.count > 2 && !has_words).then_some(list.count)
    }
}

/// The most numbers that `text` lists.
pub fn numbers(text: &[u8]) -> usize {
    List::longest(&String::from_utf8_lossy(text)).count
}

/// Whether `text` lists enough numbers to be a row.
pub fn is_list(text: &[u8]) -> bool {
    !text.is_empty() && numbers(text) > 2
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\n', ',', ';', '|', '"', '\'']).filter(|field| !field.is_empty())
}

fn objection(lines: &[Line]) -> Trouble {
    // A row with a bad cell lists the fewest numbers.
    let worst = lines.iter().min_by_key(|line| line.list.count).unwrap_or(&lines[0]);
    Trouble::at(lines[0].number, format!("this may be a square, but {}", obstacle(worst)))
}

/// What stops a line from being a row of a square.
fn obstacle(line: &Line) -> String {
    let has = |part: &[u8]| line.text.windows(part.len()).any(|it| it.eq_ignore_ascii_case(part));
    if has(b"<t") || has(b"</") {
        return "HTML is not read; copy the table from a browser instead".into();
    }
    let (count, text) = (line.list.count, quote(line.text.trim_ascii()));
    let why = match (culprit(&line.text), count) {
        (Some(word), _) => no_cell(&word),
        (None, 1) => format!("{text} stands alone; write a whole row on each line"),
        (None, _) => format!("{text} has no rows around it that complete one"),
    };
    why + flat_hint(count)
}
