//! What the guard takes for a number or a word. It is looser than the reader, on purpose.

/// Dates and times, with 0 for any digit.
const STAMPS: [&str; 5] = ["0000-00-00", "0000/00/00", "00/00/0000", "00:00:00", "0:00:00"];

/// The fields that hold a letter, unless they are markup or start with a digit, as `8u8` does.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |field: &&str| {
        let is_markup = field.contains(['<', '"', '\\']);
        field.contains(char::is_alphabetic) && !is_markup && !field.starts_with(char::is_numeric)
    };
    text.split_ascii_whitespace().filter(is_word)
}

/// A number in a text.
pub struct Numeral<'a> {
    /// The text since the number before it.
    pub gap: &'a str,
    pub spelling: &'a str,
}

/// Each number of `text`. Dates, times and names such as `V1` and `N_2` hold none.
pub fn numbers(text: &str) -> impl Iterator<Item = Numeral<'_>> {
    Numerals { text, gap_start: 0, here: 0 }
}

struct Numerals<'a> {
    text: &'a str,
    gap_start: usize,
    here: usize,
}

impl<'a> Iterator for Numerals<'a> {
    type Item = Numeral<'a>;

    fn next(&mut self) -> Option<Numeral<'a>> {
        let text = self.text;
        loop {
            let start = self.here + text[self.here..].find(char::is_numeric)?;
            if ends_in_name(&text[self.here..start]) {
                self.here = start + spelling_length(&text[start..], true);
            } else if let Some(stamp) = STAMPS.iter().find(|stamp| is_stamp(text, start, stamp)) {
                self.here = start + stamp.len();
            } else {
                self.here = start + spelling_length(&text[start..], false);
                let gap = &text[self.gap_start..start];
                self.gap_start = self.here;
                return Some(Numeral { gap, spelling: &text[start..self.here] });
            }
        }
    }
}

/// Whether digits after `text` would belong to a name: `V1`, `N_2` or `Fig.3`.
fn ends_in_name(text: &str) -> bool {
    let text = text.strip_suffix('.').unwrap_or(text);
    text.trim_end_matches('_').ends_with(|c: char| c.is_ascii_alphabetic())
}

/// Letters and digits, any point before a digit, and the underscores of a name.
fn spelling_length(text: &str, is_name: bool) -> usize {
    for (i, c) in text.char_indices() {
        let is_point = c == '.' && text[i + 1..].starts_with(char::is_numeric);
        if !(c.is_ascii_alphabetic() || c.is_numeric() || is_point || (c == '_' && is_name)) {
            return i;
        }
    }
    text.len()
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
