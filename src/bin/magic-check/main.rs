//! Checks the squares in files, and says where each goes wrong.

mod block;
#[path = "../common/mod.rs"]
mod common;
mod number;
mod scan;
mod span;
mod squares;
#[cfg(test)]
mod tests;
mod trouble;
mod verdict;

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use common::{END_OF_INPUT, VERSION, tell, unknown_option};
use squares::Squares;
use trouble::Trouble;
use verdict::Verdict;

const HELP: &str = "\
Checks whether the squares in files are magic, and if not, says why.

Usage: magic-check [--any-numbers] [FILE...]

With no FILE, or for -, it reads standard input. Write one row a line, or
rows in square brackets. Put an empty line or a title between squares.

Options:
      --any-numbers  Ask only for equal sums, not for 1 to n*n once each
  -h, --help         Print this help
  -V, --version      Print the version

Exit status: 0 when every square passes, 1 when one does not, 2 for trouble.
";

/// The exit status is the worst of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    Failed = 1,
    Trouble = 2,
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        if error.kind() != ErrorKind::BrokenPipe {
            tell(format_args!("cannot write to standard output: {error}"));
        }
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

/// Only a failed write is an error here: any other trouble ends one file, not the run.
fn run() -> io::Result<Status> {
    let mut out = common::stdout()?;
    let mut any_numbers = false;
    let mut files = Vec::new();
    let mut arguments = env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_encoded_bytes() {
            b"-h" | b"--help" => return out.write_all(HELP.as_bytes()).map(|()| Status::Passed),
            b"-V" | b"--version" => {
                return out.write_all(VERSION.as_bytes()).map(|()| Status::Passed);
            }
            b"--any-numbers" => any_numbers = true,
            b"--" => files.extend(&mut arguments),
            [b'-', _, ..] => {
                tell(unknown_option(&argument));
                return Ok(Status::Trouble);
            }
            _ => files.push(argument),
        }
    }
    if files.is_empty() {
        files.push("-".into());
    }

    let mut status = Status::Passed;
    for file in files {
        status = status.max(check(&file, any_numbers, &mut out)?);
    }
    Ok(status)
}

fn check(file: &OsStr, any_numbers: bool, out: &mut impl Write) -> io::Result<Status> {
    let name = if file == "-" { "<stdin>".into() } else { file.to_string_lossy() };
    let give_up = |trouble: Trouble| {
        tell(trouble.in_file(&name));
        Ok(Status::Trouble)
    };
    let mut squares = match open(file) {
        Ok(source) => Squares::new(source),
        Err(error) => return give_up(error.into()),
    };
    let mut worst = None;
    loop {
        let square = match (squares.read(), worst) {
            (Ok(Some(square)), _) => square,
            (Ok(None), Some(status)) => return Ok(status),
            (Ok(None), None) => return give_up(Trouble::no_square()),
            (Err(trouble), _) => return give_up(trouble),
        };
        let verdict = Verdict::of(&square.cells, any_numbers);
        let (line, order) = (square.line, square.order);
        out.write_all(format!("{name}:{line}: order {order}: {verdict}\n").as_bytes())?;
        if verdict.wants_any_numbers {
            tell(format_args!("{name}:{line}: note: the sums are magic; --any-numbers accepts it"));
        }
        worst = worst.max(Some(if verdict.passes() { Status::Passed } else { Status::Failed }));
    }
}

fn open(file: &OsStr) -> io::Result<Box<dyn BufRead>> {
    if file != "-" {
        return Ok(Box::new(BufReader::new(File::open(file)?)));
    }
    if io::stdin().is_terminal() {
        tell(format_args!(
            "type a square, one row a line, then an empty line; {END_OF_INPUT} ends"
        ));
    }
    Ok(Box::new(io::stdin().lock()))
}
