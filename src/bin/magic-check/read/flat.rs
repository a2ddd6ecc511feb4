//! Under `--flat`, text that was meant for a square. One line holds all of it, so no rows around it
//! show the damage: `(2, 7, 6, 9, 5, 1, 4, 3)`, or `2 7 6 9 x 1 4 3 8`.

use std::{iter, mem};

use super::row::{empty_field, is_square, out_of_range};
use super::tokens::{self, Token};
use crate::cell_size::CellSize;
use crate::guard::{is_blank, lists_cells};
use crate::text::{Text, resembles_number};
use crate::trouble::{Cause, Result, Trouble, certain};

/// The fewest that draw an objection: those of order 3, less two bad cells.
const MIN_NUMBERS: usize = 7;

/// Objects to the first damaged square in text that is no row.
#[inline(never)]
pub fn check(text: Text, size: CellSize) -> Result {
    // Most labels leave here: `Solution 12:`.
    if text.bytes.iter().filter(|byte| byte.is_ascii_digit()).count() < MIN_NUMBERS {
        return Ok(());
    }
    // The last token needs something after it, to end it.
    let bytes = &[text.bytes, b"\n"].concat();
    let objection = stretches(Text { line: text.line, bytes }).find_map(|it| it.objection(size));
    objection.map_or(Ok(()), Err)
}

/// Whether the row that ends a line is only what follows a bad cell: `1 4 3 8` after `2 7 6 9 x`.
pub fn ends_in_damaged_square(line: Text, size: CellSize) -> bool {
    stretches(line).last().is_some_and(|stretch| stretch.is_square_with_bad_cells(size))
}

pub fn wrong_count(line: u64, count: usize) -> Trouble {
    certain(line, format!("not a square: {count} numbers, and --flat needs n*n in each row"))
}

/// Cuts text at each bracket, `:` and `>`.
fn stretches(text: Text<'_>) -> impl Iterator<Item = Stretch<'_>> {
    let mut tokens = tokens::all(text.bytes).peekable();
    let mut line = text.line;
    let mut end = 0;
    iter::from_fn(move || {
        tokens.peek()?;
        let mut list_start = end;
        let mut stretch = Stretch::default();
        while let Some((mut token, mut spelling)) = tokens.next() {
            let token_start = end;
            end += spelling.len();
            // Among cells, `#N/A` and `5%` are one word each, though they hold a comment's mark.
            if stretch.width() > 0 && is_field(token, spelling) {
                while let Some((_, more)) = tokens.next_if(|&(next, more)| is_field(next, more)) {
                    end += more.len();
                    token = Token::Word;
                    spelling = &text.bytes[token_start..end];
                }
            }
            match token {
                Token::Open(_) | Token::Close(_) => break,
                Token::Word if ends_label(spelling) => break,
                Token::LineEnd => line += 1,
                Token::Separator | Token::Semicolon => stretch.separators += 1,
                Token::Number(number) | Token::Rounded(number) => stretch.push_number(number, line),
                Token::OutOfRange => stretch.push_bad_cell(line, || out_of_range(line, spelling)),
                Token::Word | Token::Comment => {
                    // The `56` of `12:34:56 INFO 2 7 6 9 5 1 4 3` would make the list too large.
                    if stretch.width() == 1 {
                        list_start = end;
                    }
                    stretch.push_word(spelling, line);
                }
                _ => {}
            }
        }
        stretch.list = &text.bytes[list_start..end];
        stretch.settle_lead();
        Some(stretch)
    })
}

fn ends_label(word: &[u8]) -> bool {
    matches!(word, b":" | b">")
}

fn is_field(token: Token, spelling: &[u8]) -> bool {
    match token {
        Token::Number(_) | Token::Rounded(_) | Token::OutOfRange | Token::Comment => true,
        Token::Word => !ends_label(spelling),
        _ => false,
    }
}

/// True of `None`, `5.5` and `?`, but not of `done`.
fn is_like_cell(word: &[u8]) -> bool {
    let word = String::from_utf8_lossy(word);
    resembles_number(&word) || word.chars().all(is_blank)
}

/// Fields that may be a square's. They start at a number, since words before it are a label.
#[derive(Default)]
struct Stretch<'a> {
    /// The text in which the guard looks for a list of cells.
    list: &'a [u8],
    /// Of the first number.
    line: u64,
    /// The last word of the label.
    lead: Option<&'a [u8]>,
    numbers: usize,
    largest: i64,
    /// The first number, while no other differs from it.
    repeated: Option<i64>,
    /// Words, empty fields and oversized numbers.
    bad_cells: usize,
    /// Whether a number follows one of those.
    has_inner_bad_cell: bool,
    /// How many of the words are written like cells.
    cell_like_words: usize,
    first_flaw: Option<Trouble>,
    /// Since the last field.
    separators: usize,
}

