//! One file's verdicts and messages, in order.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

use crate::common::tell;
use crate::explain;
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
    tally: Option<Tally<'a>>,
    /// Whether `--flat` is off, and would spoil no square that has been read.
    may_be_flat: bool,
    has_noted_rounding: bool,
}

impl<'a, W: Write> Report<'a, W> {
    pub fn new(out: W, file: &OsStr, request: &'a Request) -> Self {
        let name = if file == "-" { "<stdin>".into() } else { escape(&file.to_string_lossy()) };
        let (tally, may_be_flat) = (request.expect.as_deref().map(Tally::new), !request.flat);
        Self {
            out,
            status: Status::Passed,
            name,
            request,
            tally,
            may_be_flat,
            has_noted_rounding: false,
        }
    }

    pub fn take(&mut self, event: Event) -> Result {
        let written = match event {
            Event::Square(square) => self.write(&square, &Verdict::of(&square, self.request)?),
            Event::Skipped(trouble) => {
                if let Some(tally) = &mut self.tally {
                    tally.skip(trouble);
                }
                Ok(())
            }
            Event::Wait => self.out.flush(),
        };
        written.map_err(Trouble::Output)
    }

    /// Ends the file with the reader's result.
    pub fn finish(mut self, result: Result) -> io::Result<Status> {
        match result {
            Ok(()) => {
                let (difference, skipped) =
                    self.tally.take().map(Tally::finish).unwrap_or_default();
                self.write_difference(None, difference)?;
                if let Some(Trouble::Input(at, why)) = skipped {
                    self.tell(at, explain::skipped(&why, self.may_be_flat))?;
                }
                self.out.flush().map(|()| self.status)
            }
            Err(Trouble::Input(at, why)) => {
                self.tell(at, explain::refused(&why, self.may_be_flat)).map(|()| Status::Trouble)
            }
            Err(Trouble::Output(error)) => Err(error),
        }
    }

    fn write(&mut self, square: &Square, verdict: &Verdict) -> io::Result<()> {
        let line = Some(square.line);
        writeln!(self.out, "{}:{}: {verdict}", self.name, square.line)?;
        self.may_be_flat = false;
        let difference = self.tally.as_mut().and_then(|tally| tally.add(verdict.order));
        self.write_difference(line, difference)?;
        if verdict.defect.is_some() {
            self.status = Status::Failed;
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

    fn write_difference(
        &mut self,
        line: Option<u64>,
        difference: Option<String>,
    ) -> io::Result<()> {
        let Some(difference) = difference else { return Ok(()) };
        self.status = Status::Failed;
        writeln!(self.out, "{}: {difference}", self.place(line))
    }

    fn place(&self, line: Option<u64>) -> String {
        self.name.clone() + &line.map_or(String::new(), |line| format!(":{line}"))
    }

    /// Writes to standard error, after every earlier verdict.
    fn tell(&mut self, line: Option<u64>, message: impl Display) -> io::Result<()> {
        self.out.flush()?;
        tell(format_args!("{}: {message}", self.place(line)));
        Ok(())
    }
}

/// A name with a line end in it could forge a verdict.
fn escape(name: &str) -> String {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let shown = |c: char| if is_control(c) { c.escape_default().collect() } else { c.to_string() };
    name.chars().map(shown).collect()
}
