//! A finished row, which is all that the later stages see of the tokens.

use super::tokens::Bracket;
use crate::trouble::{Trouble, certain};

pub const MAX_ORDER: usize = 4096;

#[derive(Default)]
pub struct Row {
    pub numbers: Vec<i64>,
    pub style: Style,
    pub frame: Frame,
    /// The line of the first number, and of the row's end.
    pub line: u64,
    pub last_line: u64,
    /// How many separators stand before the first number, and after the last field.
    pub lead: usize,
    pub trail: usize,
    pub is_rounded: bool,
    /// An empty field or an oversized number, which only a title or totals may hold.
    pub fault: Option<Trouble>,
}

/// Only plain rows have to make a square. The others are remarks if they do not.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Nothing but numbers, on a line or in square brackets.
    #[default]
    Plain,
    /// With ornaments, or in other brackets.
    Decorated,
    /// After a label or a prompt.
    Labelled,
}

/// What holds a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Frame {
    #[default]
    Line,
    /// `[8, 1, 6]`
    Bracket(Bracket),
    /// `[[8, 1, 6], …]` or `[8 1 6; …]`
    Array(Bracket),
    /// One bracket holds a whole square, with a line for each of its rows.
    Block,
}

pub fn too_wide(line: u64) -> Trouble {
    certain(line, format!("a row of more than {MAX_ORDER} numbers, which is the largest order"))
}
