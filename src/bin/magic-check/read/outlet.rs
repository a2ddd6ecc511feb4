//! The one way out of the reader, for squares, skipped text and objections. Only it knows what an
//! objection costs.

use super::doubt;
use super::square::Square;
use crate::guard::{Guard, label};
use crate::request::Request;
use crate::sums::LineSums;
use crate::text::Text;
use crate::trouble::{Cause, Result, Trouble, certain};

pub trait Listener {
    /// Takes a square, and says whether its sums are magic.
    fn square(&mut self, square: &Square) -> Result<bool>;
    /// Under `--expect`, takes each objection, which costs nothing.
    fn skipped(&mut self, objection: Trouble);
    /// Otherwise, takes the first objection that did not end the file, after the last square.
    fn doubted(&mut self, objection: Trouble) -> Result;
    /// Hears of each move of the cursor that may have cut a row.
    fn cursor_moved(&mut self, _line: u64) {}
    /// The reader may now wait for input.
    fn wait(&mut self) -> Result;
}

pub struct Outlet<'a> {
    listener: &'a mut dyn Listener,
    guard: Guard,
    skips_text: bool,
    is_flat: bool,
    has_square: bool,
    first_doubt: Option<Trouble>,
    /// It takes the place of the first, if that is withdrawn.
    second_doubt: Option<Trouble>,
    /// The line of the last text that was skipped since a square.
    title_line: Option<u64>,
    /// The last line that held a NUL.
    nul_line: Option<u64>,
}

impl<'a> Outlet<'a> {
    pub fn new(request: &Request, listener: &'a mut dyn Listener) -> Self {
        Self {
            listener,
            guard: Guard::default(),
            skips_text: request.skips_text(),
            is_flat: request.flat,
            has_square: false,
            first_doubt: None,
            second_doubt: None,
            title_line: None,
            nul_line: None,
        }
    }

    pub fn square(&mut self, square: &Square) -> Result {
        self.withdraw_doubt_about_labels(square.order);
        if let Some(objection) = doubt::about_cells(square)? {
            self.doubt(Err(objection));
            return Ok(());
        }
        self.has_square = true;
        let has_magic_sums = self.listener.square(square)?;
        if has_magic_sums {
            self.guard.start_under(square.order, [square.sum]);
        } else {
            self.guard.start_under(square.order, LineSums::of(square.cells).all());
        }
        Ok(())
    }

    /// Text that is no row: a title, a remark, or a form that is not read.
    pub fn skipped(&mut self, text: Text) {
        if !text.bytes.is_empty() {
            self.title_line = Some(text.line);
        }
        let seen = self.guard.see_skipped(text);
        self.doubt(seen);
    }

    /// Text that leaves a table whole: `row 2:` before a row in brackets, or `// top` after one.
    pub fn beside_row(&mut self, text: Text) {
        self.doubt(self.guard.see_beside_row(text));
    }

    /// Text before row 1 or a header, on its line.
    pub fn prompt(&mut self, text: Text) {
        self.doubt(self.guard.see_prompt(text));
    }

    /// Under `--flat`, the numbers of a row that is about to be skipped.
    pub fn flat_remark(&mut self, numbers: &[i64]) {
        self.guard.forget_sums_among_cells(numbers);
    }

    /// Doubt costs the exit status, and no other square's verdict.
    fn doubt(&mut self, seen: Result) {
        let Err(objection) = seen else { return };
        let objection = self.blame_nul(objection);
        if self.skips_text {
            self.listener.skipped(objection);
        } else if self.first_doubt.is_none() {
            self.first_doubt = Some(objection);
        } else if self.second_doubt.is_none() {
            self.second_doubt = Some(objection);
        }
    }

    /// `row,0,1,2` is no doubt, now that a square of order 3 stands under it.
    #[inline(always)]
    fn withdraw_doubt_about_labels(&mut self, order: usize) {
        let title_line = self.title_line.take();
        // Under `--flat` there are no columns, and `1 2 3` may be what is left of a square.
        if let Some(Cause::Suspect(text)) = self.first_doubt.as_ref().and_then(Trouble::cause)
            && title_line == Some(text.line)
            && !self.is_flat
            && label::numbers_columns(&text.bytes, order)
        {
            self.first_doubt = self.second_doubt.take();
        }
    }

    /// Objects to rows that make no square. That ends the file, except under `--expect`. Limits do
    /// not come this way, since they always hold.
    pub fn object(&mut self, objection: Trouble) -> Result {
        if self.skips_text {
            self.listener.skipped(self.blame_nul(objection));
            return Ok(());
        }
        if self.first_doubt.as_ref().is_some_and(|doubt| is_same_fault(doubt, &objection)) {
            self.first_doubt = None;
        }
        Err(objection)
    }

    pub fn about_to_wait(&mut self) -> Result {
        self.listener.wait()
    }

    pub fn note_move(&mut self, line: u64) {
        self.listener.cursor_moved(line);
    }

    pub fn note_nul(&mut self, line: u64) {
        self.nul_line = Some(line);
    }

    /// Whatever else is wrong with a line that holds a NUL, it is wrong by chance.
    fn blame_nul(&self, trouble: Trouble) -> Trouble {
        let holds_nul = match trouble.cause() {
            Some(Cause::Suspect(line)) => line.bytes.contains(&0),
            _ => self.nul_line.is_some() && self.nul_line == trouble.line(),
        };
        if holds_nul { Cause::NotText.at(trouble.line()) } else { trouble }
    }

    /// Ends the file, with the result of reading it.
    pub fn close(&mut self, result: Result) -> Result {
        if self.nul_line.is_some() && !self.has_square {
            let not_text = || Cause::NotText.at(None);
            return result.map_err(|_| not_text()).and_then(|()| self.object(not_text()));
        }
        if let Some(objection) = self.first_doubt.take() {
            self.listener.doubted(objection)?;
        } else if result.is_ok() && !self.has_square && !self.skips_text {
            return Err(certain(None, "no square found: there are no rows of numbers"));
        }
        result.map_err(|trouble| self.blame_nul(trouble))
    }
}

/// Whether the objection that ends a file says all that the doubt would.
fn is_same_fault(doubt: &Trouble, objection: &Trouble) -> bool {
    match objection.cause() {
        // `8 x 6` over two good rows: the table's message has both halves of it.
        Some(Cause::Table(table)) => {
            !table.title.bytes.is_empty() && doubt.line() == Some(table.title.line)
        }
        // `{{NULL, NULL},` over rows that were skipped for it.
        _ => doubt.line() > objection.line(),
    }
}
