//! A line of tokens, in which the cells have been gathered into runs.

use std::ops::Range;

use crate::leftover::BadCell;
use crate::read::KEPT_CELLS;
use crate::read::header::Header;
use crate::read::source::Ending;
use crate::read::tokens::Kind;

/// Several lines of the input are one `Line` if a run in brackets wraps over them. A very long line
/// of the input is several.
#[derive(Default)]
pub struct Line {
    pub number: u64,
    pub last_number: u64,
    pub tokens: Vec<Token>,
    pub runs: Vec<Run>,
    /// The cells of all the runs. A bad cell is 0 here.
    pub cells: Vec<i64>,
    /// Its first bytes, for messages.
    pub excerpt: Vec<u8>,
    /// The header that ends it. The tokens are then those of the text before the header.
    pub header: Option<Box<Header>>,
    pub ending: Ending,
    pub has_nul: bool,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub in_comment: bool,
}

/// One or more cells, with the same gap between each two.
#[derive(Default)]
pub struct Run {
    pub line: u64,
    /// Where its cells are among those of the line.
    pub cells: Range<usize>,
    pub gap: Gap,
    /// The first one.
    pub bad_cell: Option<Box<BadCell>>,
    /// The column of the first cell whose exponent supplies digits.
    pub first_rounded: Option<usize>,
    /// Whether the first cell's minus may end a prompt instead: `Enter n :-8 1 6`.
    pub has_loose_dash: bool,
    /// Whether it may be one number: `1,234,567`.
    pub may_be_thousands: bool,
    /// Whether it wraps over n lines of n cells: `[8 1 6` over `3 5 7` and `4 9 2]`.
    pub is_block: bool,
    /// Whether it may be the rest of the run before it: `5.5 8 1 6` or `9,,8,1,6`.
    pub may_go_on: bool,
}

/// What stands between two cells of a run.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gap {
    /// Spaces, or one separator.
    #[default]
    Plain,
    /// One other token: `8 * 1 * 6`.
    Single(Kind),
    /// Several tokens, such as `], [` or `</td><td>`.
    Pattern { first: Kind, hash: u32 },
    /// It holds a word: `3 or 5 or 7`.
    Words,
    /// It holds an `=` and more, but no word: `i=0 j=1 k=1`.
    Keys,
}

impl Line {
    pub fn run_of(&self, token: &Token) -> Option<&Run> {
        match token.kind {
            Kind::Run(index) => Some(&self.runs[index as usize]),
            _ => None,
        }
    }

    pub fn cells_of(&self, run: &Run) -> &[i64] {
        &self.cells[run.cells.clone()]
    }

    /// Whether `text`, which is some of its tokens, holds a run such as `8 + 1 + 6`.
    #[inline(always)]
    pub fn has_arithmetic(&self, text: &[Token]) -> bool {
        text.iter().enumerate().any(|(index, token)| {
            self.run_of(token).is_some_and(|run| run.is_arithmetic(&text[index + 1..]))
        })
    }

    /// Empties it, and keeps its memory for the next line, unless it was a large square.
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.tokens.clear();
        self.runs.clear();
        self.cells.clear();
        self.cells.shrink_to(KEPT_CELLS);
        self.excerpt.clear();
        self.header = None;
        self.has_nul = false;
    }
}

impl Run {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Such cells are too often something else, so they never make a square.
    pub fn is_worded(&self) -> bool {
        matches!(self.gap, Gap::Words | Gap::Keys)
    }

    /// `8 + 1 + 6`. A dash, a star or a slash may also frame cells, so it needs an `=` in the text
    /// `after`.
    pub fn is_arithmetic(&self, after: &[Token]) -> bool {
        match self.gap {
            Gap::Single(Kind::Mark('+' | '×')) => true,
            Gap::Single(Kind::Mark('-' | '*' | '/')) => starts(after) == Some(Kind::Equals),
            _ => false,
        }
    }
}

pub fn has(text: &[Token], test: impl Fn(Kind) -> bool) -> bool {
    text.iter().any(|token| test(token.kind))
}

pub fn starts(text: &[Token]) -> Option<Kind> {
    text.first().map(|token| token.kind)
}

pub fn ends(text: &[Token]) -> Option<Kind> {
    text.last().map(|token| token.kind)
}
