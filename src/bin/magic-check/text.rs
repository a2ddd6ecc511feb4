//! Pieces of the input, and two small questions of wording that several parts ask.

/// Borrowed text.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// Where it starts.
    pub line: u64,
    pub bytes: &'a [u8],
}

/// Text that is kept.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    pub line: u64,
    pub bytes: Vec<u8>,
}

impl Excerpt {
    pub fn as_text(&self) -> Text<'_> {
        Text { line: self.line, bytes: &self.bytes }
    }
}

/// True of `5.5`, `1/2`, `(8`, `NaN` and `null`, but not of `V1`, `1:`, `[1]` or `n=5`.
pub fn resembles_number(word: &str) -> bool {
    // Most words leave here: only `inf`, `nan` and the like start with a letter.
    if word.starts_with(|c: char| c.is_ascii_alphabetic() && !matches!(c, 'i' | 'I' | 'n' | 'N')) {
        return false;
    }
    let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
    let is_label = || word.contains(|c: char| c.is_alphabetic() || ":[]".contains(c));
    ["NA", "null", "None"].contains(&word)
        || (has_digit && !is_label())
        || word.parse::<f64>().is_ok()
}

/// `1 row`, `2 rows`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
