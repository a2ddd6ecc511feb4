//! One file's verdicts and messages, in order.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

use crate::common::tell;
use crate::explain::explain;
use crate::read::squares::{Event, Square};
use crate::request::Request;
use crate::tally::Tally;
use crate::trouble::{Result, Trouble};
use crate::verdict::Verdict;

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
    seen: Vec<bool>,
    has_noted_rounding: bool,
}

impl<'a, W: Write> Report<'a, W> {
    pub fn new(out: W, file: &OsStr, request: &'a Request) -> Self {
        let name = if file == "-" { "<stdin>".into() } else { escape(&file.to_string_lossy()) };
        let (status, tally) = (Status::Passed, Tally::new(&request.orders));
        Self { out, status, name, request, tally, seen: Vec::new(), has_noted_rounding: false }
    }

    pub fn take(&mut self, event: Event) -> Result {
        let written = match event {
            Event::Square(square) => {
                let verdict = Verdict::of(&square, self.request, &mut self.seen)?;
                self.write(&square, &verdict)
            }
            Event::Skipped(trouble) => {
                self.tally.skip(trouble);
                Ok(())
            }
            Event::Wait => self.out.flush(),
        };
        written.map_err(Trouble::Output)
    }

    /// Ends the file with the reader's result.
    pub fn finish(mut self, result: Result) -> io::Result<Status> {
        let (difference, skipped) = self.tally.finish();
        // `--flat` would spoil a square that has been read from rows.
        let (may_be_flat, is_read) = (!self.request.flat && self.tally.found == 0, result.is_ok());
        if let Some(difference) = difference.filter(|_| is_read) {
            self.status = Status::Failed;
            writeln!(self.out, "{}: {difference}", self.name)?;
        }
        match result.err().or(skipped) {
            Some(Trouble::Input(at, why)) => self.tell(at, explain(&why, is_read, may_be_flat))?,
            Some(Trouble::Output(error)) => return Err(error),
            None => self.out.flush()?,
        }
        Ok(if is_read { self.status } else { Status::Trouble })
    }

    fn write(&mut self, square: &Square, verdict: &Verdict) -> io::Result<()> {
        let line = Some(square.line);
        verdict.write(&mut self.out, &self.name, square.line)?;
        let difference = self.tally.add(verdict.order);
        if verdict.defect.is_some() || difference.is_some() {
            self.status = Status::Failed;
        }
        if let Some(difference) = difference {
            writeln!(self.out, "{}:{}: {difference}", self.name, square.line)?;
        }
        if let Some(hint) = verdict.hint {
            self.tell(line, format_args!("note: {hint}"))?;
        }
        if square.is_rounded && !self.has_noted_rounding {
            self.has_noted_rounding = true;
            let why = "an exponent supplies digits that were not printed";
            self.tell(line, format_args!("note: {why}, so the cells may have been rounded"))?;
        }
        if let Some(header) = square.header
            && let Some(dispute) = verdict.dispute(header)
        {
            self.status = Status::Failed;
            self.tell(Some(header.line), dispute)?;
        }
        Ok(())
    }

    /// Writes to standard error, after every earlier verdict.
    fn tell(&mut self, line: Option<u64>, message: impl Display) -> io::Result<()> {
        self.out.flush()?;
        let line = line.map_or(String::new(), |line| format!(":{line}"));
        tell(format_args!("{}{line}: {message}", self.name));
        Ok(())
    }
}

/// A name with a line end in it could forge a verdict.
fn escape(name: &str) -> String {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let shown = |c: char| if is_control(c) { c.escape_default().collect() } else { c.to_string() };
    name.chars().map(shown).collect()
}
