//! Prints one magic square of any order.

#[allow(dead_code, reason = "this binary reads no input")]
#[path = "../common/mod.rs"]
mod common;
mod format;
mod request;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use magic_square::{Symmetry, cell, pandiagonal_cell};

use common::{tell, tell_failed_write};
use request::{Refusal, Request};

const HELP: &str = "\
Prints one magic square, of order 1 or 3 to 65535.

Usage: magic-make [--pandiagonal] [--symmetry NAME] [--format FORMAT] ORDER

Options:
      --pandiagonal    Give every wrapped diagonal the magic sum too. The order
                       must be 1, odd from 5, or a multiple of 4
      --symmetry NAME  identity (the default), rotate90, rotate180, rotate270,
                       flip-left-right, flip-top-bottom, transpose or
                       anti-transpose. Rotations are clockwise
      --format FORMAT  aligned (the default), plain, csv, json or c
  -h, --help           Print this help
  -V, --version        Print the version

Exit status: 0 on success, 1 for a bad order or a failed write, 2 for an
unknown option or value, or unless there is one order.
";

fn main() -> ExitCode {
    let (status, message) = match Request::read(HELP).map(answer) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => return ExitCode::from(u8::from(tell_failed_write(&error))),
        Err(Refusal::Order(message)) => (1, message),
        Err(Refusal::Usage(message)) => (2, message),
    };
    tell(message);
    ExitCode::from(status)
}

fn answer(request: Request) -> io::Result<()> {
    let mut out = common::stdout()?;
    match request {
        Request::Text(text) => out.write_all(text.as_bytes()),
        Request::Square { order, is_pandiagonal, symmetry, format } => {
            let fill = |row, numbers: &mut [u32]| match is_pandiagonal {
                true => fill(numbers, row, symmetry, pandiagonal_cell),
                false => fill(numbers, row, symmetry, cell),
            };
            format.write(order, fill, BufWriter::with_capacity(common::PIPE_WRITE, out))
        }
    }
}

/// One row of the image of the square that `cell` gives.
#[inline(never)] // Inlined, it runs out of registers.
fn fill(
    numbers: &mut [u32],
    row: usize,
    symmetry: Symmetry,
    cell: impl Fn(usize, usize, usize) -> Option<u32>,
) {
    let order = numbers.len();
    for (column, number) in numbers.iter_mut().enumerate() {
        let source = symmetry.source(order, row, column);
        *number = source.and_then(|(r, c)| cell(order, r, c)).expect("the order was checked");
    }
}
