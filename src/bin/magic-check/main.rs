//! Checks the squares in files, and says where each goes wrong.
//!
//! `read` finds the squares, and `guard` objects to what it skips. `report` prints a `verdict`
//! on each square, and has `explain` word any `trouble`.

#[path = "../common/mod.rs"]
mod common;
mod explain;
mod guard;
mod read;
mod report;
mod text;
mod trouble;
mod verdict;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use common::options::{self, Argument};
use common::{END_OF_INPUT, PIPE_WRITE, tell, tell_failed_write};
use read::read;
use report::{Report, Status};
use trouble::{Result, unreadable};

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
    let status = run().inspect_err(|error| _ = tell_failed_write(error));
    ExitCode::from(status.unwrap_or(Status::Trouble) as u8)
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

    let mut out = BufWriter::with_capacity(PIPE_WRITE, out);
    let mut status = Status::Passed;
    for file in files {
        let mut report = Report::new(&mut out, &file, any_numbers);
        let result = open(&file).and_then(|it| read(it, flat, &mut |event| report.take(event)));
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
