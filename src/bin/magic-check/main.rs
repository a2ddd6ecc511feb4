//! Checks the squares in files, and says where each goes wrong.
//!
//! Text flows through four stages: `tokens`, `rows`, `squares` and, for all that is not part of
//! a square, `guard`.

#[path = "../common/mod.rs"]
mod common;
mod guard;
mod read;
mod report;
#[cfg(test)]
mod tests;
mod trouble;
mod verdict;

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use common::decode::Decoder;
use common::options::{self, Argument};
use common::{END_OF_INPUT, PIPE_WRITE, tell, tell_failed_write};
use read::rows::Rows;
use read::squares::{Square, Squares};
use report::{Report, Status};
use trouble::{Result, Trouble};

const HELP: &str = "\
Checks whether the squares in files are magic, and if not, says why.

Usage: magic-check [--any-numbers] [FILE...]
       magic-check [--any-numbers] --flat [FILE...]

With no FILE, or for -, it reads standard input. Write one row a line, or
rows in brackets. Put an empty line or a title between squares.

Options:
      --any-numbers  Ask only for equal sums, not for 1 to n*n once each
      --flat         Read each row of n*n numbers as one square
  -h, --help         Print this help
  -V, --version      Print the version

Exit status: 0 when every square passes, 1 when one does not or its header
is wrong, 2 for trouble, such as text that may be a square but was not read.
";

const READ_SIZE: usize = 32 << 10;

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        tell_failed_write(&error);
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

/// Only a failed write is an error here: any other trouble ends one file, not the run.
fn run() -> io::Result<Status> {
    let mut out = common::stdout()?;
    let (mut any_numbers, mut flat, mut files) = (false, false, Vec::new());
    for (_, argument) in options::arguments(HELP) {
        match argument {
            Argument::Answer(text) => {
                return out.write_all(text.as_bytes()).map(|()| Status::Passed);
            }
            Argument::Option(option) if option == "--any-numbers" => any_numbers = true,
            Argument::Option(option) if option == "--flat" => flat = true,
            Argument::Option(option) => {
                tell(options::unknown(&option));
                return Ok(Status::Trouble);
            }
            Argument::Operand(file) => files.push(file),
        }
    }
    if files.is_empty() {
        files.push("-".into());
    }
    if !trouble::has_spare_memory() {
        tell("not enough memory");
        return Ok(Status::Trouble);
    }

    let mut out = BufWriter::with_capacity(PIPE_WRITE, out);
    let mut status = Status::Passed;
    for file in files {
        status = status.max(check(&file, flat, Report::new(&mut out, &file, any_numbers))?);
    }
    Ok(status)
}

fn check(file: &OsStr, flat: bool, report: Report<impl Write>) -> io::Result<Status> {
    let report = RefCell::new(report);
    let mut judge = |square| report.borrow_mut().judge(square);
    let flush = || report.borrow_mut().out.flush().map_err(Trouble::Output);
    let result = open(file).and_then(|source| read(source, flat, &mut judge, flush));
    let mut report = report.into_inner();
    match result {
        Ok(()) => Ok(report.status),
        Err(Trouble::Input(line, cause)) => report.tell(line, cause).map(|()| Status::Trouble),
        Err(Trouble::Output(error)) => Err(error),
    }
}

/// Hands each square to `judge`, and calls `flush` before each wait for input.
fn read(
    source: impl BufRead,
    flat: bool,
    judge: &mut dyn FnMut(Square) -> Result,
    flush: impl Fn() -> Result,
) -> Result {
    let mut decoder = Decoder::new(source);
    let mut rows = Rows::new(Squares::new(flat, judge));
    loop {
        let is_more = rows.read(decoder.read())?;
        flush()?;
        if !is_more {
            return Ok(());
        }
    }
}

fn open(file: &OsStr) -> Result<impl BufRead> {
    let source: Box<dyn Read> = match file == "-" {
        true => Box::new(io::stdin().lock()),
        false => Box::new(File::open(file).map_err(Trouble::unreadable)?),
    };
    if file == "-" && io::stdin().is_terminal() {
        tell(format_args!(
            "type a square, one row a line, then an empty line; {END_OF_INPUT} ends"
        ));
    }
    Ok(BufReader::with_capacity(READ_SIZE, source))
}
