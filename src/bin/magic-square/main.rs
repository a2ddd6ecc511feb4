//! Answers UVa 1266 (Sicily 1318) from the embedded table.

mod answers;
#[path = "../common/mod.rs"]
mod common;
mod orders;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;

use answers::Answers;
use common::decode::Decoder;
use common::options::{self, VERSION, next_or_number};
use common::{END_OF_INPUT, tell, tell_failed_write};
use lexopt::Arg::{Long, Short, Value};
use orders::{BadOrder, Orders};

const HELP: &str = "\
Prints magic squares in the format of the online judge problem UVa 1266
(Sicily 1318).

Usage: magic-square [ORDER...]

ORDER is the number of rows, from 3 to 15. If you give no orders, they are read
from standard input until it ends. Separate them with white space, commas or
semicolons. For a larger order or another format, use magic-make.

Options:
  -h, --help     Print this help
  -V, --version  Print the version

Exit status:
  0  Success
  1  An order is bad, or a read or a write failed
  2  An option is unknown
";

enum Failure {
    Option(lexopt::Error),
    Line(u64, BadOrder),
    Argument(usize, BadOrder),
    Read(io::Error),
    Write(io::Error),
}

fn main() -> ExitCode {
    let (status, message) = match run() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Write(error)) => return ExitCode::from(u8::from(tell_failed_write(&error))),
        Err(Failure::Read(error)) => (1, format!("cannot read standard input: {error}")),
        Err(Failure::Line(line, bad)) => (1, format!("line {line}: {bad}")),
        Err(Failure::Argument(place, bad)) => (1, format!("argument {place}: {bad}")),
        Err(Failure::Option(error)) => (2, options::message(error)),
    };
    tell(message);
    ExitCode::from(status)
}

fn run() -> Result<(), Failure> {
    let mut out = common::stdout().map_err(Failure::Write)?;
    let mut orders = Vec::new();
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = next_or_number(&mut parser).map_err(Failure::Option)? {
        let text = match argument {
            Value(order) => {
                orders.push(order);
                continue;
            }
            Short('h') | Long("help") => HELP,
            Short('V') | Long("version") => VERSION,
            _ => return Err(Failure::Option(argument.unexpected())),
        };
        let text = options::answer(&mut parser, text).map_err(Failure::Option)?;
        return out.write_all(text.as_bytes()).map_err(Failure::Write);
    }

    let write_size = answers::write_size(&out);
    let mut answers = Answers::new(out, write_size);
    if orders.is_empty() {
        if io::stdin().is_terminal() {
            tell(format_args!("type orders from 3 to 15, one a line; {END_OF_INPUT} ends"));
        }
        return answer(io::stdin().lock(), &mut answers);
    }
    for (place, argument) in (1..).zip(orders) {
        let bytes = argument.as_encoded_bytes();
        // Most likely an unset shell variable, which should not pass for success.
        if bytes.trim_ascii().is_empty() {
            return Err(Failure::Argument(place, BadOrder::new(bytes)));
        }
        answer(bytes, &mut answers).map_err(|failure| match failure {
            Failure::Line(_, bad) => Failure::Argument(place, bad),
            other => other,
        })?;
    }
    Ok(())
}

/// Answers every order in `input`, and writes out what it has before each read and any failure.
fn answer(input: impl BufRead, answers: &mut Answers<impl Write>) -> Result<(), Failure> {
    let mut decoder = Decoder::new(input);
    let mut orders = Orders::new();
    while let Some(text) = decoder.read().map_err(Failure::Read)? {
        let scanned = orders.scan(text, answers);
        answers.flush().map_err(Failure::Write)?;
        scanned?;
    }
    Ok(())
}
