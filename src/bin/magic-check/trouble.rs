//! What went wrong, as the stage that met it saw it. `explain` puts it into words.

use std::io;

use crate::leftover::Leftover;

#[derive(Debug)]
pub enum Trouble {
    /// It is about one file.
    Input { line: Option<u64>, cause: Box<Cause> },
    /// It ends the run.
    Output(io::Error),
}

pub type Result<T = (), E = Trouble> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Cause {
    /// It is worded where it was found, since it leaves nothing to guess: a limit, or a lone header.
    Certain(String),
    /// The minus of this first cell may end a prompt.
    Dash(i64),
    Rounded,
    /// So many rows are square only with their index, since further columns were wrapped.
    Wrapped(usize),
    /// The line holds a NUL, or the file does and has no square.
    NotText,
    /// The file ends in what may be the first cells of a square.
    CutOff,
    /// Lines that stand together and are in no square. At least one of them is suspect.
    Leftovers(Vec<Leftover>),
    /// The file has no square and nothing suspect.
    NoSquare,
}

impl Trouble {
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

/// Makes room for `more` items, where a lack of memory is likeliest: for cells, and for unread text.
#[inline(always)]
pub fn reserve<T>(buffer: &mut Vec<T>, more: usize, line: impl Into<Option<u64>>) -> Result {
    if buffer.capacity() - buffer.len() >= more {
        return Ok(());
    }
    grow(buffer, more, line.into())
}

/// It grows to a power of two, since the cells of the largest square fill one exactly.
#[cold]
fn grow<T>(buffer: &mut Vec<T>, more: usize, line: Option<u64>) -> Result {
    let room = buffer.len().saturating_add(more).checked_next_power_of_two().unwrap_or(usize::MAX);
    buffer.try_reserve_exact(room - buffer.len()).map_err(|_| certain(line, "not enough memory"))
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
