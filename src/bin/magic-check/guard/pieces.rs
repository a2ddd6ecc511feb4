//! What the guard takes for a number or a word. It is looser than the reader, on purpose.

use super::numeral::{self, Chain};
use crate::text::{digits, is_missing_cell, starts_with_prompt_mark};

const OPENING: [char; 4] = ['(', '[', '{', '【'];
const CLOSING: [char; 4] = [')', ']', '}', '】'];

/// What only wraps a cell, such as `<td>` or `\hline`, is no piece. Nor is a date, a time, a size or
/// arithmetic, or any but the first of a prompt's choices.
pub enum Piece {
    /// `8`, `5.5`, `0x8`, `8u8` or `1,000,000`, with its value if that is a whole number.
    Numeral(Option<i128>),
    /// `_`, `None`, or an empty field in `[ ]`.
    Missing,
    /// `.`, `-`, `?` or `*` alone, which may be a missing cell.
    Mark,
    /// Letters with no space between: `best`, `INFO:root:`, `seed=`.
    Word,
    /// A word in quotes before a colon: `"seed":`.
    Key,
    /// What may only name a cell: `V1`, `Some(`, `a=`, `"a":`, `a[0][1]`.
    Name,
}

pub fn pieces(line: &str) -> impl Iterator<Item = Piece> {
    Pieces {
        line,
        here: 0,
        is_in_word: false,
        open_brackets: 0,
        tag_end: 0,
        chain_end: 0,
        last_bracket: None,
        choices_end: 0,
    }
}

struct Pieces<'a> {
    line: &'a str,
    here: usize,
    /// Whether a word has been counted since the last space or numeral.
    is_in_word: bool,
    open_brackets: usize,
    /// Where the last tag ends: `<td class="odd">`.
    tag_end: usize,
    /// Where the last chain of numerals ends, so that each chain is tried for arithmetic once.
    chain_end: usize,
    /// Where the last bracket opens, until a numeral follows it.
    last_bracket: Option<usize>,
    /// Where the last of a prompt's choices end: `Order (3, 5, 7): 3`.
    choices_end: usize,
}

impl Iterator for Pieces<'_> {
    type Item = Piece;

    #[inline(always)]
    fn next(&mut self) -> Option<Piece> {
        loop {
            let (before, rest) = self.line.split_at(self.here);
            let piece = match rest.chars().next()? {
                ' ' | '\n' => {
                    self.here += 1;
                    self.is_in_word = false;
                    None
                }
                c if is_letter(c) => self.letters(before, rest),
                c if c.is_numeric() => self.numeral(before, rest),
                c => self.punctuation(before, c, &rest[c.len_utf8()..]),
            };
            match piece {
                None => {}
                Some(Piece::Numeral(_)) if self.is_further_choice() => {}
                Some(_) => return piece,
            }
        }
    }
}

impl Pieces<'_> {
    /// Takes a numeral, and says whether it is one of a prompt's choices, after the first. A missing
    /// cell is no choice: `row [8, x, 6]: 15`.
    fn is_further_choice(&mut self) -> bool {
        let Some(start) = self.last_bracket.take() else { return self.here <= self.choices_end };
        let (before, bracket) = self.line.split_at(start);
        self.choices_end = start + choices_length(before, bracket).unwrap_or(0);
        false
    }
}

/// Each takes what starts `rest`, and gives the piece that it is.
impl Pieces<'_> {
    fn numeral(&mut self, before: &str, rest: &str) -> Option<Piece> {
        self.is_in_word = false;
        if let Some(length) = numeral::stamp(before, rest).or_else(|| numeral::size(rest)) {
            self.here += length;
            return None;
        }
        if self.here >= self.chain_end {
            let Chain { length, is_arithmetic } = Chain::of(rest);
            self.chain_end = self.here + length;
            if is_arithmetic {
                self.here += length;
                return None;
            }
        }
        let length = numeral::length(before, rest);
        self.here += length;
        Some(Piece::Numeral(numeral::value(before, &rest[..length])))
    }

    #[inline(always)]
    fn letters(&mut self, before: &str, rest: &str) -> Option<Piece> {
        let is_in_tag = self.here < self.tag_end;
        let (name, after) = rest.split_at(name_length(rest));
        let subscripts = subscripts_length(after);
        self.here += name.len() + subscripts;

        let is_quoted_key = after.starts_with("\":") || after.starts_with("':");
        let is_one_letter_key = name.len() == 1 && (is_quoted_key || after.starts_with(':'));
        let names_cell = after.starts_with('=') && (is_in_tag || !is_setting(name));
        if is_one_letter_key || subscripts > 0 || after.starts_with('(') || names_cell {
            Some(Piece::Name)
        } else if is_missing_cell(name) {
            Some(Piece::Missing)
        } else if is_in_tag || is_markup(before, after) {
            None
        } else if name.bytes().any(|byte| byte.is_ascii_digit()) {
            Some(Piece::Name)
        } else if is_quoted_key {
            Some(Piece::Key)
        } else if self.is_in_word || name == "\u{FFFD}" {
            // One byte that did not decode is more likely a frame's `│` than a word.
            None
        } else {
            self.is_in_word = true;
            Some(Piece::Word)
        }
    }

    fn punctuation(&mut self, before: &str, mark: char, after: &str) -> Option<Piece> {
        self.here += mark.len_utf8();
        if OPENING.contains(&mark) {
            self.last_bracket = Some(before.len());
        }
        let ends_field = || after.trim_start().starts_with([',', ']']);
        match mark {
            '\\' => self.here += escape_length(after),
            '<' => self.tag_end = self.here + tag_length(after),
            '[' => match r_label_length(after) {
                Some(length) => self.here += length,
                None => {
                    self.open_brackets += 1;
                    return after.trim_start().starts_with(',').then_some(Piece::Missing);
                }
            },
            ']' => self.open_brackets = self.open_brackets.saturating_sub(1),
            ',' if self.open_brackets > 0 && ends_field() => return Some(Piece::Missing),
            '_' => return self.underscores(before, after),
            '.' | '-' | '?' | '*' if is_alone(before, after) => return Some(Piece::Mark),
            _ => {}
        }
        None
    }

    /// `_` is a missing cell. `__` may be one too, or part of a rule.
    fn underscores(&mut self, before: &str, after: &str) -> Option<Piece> {
        let rest = after.trim_start_matches('_');
        self.here += after.len() - rest.len();
        if before.ends_with(char::is_alphanumeric) || rest.starts_with(char::is_alphanumeric) {
            return None;
        }
        Some(if rest.len() == after.len() { Piece::Missing } else { Piece::Mark })
    }
}

