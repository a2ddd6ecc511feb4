//! The one way out of the reader: it hands on each square with its header, and each doubt.

use super::doubt;
use super::header::{Header, Headers, LastSquare};
use super::leftovers::Leftovers;
use super::lines::line::Line;
use super::rows::Place;
use super::rows::row::Row;
use super::square::{Spelling, Square};
use crate::trouble::{Result, Trouble};

pub trait Listener {
    /// Takes a square, and says whether its sums are magic.
    fn square(&mut self, square: &Square) -> Result<bool>;
    /// Takes text that may be a damaged square. The reader goes on.
    fn doubt(&mut self, doubt: Trouble);
    /// The reader may now wait for input.
    fn wait(&mut self) -> Result;
}

pub struct Outlet<'a> {
    pub listener: &'a mut dyn Listener,
    is_flat: bool,
    headers: Headers,
    leftovers: Leftovers,
}

impl<'a> Outlet<'a> {
    pub fn new(listener: &'a mut dyn Listener, is_flat: bool) -> Self {
        Self { listener, is_flat, headers: Headers::default(), leftovers: Leftovers::default() }
    }

    pub fn square(&mut self, line: u64, cells: &[i64], spelling: Spelling) -> Result {
        let last = LastSquare::of(cells);
        let LastSquare { order, sum } = last;
        let header = self.headers.take_for(line, last);
        let may_check_damage =
            spelling.has_totals && header.is_none() && self.leftovers.bare_lines >= 2;
        let square = Square { line, cells, order, sum, header, spelling, may_check_damage };
        let doubt_about_cells = doubt::about_cells(&square, self.leftovers.group.last())?;

        let is_sure = doubt_about_cells.is_none();
        self.tell(doubt_about_cells);
        let doubt = self.leftovers.end_at(&square, self.is_flat);
        self.tell(doubt);
        let has_magic_sums = is_sure && self.listener.square(&square)?;
        self.leftovers.sums.set(cells, order, has_magic_sums.then_some(sum));
        Ok(())
    }

    /// Takes rows that make no square. `cells` are theirs, in row order.
    pub fn strays(&mut self, rows: &mut [Row], cells: &[i64]) {
        let is_alone = rows.len() == 1;
        let width = cells.len() / rows.len();
        for (row, cells) in rows.iter_mut().zip(cells.chunks(width)) {
            let doubt = self.leftovers.row(row, cells, is_alone);
            self.tell(doubt);
        }
    }

    pub fn text(&mut self, line: &Line) {
        let doubt = self.leftovers.text(line);
        self.tell(doubt);
    }

    pub fn commented_row(&mut self, place: &Place) {
        let doubt = self.leftovers.commented_row(place);
        self.tell(doubt);
    }

    pub fn header(&mut self, header: Box<Header>) {
        let doubt = self.leftovers.end_at_header(header.line);
        self.tell(doubt);
        let doubt = self.headers.push(header);
        self.tell(doubt);
    }

    /// Ends the file at this line, which has no line end and may be empty.
    pub fn finish(&mut self, last_line: &Line) {
        let doubt = self.leftovers.group.end();
        self.tell(doubt);
        self.tell(self.leftovers.doubt_about_end(last_line));
        let doubt = self.headers.end();
        self.tell(doubt);
    }

    #[inline(always)]
    fn tell(&mut self, doubt: Option<Trouble>) {
        if let Some(doubt) = doubt {
            self.listener.doubt(doubt);
        }
    }
}
