//! One file's verdicts and messages, in order.

mod doubts;
mod repeat;
mod tally;

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
use std::mem;

use doubts::Doubts;
use repeat::Original;
use tally::Tally;

use crate::common::{escape, tell};
use crate::explain::{Circumstances, explain};
use crate::read::clues::Clues;
use crate::read::outlet::Listener;
use crate::read::square::Square;
use crate::request::Request;
use crate::trouble::{Cause, Result, Trouble};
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
    /// The last square that had no totals.
    original: Option<Original>,
    /// The line of the first table that was taken for a check of a damaged square.
    first_check_of_damage: Option<u64>,
    doubts: Doubts,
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
            first_check_of_damage: None,
            doubts: Doubts::default(),
            seen: Vec::new(),
        }
    }

    /// Ends the file with the reader's result.
    pub fn finish(mut self, result: Result, clues: &Clues) -> io::Result<Status> {
        if let Err(Trouble::Output(error)) = result {
            return Err(error);
        }
        let has_square = self.tally.found() > 0;
        // Whatever else is wrong with a file that is not text, it is wrong by chance.
        let is_binary = clues.has_nul && !has_square;
        if self.request.skips_text() && result.is_ok() {
            return self.finish_count(is_binary, clues);
        }
        let mut troubles = mem::take(&mut self.doubts.told);
        troubles.extend(result.err());
        if is_binary {
            troubles = vec![Cause::NotText.at(None)];
        } else if troubles.is_empty() && !has_square {
            troubles.push(Cause::NoSquare.at(None));
        }
        for trouble in troubles {
            self.status = Status::Trouble;
            self.tell_trouble(trouble, false, clues)?;
        }
        self.out.flush()?;
        Ok(self.status)
    }

    /// Under `--expect`, says how the squares differ from it, and where a missing one may be.
    fn finish_count(mut self, is_binary: bool, clues: &Clues) -> io::Result<Status> {
        if let Some(difference) = self.tally.last_difference() {
            self.status = Status::Failed;
            writeln!(self.out, "{}: {difference}", self.name)?;
        }
        let has_only_arithmetic = self.tally.found() == 0 && clues.first_arithmetic.is_some();
        let doubt = match self.tally.take_likeliest() {
            _ if is_binary => Some(Cause::NotText.at(None)),
            None if has_only_arithmetic => Some(Cause::NoSquare.at(None)),
            likeliest => likeliest,
        };
        if let Some(doubt) = doubt {
            self.tell_trouble(doubt, true, clues)?;
        }
        if let Some(line) = self.first_check_of_damage.filter(|_| self.tally.lacks_square()) {
            let note = "note: these rows have totals, so they were taken for a check of the rows above \
                        that make no square";
            self.tell(Some(line), note)?;
        }
        self.out.flush()?;
        Ok(self.status)
    }

    /// Whether it is only a program's own check of the square above, be that whole or damaged. Only
    /// `--expect` minds a square too many.
    fn is_check(&mut self, square: &Square, verdict: &Verdict) -> bool {
        if !self.request.skips_text() {
            return false;
        }
        if !square.spelling.has_totals {
            self.original = Some(Original::of(square, verdict));
            return false;
        }
        if self.original.as_ref().is_some_and(|original| original.is_checked_by(square, verdict)) {
            return true;
        }
        if square.may_check_damage {
            self.first_check_of_damage.get_or_insert(square.line);
        }
        square.may_check_damage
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

    fn tell_trouble(
        &mut self,
        trouble: Trouble,
        is_skipped: bool,
        clues: &Clues,
    ) -> io::Result<()> {
        match trouble {
            Trouble::Input { line, cause } => {
                let has_square = self.tally.found() > 0;
                let circumstances =
                    Circumstances { is_skipped, has_square, is_flat: self.request.flat, clues };
                let message = explain(&cause, line, &circumstances);
                self.tell(message.line, message.text)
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

    fn doubt(&mut self, doubt: Trouble) {
        if self.request.skips_text() {
            self.tally.consider(doubt);
        } else {
            self.doubts.consider(doubt);
        }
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
