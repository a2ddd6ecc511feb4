//! Gathers rows into a square, and describes any block that is not one.

use crate::span::{Role, Span, Word};
use crate::trouble::Trouble;

#[derive(Debug, PartialEq)]
pub struct Square {
    /// The line of the first row.
    pub line: u64,
    pub order: usize,
    pub cells: Vec<i64>,
}

/// A square in the making.
pub struct Block {
    pub square: Square,
    /// The word of the title just above, which may be a first row with a bad cell.
    title: Option<Word>,
    /// How many brackets hold the square, and how many are open now.
    pub holders: usize,
    depth: usize,
    /// Where the latest row ended, and the fewest lines from one row to the next.
    pub last_line: u64,
    pub spacing: u64,
}

impl Block {
    pub fn start(row: Span, holders: usize, title: Option<Word>) -> Result<Self, Trouble> {
        let (line, order) = (row.line, row.tokens);
        let mut cells = Vec::new();
        if cells.try_reserve_exact(order * order).is_err() {
            return Err(Trouble::at(line, format!("not enough memory for order {order}")));
        }
        let square = Square { line, order, cells };
        let mut block =
            Self { square, title, holders, depth: holders, last_line: line, spacing: u64::MAX };
        block.push(row)?;
        Ok(block)
    }

    fn rows(&self) -> usize {
        self.square.cells.len() / self.square.order
    }

    fn is_full(&self) -> bool {
        self.rows() == self.square.order
    }

    pub fn has_ended(&self) -> bool {
        self.is_full() && (self.holders == 0 || self.depth < self.holders)
    }

    pub fn push(&mut self, span: Span) -> Result<(), Trouble> {
        if self.depth < self.holders {
            return Err(self.too_few_rows());
        }
        self.depth = span.depth_after;
        span.check_brackets()?;
        if span.is_blank() || matches!(span.role, Role::Around { depth: 0 }) {
            return Ok(());
        }
        let (row, order) = (self.rows() + 1, self.square.order);
        if let Some(word) = span.first_word {
            let place = format!(", after {} of {order} rows", self.rows());
            return Err(self.with_title(word.is_no_cell().and(&place)));
        }
        if self.is_full() {
            return Err(self.too_many_rows(span.line));
        }
        if span.role != (Role::Row { holders: self.holders }) {
            return Err(self.too_few_rows());
        }
        if let Some(fault) = span.fault {
            return Err(fault);
        }
        if span.tokens != order {
            let found = count(span.tokens, "number");
            return Err(
                self.not_square(span.line, format!("row {row} has {found}, and row 1 has {order}"))
            );
        }
        if self.rows() > 0 {
            self.spacing = self.spacing.min(span.line - self.last_line);
        }
        self.square.cells.extend(span.numbers);
        self.last_line = span.last_line;
        Ok(())
    }

    pub fn too_few_rows(&self) -> Trouble {
        let (rows, order) = (count(self.rows(), "row"), self.square.order);
        let guess =
            if self.rows() + 1 == order { " (a missing row, or a column of labels?)" } else { "" };
        self.not_square(self.square.line, format!("{rows} of {order} numbers{guess}"))
    }

    pub fn too_many_rows(&self, line: u64) -> Trouble {
        let order = self.square.order;
        let guess = "(a header of numbers, or two squares with nothing between?)";
        self.not_square(
            line,
            format!("a further row under {order} rows of {order} numbers {guess}"),
        )
    }

    fn not_square(&self, line: u64, shape: String) -> Trouble {
        self.with_title(Trouble::at(line, format!("not a square: {shape}")))
    }

    fn with_title(&self, trouble: Trouble) -> Trouble {
        match &self.title {
            Some(Word { line, quoted }) => {
                trouble.and(&format!("; line {line} was taken for a title, because of {quoted}"))
            }
            None => trouble,
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