impl<'a> Stretch<'a> {
    fn width(&self) -> usize {
        self.numbers + self.bad_cells
    }

    fn push_number(&mut self, number: i64, line: u64) {
        self.count_empty_fields(line);
        if self.numbers == 0 {
            self.line = line;
            self.repeated = Some(number);
        } else if self.repeated != Some(number) {
            self.repeated = None;
        }
        self.numbers += 1;
        self.largest = self.largest.max(number);
        self.has_inner_bad_cell = self.bad_cells > 0;
    }

    fn push_word(&mut self, word: &'a [u8], line: u64) {
        if self.width() == 0 {
            self.lead = Some(word);
        } else {
            self.push_bad_cell(line, || Cause::Word(word.into()).at(line));
            self.cell_like_words += usize::from(is_like_cell(word));
        }
    }

    fn push_bad_cell(&mut self, line: u64, flaw: impl FnOnce() -> Trouble) {
        self.count_empty_fields(line);
        self.first_flaw.get_or_insert_with(flaw);
        self.bad_cells += 1;
    }

    /// Before a field: `9,,1` has one between its two.
    fn count_empty_fields(&mut self, line: u64) {
        let separators = mem::take(&mut self.separators);
        let width = self.width();
        if width > 0 && separators > 1 {
            self.first_flaw.get_or_insert_with(|| empty_field(line, width + 1));
            self.bad_cells += separators - 1;
        }
    }

    /// In `None 7 6 9 5 1 4 3 8`, the label is the cell that the square lacks.
    fn settle_lead(&mut self) {
        let Some(word) = self.lead else { return };
        if is_square(self.width() + 1) && is_like_cell(word) {
            self.first_flaw = Some(Cause::Word(word.into()).at(self.line));
            self.bad_cells += 1;
            self.has_inner_bad_cell = true;
        }
    }

    /// Whether it has n² fields, for n from 3, and fewer than n are bad. More are taken for the
    /// words of a label: `1 of 8 was found to be 2 7 6 9 5 1 4 3 8`.
    fn is_square_with_bad_cells(&self, size: CellSize) -> bool {
        let width = self.width();
        // `1 2 3 4 5 6 7 8 done` is a remark, but `2 7 6 9 5 1 4 None None` was left unfinished.
        let has_bad_cells = self.has_inner_bad_cell || self.cell_like_words > 1;
        let has_few_bad_cells = has_bad_cells && self.bad_cells < width.isqrt();
        // `Progress: 1,000,000 / 20,922,789,888,000`
        let may_be_cells = size.may_be_damaged(width, self.largest as f64);
        // `rows 34 34 34 34 columns 34 34 34 34`
        let are_sums = self.repeated.is_some_and(|number| number > width as i64);
        width >= 9 && is_square(width) && has_few_bad_cells && may_be_cells && !are_sums
    }

    fn objection(self, size: CellSize) -> Option<Trouble> {
        let is_whole = self.bad_cells == 0 && is_square(self.numbers);
        // At any other width the numbers must look like cells, as `Sizes: 1 2 3 4 5 6 7 8` do not.
        let is_misshapen = !is_whole && self.numbers >= 8 && lists_cells(self.list, size);
        if !is_misshapen && !self.is_square_with_bad_cells(size) {
            return None;
        }
        Some(self.first_flaw.unwrap_or_else(|| wrong_count(self.line, self.numbers)))
    }
}