/// U+FFFD is most likely a letter of another encoding.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || (!c.is_ascii() && (c.is_alphabetic() || c == '\u{FFFD}'))
}

/// Of `best`, `N_2`, `v1.2.3` or `np.int64`. In `第1行`, the digit is no part of a name.
fn name_length(text: &str) -> usize {
    let mut is_after_ascii = true;
    for (i, c) in text.char_indices() {
        let goes_on = match c {
            'a'..='z' => true,
            '0'..='9' | '_' => is_after_ascii,
            '.' => text[i + 1..].starts_with(|next: char| next.is_ascii_alphanumeric()),
            // `Cell::Full(`
            ':' => text[i..].starts_with("::") || text[..i].ends_with(':'),
            _ => is_letter(c),
        };
        if !goes_on {
            return i;
        }
        is_after_ascii = c.is_ascii();
    }
    text.len()
}

/// Whether a name before `=` is a word, as `seed` is. `a` and `r1c2` may name cells.
fn is_setting(name: &str) -> bool {
    name.chars().filter(|&c| is_letter(c)).count() > 1 && !name.contains(char::is_numeric)
}

/// Of the bracket that starts `text`, if it stands between a word and a prompt's mark.
fn choices_length(before: &str, text: &str) -> Option<usize> {
    // A word in Hindi or Thai may end in a sign that is no letter.
    let is_sign = |c: char| !c.is_ascii() && !is_letter(c) && !c.is_numeric();
    if !before.trim_end().trim_end_matches(is_sign).ends_with(is_letter) {
        return None;
    }
    let inside = text.strip_prefix(OPENING)?;
    let end = inside.find(|c| OPENING.contains(&c) || CLOSING.contains(&c))?;
    let rest = inside[end..].strip_prefix(CLOSING)?;
    starts_with_prompt_mark(rest.as_bytes()).then_some(text.len() - rest.len())
}

/// Of the `[3][3]` or `[][9]` that starts `text`.
fn subscripts_length(text: &str) -> usize {
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('[')
        && let Some(next) = skip_digits(inside).strip_prefix(']')
    {
        rest = next;
    }
    text.len() - rest.len()
}

/// Whether the letters between these are markup: `&nbsp;`, `\color{red}`, `[b]8` or `[/b]`.
fn is_markup(before: &str, after: &str) -> bool {
    match after.as_bytes() {
        [b';', ..] => before.ends_with('&'),
        [b'}', ..] => before.ends_with('{'),
        [b']', b'0'..=b'9' | b'[', ..] if before.ends_with('[') => true,
        [b']', ..] => before.ends_with("[/"),
        _ => false,
    }
}

/// After the backslash of `\ud83d` or `\hline`. In `8\t1`, the 1 is a numeral.
fn escape_length(text: &str) -> usize {
    match text.as_bytes().first_chunk::<5>() {
        Some([b'u', digits @ ..]) if digits.iter().all(u8::is_ascii_hexdigit) => 5,
        _ => text.bytes().take_while(u8::is_ascii_alphabetic).count(),
    }
}

/// After a `<`. It is 0 if that starts no tag, as in `i < 3`.
fn tag_length(text: &str) -> usize {
    if !text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/') {
        return 0;
    }
    text.find(['<', '>']).filter(|&end| text[end..].starts_with('>')).unwrap_or(0)
}

/// After the `[` of R's `[,1]` or `[1,]`.
fn r_label_length(text: &str) -> Option<usize> {
    let rest = match text.strip_prefix(',') {
        Some(column) => skip_digits(column).strip_prefix(']')?,
        None => skip_digits(text).strip_prefix(",]")?,
    };
    Some(text.len() - rest.len())
}

fn skip_digits(text: &str) -> &str {
    &text[digits(text.as_bytes())..]
}

/// Whether the mark between these fills a field: `8 - 6` or `[8,?,6]`, but not `-8` or `(3, 5).`
fn is_alone(before: &str, after: &str) -> bool {
    let starts_field = before.chars().next_back().is_none_or(|c| " ,;|&\"'[({>=".contains(c));
    let ends_field = after.chars().next().is_none_or(|c| " \n,;|&\"'])}<".contains(c));
    starts_field && ends_field
}
