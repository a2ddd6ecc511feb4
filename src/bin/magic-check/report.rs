//! One file's verdicts and messages, in order.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

use crate::common::tell;
use crate::explain::explain;
use crate::read::squares::{Event, Square};
use crate::trouble::{Result, Trouble};
use crate::verdict::Verdict;

/// The exit status is the worst of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Trouble = 2,
}

pub struct Report<W> {
    out: W,
    status: Status,
    name: String,
    any_numbers: bool,
    has_noted_rounding: bool,
}

impl<W: Write> Report<W> {
    pub fn new(out: W, file: &OsStr, any_numbers: bool) -> Self {
        let name = if file == "-" { "<stdin>".into() } else { escape(&file.to_string_lossy()) };
        Self { out, status: Status::Passed, name, any_numbers, has_noted_rounding: false }
    }

    pub fn take(&mut self, event: Event) -> Result {
        let written = match event {
            Event::Square(square) => self.write(&square, &Verdict::of(&square, self.any_numbers)?),
            Event::Wait => self.out.flush(),
        };
        written.map_err(Trouble::Output)
    }

    /// Ends the file with the reader's result.
    pub fn finish(mut self, result: Result) -> io::Result<Status> {
        match result {
            Ok(()) => self.out.flush().map(|()| self.status),
            Err(Trouble::Input(at, why)) => self.tell(at, explain(&why)).map(|()| Status::Trouble),
            Err(Trouble::Output(error)) => Err(error),
        }
    }

    fn write(&mut self, square: &Square, verdict: &Verdict) -> io::Result<()> {
        let line = Some(square.line);
        writeln!(self.out, "{}:{}: {verdict}", self.name, square.line)?;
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
