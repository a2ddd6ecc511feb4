//! Successive rows of one width, which wait to become squares or leftovers.

use super::cut;
use super::shape::{Border, square_in};
use crate::read::KEPT_CELLS;
use crate::read::outlet::Outlet;
use crate::read::rows::lists_sums;
use crate::read::rows::row::{Distance, Row};
use crate::sums::counts_up;
use crate::trouble::{Result, reserve};

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub width: usize,
    cells: Vec<i64>,
    /// The greatest distance between two of its rows.
    widest: Option<Distance>,
    /// The distance between the rows of a table that was too long, of which only the last is left.
    /// Further rows at that distance must make no square.
    too_long_at: Option<Distance>,
    /// How many brackets had closed the last row when the table was last found to be no square.
    tried_at: Option<usize>,
}

impl Table {
    /// Adds a row. One with no distance starts a new table.
    #[inline(always)]
    pub fn push(&mut self, mut row: Row, cells: &[i64], outlet: &mut Outlet) -> Result {
        match row.distance {
            None => self.end(outlet)?,
            Some(_) if self.too_long_at.is_some() => self.go_on_past_limit(&row, outlet)?,
            Some(distance) => self.end_before(distance, outlet)?,
        }
        if self.is_ended_by_labels(cells) {
            self.end(outlet)?;
            row.distance = None;
        }
        if !self.rows.is_empty() {
            self.widest = self.widest.max(row.distance);
        }
        reserve(&mut self.cells, cells.len(), row.line)?;
        self.cells.extend_from_slice(cells);
        self.rows.push(row);
        self.width = cells.len();
        self.tried_at = None;
        // No row can follow the totals of a square's columns: `15 15 15`.
        if lists_sums(cells)
            && let Some(border @ Border { bottom: 1, .. }) = square_in(&self.rows, &self.cells)
        {
            return self.give(border, outlet);
        }
        // A square has a row of labels and a row of totals at most.
        if self.rows.len() > self.width + 3 {
            self.shorten(outlet)?;
        }
        Ok(())
    }

    /// Settles all the rows.
    #[inline(always)]
    pub fn end(&mut self, outlet: &mut Outlet) -> Result {
        if !self.rows.is_empty() {
            let result = cut::settle(&mut self.rows, &mut self.cells, outlet);
            self.clear();
            result?;
        }
        Ok(())
    }

    /// Gives the square that the rows make, if the next row is farther away than they are from each
    /// other.
    #[inline(always)]
    pub fn end_before(&mut self, next: Distance, outlet: &mut Outlet) -> Result {
        if self.widest.is_none_or(|widest| next <= widest) {
            return Ok(());
        }
        let closes = self.rows.last().map(|row| row.brackets.closes);
        if self.tried_at == closes {
            return Ok(());
        }
        self.tried_at = closes;
        square_in(&self.rows, &self.cells).map_or(Ok(()), |border| self.give(border, outlet))
    }

    fn give(&mut self, border: Border, outlet: &mut Outlet) -> Result {
        let result = cut::give(&self.rows, &mut self.cells, border, outlet);
        self.clear();
        result
    }

    /// An empty line has come. It ends the table if the rows since the last one are a square.
    pub fn end_at_empty_line(&mut self, outlet: &mut Outlet) -> Result {
        let is_apart = |row: &Row| row.distance.is_some_and(|distance| distance.empty_lines > 0);
        let start = self.rows.iter().rposition(is_apart).unwrap_or(0);
        match square_in(&self.rows[start..], &self.cells[start * self.width..]) {
            Some(border) if start == 0 => self.give(border, outlet),
            Some(_) => self.end(outlet),
            None => Ok(()),
        }
    }

    /// Whether `next` labels the columns of a further table, under a square whose rows are numbered.
    /// pandas prints `0 1 2 3` directly under the last row of a frame of order 3.
    #[inline(always)]
    fn is_ended_by_labels(&self, next: &[i64]) -> bool {
        let numbered = Border { left: 1, ..Border::default() };
        counts_up(next) && square_in(&self.rows, &self.cells) == Some(numbered)
    }

    /// Settles the rows that can be in no square with later ones, so that a log takes constant memory.
    #[cold]
    fn shorten(&mut self, outlet: &mut Outlet) -> Result {
        let last = self.rows.len() - 1;
        let widest = self.widest;
        let is_even = self.rows[1..].iter().all(|row| row.distance == widest);
        let count = match cut::titles(&self.rows) {
            _ if !is_even => {
                self.rows.iter().rposition(|row| row.distance == widest).unwrap_or(last)
            }
            Some(titles @ 2..) => titles - 1,
            _ => {
                self.too_long_at = widest;
                last
            }
        };
        let (rows, cells) = (&mut self.rows[..count], &mut self.cells[..count * self.width]);
        if is_even {
            outlet.strays(rows, cells);
        } else {
            cut::settle_parts(rows, cells, widest, outlet)?;
        }
        self.rows.drain(..count);
        self.cells.drain(..count * self.width);
        self.widest = cut::widest(&self.rows);
        Ok(())
    }

    /// The last row of a table that was too long starts a square only if `next` is closer to it
    /// than the rows above were, or if it may be a prompt and row 1.
    fn go_on_past_limit(&mut self, next: &Row, outlet: &mut Outlet) -> Result {
        let distance = self.too_long_at.take();
        let may_have_prompt = self.rows[0].form.has_letters && !next.form.has_letters;
        if next.distance >= distance && !may_have_prompt {
            self.end(outlet)?;
            self.too_long_at = distance.filter(|_| next.distance == distance);
        }
        Ok(())
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.rows.clear();
        self.cells.clear();
        self.cells.shrink_to(KEPT_CELLS);
        self.widest = None;
        self.too_long_at = None;
    }
}
