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

/// Some of the marks that end a prompt, in groups, so that each mark is listed once.
#[derive(Clone, Copy)]
pub struct Marks(&'static [&'static [&'static str]]);

const COLON: &[&str] = &[":"];
const QUESTIONS: &[&str] = &["?", "؟"];
/// The full stop is not among them, since it is also a decimal point.
const STOPS: &[&str] = &["!", "…", "。", "।"];
const CHOICES: &[&str] = &[">", ")"];
/// Unlike `)`, these close a row more often than a prompt.
const BRACKETS: &[&str] = &["]", "}"];
/// Before a number, these may be part of it, or part two cells.
const DIVIDERS: &[&str] = &[".", "-", "|"];

/// These make a whole line a title, whatever its numbers: `Orders 3 5 7:`.
const TITLE_ENDS: Marks = Marks(&[COLON, QUESTIONS]);
/// Before a row, these end a prompt as surely as a title's do, even under `--flat`: `Order (3, 5, 7)`.
pub const CHOICE_ENDS: Marks = Marks(&[CHOICES]);
/// These part a prompt from a cell that touches it: `Size?8 1 6`.
pub const SENTENCE_ENDS: Marks = Marks(&[QUESTIONS, STOPS]);
/// These show that a label's last number is no cell: `Size 3, 5, 7! 8 1 6`.
pub const LABEL_ENDS: Marks = Marks(&[COLON, QUESTIONS, STOPS, CHOICES, BRACKETS]);
/// These may stand before a header: `app-1 | n=3, sum=15`.
pub const HEADER_PREFIX_ENDS: Marks =
    Marks(&[COLON, QUESTIONS, STOPS, CHOICES, BRACKETS, DIVIDERS]);

impl Marks {
    /// Whether one of them ends `text`.
    #[inline(always)]
    pub fn end(self, text: &[u8]) -> bool {
        self.0.iter().any(|group| group.iter().any(|mark| text.ends_with(mark.as_bytes())))
    }

    fn start(self, text: &[u8]) -> bool {
        self.0.iter().any(|group| group.iter().any(|mark| text.starts_with(mark.as_bytes())))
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
        && TITLE_ENDS.end(&line[..end])
}

/// Whether `text` starts with the `:` or `?` that ends a prompt, after any spaces.
pub fn starts_with_prompt_mark(text: &[u8]) -> bool {
    TITLE_ENDS.start(text.trim_ascii_start())
}

/// How many start `text`.
pub fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// `1 row`, `2 rows`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
