//! The one way out of the reader, for squares, skipped text and objections.

use super::flat;
use super::header::Header;
use crate::cell_size::CellSize;
use crate::guard::Guard;
use crate::request::Request;
use crate::text::Text;
use crate::trouble::{Result, Trouble, certain};

pub struct Square<'a> {
    /// The line of the first row.
    pub line: u64,
    pub cells: &'a [i64],
    pub header: Option<Header>,
    pub is_rounded: bool,
    /// Whether its rows were written as `8 1 6 sum = 15`.
    pub has_marked_totals: bool,
}

pub enum Event<'a> {
    Square(Square<'a>),
    /// An objection that would have ended the file, but for `--expect`.
    Skipped(Trouble),
    /// The file does not start as text does. It is read all the same.
    Binary,
    /// The reader may now wait for input.
    Wait,
}

pub type Listener<'a> = &'a mut dyn FnMut(Event) -> Result;

pub struct Outlet<'a> {
    listener: Listener<'a>,
    guard: Guard,
    objections_end_file: bool,
    flat_cell_size: Option<CellSize>,
}

impl<'a> Outlet<'a> {
    pub fn new(request: &Request, guard: Guard, listener: Listener<'a>) -> Self {
        let objections_end_file = !request.skips_text();
        Self { listener, guard, objections_end_file, flat_cell_size: CellSize::under_flat(request) }
    }

    pub fn square(&mut self, square: Square) -> Result {
        self.end_skipped()?;
        (self.listener)(Event::Square(square))
    }

    /// Text that is no row: a title, a remark, or a form that is not read.
    pub fn skipped(&mut self, text: Text) -> Result {
        let seen = self.check_flat(text).and_then(|()| self.guard.see_skipped(text));
        self.pass_on(seen)
    }

    /// Text that leaves a table whole: `Row 1:` before a row, or `// top` after one.
    #[inline(always)]
    pub fn beside_row(&mut self, text: Text) -> Result {
        if text.bytes.is_empty() {
            return Ok(());
        }
        let seen = self.check_flat(text).and_then(|()| self.guard.see_beside_row(text));
        self.pass_on(seen)
    }

    #[inline(always)]
    fn check_flat(&self, text: Text) -> Result {
        self.flat_cell_size.map_or(Ok(()), |size| flat::check(text, size))
    }

    /// Text that was not understood, and so may be in a second encoding.
    pub fn check_encoding(&mut self, text: Text) -> Result {
        let seen = self.guard.check_encoding(text);
        self.pass_on(seen)
    }

    /// A square, a header or the end comes next, so the skipped text so far stands alone.
    pub fn end_skipped(&mut self) -> Result {
        let seen = self.guard.end_skipped();
        self.pass_on(seen)
    }

    /// Objects to text that may be a damaged square. That ends the file, except under `--expect`.
    /// Limits do not come this way, since they always hold.
    pub fn object(&mut self, objection: Trouble) -> Result {
        if self.objections_end_file {
            return Err(objection);
        }
        (self.listener)(Event::Skipped(objection))
    }

    pub fn about_to_wait(&mut self) -> Result {
        (self.listener)(Event::Wait)
    }

    /// At the end of the text, names the line that is most like a row, if a square may be missing.
    pub fn finish(&mut self, has_square: bool) -> Result {
        let likeliest = self.guard.take_likeliest();
        if !self.objections_end_file {
            return likeliest.map_or(Ok(()), |line| self.object(line));
        }
        if has_square {
            return Ok(());
        }
        let none = || certain(None, "no square found: there are no rows of numbers");
        Err(likeliest.unwrap_or_else(none))
    }

    #[inline(always)]
    fn pass_on(&mut self, seen_by_guard: Result) -> Result {
        seen_by_guard.or_else(|objection| self.object(objection))
    }
}
