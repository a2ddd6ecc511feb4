//! What went wrong, as the stage that met it saw it. `explain` puts it into words.

use std::io;

use crate::text::Excerpt;

#[derive(Debug)]
pub enum Trouble {
    /// It ends one file, unless it is an objection that `--expect` skips.
    Input { line: Option<u64>, cause: Box<Cause> },
    /// It ends the run.
    Output(io::Error),
}

pub type Result<T = (), E = Trouble> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Cause {
    /// Worded where it was found, since it leaves nothing to guess: a limit, or an empty field.
    Certain(String),
    Colour,
    /// Any other of a terminal's codes.
    Control,
    TwoEncodings,
    /// The whole file is no text.
    Binary,
    /// A word in place of a cell.
    Word(Vec<u8>),
    /// Rows that are no square, of which only the shape is known.
    Misfit(Misfit),
    Table(FailedTable),
    /// Skipped text that may be a square.
    Suspect(Listing),
    /// There is no square, and this line is most like a row.
    Likeliest(Listing),
}

/// Why so many rows of one width are no square.
#[derive(Clone, Copy, Debug)]
pub struct Misfit {
    pub rows: usize,
    pub width: usize,
    pub next: Next,
}

/// What came after the rows.
#[derive(Clone, Copy, Debug)]
pub enum Next {
    /// No further row.
    End,
    /// A row too many.
    Surplus,
    /// A row of this other width.
    Width(usize),
    /// A row after more or fewer empty fields: `,3,5,7` under `8,1,6,`.
    OtherColumn,
}

/// A table that is no square, with the text around it that may tell why.
#[derive(Debug)]
pub struct FailedTable {
    pub misfit: Misfit,
    pub title: Excerpt,
    pub first_row: Vec<i64>,
    /// The text that stood in place of its next row, if any did: `3 x 7`.
    pub intruder: Vec<u8>,
}

/// A skipped line, and how many numbers it lists.
#[derive(Debug)]
pub struct Listing {
    pub line: Excerpt,
    pub numbers: usize,
}

impl Cause {
    pub fn at(self, line: impl Into<Option<u64>>) -> Trouble {
        Trouble::Input { line: line.into(), cause: Box::new(self) }
    }
}

pub fn certain(line: impl Into<Option<u64>>, cause: impl Into<String>) -> Trouble {
    Cause::Certain(cause.into()).at(line)
}

pub fn unreadable(error: io::Error) -> Trouble {
    certain(None, format!("cannot read: {error}"))
}

/// Makes room for `more` items, where a lack of memory is likeliest: for a square's cells, and for
/// the scanner's text and numbers. The second look's buffers grow in the ordinary way.
#[inline(always)]
pub fn reserve<T>(buffer: &mut Vec<T>, more: usize, line: u64) -> Result {
    buffer.try_reserve(more).map_err(|_| certain(line, "not enough memory"))
}
