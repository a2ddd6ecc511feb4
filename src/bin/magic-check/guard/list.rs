//! Numbers in a row in any text: `8/1/6`, `<td>8</td>…`, `8, 1 and 6`.

use std::mem;

use super::spelling::{Numeral, numbers, words};
use crate::cell_size::CellSize;

/// As many different numbers as a square of order 3 has, with one mistake.
const VARIED: usize = 8;

/// Numbers with at most one word, and no arithmetic, between neighbours.
#[derive(Clone, Default)]
pub struct List {
    pub count: usize,
    /// Enough of the numbers to tell whether they are varied.
    different: Vec<Key>,
    /// Whether one text stands between three numbers, as it does not in `gen 10 best 7 avg 21`.
    pub is_even: bool,
    /// Whether they rise, all with one gap, as column labels do.
    rises: bool,
    last_gap: Key,
    pub first: f64,
    last: f64,
    largest: f64,
}

/// Stands for a piece of text, less its spaces.
type Key = u64;

impl List {
    /// The first of the longest lists in `text`.
    pub fn longest(text: &str) -> Self {
        let mut longest = Self::default();
        let mut list = Self::default();
        for number in numbers(text) {
            if list.count > 0 && ends_list(number.gap) {
                longest = longest.or_longer(mem::take(&mut list));
            }
            list.push(&number);
        }
        longest.or_longer(list)
    }

    fn or_longer(self, other: Self) -> Self {
        if other.count > self.count { other } else { self }
    }

    /// Goes on with the numbers of another line, less the terms of any arithmetic.
    pub fn extend(&mut self, line: &str) {
        for number in numbers(line).filter(|number| !is_operator(number.gap)) {
            self.push(&number);
        }
    }

    /// Something other than its usual gap comes next.
    pub fn interrupt(&mut self) {
        self.rises = false;
    }

    fn push(&mut self, number: &Numeral) {
        let value = value(number.spelling);
        if self.count == 0 {
            self.first = value;
            self.rises = true;
        } else {
            let gap = key(number.gap);
            let is_first_gap = self.count == 1;
            let is_same_gap = !is_first_gap && gap == self.last_gap;
            self.is_even |= is_same_gap;
            self.rises &= value > self.last && (is_first_gap || is_same_gap);
            self.last_gap = gap;
        }
        self.last = value;
        self.largest = self.largest.max(value);
        self.note_different(key(number.spelling));
        self.count += 1;
    }

    fn note_different(&mut self, key: Key) {
        if self.different.len() < VARIED && !self.different.contains(&key) {
            self.different.push(key);
        }
    }

    /// As a list of sums does.
    pub fn repeats_one(&self) -> bool {
        self.count > 1 && self.different.len() == 1
    }

    /// Whether it may be all the cells of a square.
    pub fn is_jumbled(&self) -> bool {
        !self.rises && self.different.len() == VARIED && self.may_be_cells(2 * self.count)
    }

    /// Cells with names are small, as in `a=8 b=1 c=6`, or mostly one number that marks a blank.
    pub fn may_be_cells(&self, most: usize) -> bool {
        self.is_even || self.largest <= most as f64 || self.different.len() < 3
    }

    /// Whether three lists hold as many different numbers as a square does.
    pub fn are_varied(lists: [&Self; 3]) -> bool {
        let mut all = Self::default();
        for &key in lists.iter().flat_map(|list| &list.different) {
            all.note_different(key);
        }
        all.different.len() == VARIED
    }
}

/// Whether `text` may list the cells of a square, or all but one.
pub fn lists_cells(text: &[u8], size: CellSize) -> bool {
    let list = List::longest(&String::from_utf8_lossy(text));
    list.is_jumbled() && size.may_be_damaged(list.count, list.largest)
}

/// Whether a row's label is the other rows of its square, as in `8 1 6 / 3 5 7 / 4 9 2`.
pub fn holds_other_rows(label: &[u8], width: usize) -> bool {
    let label = String::from_utf8_lossy(label);
    let Some(divider) = label.split_ascii_whitespace().next_back() else { return false };
    let rows = label.split(divider).filter(|part| numbers(part).count() >= width).count();
    rows + 1 >= width
}

/// Two words do, as in `1 and then 2`, and so does arithmetic.
fn ends_list(gap: &str) -> bool {
    words(gap).nth(1).is_some() || is_operator(gap)
}

fn is_operator(gap: &str) -> bool {
    ["+", "*", "×"].contains(&gap.trim())
}

/// Not a number for `0x6`, so that it neither rises nor is large.
fn value(spelling: &str) -> f64 {
    // Most are small whole numbers, which parse faster as such.
    match spelling.parse::<u32>() {
        Ok(whole) => whole.into(),
        Err(_) => spelling.parse().unwrap_or(f64::NAN),
    }
}

fn key(text: &str) -> Key {
    let bytes = text.bytes().filter(|&byte| byte != b' ');
    bytes.fold(0, |key: Key, byte| key.wrapping_mul(257).wrapping_add(Key::from(byte) + 1))
}
