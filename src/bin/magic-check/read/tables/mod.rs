//! Stage 4: gathers rows into tables, and decides when each table has ended.

mod belong;
mod between;
mod cut;
pub mod shape;
mod table;

use between::Between;
use table::Table;

use super::lines::line::{Line, Token, has};
use super::outlet::Outlet;
use super::rows::row::{Distance, Row};
use super::rows::{self, Place};
use super::source::Ending;
use super::square::Spelling;
use super::tokens::Kind;
use crate::trouble::Result;

#[derive(Default)]
pub struct Tables {
    table: Table,
    between: Between,
}

impl Tables {
    /// Takes a line, and the `indices` of its rows.
    #[inline(always)]
    pub fn line(&mut self, line: &Line, indices: &mut Vec<usize>, outlet: &mut Outlet) -> Result {
        if indices.iter().any(|&index| line.tokens[index].in_comment) {
            self.set_comments_aside(line, indices, outlet);
        }
        for place in rows::places(line, indices) {
            self.row(&place, outlet)?;
        }
        if indices.is_empty() {
            self.other_line(line, outlet)?;
        }
        if line.ending == Ending::More {
            return Ok(());
        }
        self.end_line(outlet)
    }

    /// Takes a line that holds a row and no more. It is what `line` would do, with no tokens.
    #[inline(always)]
    pub fn bare_row(&mut self, line: u64, cells: &[i64], outlet: &mut Outlet) -> Result {
        let mut row =
            Row { line, last_line: line, brackets: self.between.brackets(), ..Row::default() };
        row.distance =
            self.above(cells).and_then(|above| belong::distance(above, &row, &self.between));
        self.between.start(false);
        self.table.push(row, cells, outlet)?;
        self.end_line(outlet)
    }

    /// The last row, if it has as many `cells`.
    #[inline(always)]
    fn above(&self, cells: &[i64]) -> Option<&Row> {
        self.table.rows.last().filter(|_| self.table.width == cells.len())
    }

    /// A square gets its verdict as soon as no further row could belong to it.
    #[inline(always)]
    fn end_line(&mut self, outlet: &mut Outlet) -> Result {
        self.between.lines += 1;
        let Some(last) = self.table.rows.last() else { return Ok(()) };
        let Between { closes, empty_lines, lines, .. } = self.between;
        let brackets = closes + last.brackets.opens;
        self.table
            .end_before(Distance { brackets, changes_form: false, empty_lines, lines }, outlet)
    }

    pub fn end(&mut self, outlet: &mut Outlet) -> Result {
        self.table.end(outlet)
    }

    /// A row in a comment joins no table of rows that are outside comments: `{8, 1, 6}, // 0 1 2`.
    #[cold]
    fn set_comments_aside(&self, line: &Line, indices: &mut Vec<usize>, outlet: &mut Outlet) {
        let is_in_code = |index: &usize| !line.tokens[*index].in_comment;
        let is_array =
            self.table.rows.first().is_some_and(|row| row.brackets.opens > 1 && !row.in_comment);
        if is_array || indices.iter().any(is_in_code) {
            for place in rows::places(line, indices).filter(|place| place.in_comment) {
                outlet.commented_row(&place);
            }
            indices.retain(is_in_code);
        }
    }

    #[inline(always)]
    fn row(&mut self, place: &Place, outlet: &mut Outlet) -> Result {
        self.see(place.label, place.in_comment);
        let cells = place.cells();
        let mut row = Row::new(place, self.between.brackets());
        if let Some(above) = self.above(cells)
            && belong::label_allows(place, &row, &self.between)
        {
            row.distance = belong::distance(above, &row, &self.between);
        }
        self.between.start(row.form.has_right_total);
        // `[8 1 6` over `3 5 7` and `4 9 2]` is a whole square, unless it is one more row of an array.
        if place.run.is_block && row.distance.is_none() && is_closed_block(place) {
            self.table.end(outlet)?;
            outlet.square(row.line, cells, Spelling::of_run(place))?;
        } else {
            self.table.push(row, cells, outlet)?;
        }
        self.see(place.suffix, place.in_comment);
        Ok(())
    }

    #[inline(always)]
    fn see(&mut self, text: &[Token], in_comment: bool) {
        if text.is_empty() {
            return;
        }
        self.between.see(text, in_comment);
        if let Some(last) = self.table.rows.last_mut() {
            last.brackets.closes = self.between.closes;
        }
    }

    /// A line with no row ends the table if it has words or numbers, outside any comment.
    #[inline(always)]
    fn other_line(&mut self, line: &Line, outlet: &mut Outlet) -> Result {
        let is_text = |kind: Kind| kind.is_content() || kind == Kind::Ellipsis;
        self.see(&line.tokens, false);
        // `"row2": [` or `2 [` only opens the next row, if the last row was in brackets too.
        let opens_row = self.between.closes == 1
            && line.tokens.last().is_some_and(|token| token.kind == Kind::Open('['));
        if !opens_row && line.tokens.iter().any(|token| is_text(token.kind) && !token.in_comment) {
            self.table.end(outlet)?;
        }
        if line.tokens.is_empty() {
            self.between.forget();
            if self.between.empty_lines == 0 {
                self.table.end_at_empty_line(outlet)?;
            }
        } else if self.table.rows.is_empty() {
            outlet.text(line);
        }
        self.between.empty_lines += u64::from(line.tokens.is_empty() || has(&line.tokens, is_text));
        Ok(())
    }
}

fn is_closed_block(place: &Place) -> bool {
    let after = place.suffix.iter().find(|token| !token.kind.is_separator());
    place.run.bad_cell.is_none()
        && after.is_none_or(|token| token.kind == Kind::Close || token.in_comment)
}
