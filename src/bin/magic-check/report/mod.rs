//! One file's verdicts and messages, in order.

mod repeat;
mod tally;

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

use repeat::Original;
use tally::Tally;

use crate::common::{escape, tell};
use crate::explain::{Circumstances, explain};
use crate::read::outlet::Listener;
use crate::read::square::Square;
use crate::request::Request;
use crate::trouble::{Result, Trouble};
use crate::verdict::Verdict;
use crate::verdict::show::picture;

/// The exit status is the worst of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Trouble = 2,
}

pub struct Report<'a, W> {
    out: W,
    status: Status,
    name: String,
    request: &'a Request,
    tally: Tally<'a>,
    /// The last square that had no marked totals.
    original: Option<Original>,
    first_move: Option<u64>,
    /// The verifier's scratch space.
    seen: Vec<bool>,
}

impl<'a, W: Write> Report<'a, W> {
    pub fn new(out: W, file: &OsStr, request: &'a Request) -> Self {
        Self {
            out,
            status: Status::Passed,
            name: name_of(file),
            request,
            tally: Tally::new(&request.orders),
            original: None,
            first_move: None,
            seen: Vec::new(),
        }
    }

    /// Ends the file with the reader's result.
    pub fn finish(mut self, result: Result) -> io::Result<Status> {
        if let Err(trouble) = result {
            self.tell_trouble(trouble, false)?;
            return Ok(Status::Trouble);
        }
        if let Some(difference) = self.tally.last_difference() {
            self.status = Status::Failed;
            writeln!(self.out, "{}: {difference}", self.name)?;
        }
        if let Some(objection) = self.tally.take_likeliest() {
            self.tell_trouble(objection, true)?;
        }
        self.out.flush()?;
        Ok(self.status)
    }

    /// Whether it only repeats the square above with its sums. Only `--expect` minds a square too
    /// many.
    fn is_check(&mut self, square: &Square, verdict: &Verdict) -> bool {
        if !self.request.skips_text() {
            return false;
        }
        if !square.spelling.has_marked_totals {
            self.original = Some(Original::of(square, verdict));
            return false;
        }
        self.original.as_ref().is_some_and(|original| original.is_checked_by(square, verdict))
    }

    fn write(&mut self, square: &Square, verdict: &Verdict, picture: &str) -> io::Result<()> {
        verdict.write(&mut self.out, &self.name, square)?;
        self.out.write_all(picture.as_bytes())?;
        if !verdict.passes() {
            self.status = Status::Failed;
        }
        if let Some(difference) = self.tally.add(square.order) {
            self.status = Status::Failed;
            writeln!(self.out, "{}:{}: {difference}", self.name, square.line)?;
        }
        if let Some(hint) = verdict.hint() {
            self.tell(Some(square.line), format_args!("note: {hint}"))?;
        }
        if let Some(header) = &square.header
            && let Some(dispute) = verdict.dispute(header, square)
        {
            self.status = Status::Failed;
            self.tell(Some(header.line), dispute)?;
        }
        Ok(())
    }

    fn tell_trouble(&mut self, trouble: Trouble, is_skipped: bool) -> io::Result<()> {
        match trouble {
            Trouble::Input { line, cause } => {
                let has_square = self.tally.found() > 0;
                let circumstances = Circumstances {
                    is_skipped,
                    has_square,
                    is_flat: self.request.flat,
                    first_move: self.first_move,
                };
                self.tell(line, explain(&cause, circumstances))
            }
            Trouble::Output(error) => Err(error),
        }
    }

    /// Writes to standard error, after every earlier verdict.
    fn tell(&mut self, line: Option<u64>, message: impl Display) -> io::Result<()> {
        self.out.flush()?;
        let line = line.map_or(String::new(), |line| format!(":{line}"));
        tell(format_args!("{}{line}: {message}", self.name));
        Ok(())
    }
}

impl<W: Write> Listener for Report<'_, W> {
    fn square(&mut self, square: &Square) -> Result<bool> {
        let verdict = Verdict::of(square, self.request, &mut self.seen)?;
        if !self.is_check(square, &verdict) {
            let picture = if self.request.show {
                picture(square, verdict.aim(square), self.request)?
            } else {
                String::new()
            };
            self.write(square, &verdict, &picture).map_err(Trouble::Output)?;
        }
        Ok(verdict.has_magic_sums)
    }

    fn skipped(&mut self, objection: Trouble) {
        self.tally.consider(objection);
    }

    fn doubted(&mut self, objection: Trouble) -> Result {
        self.status = Status::Trouble;
        self.tell_trouble(objection, false).map_err(Trouble::Output)
    }

    fn cursor_moved(&mut self, line: u64) {
        self.first_move.get_or_insert(line);
    }

    fn wait(&mut self) -> Result {
        self.out.flush().map_err(Trouble::Output)
    }
}

/// The name is escaped, since a name with a line end in it could forge a verdict.
pub fn name_of(file: &OsStr) -> String {
    if file == "-" {
        return "<stdin>".into();
    }
    escape(&file.to_string_lossy())
}
