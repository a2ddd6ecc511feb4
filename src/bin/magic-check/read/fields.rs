//! A row, and the fields that may become one.

use std::mem;

use super::number;
use super::tokens::{Bracket, next_plain};
use crate::common::quote;
use crate::trouble::{Result, Trouble, count, no_cell, reserve};

pub const MAX_ORDER: usize = 4096;

/// Only plain rows have to make a square. The others are remarks if they do not.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Nothing but numbers, on a line or in square brackets.
    #[default]
    Plain,
    /// With ornaments, or in other brackets.
    Decorated,
    /// After a label or a prompt.
    Labelled,
}

#[derive(Default)]
pub struct Row {
    pub numbers: Vec<i64>,
    pub style: Style,
    pub bracket: Option<Bracket>,
    pub in_array: bool,
    /// It is a square by itself: one bracket, with a row on each line.
    pub is_whole: bool,
    /// The line of the first number, and of the row's end.
    pub line: u64,
    pub last_line: u64,
    /// How many separators stand before the first number, and after the last field.
    pub lead: usize,
    pub trail: usize,
    pub is_rounded: bool,
    /// Why the numbers cannot be cells, though they may be part of a title.
    pub fault: Option<(u64, String)>,

    /// How many numbers and words there are.
    pub fields: usize,
    /// The first word, with its line.
    pub word: Option<(u64, Vec<u8>)>,
    /// Whether any field is a number, or resembles one.
    pub is_numeric: bool,
    /// Whether a field is itself a bracket, as in `a[0]`.
    pub is_nested: bool,

    /// In a bracket that spans lines: how many have ended, and the fields of the first.
    lines: usize,
    width: usize,
    is_ragged: bool,
    fields_above: usize,
}

impl Row {
    /// Keeps the buffer, for the next row.
    pub fn clear(&mut self) {
        self.numbers.clear();
        *self = Self { numbers: mem::take(&mut self.numbers), ..Self::default() };
    }
    #[inline]
    pub fn push_number(&mut self, number: i64, line: u64, limit: usize) -> Result {
        if self.numbers.is_empty() {
            (self.line, self.lead) = (line, self.trail);
        } else if self.trail > 1 {
            let column = self.fields + 1;
            self.fault.get_or_insert_with(|| (line, format!("column {column} is empty")));
        }
        if self.numbers.len() >= limit.max(self.width * self.width) {
            return Err(too_long(line));
        }
        reserve(&mut self.numbers, 1, line)?;
        self.numbers.push(number);
        (self.fields, self.trail, self.last_line) = (self.fields + 1, 0, line);
        self.is_numeric = true;
        Ok(())
    }

    /// Goes on with the plain numbers that start `text`, while they fit. Gives their length.
    pub fn push_plain(&mut self, text: &[u8], limit: usize) -> usize {
        let (before, mut rest) = (self.numbers.len(), text);
        let room = self.numbers.capacity().min(limit);
        while self.numbers.len() < room
            && let Some((number, length)) = next_plain(rest)
        {
            self.numbers.push(number);
            rest = &rest[length..];
        }
        self.fields += self.numbers.len() - before;
        text.len() - rest.len()
    }

    pub fn refuse_number(&mut self, spelling: &[u8], line: u64) {
        self.fault.get_or_insert_with(|| {
            let (number, min, max) = (quote(spelling), i64::MIN, i64::MAX);
            (line, format!("{number} is outside the range of a cell, {min}..{max}"))
        });
    }

    pub fn push_word(&mut self, word: &[u8], line: u64) {
        self.word.get_or_insert_with(|| (line, word.into()));
        self.is_numeric = self.is_numeric || number::resembles(word);
        (self.fields, self.trail) = (self.fields + 1, 0);
    }

    pub fn end_line(&mut self) {
        let fields = self.fields - self.fields_above;
        if fields > 0 {
            if self.lines == 0 {
                self.width = fields.min(MAX_ORDER);
            }
            self.is_ragged |= fields != self.width;
            (self.lines, self.fields_above) = (self.lines + 1, self.fields);
        }
    }

    /// Whether it is laid out like a square in one bracket: several lines of several fields.
    pub fn is_block(&self) -> bool {
        self.lines > 1 && self.width > 1
    }

    pub fn is_square_block(&self) -> bool {
        self.lines > 2 && self.lines == self.width && !self.is_ragged
    }

    pub fn has_only_numbers(&self) -> bool {
        self.numbers.len() == self.fields
    }

    /// Numbers that are not plain must be three or more, and not just one sum over and over.
    pub fn is_row(&self) -> bool {
        let (numbers, count) = (&self.numbers, self.numbers.len());
        let is_sums =
            || numbers[0] > (count * count) as i64 && numbers.iter().all(|n| *n == numbers[0]);
        self.has_only_numbers()
            && match self.style {
                Style::Plain => count > 1,
                _ if count < 3 || self.fault.is_some() => false,
                Style::Decorated => true,
                Style::Labelled => !is_sums(),
            }
    }

    pub fn is_pair(&self) -> bool {
        self.has_only_numbers() && self.fields == 2 && self.fault.is_none()
    }

    /// Why these fields, which end on `line`, are no row.
    pub fn flaw(&self, line: u64) -> Trouble {
        match (&self.word, &self.fault) {
            (Some((line, word)), _) => Trouble::at(*line, no_cell(word)),
            (_, Some((line, fault))) => Trouble::at(*line, fault),
            _ => {
                let found = count(self.numbers.len(), "number");
                Trouble::at(line, format!("not a square: a row of the array has {found}"))
            }
        }
    }
}

pub fn too_long(line: u64) -> Trouble {
    Trouble::at(line, format!("a row of more than {MAX_ORDER} numbers, which is the largest order"))
}
