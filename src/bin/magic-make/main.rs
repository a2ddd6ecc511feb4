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
Prints one magic square.

Usage: magic-make [--pandiagonal] [--symmetry NAME] [--format FORMAT] ORDER

ORDER is the number of rows. It may be 1, or from 3 to 65535.

Options:
      --format FORMAT  Print it as aligned (the default), plain, csv, json or c
      --symmetry NAME  Rotate it clockwise, or reflect it. NAME is identity (the
                       default), rotate90, rotate180, rotate270, transpose,
                       anti-transpose, flip-left-right or flip-top-bottom
      --pandiagonal    Give the same sum to the diagonals that wrap around the
                       edges. ORDER must be 1, an odd number from 5 up, or a
                       multiple of 4
  -h, --help           Print this help
  -V, --version        Print the version

Exit status:
  0  Success
  1  The order is bad, or a write failed
  2  An option or its value is bad, or there is not exactly one order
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
