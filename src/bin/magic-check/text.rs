//! Pieces of the input, and some small questions of wording that several parts ask.

/// Borrowed text.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// Where it starts.
    pub line: u64,
    pub bytes: &'a [u8],
}

impl<'a> Text<'a> {
    /// Each has its line end, if it has one.
    pub fn lines(self) -> impl Iterator<Item = Text<'a>> {
        let lines = self.bytes.split_inclusive(|&byte| byte == b'\n');
        (self.line..).zip(lines).map(|(line, bytes)| Text { line, bytes })
    }

    /// The lines that have ended, and the rest.
    pub fn split_last_line(self) -> (Self, Self) {
        let start = self.bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (above, last) = self.bytes.split_at(start);
        let ended = above.iter().filter(|&&byte| byte == b'\n').count() as u64;
        (Self { line: self.line, bytes: above }, Self { line: self.line + ended, bytes: last })
    }
}

/// Text that is kept.
#[derive(Debug, Default)]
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

/// Whether a word is what people or programs write for a cell that has no number.
pub fn is_missing_cell(word: &str) -> bool {
    const WORDS: [&str; 8] = ["_", "x", "None", "NaN", "NA", "null", "nil", "undefined"];
    WORDS.iter().any(|missing| word.eq_ignore_ascii_case(missing))
}

/// Whether a line ends as a title or a prompt does. In `Row 1: 8 1 ?`, the mark is a cell.
pub fn ends_title(line: &[u8]) -> bool {
    // A spreadsheet saves a title as `"Sizes 3, 5, 7:",,`.
    let end = line.iter().rposition(|byte| !b" \n,;\"".contains(byte)).map_or(0, |last| last + 1);
    !matches!(line[..end], [.., b'0'..=b'9' | b'?', b' ' | b',', b'?'])
        && !line[..end].ends_with(b", ?")
        && matches!(line[..end], [.., b':' | b'?'])
}

/// Whether `text` starts with the `:` or `?` that ends a prompt, after any spaces.
pub fn starts_with_prompt_mark(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    [":", "?", "؟"].iter().any(|mark| text.starts_with(mark.as_bytes()))
}

/// `1 row`, `2 rows`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
