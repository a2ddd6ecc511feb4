//! A piece of the input, as the reader and the guard both see it.

#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// Where it starts.
    pub line: u64,
    pub bytes: &'a [u8],
}

/// True of `5.5`, `1/2`, `(8`, `NaN` and `null`, but not of `V1`, `1:`, `[1]` or `n=5`.
pub fn resembles_number(word: &str) -> bool {
    let is_label = || word.contains(|c: char| c.is_alphabetic() || ":[]".contains(c));
    match word.as_bytes() {
        // Most words: only `inf`, `nan` and the like start with a letter.
        [first, ..] if first.is_ascii_alphabetic() && !matches!(first | 0x20, b'i' | b'n') => false,
        _ if ["NA", "null", "None"].contains(&word) => true,
        bytes => {
            (bytes.iter().any(u8::is_ascii_digit) && !is_label()) || word.parse::<f64>().is_ok()
        }
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
