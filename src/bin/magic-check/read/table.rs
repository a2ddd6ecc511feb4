//! Successive rows of one width, and the square that is left once their border is dropped.

use magic_square::{Grid, Property};

use super::fields::{MAX_ORDER, Row, Style, too_long};
use super::tokens::Bracket;
use crate::trouble::{Result, Trouble, count, no_cell, ragged, reserve};

pub struct Table {
    cells: Vec<i64>,
    pub width: usize,
    pub rows: usize,
    /// What to drop to leave a square, if anything will.
    pub border: Option<Border>,
    /// The style of the first row, and of the rest. A first row that is less plain may be a
    /// title, or a row after a prompt.
    head: Style,
    pub style: Style,
    bracket: Option<Bracket>,
    pub in_array: bool,
    pub is_rounded: bool,
    /// Where the first two rows start, and where the last ends.
    lines: [u64; 2],
    last_line: u64,
    /// The lines from the first row to the second, and the fewest from one row to the next.
    head_gap: u64,
    spacing: u64,
    /// The separators before each row, once they are known.
    lead: Option<usize>,
}

/// How many rows or columns, 0 or 1, lie on each side of the square.
#[derive(Clone, Copy)]
pub struct Border {
    pub top: usize,
    left: usize,
    pub right: usize,
}

impl Table {
    pub fn new(row: &Row) -> Result<Self> {
        if row.numbers.len() > MAX_ORDER {
            return Err(too_long(row.line));
        }
        // Room for a border too. Pages that are never written cost nothing.
        let (width, mut cells) = (row.numbers.len(), Vec::new());
        reserve(&mut cells, (width + 1) * width, row.line)?;
        cells.extend_from_slice(&row.numbers);
        Ok(Self {
            width,
            rows: 1,
            border: None,
            head: row.style,
            style: row.style,
            bracket: row.bracket,
            in_array: row.in_array,
            is_rounded: row.is_rounded,
            lines: [row.line; 2],
            last_line: row.last_line,
            head_gap: 0,
            spacing: u64::MAX,
            // In `8, 1, 6` over `, 3, 5, 7`, the comma only joins the lines.
            lead: (row.style == Style::Plain && row.lead + row.trail > 0).then_some(row.lead),
            cells,
        })
    }

    /// Whether the rows must make a square, and so cannot be remarks.
    pub fn is_firm(&self) -> bool {
        self.style == Style::Plain || self.rows > 2
    }

    /// Whether a row on `line` would be no further down than the rows are apart.
    pub fn reaches(&self, line: u64) -> bool {
        self.in_array || line - self.last_line <= self.spacing
    }

    /// Whether the table is only the column labels of the one that `row` starts.
    pub fn is_header_of(&self, row: &Row) -> bool {
        let least = self.width + usize::from(row.style != Style::Labelled);
        (self.rows, self.style, self.in_array) == (1, Style::Plain, false)
            && (least..=self.width + 2).contains(&row.numbers.len())
            && counts_up(self.cells.iter().copied())
    }

    /// Drops the first of two remarks, if the second may be the prompt and first row over `row`.
    pub fn keep_prompt_of(&mut self, row: &Row) -> bool {
        let are_remarks = self.rows == 2 && self.border.is_none();
        let may_be = are_remarks && row.style < self.style && row.numbers.len() == self.width;
        if may_be {
            self.cells.drain(..self.width);
            (self.rows, self.head, self.spacing) = (1, self.style, u64::MAX);
            self.lines[0] = self.lines[1];
        }
        may_be
    }

    /// Whether `row` is meant for this table, rightly or not.
    pub fn claims(&self, row: &Row) -> bool {
        let as_wide = row.numbers.len() == self.width;
        let alike =
            row.style == self.style && (row.style == Style::Plain || row.bracket == self.bracket);
        let next = alike && self.reaches(row.line);
        if self.in_array {
            row.in_array
        } else if !self.is_firm() {
            as_wide && (next || (self.rows == 1 && row.style < self.style))
        } else {
            let abuts = self.style == Style::Plain && self.spacing <= 1;
            let is_remark =
                as_wide && !alike && row.style == Style::Labelled && row.bracket.is_none();
            (next && (as_wide || abuts)) || (!is_remark && self.border.is_none())
        }
    }

    pub fn push(&mut self, row: &Row) -> Result {
        if self.rows > self.width || (self.rows == self.width && row.numbers.len() != self.width) {
            return Err(self.too_many_rows(row.line));
        }
        if row.numbers.len() != self.width {
            return Err(ragged(row.line, self.rows + 1, row.numbers.len(), self.width));
        }
        if row.style == Style::Plain && *self.lead.get_or_insert(row.lead) != row.lead {
            let cause = "not a square: this row starts in another column than the one above";
            return Err(Trouble::at(row.line, cause));
        }
        let gap = row.line - self.last_line;
        if self.rows == 1 {
            (self.lines[1], self.head_gap) = (row.line, gap);
            (self.style, self.bracket) = (self.style.min(row.style), row.bracket);
        }
        if self.rows > 1 || self.head == self.style {
            self.spacing = self.spacing.min(gap);
        }
        self.cells.extend_from_slice(&row.numbers);
        (self.rows, self.last_line) = (self.rows + 1, row.last_line);
        self.is_rounded |= row.is_rounded;
        self.border = self.find_border();
        Ok(())
    }

