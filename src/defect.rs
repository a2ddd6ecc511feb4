//! Why a square is not magic, in words that serve compile time and run time alike.

use core::fmt::{self, Debug, Display, Formatter};

use crate::Cell;

/// The first reason why a square is not magic.
///
/// It displays as one of these, with rows and columns counted from 1. They are listed in the
/// order of the search, where the first two share one pass over the cells.
///
/// ```text
/// 17 at row 2, column 3 is outside 1..9
/// 3 at row 2, column 3 repeats row 1, column 2
/// row 2 sums to 17, expected 15
/// column 1 sums to 14, expected 15
/// main diagonal sums to 6, expected 15
/// anti-diagonal sums to 24, expected 15
/// ```
///
/// A 0×0 square gets `the square is empty`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Defect(pub(crate) Fault);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    Empty,
    Outside { cell: Cell, at: Place, max: usize },
    Repeat { cell: Cell, at: Place, first: Place },
    Sum { line: Line, sum: i128, expected: i128 },
}

/// A row and a column, from 0.
pub(crate) type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
    MainDiagonal,
    AntiDiagonal,
}

impl Defect {
    /// Diagonals are checked last, so a defect in one means that the square is semimagic.
    pub(crate) const fn is_in_diagonal(&self) -> bool {
        matches!(self.0, Fault::Sum { line: Line::MainDiagonal | Line::AntiDiagonal, .. })
    }

    pub(crate) const fn message(&self) -> Message {
        let m = Message::EMPTY;
        match self.0 {
            Fault::Empty => m.text("the square is empty"),
            Fault::Outside { cell, at, max } => {
                m.cell(cell, at).text(" is outside 1..").number(max as i128)
            }
            Fault::Repeat { cell, at, first } => m.cell(cell, at).text(" repeats ").place(first),
            Fault::Sum { line, sum, expected } => {
                let m = m.line(line).text(" sums to ").number(sum);
                m.text(", expected ").number(expected)
            }
        }
    }
}

impl Display for Defect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.message().as_str())
    }
}

impl Debug for Defect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Defect({self})")
    }
}

impl core::error::Error for Defect {}

/// Text built without `core::fmt`, which a `const fn` cannot call.
pub(crate) struct Message {
    /// Room for any fault with every number at the limit of its type.
    bytes: [u8; 144],
    length: usize,
}

impl Message {
    const EMPTY: Self = Self { bytes: [0; 144], length: 0 };

    pub(crate) const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    const fn cell(self, cell: Cell, at: Place) -> Self {
        self.number(cell as i128).text(" at ").place(at)
    }

    const fn place(self, (row, column): Place) -> Self {
        self.line(Line::Row(row)).text(", ").line(Line::Column(column))
    }

    const fn line(self, line: Line) -> Self {
        match line {
            Line::Row(row) => self.text("row ").number(row as i128 + 1),
            Line::Column(column) => self.text("column ").number(column as i128 + 1),
            Line::MainDiagonal => self.text("main diagonal"),
            Line::AntiDiagonal => self.text("anti-diagonal"),
        }
    }

    const fn number(mut self, number: i128) -> Self {
        if number < 0 {
            self = self.text("-");
        }
        let magnitude = number.unsigned_abs();
        let mut unit = 1;
        while magnitude / unit >= 10 {
            unit *= 10;
        }
        while unit > 0 {
            self.push(b'0' + (magnitude / unit % 10) as u8);
            unit /= 10;
        }
        self
    }

    const fn text(mut self, text: &str) -> Self {
        let mut bytes = text.as_bytes();
        while let [byte, rest @ ..] = bytes {
            self.push(*byte);
            bytes = rest;
        }
        self
    }

    const fn push(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }
}
