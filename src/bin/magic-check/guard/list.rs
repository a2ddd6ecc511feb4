//! Numbers in a row in any text: `8/1/6`, `<td>8</td>…`, `8, 1 and 6`.

use std::{cmp, iter, mem};

/// As many different numbers as a square of order 3 has, with one mistake.
const VARIED: usize = 8;

/// Dates and times, with 0 for any digit.
const STAMPS: [&str; 5] = ["0000-00-00", "0000/00/00", "00/00/0000", "00:00:00", "0:00:00"];

/// Numbers with at most one word, and no arithmetic, between neighbours.
#[derive(Clone, Default)]
pub struct List {
    pub count: usize,
    /// Enough of the numbers to tell whether they are varied.
    different: Vec<Key>,
    /// Whether one text stands between three numbers, as it does not in `gen 10 best 7 avg 21`.
    pub is_even: bool,
    /// Whether they rise, all with one gap, as column labels do.
    pub rises: bool,
    gap: Key,
    pub first: f64,
    last: f64,
    largest: f64,
}

/// Stands for a piece of text, less its spaces.
type Key = u64;

impl List {
    pub fn longest(text: &str) -> Self {
        let (mut longest, mut list) = (Self::default(), Self::default());
        for (gap, number) in numbers(text) {
            if list.count > 0 && (words(gap).nth(1).is_some() || is_operator(gap)) {
                longest = cmp::max_by_key(mem::take(&mut list), longest, |list| list.count);
            }
            list.push(gap, number);
        }
        cmp::max_by_key(list, longest, |list| list.count)
    }

    /// Goes on with the numbers of another line.
    pub fn extend(&mut self, line: &str) {
        numbers(line).filter(|it| !is_operator(it.0)).for_each(|it| self.push(it.0, it.1));
    }

    fn push(&mut self, gap: &str, number: &str) {
        let value =
            number.parse::<u32>().map_or_else(|_| number.parse().unwrap_or(f64::NAN), f64::from);
        if self.count == 0 {
            (self.first, self.rises) = (value, true);
        } else {
            let is_same = mem::replace(&mut self.gap, key(gap)) == self.gap;
            self.is_even |= is_same && self.count > 1;
            self.rises &= value > self.last && (is_same || self.count == 1);
        }
        (self.last, self.largest) = (value, self.largest.max(value));
        self.vary(key(number));
        self.count += 1;
    }

    fn vary(&mut self, key: Key) {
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

    pub fn are_varied(lists: [&Self; 3]) -> bool {
        let mut all = Self::default();
        lists.iter().flat_map(|list| &list.different).for_each(|&key| all.vary(key));
        all.different.len() == VARIED
    }
}

/// Whether a row's label is the other rows of its square, as in `8 1 6 / 3 5 7 / 4 9 2`.
pub fn holds_other_rows(label: &[u8], width: usize) -> bool {
    let label = String::from_utf8_lossy(label);
    let Some(divider) = label.split_ascii_whitespace().next_back() else { return false };
    label.split(divider).filter(|part| numbers(part).count() >= width).count() + 1 >= width
}

fn key(text: &str) -> Key {
    let bytes = text.bytes().filter(|&byte| byte != b' ');
    bytes.fold(0, |key: Key, byte| key.wrapping_mul(257).wrapping_add(Key::from(byte) + 1))
}

fn is_operator(gap: &str) -> bool {
    ["+", "*", "×"].contains(&gap.trim())
}

/// The fields that hold a letter, unless they are markup or start with a digit.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |field: &&str| {
        let is_markup = field.contains(['<', '"', '\\']);
        field.contains(char::is_alphabetic) && !is_markup && !field.starts_with(char::is_numeric)
    };
    text.split_ascii_whitespace().filter(is_word)
}

/// Each number as it is spelt, with the text before it. Names such as `V1` and `N_2` hold none.
pub fn numbers(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut end, mut at) = (0, 0);
    iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(char::is_numeric)?;
            let before = text[at..start].strip_suffix('.').unwrap_or(&text[at..start]);
            let is_name = before.trim_end_matches('_').ends_with(|c: char| c.is_ascii_alphabetic());
            at = start + spelling_length(&text[start..], is_name);
            match STAMPS.iter().find(|stamp| !is_name && is_stamp(text, start, stamp)) {
                Some(stamp) => at = start + stamp.len(),
                None if is_name => {}
                None => return Some((&text[mem::replace(&mut end, at)..start], &text[start..at])),
            }
        }
    })
}

/// Letters and digits, any point before a digit, and the underscores of a name.
fn spelling_length(text: &str, is_name: bool) -> usize {
    let goes_on = |&(i, c): &(usize, char)| {
        let is_point = c == '.' && text[i + 1..].starts_with(char::is_numeric);
        c.is_ascii_alphabetic() || c.is_numeric() || is_point || (c == '_' && is_name)
    };
    text.char_indices().find(|it| !goes_on(it)).map_or(text.len(), |(i, _)| i)
}

/// Whether `stamp` stands at `at`, and is not part of a longer run such as `10:12:19:21`.
fn is_stamp(text: &str, at: usize, stamp: &str) -> bool {
    let shape = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
    let goes_on =
        |byte: Option<u8>| byte.is_some_and(|byte| stamp.as_bytes().contains(&shape(byte)));
    text[at..].bytes().map(shape).take(stamp.len()).eq(stamp.bytes())
        && !goes_on(text[..at].bytes().next_back())
        && !goes_on(text.as_bytes().get(at + stamp.len()).copied())
}
