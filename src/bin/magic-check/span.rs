//! What lies between two marks: line ends, brackets, or semicolons in brackets.

use crate::common::quote;
use crate::number::{self, Token};
use crate::trouble::Trouble;

const MAX_ORDER: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Where a row may stand, in a square that is held by this many brackets. A line is held by
    /// none, and so is `[8, 1, 6]`; the rows of `[[8, 1, 6], …]` and `[8 1 6; …]` by one.
    Row { holders: usize },
    /// Before, between or after bracketed rows, at this depth.
    Around { depth: usize },
}

impl Default for Role {
    fn default() -> Self {
        Self::Row { holders: 0 }
    }
}

#[derive(Default)]
pub struct Span {
    pub role: Role,
    /// The line of the first token.
    pub line: u64,
    /// The line of the closing mark.
    pub last_line: u64,
    /// How many brackets are open after the closing mark.
    pub depth_after: usize,
    pub numbers: Vec<i64>,
    /// How many numbers and words there are.
    pub tokens: usize,
    pub first_word: Option<Word>,
    /// Why the numbers cannot be a row, though they may be part of a title.
    pub fault: Option<Trouble>,
    /// A `...`, which NumPy and others print in place of what they leave out.
    ellipsis: Option<Word>,
    /// How many tokens are made only of `-=+:_`, as in the rules of a table.
    dashes: usize,
    /// How many tokens are words that do not even resemble a number.
    prose: usize,
    /// Whether there is an `=`: `8 + 1 + 6 = 15` is mostly numbers, but no row.
    is_equation: bool,
    /// How many commas, semicolons and pipes there have been since the last token.
    separators: usize,
}

#[derive(Clone)]
pub struct Word {
    pub line: u64,
    pub quoted: String,
}

impl Word {
    pub fn is_no_cell(&self) -> Trouble {
        Trouble::at(self.line, format!("{} is not a whole number", self.quoted))
    }
}

impl Span {
    pub fn is_blank(&self) -> bool {
        self.tokens == self.dashes
    }

    /// Two or more numbers, and nothing else.
    pub fn is_row(&self) -> bool {
        self.tokens >= 2 && self.first_word.is_none()
    }

    /// Mostly numbers and near misses such as `5.5`, or else a row of a bracketed array.
    pub fn resembles_row(&self) -> bool {
        let in_array = matches!(self.role, Role::Row { holders: 1.. });
        self.tokens >= 2 && (in_array || (2 * self.prose < self.tokens && !self.is_equation))
    }

    /// Refuses what can be neither a row nor a title, because of the brackets near it.
    pub fn check_brackets(&self) -> Result<(), Trouble> {
        match (self.role, &self.ellipsis, &self.first_word) {
            (Role::Row { holders: 1.. } | Role::Around { depth: 1.. }, Some(dots), _) => {
                Err(dots.is_no_cell().and(": part of the array was left out when it was printed"))
            }
            (Role::Row { holders: 1.. }, _, Some(word)) if self.prose < self.tokens => {
                Err(word.is_no_cell())
            }
            (Role::Around { .. }, ..) if self.is_row() => {
                Err(Trouble::at(self.line, "numbers stand outside the brackets that mark the rows"))
            }
            _ => Ok(()),
        }
    }

    pub fn push_separator(&mut self) {
        self.separators += 1;
    }

    #[inline]
    pub fn push_number(&mut self, number: i64, line: u64) -> Result<(), Trouble> {
        if self.separators > 1 && self.tokens > 0 && self.fault.is_none() {
            self.fault = Some(Trouble::at(line, format!("column {} is empty", self.tokens + 1)));
        }
        self.count_token(line);
        if self.first_word.is_none() {
            if self.numbers.len() == MAX_ORDER {
                let cause =
                    format!("a row of more than {MAX_ORDER} numbers, which is the largest order");
                return Err(Trouble::at(line, cause));
            }
            self.numbers.push(number);
        }
        Ok(())
    }

    pub fn push_token(&mut self, token: &[u8], line: u64) -> Result<(), Trouble> {
        match number::parse(token) {
            Token::Number(number) => self.push_number(number, line),
            Token::OutOfRange => {
                self.fault.get_or_insert_with(|| {
                    let (token, min, max) = (quote(token), i64::MIN, i64::MAX);
                    Trouble::at(
                        line,
                        format!("{token} is outside the range of a cell, {min}..{max}"),
                    )
                });
                // It keeps its place in the row, which the fault stops from being used.
                self.push_number(0, line)
            }
            Token::Word => {
                self.push_word(token, line);
                Ok(())
            }
        }
    }

    fn push_word(&mut self, token: &[u8], line: u64) {
        self.count_token(line);
        let word = || Word { line, quoted: quote(token) };
        self.first_word.get_or_insert_with(word);
        if token == b"..." || token == "…".as_bytes() {
            self.ellipsis.get_or_insert_with(word);
        }
        self.prose += usize::from(!resembles_number(&String::from_utf8_lossy(token)));
        self.is_equation |= token.contains(&b'=');
        self.dashes += usize::from(token.iter().all(|byte| b"-=+:_".contains(byte)));
    }

    fn count_token(&mut self, line: u64) {
        if self.tokens == 0 {
            self.line = line;
        }
        self.tokens += 1;
        self.separators = 0;
    }
}

/// True of `5.5`, `1/2`, `(8` and `NaN`, but not of `V1`, `1:` or `n=5`.
fn resembles_number(word: &str) -> bool {
    let is_label = word.contains(|c: char| c.is_alphabetic() || c == ':');
    (word.contains(|c: char| c.is_ascii_digit()) && !is_label) || word.parse::<f64>().is_ok()
}
