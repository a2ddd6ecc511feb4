//! What went wrong, as the stage that met it saw it. `explain` puts it into words.

use std::io;

use crate::text::Excerpt;

#[derive(Debug)]
pub enum Trouble {
    /// It is about one file. The reader's outlet knows what it costs.
    Input { line: Option<u64>, cause: Box<Cause> },
    /// It ends the run.
    Output(io::Error),
}

pub type Result<T = (), E = Trouble> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Cause {
    /// Worded where it was found, since it leaves nothing to guess: a limit, or an empty field.
    Certain(String),
    /// A whole number that no cell can hold.
    OutOfRange(Vec<u8>),
    /// The minus of this first cell may end a prompt.
    Dash(i64),
    Rounded,
    /// The line holds a NUL, or the file does and has no square.
    NotText,
    /// A word in place of a cell.
    Word(Vec<u8>),
    /// Rows that are no square, of which only the shape is known.
    Misfit(Misfit),
    Table(FailedTable),
    /// A skipped line that may be part of a square.
    Suspect(Excerpt),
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

impl Trouble {
    pub fn line(&self) -> Option<u64> {
        match self {
            Self::Input { line, .. } => *line,
            Self::Output(_) => None,
        }
    }

    pub fn cause(&self) -> Option<&Cause> {
        match self {
            Self::Input { cause, .. } => Some(cause),
            Self::Output(_) => None,
        }
    }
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

/// As `to_vec`, but a lack of memory is trouble on `line`.
#[inline(always)]
pub fn copy_of<T: Clone>(items: &[T], line: u64) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    reserve(&mut copy, items.len(), line)?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Makes `buffer` so many zeros or `false`s, as scratch space for a square's cells.
#[inline(always)]
pub fn refill<T: Clone + Default>(buffer: &mut Vec<T>, length: usize, line: u64) -> Result {
    buffer.clear();
    reserve(buffer, length, line)?;
    buffer.resize(length, T::default());
    Ok(())
}
