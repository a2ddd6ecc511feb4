//! The numbers and words that have been scanned, and may become a row.

use std::mem;

use super::row::{Frame, MAX_ORDER, Row, Style, too_wide};
use super::tokens::{Bracket, next_plain};
use crate::text::{count, resembles_number};
use crate::trouble::{Cause, Result, Trouble, certain, reserve};

#[derive(Default)]
pub struct Fields {
    pub row: Row,
    /// How many numbers and words there are.
    pub count: usize,
    /// Whether any is a number or resembles one, and whether any is a bracket, as in `a[0]`.
    pub is_numeric: bool,
    pub is_nested: bool,
    first_word: Option<Trouble>,
    /// In a bracket that spans lines: how many have ended, and the fields on the first and on all.
    pub lines: usize,
    pub width: usize,
    above: usize,
    pub is_ragged: bool,
}

impl Fields {
    /// Keeps the buffer for the next row, unless a whole square has swollen it.
    #[inline(always)]
    pub fn clear(&mut self) {
        let mut numbers = mem::take(self).row.numbers;
        numbers.clear();
        numbers.shrink_to(MAX_ORDER);
        self.row.numbers = numbers;
    }

    /// Takes a number, then the plain ones that start `text`. Gives the length of those.
    #[inline]
    pub fn push_numbers(
        &mut self,
        first: i64,
        text: &[u8],
        line: u64,
        limit: usize,
    ) -> Result<usize> {
        let (row, before, mut rest) = (&mut self.row, self.count, text);
        if row.numbers.is_empty() {
            (row.line, row.lead) = (line, row.trail);
        } else if row.trail > 1 && row.fault.is_none() {
            row.fault = Some(certain(line, format!("column {} is empty", before + 1)));
        }
        let (mut next, limit) = (Some((first, 0)), limit.max(self.width.pow(2)));
        while let Some((number, length)) = next {
            if row.numbers.len() >= limit {
                return Err(too_wide(line));
            }
            if row.numbers.len() == row.numbers.capacity() {
                reserve(&mut row.numbers, 1, line)?;
            }
            row.numbers.push(number);
            (self.count, rest) = (self.count + 1, &rest[length..]);
            next = next_plain(rest);
        }
        (row.trail, row.last_line, self.is_numeric) = (0, line, true);
        Ok(text.len() - rest.len())
    }

    pub fn push_word(&mut self, word: &[u8], line: u64) {
        self.first_word.get_or_insert_with(|| Cause::Word(word.into()).at(line));
        self.is_numeric = self.is_numeric || resembles_number(&String::from_utf8_lossy(word));
        (self.count, self.row.trail) = (self.count + 1, 0);
    }

    pub fn end_line(&mut self) {
        if let width @ 1.. = self.count - self.above {
            if self.lines == 0 {
                self.width = width.min(MAX_ORDER);
            }
            self.is_ragged |= width != self.width;
            (self.lines, self.above) = (self.lines + 1, self.count);
        }
    }

    pub fn are_numbers(&self) -> bool {
        self.row.numbers.len() == self.count
    }

    pub fn are_cells(&self) -> bool {
        self.are_numbers() && self.row.fault.is_none()
    }

    /// `15 15` is a row, but neither `Diagonals: 15 15` nor `Sums: 15 15 15` is. In `[ ]`, a number
    /// beyond any sum marks cells that were never filled: `row 1: [32767, 32767, 32767]`.
    pub fn are_row(&self, frame: Frame) -> bool {
        let (numbers, n) = (&self.row.numbers, self.count as i64);
        let is_list = frame == Frame::Bracket(Bracket::Square);
        let is_sum = |it| it > n * n && !(is_list && it > n.saturating_pow(3));
        let are_sums = || is_sum(numbers[0]) && numbers.iter().all(|it| *it == numbers[0]);
        match self.row.style {
            Style::Plain => n > 1 && self.are_numbers(),
            Style::Decorated => n > 2 && self.are_cells(),
            Style::Labelled => n > 2 && self.are_cells() && !are_sums(),
        }
    }

    /// Why these fields, which end on `line`, are no row.
    pub fn take_flaw(&mut self, line: u64) -> Trouble {
        self.first_word.take().or(self.row.fault.take()).unwrap_or_else(|| {
            let found = count(self.row.numbers.len(), "number");
            certain(line, format!("not a square: a row of the array has {found}"))
        })
    }
}
