//! Stage 5: decides whether text that is in no square may be a damaged one. A row is always suspect,
//! with a few exceptions. Other text is suspect if it fails the `count`.

pub mod count;
pub mod group;
pub mod summary;

use count::{Effect, LIMIT, Sums};
use group::Group;

use super::lines::line::{Line, has};
use super::rows::Place;
use super::rows::row::{Fitness, Row, Standing, ends_in_total};
use super::square::Square;
use super::tokens::{COMMA, Kind};
use crate::leftover::Leftover;
use crate::sums::counts_up;
use crate::trouble::{Cause, Trouble};

/// Each method that takes text returns the doubt about an earlier group, if the text ends one.
#[derive(Default)]
pub struct Leftovers {
    pub group: Group,
    pub sums: Sums,
    count: u8,
    /// How many suspect lines with no letters and no total there have been since the last square.
    pub bare_lines: usize,
    /// The line of the last leftover since the last square.
    last_line: Option<u64>,
}

impl Leftovers {
    /// Takes a line that has no row.
    pub fn text(&mut self, line: &Line) -> Option<Trouble> {
        let is_suspect = self.fails_count(Effect::of_line(line, &self.sums));
        self.last_line = Some(line.last_number);
        self.bare_lines += usize::from(is_suspect && !has(&line.tokens, Kind::has_letters));
        // A rule or a bracket says nothing.
        let says_something = |kind: Kind| {
            !matches!(kind, Kind::Mark(_) | Kind::Equals | Kind::Colon) && !kind.is_frame()
        };
        if !is_suspect && !has(&line.tokens, says_something) {
            return None;
        }
        self.group.push(Leftover { is_suspect, ..summary::of_line(line) })
    }

    /// Takes a row that is in no square. It `is_alone` if no like row stands beside it.
    pub fn row(&mut self, row: &mut Row, cells: &[i64], is_alone: bool) -> Option<Trouble> {
        self.last_line = Some(row.last_line);
        let summary = row.summary.take();
        let has_bad_cell = summary.as_ref().is_some_and(|it| it.bad_cell.is_some());
        let is_suspect = match row.standing {
            _ if !has_bad_cell && cells.iter().all(|&cell| self.sums.has(cell)) => false,
            Standing::Text(effect) => self.fails_count(effect),
            Standing::Remark(effect) if is_alone => self.fails_count(effect),
            _ => {
                self.count = 0;
                true
            }
        };
        let is_bare = !row.form.has_letters && !row.form.has_total && !ends_in_total(cells);
        let is_labels = is_alone && counts_up(cells);
        self.bare_lines += usize::from(is_suspect && is_bare && !is_labels);

        let is_flawless =
            summary.as_deref().is_none_or(Leftover::is_flawless) && !row.form.may_go_on;
        if is_suspect && is_flawless && self.group.count_like_row(row, cells.len()) {
            return None;
        }
        self.group.push(Leftover {
            last_line: row.last_line,
            is_suspect,
            is_clear: row.is_clear(),
            is_in_array: row.brackets.opens > 1 || row.brackets.follows_element,
            may_be_flat: row.form.fitness != Fitness::Never && summary::may_be_flat(cells),
            ..summary.map_or_else(|| summary::of_cells(cells, row.line), |summary| *summary)
        })
    }

    /// Takes a row in a comment beside a table.
    pub fn commented_row(&mut self, place: &Place) -> Option<Trouble> {
        // A word in the comment must not make a prompt of it.
        let summary = Leftover { rows: 0, has_word: false, ..summary::of_row(place, None) };
        self.group.push(Leftover { is_suspect: true, ..summary })
    }

    /// A square has come. Under `--flat` it has no columns that `1 2 3` could label.
    #[inline(always)]
    pub fn end_at(&mut self, square: &Square, is_flat: bool) -> Option<Trouble> {
        self.count = 0;
        self.last_line = None;
        // A program may check both the rows and the columns of a damaged square.
        if !square.may_check_damage {
            self.bare_lines = 0;
        }
        self.group.last()?;
        let follows_colon = square.spelling.follows_colon;
        if !is_flat {
            self.group.excuse_labels(square.order);
        }
        // Under `--flat` a prompt needs both a word and a colon, or it may be what is left of a square.
        if follows_colon || !is_flat {
            self.group.excuse_prompt(square.line, follows_colon && !is_flat);
        }
        self.group.end()
    }

    /// A header has come on this line. Any text before it is a prompt or a log's prefix.
    pub fn end_at_header(&mut self, line: u64) -> Option<Trouble> {
        self.count = 0;
        self.group.excuse_prompt(line, true);
        self.group.end()
    }

    /// Takes the last line, if it has no line end. The file may have been cut off in the first
    /// cells of a square: `8` or `[[2, 9`. A closing 0 or -1 is no such cell, and nor is a sum.
    pub fn doubt_about_end(&self, line: &Line) -> Option<Trouble> {
        let mut tokens = line.tokens.iter().rev().peekable();
        tokens.next_if(|token| token.kind == COMMA);
        let last = tokens.next()?;
        let is_listed =
            tokens.next().is_some_and(|token| matches!(token.kind, Kind::Open('[' | '{')));
        let is_bare = self.last_line == Some(line.last_number)
            && !has(&line.tokens, Kind::has_letters)
            && line.cells.len() < 3;
        let is_cut_off = match line.run_of(last).and_then(|run| line.cells_of(run).last()) {
            Some(&cell) => (is_listed || is_bare) && cell > 0 && !self.sums.has(cell),
            None => last.kind == Kind::Open('['),
        };
        is_cut_off.then(|| Cause::CutOff.at(line.last_number))
    }

    fn fails_count(&mut self, effect: Effect) -> bool {
        let count = effect.after(self.count);
        self.count = count % LIMIT;
        count == LIMIT
    }
}
