//! Checks the squares in files, and says where each goes wrong.
//!
//! `read` finds the squares, and `guard` objects to what it skips. `report` prints a `verdict`
//! on each square, and has `explain` word any `trouble`. With `--expect`, a `tally` replaces the guard.

#[path = "../common/mod.rs"]
mod common;
mod explain;
mod guard;
mod read;
mod report;
mod request;
mod tally;
mod text;
mod trouble;
mod verdict;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use common::{END_OF_INPUT, PIPE_WRITE, tell, tell_failed_write};
use read::{read, squares::Mode};
use report::{Report, Status};
use request::Request;
use trouble::{Result, unreadable};

const HELP: &str = "\
Checks whether the squares in files are magic, and if not, says why.

Usage: magic-check --expect ORDERS [--any-numbers] [--flat] [FILE...]
       magic-check [--any-numbers] [FILE...]
       magic-check [--any-numbers] --flat [FILE...]

To check a program's output in a script, use --expect. Exit 0 then means that
exactly those squares were found, in that order, and that each passes.
Without it, exit 0 means that each square found passes, and that no other text
looked like one. A damaged square can still be taken for a remark.

With no FILE, or for -, it reads standard input. Write one row a line, or
rows in brackets. Put an empty line or a title between squares of one order.

Options:
      --expect ORDERS  The orders in each file, such as 3,5,7; skips other text
      --any-numbers    Ask only for equal sums, not for 1 to n*n once each
      --flat           Read each row of n*n numbers as one square
  -h, --help           Print this help
  -V, --version        Print the version

Exit status: 0 as above; 1 when a square fails, is missing or not expected, or
has a wrong header; 2 for trouble, such as a file that cannot be read.
";

const READ_SIZE: usize = 32 << 10;

fn main() -> ExitCode {
    let status = run().inspect_err(|error| _ = tell_failed_write(error));
    ExitCode::from(status.unwrap_or(Status::Trouble) as u8)
}

/// Only a failed write is an error here: any other trouble ends one file, not the run.
fn run() -> io::Result<Status> {
    let mut out = common::stdout()?;
    let Ok(request) = Request::read(HELP).map_err(tell) else { return Ok(Status::Trouble) };
    if let Some(text) = request.answer {
        return out.write_all(text.as_bytes()).map(|()| Status::Passed);
    }
    let mode = Mode { flat: request.flat, skips: request.expect.is_some() };
    let (mut out, mut status) = (BufWriter::with_capacity(PIPE_WRITE, out), Status::Passed);
    for file in &request.files {
        let mut report = Report::new(&mut out, file, &request);
        let result = open(file).and_then(|it| read(it, mode, &mut |event| report.take(event)));
        status = status.max(report.finish(result)?);
    }
    Ok(status)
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
