//! A second look at a whole line, for a row that the scanner's rule misses: one that a prompt
//! touches, as in `Size?8 1 6`, or that has its total after it, as in `8 1 6 sum = 15`.

use std::mem;

use super::tokens::{self, Token};
use crate::sums::total;
use crate::text::{SENTENCE_ENDS, resembles_number};

/// Fewer numbers are too often something else.
const MIN_CELLS: usize = 3;

/// Numbers with no word or bracket between them.
#[derive(Default)]
pub struct Cells {
    pub numbers: Vec<i64>,
    /// How many bytes of the line are their label, if there is one.
    pub label_length: Option<usize>,
    /// Whether the label runs into the first number.
    pub is_touched: bool,
    pub first_rounded: Option<usize>,
    /// Whether the last number follows another mark than the one before it does: `0 0 0 = 0`.
    is_last_apart: bool,
    /// Whether one is missing, as in `3,,7`, or no whole number.
    is_damaged: bool,
}

pub struct Reading {
    pub cells: Cells,
    /// The one number after the cells, right or wrong.
    pub total: Option<i64>,
}

impl Reading {
    pub fn has_wrong_total(&self) -> bool {
        self.total.is_some_and(|stated| total(&self.cells.numbers) != stated.into())
    }
}

/// The row that ends `line`. If `follows_bracket`, the line's text up to a bracket is left out.
pub fn read(line: &[u8], follows_bracket: bool) -> Option<Reading> {
    let Groups { before_last, last, words_follow, .. } = Groups::of(line, follows_bracket);
    let last = last.filter(|cells| !cells.is_damaged)?;
    let reading = if let [stated] = last.numbers[..] {
        // `8 1 6 (15)`
        Reading { cells: before_last?, total: Some(stated) }
    } else if words_follow {
        split_off_total(last)?
    } else {
        Reading { cells: last, total: None }
    };
    let is_row = reading.cells.numbers.len() >= MIN_CELLS && !reading.cells.is_damaged;
    is_row.then_some(reading)
}

/// Numbers that words follow: `8 1 6 = 15 ok`. Only the sum tells that from `16 2 3 13 ok`.
fn split_off_total(mut cells: Cells) -> Option<Reading> {
    let total = cells.numbers.pop();
    if cells.first_rounded == Some(cells.numbers.len()) {
        cells.first_rounded = None;
    }
    // Any number of zeros is its own total, so that proves nothing of `0 0 0 0 0<br>`.
    let is_chance = !cells.is_last_apart && cells.numbers.iter().all(|&cell| cell == 0);
    let reading = Reading { cells, total };
    (!is_chance && !reading.has_wrong_total()).then_some(reading)
}

/// The last two groups of numbers on a line.
#[derive(Default)]
struct Groups<'a> {
    before_last: Option<Cells>,
    last: Option<Cells>,
    /// Whether a word or a bracket comes after the last.
    words_follow: bool,
    /// The group that is being gathered, and the separators since its last number.
    open: Cells,
    separators: usize,
    /// The last separator or ornament since that number, and the last before it.
    mark: Option<&'a [u8]>,
    mark_before: Option<&'a [u8]>,
}

impl<'a> Groups<'a> {
    fn of(line: &'a [u8], follows_bracket: bool) -> Self {
        let mut groups = Self::default();
        groups.open.label_length = follows_bracket.then_some(0);
        let mut byte_before = if follows_bracket { b')' } else { b' ' };
        let mut end = 0;
        for (token, spelling) in tokens::all(line) {
            end += spelling.len();
            match token {
                Token::Number(_) | Token::Rounded(_) | Token::OutOfRange => groups.push(token),
                Token::Separator | Token::Semicolon => {
                    groups.separators += 1;
                    groups.mark = Some(spelling);
                }
                Token::Ornament => groups.mark = Some(spelling),
                Token::Space | Token::RowEnd | Token::LineEnd => {}
                Token::Word => groups.push_word(spelling, byte_before, end),
                _ => groups.end_group(end),
            }
            byte_before = line[end - 1];
        }
        groups.words_follow = groups.open.numbers.is_empty();
        groups.end_group(end);
        groups
    }

    fn push(&mut self, token: Token) {
        let open = &mut self.open;
        open.is_damaged |= self.separators > 1 && !open.numbers.is_empty();
        open.is_last_apart = self.mark.is_some() && self.mark != self.mark_before;
        self.separators = 0;
        self.mark_before = self.mark.take();
        match token {
            Token::Number(number) => open.numbers.push(number),
            Token::Rounded(number) => {
                open.first_rounded.get_or_insert(open.numbers.len());
                open.numbers.push(number);
            }
            _ => {
                open.is_damaged = true;
                open.numbers.push(0);
            }
        }
    }

    /// `word` ends at byte `end` of the line.
    fn push_word(&mut self, word: &[u8], byte_before: u8, end: usize) {
        if let Some(number) = number_after_sentence(word, byte_before) {
            self.end_group(end - number.len());
            self.open.is_touched = true;
            self.push(tokens::field(number));
            return;
        }
        // `8 1 6 5.5 : 15` has a bad cell, not a word before its total.
        if !self.open.numbers.is_empty() && resembles_number(&String::from_utf8_lossy(word)) {
            self.open.is_damaged = true;
        }
        self.end_group(end);
    }

    /// All of the line up to byte `end` is the label of the next group.
    fn end_group(&mut self, end: usize) {
        let next = Cells { label_length: Some(end), ..Cells::default() };
        let ended = mem::replace(&mut self.open, next);
        if !ended.numbers.is_empty() {
            self.before_last = self.last.replace(ended);
        }
    }
}

/// The number that ends `word`, if a sentence ends just before it: the `8` of `order.8`.
fn number_after_sentence(word: &[u8], byte_before: u8) -> Option<&[u8]> {
    // In `Size?.5`, the point belongs to the number.
    let is_split = |&at: &usize| ends_sentence(&word[..at], byte_before) && word[at] != b'.';
    // No number holds the end of a sentence, so only the last can stand before one.
    let rest = &word[(1..word.len()).rfind(is_split)?..];
    (tokens::field(rest) != Token::Word).then_some(rest)
}

/// `byte_before` stands before `text` on its line.
fn ends_sentence(text: &[u8], byte_before: u8) -> bool {
    let Some(text) = text.strip_suffix(b".") else {
        return SENTENCE_ENDS.end(text);
    };
    // `order.8`, `...8` and `(odd).8` hold a full stop, but `3.8`, `-.8` and `.8` a decimal point.
    let last = *text.last().unwrap_or(&byte_before);
    last.is_ascii_alphabetic() || !last.is_ascii() || b".)]}".contains(&last)
}
