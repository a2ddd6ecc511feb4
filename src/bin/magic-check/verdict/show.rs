//! The picture of a square that `--show` puts under its verdict.
//!
//! ```text
//!  16  [8]  2  13 | 39 << +5
//! ```
//!
//! A wrong cell lies where a wrong row and a wrong column cross. Each wrong sum says how far off it
//! is, since that tells a typo from a swap.

use std::ops::RangeInclusive;

use magic_square::{Fix, Property};

use crate::read::square::Square;
use crate::request::Request;
use crate::sums::{LineSums, has_property, is_uniform};
use crate::trouble::{Result, copy_of, refill};

/// Of a terminal, less the indent.
const WIDTH: usize = 80 - INDENT.len();
/// So that no line of a picture looks like a verdict.
const INDENT: &str = " ";
/// How many wrong rows, and how many wrong columns, stand in for a picture.
const FEW: usize = 3;

/// `aim` is what each line should sum to. Each line of the picture ends in a line end.
pub fn picture(square: &Square, aim: i128, request: &Request) -> Result<String> {
    let findings = Findings::of(square, aim, request)?;
    let mut lines = findings.drawing().unwrap_or_else(|| findings.wrong_lines());
    lines.extend(findings.missing_numbers());
    if let Some(fix) = square.grid().fix(aim)
        && passes_after(&fix, square, request)?
    {
        lines.push(format!("fix: {fix}"));
    }
    Ok(lines.iter().map(|line| format!("{INDENT}{}\n", line.trim_end())).collect())
}

/// Tries `fix` on a copy. Right sums are not enough, since the new cell may repeat another.
fn passes_after(fix: &Fix, square: &Square, request: &Request) -> Result<bool> {
    let mut cells = copy_of(square.cells, square.line)?;
    fix.apply(&mut cells);
    let property = if request.any_numbers { Property::MagicSums } else { Property::Magic };
    Ok(has_property(&cells, property, square.line)? && !is_uniform(&cells))
}

struct Findings<'a> {
    cells: &'a [i64],
    order: usize,
    sums: LineSums,
    aim: i128,
    /// How often each of 1 to n² occurs. Under `--any-numbers` it is empty, since no cell is wrong.
    counts: Vec<u8>,
}

impl<'a> Findings<'a> {
    fn of(square: &Square<'a>, aim: i128, request: &Request) -> Result<Self> {
        let Square { cells, order, .. } = *square;
        let sums = LineSums::of(cells);
        if request.any_numbers {
            return Ok(Self { cells, order, sums, aim, counts: Vec::new() });
        }
        let mut counts: Vec<u8> = Vec::new();
        refill(&mut counts, cells.len(), square.line)?;
        for &cell in cells {
            if let Some(count) = index_of(cell).and_then(|index| counts.get_mut(index)) {
                *count = count.saturating_add(1);
            }
        }
        Ok(Self { cells, order, sums, aim, counts })
    }

    /// `None` if it is too wide.
    fn drawing(&self) -> Option<Vec<String>> {
        if self.order > WIDTH {
            return None;
        }
        let columns = &self.sums.columns;
        let totals: Vec<_> = columns.iter().map(i128::to_string).collect();
        let errors: Vec<_> = columns.iter().map(|&sum| self.error(sum)).collect();
        let arrows = errors.iter().map(|error| if error.is_empty() { "" } else { "^" });

        // A cell has room for a bracket on each side. What is under it needs one space.
        let cell_widths = self.cells.iter().map(|cell| cell.to_string().len() + 2);
        let foot_widths = totals.iter().chain(&errors).map(|text| text.len() + 1);
        let pitch = cell_widths.chain(foot_widths).max()?;
        let sum_width = self.sums.all().map(|sum| sum.to_string().len()).max()?;
        let beside = |mark: char, sum: i128| match self.error(sum) {
            error if error.is_empty() => format!("{mark} {sum:>sum_width$}"),
            error => format!("{mark} {sum:>sum_width$} << {error}"),
        };

        let width = self.order * pitch;
        let mut lines = vec![" ".repeat(width) + &beside('/', self.sums.anti_diagonal)];
        for (row, &sum) in self.cells.chunks(self.order).zip(&self.sums.rows) {
            let cells = row.iter().map(|&cell| format!("{:>pitch$}", self.spell(cell)));
            lines.push(cells.collect::<String>() + &beside('|', sum));
        }
        lines.push("-".repeat(width) + "+");
        lines.push(foot(&totals, pitch) + &beside('\\', self.sums.main_diagonal));
        if errors.iter().any(|error| !error.is_empty()) {
            lines.push(foot(arrows, pitch));
            lines.push(foot(&errors, pitch));
        }
        lines.iter().all(|line| line.len() <= WIDTH).then_some(lines)
    }

