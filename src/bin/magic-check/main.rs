//! Checks the squares in files, and says where each goes wrong.
//!
//! `read` finds the squares, and doubts other text that may be a damaged one. `report` prints a
//! `verdict` on each square, with its picture, and has `explain` word any `trouble`. With
//! `--expect`, it also counts the squares, and a doubt only helps to say where a missing one may
//! be.

mod arguments;
#[path = "../common/mod.rs"]
mod common;
mod explain;
mod leftover;
mod number;
mod read;
mod report;
mod request;
mod run_together;
mod sums;
mod trouble;
mod verdict;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use arguments::Task;
use common::{END_OF_INPUT, PIPE_WRITE, options, tell, tell_failed_write};
use read::clues::Clues;
use read::read;
use report::{Report, Status, name_of};
use request::Request;
use trouble::{Result, unreadable};

const HELP: &str = "\
Finds the squares in text files, and says whether each is magic. If one is
not, it says why.

Usage: magic-check [--show] [--expect ORDERS] [--any-numbers] [--flat] [FILE...]

With no FILE, or for -, it reads standard input. Write each row on a line of
its own, or in brackets. Put an empty line or a title between two squares of
the same order. A square's order is its number of rows.

In a script, use --expect. Exit status 0 then means that exactly those squares
were found, in that sequence, and that each one passes. Without it, any other
list of numbers is an error, because it may be a damaged square.

Options:
      --expect ORDERS  Require squares of these orders in each file, such as
                       3,5,7, and skip all other text
      --show           Draw each square, mark what is wrong, and name the fix
      --any-numbers    Require only equal sums, and not the numbers 1 to n*n
      --flat           Read each row of n*n numbers as a whole square
  -h, --help           Print this help
  -V, --version        Print the version

Exit status:
  0  Every square passes
  1  A square fails, is missing or is not expected, or a header such as
     \"n=3, sum=15\" is wrong
  2  There was an error, such as a file that cannot be read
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
    match arguments::read(HELP) {
        Ok(Task::Print(text)) => {
            out.write_all(text.as_bytes())?;
            Ok(Status::Passed)
        }
        Ok(Task::Check { request, files }) => check(out, &request, &files),
        Err(error) => {
            tell(options::message(error));
            Ok(Status::Trouble)
        }
    }
}

fn check(out: impl Write, request: &Request, files: &[OsString]) -> io::Result<Status> {
    let mut out = BufWriter::with_capacity(PIPE_WRITE, out);
    let mut worst = Status::Passed;
    let mut failed = Vec::new();
    for file in files {
        let mut report = Report::new(&mut out, file, request);
        let mut clues = Clues::default();
        let result =
            open(file).and_then(|input| read(input, request.flat, &mut report, &mut clues));
        let status = report.finish(result, &clues)?;
        if status != Status::Passed {
            failed.push(name_of(file));
        }
        worst = worst.max(status);
    }
    if files.len() > 1 && !failed.is_empty() {
        tell(format!("{} of {} files failed: {}", failed.len(), files.len(), failed.join(", ")));
    }
    Ok(worst)
}

fn open(file: &OsStr) -> Result<impl BufRead> {
    let source: Box<dyn Read> = match file == "-" {
        true => Box::new(io::stdin().lock()),
        false => Box::new(File::open(file).map_err(unreadable)?),
    };
    if file == "-" && io::stdin().is_terminal() {
        tell(format!("type a square, one row a line, then an empty line; {END_OF_INPUT} ends"));
    }
    Ok(BufReader::with_capacity(READ_SIZE, source))
}
