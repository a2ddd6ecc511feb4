//! What stopped a stage, as it found it.

use std::io;

#[derive(Debug)]
pub enum Trouble {
    /// The line, if there is one to name, and the cause. It ends one file.
    Input(Option<u64>, Box<Cause>),
    /// It ends the run.
    Output(io::Error),
}

pub type Result<T = (), E = Trouble> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Cause {
    /// It leaves nothing to guess, as a limit does. `explain` words the others.
    Certain(String),
    Colour,
    TwoEncodings,
    Word(Vec<u8>),
    Misfit(Misfit),
    /// The same of a table, with its title, its first row, and any text in place of its next.
    Table(Misfit, Excerpt, Vec<i64>, Vec<u8>),
    /// Skipped text that may be a square, and how many numbers it lists.
    Suspect(Excerpt, usize),
    /// There is no square, and this is the likeliest line.
    Likeliest(Excerpt, usize),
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
    End,
    Surplus,
    Width(usize),
    OtherColumn,
}

/// Text that is kept.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    pub line: u64,
    pub text: Vec<u8>,
}

impl Cause {
    pub fn at(self, line: impl Into<Option<u64>>) -> Trouble {
        Trouble::Input(line.into(), Box::new(self))
    }
}

pub fn certain(line: impl Into<Option<u64>>, cause: impl Into<String>) -> Trouble {
    Cause::Certain(cause.into()).at(line)
}

pub fn unreadable(error: io::Error) -> Trouble {
    certain(None, format!("cannot read: {error}"))
}

/// Makes room for `more` items. Every buffer that the input can make large grows through this.
#[inline(always)]
pub fn reserve<T>(buffer: &mut Vec<T>, more: usize, line: u64) -> Result {
    buffer.try_reserve(more).map_err(|_| certain(line, "not enough memory"))
}