    /// In brackets, if it repeats or lies outside 1 to n².
    fn spell(&self, cell: i64) -> String {
        let count = index_of(cell).and_then(|index| self.counts.get(index));
        if self.counts.is_empty() || count == Some(&1) {
            format!("{cell} ")
        } else {
            format!("[{cell}]")
        }
    }

    /// `+5`, or nothing for a right sum.
    fn error(&self, sum: i128) -> String {
        if sum == self.aim { String::new() } else { format!("{:+}", sum - self.aim) }
    }

    /// What stands in for a drawing that is too wide.
    fn wrong_lines(&self) -> Vec<String> {
        let Self { sums, aim, .. } = self;
        let wrong = sums.all().filter(|sum| sum != aim).count();
        if wrong == 0 {
            return vec![format!("too wide to draw; every line sums to {aim}")];
        }
        let all = sums.all().count();
        let mut lines = vec![format!("too wide to draw; {wrong} of {all} lines miss {aim}:")];
        let mut list = |name: &str, sum: i128| {
            lines.push(format!("{name} sums to {sum} << {}", self.error(sum)));
        };
        for (name, sums) in [("row", &sums.rows), ("column", &sums.columns)] {
            for (number, &sum) in (1..).zip(sums).filter(|&(_, sum)| sum != aim).take(FEW) {
                list(&format!("{name} {number}"), sum);
            }
        }
        for (name, sum) in
            [("main diagonal", sums.main_diagonal), ("anti-diagonal", sums.anti_diagonal)]
        {
            if sum != *aim {
                list(name, sum);
            }
        }
        lines
    }

    /// `missing: 3, 7..12`, with as many as fit on a line.
    fn missing_numbers(&self) -> Option<String> {
        /// For `, and 16777216 more`.
        const END: usize = 19;
        let mut unlisted = self.counts.iter().filter(|&&count| count == 0).count();
        let mut listed = Vec::new();
        let mut width = "missing:".len();
        for run in self.missing_runs() {
            let text = match run.end() - run.start() {
                0 => run.start().to_string(),
                1 => format!("{}, {}", run.start(), run.end()),
                _ => format!("{}..{}", run.start(), run.end()),
            };
            width += text.len() + ", ".len();
            if width + END > WIDTH {
                listed.push(format!("and {unlisted} more"));
                break;
            }
            listed.push(text);
            unlisted -= run.count();
        }
        (!listed.is_empty()).then(|| format!("missing: {}", listed.join(", ")))
    }

    fn missing_runs(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        let mut next = 1;
        let runs = self.counts.chunk_by(|one, other| (*one == 0) == (*other == 0));
        runs.filter_map(move |run| {
            let first = next;
            next += run.len();
            (run[0] == 0).then_some(first..=next - 1)
        })
    }
}

/// Of a cell in `counts`.
fn index_of(cell: i64) -> Option<usize> {
    usize::try_from(cell).ok()?.checked_sub(1)
}

/// A line under the columns, flush with the cells' last digits.
fn foot(entries: impl IntoIterator<Item = impl AsRef<str>>, pitch: usize) -> String {
    let width = pitch - 1;
    entries.into_iter().map(|entry| format!("{:>width$} ", entry.as_ref())).collect()
}