    fn find_border(&self) -> Option<Border> {
        [1, 0].into_iter().find_map(|top| {
            let sides: &[_] = match (self.width + top).checked_sub(self.rows)? {
                0 => &[(0, 0)],
                1 => &[(0, 1), (1, 0)],
                2 => &[(1, 1)],
                _ => &[],
            };
            sides.iter().map(|&(left, right)| Border { top, left, right }).find(|it| self.has(*it))
        })
    }

    /// A border must be provably no part of the square: a title, labels that count up, or totals.
    fn has(&self, Border { top, left, right }: Border) -> bool {
        let (order, is_apart) = (self.rows - top, self.head_gap > self.spacing);
        let is_title = self.head > self.style || (self.head > Style::Plain && is_apart);
        if top + left + right == 0 {
            return self.head == self.style || !is_apart;
        }
        if self.in_array || order < 3 {
            return false;
        }
        let rows = || (top..self.rows).map(|r| &self.cells[r * self.width..]);
        let sum = |row: &[i64]| total(&row[left..][..order]);
        let first_sum = || sum(&self.cells[top * self.width..]);
        (top == 0 || is_title || counts_up(self.cells[left..][..order].iter().copied()))
            && (left == 0 || counts_up(rows().map(|row| row[0])))
            && (right == 0 || rows().all(|row| sum(row) == row[left + order].into()))
            // A table that is square as it stands may count up by chance.
            && (self.rows != self.width || rows().all(|row| sum(row) == first_sum()))
    }

    pub fn column_sums(&self, Border { top, left, .. }: Border) -> Vec<i128> {
        let mut sums = vec![0; self.rows - top];
        for row in self.cells[top * self.width..].chunks(self.width) {
            sums.iter_mut().zip(&row[left..]).for_each(|(sum, &cell)| *sum += i128::from(cell));
        }
        sums
    }

    /// Whether `row` holds the totals of the square's columns.
    pub fn ends_with(&mut self, row: &Row) -> bool {
        let Some(border) = self.border.filter(|_| !self.in_array) else { return false };
        if !holds_totals(row, &self.column_sums(border)) {
            return false;
        }
        self.rows + 1 != self.width || !self.has_magic_sums_with(row)
    }

    /// Zeros are their own totals, so they may instead be the last row of a larger square.
    fn has_magic_sums_with(&mut self, row: &Row) -> bool {
        self.cells.extend_from_slice(&row.numbers);
        let grid = Grid::from_i64(&self.cells);
        let holds = grid.is_some_and(|grid| grid.verify(Property::MagicSums, &mut []).is_ok());
        self.cells.truncate(self.rows * self.width);
        holds
    }

    /// The line of the square's first row, and its cells.
    pub fn into_square(mut self, Border { top, left, .. }: Border) -> (u64, Vec<i64>) {
        let order = self.rows - top;
        for r in 0..order {
            let start = (top + r) * self.width + left;
            self.cells.copy_within(start..start + order, r * order);
        }
        self.cells.truncate(order * order);
        (self.lines[top], self.cells)
    }

    /// Whether the first column may be an index.
    pub fn is_indexed(&self) -> bool {
        counts_up(self.cells.iter().copied().step_by(self.width))
    }

    pub fn not_square(&self) -> Trouble {
        if self.rows > self.width {
            return self.too_many_rows(self.last_line);
        }
        let (rows, width) = (count(self.rows, "row"), self.width);
        let guess = match width {
            _ if width == self.rows + 1 => {
                " (a missing row, or a column of labels or wrong totals?)"
            }
            _ if width == self.rows * 2 && width > 4 => {
                " (decimal commas, or squares side by side?)"
            }
            _ => "",
        };
        Trouble::at(self.lines[0], format!("not a square: {rows} of {width} numbers{guess}"))
    }

    pub fn bad_cell(&self, line: u64, word: &[u8]) -> Trouble {
        Trouble::at(line, format!("{}, after {} of {} rows", no_cell(word), self.rows, self.width))
    }

    pub fn too_many_rows(&self, line: u64) -> Trouble {
        let (rows, width) = (self.rows.min(self.width), self.width);
        let guess = "(a header of numbers, or two squares with nothing between?)";
        let cause =
            format!("not a square: a further row under {rows} rows of {width} numbers {guess}");
        Trouble::at(line, cause)
    }
}

/// Whether `row` is `sums`, with at most a corner at each end.
pub fn holds_totals(row: &Row, sums: &[i128]) -> bool {
    let is_sums =
        |cells: &[i64]| cells.iter().map(|&cell| i128::from(cell)).eq(sums.iter().copied());
    row.numbers.len() <= sums.len() + 2 && row.numbers.windows(sums.len()).any(is_sums)
}

pub fn total(cells: &[i64]) -> i128 {
    cells.iter().map(|&cell| i128::from(cell)).sum()
}

fn counts_up(mut labels: impl Iterator<Item = i64>) -> bool {
    matches!(labels.next(), Some(first @ 0..=1) if labels.zip(first + 1..).all(|(label, next)| label == next))
}
