//! Numbers in a row in any text, for the guard: `8/1/6`, `<td>8</td>…`, `8, 1 and 6`.

use std::collections::BTreeSet;
use std::{cmp, iter, mem};

/// As many different numbers as a square of order 3 has, with one mistake.
const VARIED: usize = 8;

/// Dates and times, with 0 for any digit.
const STAMPS: [&str; 4] = ["0000-00-00", "0000/00/00", "00/00/0000", "00:00:00"];

/// Numbers with at most one word, and no arithmetic, between neighbours.
#[derive(Clone, Default)]
pub struct List {
    pub count: usize,
    /// Enough of the numbers to tell whether they are varied.
    different: BTreeSet<String>,
    last: Option<f64>,
    gap: Option<String>,
    /// Whether they do anything but rise, with one gap between each pair, as column labels do.
    is_uneven: bool,
}

impl List {
    pub fn longest(text: &str) -> Self {
        let (mut longest, mut list) = (Self::default(), Self::default());
        for (gap, number) in numbers(text) {
            if words(gap) > 1 || is_operator(gap) {
                longest = cmp::max_by_key(mem::take(&mut list), longest, |list| list.count);
            }
            list.push(gap, number);
        }
        cmp::max_by_key(list, longest, |list| list.count)
    }

    /// Goes on with the numbers of another line.
    pub fn extend(&mut self, line: &str) {
        for (gap, number) in numbers(line) {
            if !is_operator(gap) {
                self.push(gap, number);
            }
        }
    }

    pub fn interrupt(&mut self) {
        self.is_uneven = true;
    }

    fn push(&mut self, gap: &str, number: &str) {
        let value = number.parse().ok();
        if self.count > 0 && !self.is_uneven {
            let gap = gap.replace(' ', "");
            self.is_uneven = value <= self.last || *self.gap.get_or_insert(gap.clone()) != gap;
        }
        if self.different.len() < VARIED {
            self.different.insert(number.into());
        }
        (self.count, self.last) = (self.count + 1, value);
    }

    /// As a list of sums does.
    pub fn repeats_one(&self) -> bool {
        self.count > 1 && self.different.len() == 1
    }

    pub fn is_jumbled(&self) -> bool {
        self.is_uneven && self.different.len() == VARIED
    }

    pub fn are_varied(lists: [&Self; 3]) -> bool {
        lists.iter().flat_map(|list| &list.different).collect::<BTreeSet<_>>().len() >= VARIED
    }
}

fn is_operator(gap: &str) -> bool {
    ["+", "*", "×"].contains(&gap.trim())
}

/// Counts the fields that hold a letter, unless they are markup or start with a digit.
pub fn words(text: &str) -> usize {
    let is_word = |field: &&str| {
        let is_markup = field.contains(['<', '"', '\\']);
        field.contains(char::is_alphabetic) && !is_markup && !field.starts_with(char::is_numeric)
    };
    text.split_whitespace().filter(is_word).count()
}

/// Each number as it is spelt, with the text before it. `V1` holds none.
fn numbers(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut end, mut at) = (0, 0);
    iter::from_fn(move || {
        loop {
            at += text[at..].find(|c: char| c.is_ascii_alphabetic() || c.is_numeric())?;
            let (start, rest) = (at, &text[at..]);
            if let Some(stamp) = STAMPS.iter().find(|stamp| is_stamp(text, at, stamp)) {
                at += stamp.len();
                continue;
            }
            at += spelling_length(rest);
            if rest.starts_with(char::is_numeric) {
                return Some((&text[mem::replace(&mut end, at)..start], &text[start..at]));
            }
        }
    })
}

/// Letters and digits, any point before a digit, and the underscores of a name.
fn spelling_length(text: &str) -> usize {
    let goes_on = |&(i, c): &(usize, char)| {
        let is_point = c == '.' && text[i + 1..].starts_with(char::is_numeric);
        c.is_ascii_alphabetic()
            || c.is_numeric()
            || is_point
            || (c == '_' && !text.starts_with(char::is_numeric))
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

#[test]
fn names_dates_and_times_hold_no_number() {
    let text = "V1 N_2 8_1 3. 4.5 0x6 on 2026-12-25 at 08:34:28, not 2026-12-257";
    let found: Vec<_> = numbers(text).map(|(_, number)| number).collect();
    assert_eq!(found, ["8", "1", "3", "4.5", "0x6", "2026", "12", "257"]);
}
