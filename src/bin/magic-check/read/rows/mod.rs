//! Stage 3: finds the rows in a line. A run of three or more cells is a row, unless its line shows it
//! to be something else. The text before a row is its label.

pub mod row;

use std::ops::Range;

use super::MAX_ORDER;
use super::lines::line::{Gap, Line, Run, Token, ends, has};
use super::tokens::{COMMA, Kind};
use crate::sums::{is_uniform, total};

/// A run, with the text on each side of it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub line: &'a Line,
    pub label: &'a [Token],
    pub run: &'a Run,
    /// The index of the run's token.
    pub index: usize,
    pub in_comment: bool,
    pub suffix: &'a [Token],
}

/// Lists the indices of the tokens that are rows.
#[inline(always)]
pub fn find(line: &Line, indices: &mut Vec<usize>) {
    indices.clear();
    if line.cells.len() < 2 {
        return;
    }
    let mut start = 0;
    let mut is_labelled = false;
    let last_word = line.tokens.iter().rposition(|it| it.kind.is_word() && !it.in_comment);
    for (index, token) in line.tokens.iter().enumerate() {
        is_labelled |= token.kind.has_letters();
        let Some(run) = line.run_of(token) else { continue };
        let place = Place::new(line, start, index, line.tokens.len());
        let is_row = match run.width() {
            1 => false,
            2 => place.is_pair_a_row(last_word > Some(index)),
            _ => !(is_labelled && lists_sums(place.cells())) && place.has_gap_of_row(),
        };
        if is_row {
            indices.push(index);
            start = index + 1;
            is_labelled = false;
        }
    }
}

/// The rows at these `indices`. The text between two rows is the label of the second.
#[inline(always)]
pub fn places<'a>(line: &'a Line, indices: &'a [usize]) -> impl Iterator<Item = Place<'a>> {
    let mut start = 0;
    indices.iter().map(move |&index| {
        let end = if indices.last() == Some(&index) { line.tokens.len() } else { index + 1 };
        let place = Place::new(line, start, index, end);
        start = index + 1;
        place
    })
}

/// The `15 15 15` of `Row sums: 15 15 15`: one number, too large for a cell but not for a sum.
#[inline(always)]
pub fn lists_sums(cells: &[i64]) -> bool {
    let order = cells.len() as i128;
    is_uniform(cells) && (order.pow(2) + 1..=10 * order.pow(3)).contains(&cells[0].into())
}

/// Whether text ends as a title or a prompt does. A spreadsheet saves one as `Sizes 3 5 7:,,`.
pub fn ends_title(text: &[Token]) -> bool {
    let last = text.iter().rfind(|token| !matches!(token.kind, COMMA | Kind::Semicolon));
    last.is_some_and(|token| matches!(token.kind, Kind::Colon | Kind::Question))
}

impl<'a> Place<'a> {
    /// The run at `index`, among the line's tokens from `start` to `end`.
    #[inline(always)]
    pub fn new(line: &'a Line, start: usize, index: usize, end: usize) -> Self {
        let token = &line.tokens[index];
        Self {
            line,
            label: &line.tokens[start..index],
            run: line.run_of(token).expect("the token is a run"),
            index,
            in_comment: token.in_comment,
            suffix: &line.tokens[index + 1..end],
        }
    }

    pub fn cells(&self) -> &'a [i64] {
        self.line.cells_of(self.run)
    }

    /// The indices of its label, its run and its suffix, among the line's tokens.
    pub fn span(&self) -> Range<usize> {
        self.index - self.label.len()..self.index + 1 + self.suffix.len()
    }

    pub fn follows_colon(&self) -> bool {
        has(self.label, |kind| kind == Kind::Colon)
    }

    /// Whether a token is in a comment beside the run.
    pub fn is_aside(&self, token: &Token) -> bool {
        token.in_comment && !self.in_comment
    }

    /// `1 2` and `row: [1, 2]` are rows. `at (1, 2)` and `4242 4242 INFO` are not.
    fn is_pair_a_row(&self, has_word_after: bool) -> bool {
        let is_frame = |token: &Token| token.kind.is_frame() || self.is_aside(token);
        let is_bare = self.label.iter().rev().all(is_frame) && self.suffix.iter().all(is_frame);
        let opens =
            self.label.iter().rev().take_while(|it| matches!(it.kind, Kind::Open('[' | '{')));
        let closes = self.suffix.iter().take_while(|token| token.kind == Kind::Close);
        // Words may follow a whole array: `[[1, 2], [3, 4]], dtype=int64`.
        let is_listed = match opens.count() {
            0 => false,
            1 => !has_word_after || closes.count() > 1,
            _ => true,
        };
        self.run.bad_cell.is_none() && (is_bare || is_listed)
    }

    /// `file:12:5:1`, `5 = 5 = 5` and `8 + 1 + 6` are no rows.
    #[inline(always)]
    fn has_gap_of_row(&self) -> bool {
        match self.run.gap {
            Gap::Plain => true,
            Gap::Single(Kind::TightColon) => false,
            Gap::Single(Kind::Equals) if is_uniform(self.cells()) => false,
            _ => self.run.width() <= MAX_ORDER && !self.run.is_arithmetic(self.suffix),
        }
    }

    /// The first number after the run.
    pub fn stated_total(&self) -> Option<i64> {
        let mut text = self.suffix.iter().filter(|token| !self.is_aside(token));
        text.find_map(|token| self.line.run_of(token)).map(|run| self.line.cells_of(run)[0])
    }

    /// `Order (3, 5, 7): 3` offers choices, but `row [8, 1, 6]: 15` is a row and its total.
    pub fn is_choices(&self) -> bool {
        let [.., word, Token { kind: Kind::Open(_), .. }] = self.label else { return false };
        let kinds = self.suffix.iter().map(|token| token.kind);
        let mut rest =
            kinds.filter(|kind| !matches!(*kind, COMMA | Kind::Ellipsis | Kind::Mark('.')));
        word.kind.has_letters()
            && rest.next() == Some(Kind::Close)
            && matches!(rest.next(), Some(Kind::Colon | Kind::Question))
            && self.run.bad_cell.is_none()
            && self.stated_total().map(i128::from) != Some(total(self.cells()))
    }

    /// `Sizes 3 5 7:` or `Order (3, 5, 7): 3`
    pub fn is_title(&self) -> bool {
        self.is_choices() || (ends_title(self.suffix) && has(self.label, Kind::has_letters))
    }

    /// `Nodes: 1,234,567`
    pub fn is_thousands(&self, has_word_before: bool) -> bool {
        self.run.may_be_thousands
            && has_word_before
            && !matches!(ends(self.label), Some(Kind::Open(_)))
    }
}
