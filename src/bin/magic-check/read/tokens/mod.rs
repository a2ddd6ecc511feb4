//! Stage 1: cuts a line into cells, words and marks. No later stage looks at how they are spelt.

mod mark;
mod numeral;
mod word;

pub use numeral::{plain_cell, plain_cells};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lexeme {
    Number(i64),
    /// A number whose exponent supplies digits that were not printed: `1.0e+06`.
    Rounded(i64),
    /// It may stand in a cell's place, but is no whole number within `i64`: `5.5`, `None`, `_`.
    BadCell,
    Other(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Kind {
    /// Cells that stage 2 has gathered, by their index among the line's runs.
    Run(u32),
    Word(Spelling),
    /// Letters that do not count as a word, since they may belong to a cell: `a=`, `Some(`, `V1`.
    Name,
    /// It is neither a number nor a word: a time, a date, an id, a size such as `3x3`, or a tag.
    Nothing(Spelling),
    Open(char),
    Close,
    /// `,`, `|`, `||`, `&`, or a byte of a frame that did not decode.
    Separator(char),
    Semicolon,
    Colon,
    /// A colon between two digits: `file:12:5`.
    TightColon,
    Question,
    Equals,
    Arrow,
    Ellipsis,
    /// LaTeX's `\\`.
    RowEnd,
    /// `#`, `//` or `%`.
    LineComment,
    BlockComment,
    CommentEnd,
    Mark(char),
}

pub const COMMA: Kind = Kind::Separator(',');

impl Kind {
    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn has_letters(self) -> bool {
        matches!(self, Self::Word(_) | Self::Name)
    }

    pub fn is_run(self) -> bool {
        matches!(self, Self::Run(_))
    }

    /// Whether it is letters or numbers, which make a label of the text before a row.
    pub fn is_content(self) -> bool {
        self.has_letters() || self.is_run()
    }

    /// Whether it may stand between two fields of a row: `,`, `|` or `;`.
    pub fn is_separator(self) -> bool {
        matches!(self, Self::Separator(_) | Self::Semicolon)
    }

    /// Whether it only frames the cells, or sets them apart.
    pub fn is_frame(self) -> bool {
        use Kind::*;
        matches!(self, Open(_) | Close | Separator(_) | Semicolon | RowEnd)
            || matches!(self, LineComment | BlockComment | CommentEnd)
    }
}

/// A hash of a token's text, to tell whether two gaps are the same.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Spelling(u32);

impl Spelling {
    fn of(text: &[u8]) -> Self {
        Self(text.iter().fold(0, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into())))
    }
}

/// What starts some text.
struct Found {
    lexeme: Lexeme,
    length: usize,
}

impl Found {
    fn other(kind: Kind, length: usize) -> Self {
        Self { lexeme: Lexeme::Other(kind), length }
    }

    fn nothing(text: &[u8]) -> Self {
        Self::other(Kind::Nothing(Spelling::of(text)), text.len())
    }
}

pub struct Lexer<'a> {
    pub text: &'a [u8],
    /// Where the last lexeme starts and ends.
    pub start: usize,
    pub end: usize,
    /// `INFO:root:` counts as one word, so only the first word after a space or a cell is one.
    field_has_word: bool,
    /// Up to this index, the text is known to be cells that marks join: `16-2-3-13`.
    joined_cells_end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, start: 0, end: 0, field_has_word: false, joined_cells_end: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<Lexeme> {
        while let Some(length) = mark::space(&self.text[self.end..]) {
            self.end += length;
            self.field_has_word = false;
        }
        self.start = self.end;
        let found = match self.text.get(self.start)? {
            b'0'..=b'9' => self.numeral(),
            b'a'..=b'z' | b'A'..=b'Z' => self.word(),
            b'-' | b'+' | b'.' if self.starts_numeral() => self.numeral(),
            0x80.. => self.other_script(),
            _ => self.mark(),
        };
        self.end += found.length;
        Some(found.lexeme)
    }

    pub fn spelling(&self) -> &'a [u8] {
        &self.text[self.start..self.end]
    }

    /// The text from the start of the lexeme on.
    fn rest(&self) -> &'a [u8] {
        &self.text[self.start..]
    }

    /// The byte before the lexeme. The start of the line counts as a space.
    pub fn byte_before(&self) -> u8 {
        self.text[..self.start].last().copied().unwrap_or(b' ')
    }

    fn touches_word(&self) -> bool {
        is_word_byte(self.byte_before())
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// How many bytes at the start of `text` pass the test.
#[inline(always)]
fn span(text: &[u8], test: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| test(byte)).count()
}

fn digits(text: &[u8]) -> usize {
    span(text, u8::is_ascii_digit)
}

/// The rest of `text`, if it starts with `pattern`. There, a `9` stands for any digit.
fn skip<'a>(text: &'a [u8], pattern: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(pattern.len())?;
    let fits = |(wanted, &byte): (u8, &u8)| match wanted {
        b'9' => byte.is_ascii_digit(),
        _ => byte == wanted,
    };
    pattern.bytes().zip(start).all(fits).then_some(rest)
}
