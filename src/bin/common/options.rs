//! What every binary does alike with its command line.

use std::ffi::OsStr;

use lexopt::{Arg, Error, Parser};

use super::quote;

pub const VERSION: &str = concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION"), "\n");

/// As [`Parser::next`], where operands are orders: `-3` is a bad one, and no option.
#[allow(dead_code, reason = "each binary uses its own part")]
pub fn next_or_number(parser: &mut Parser) -> Result<Option<Arg<'_>>, Error> {
    let is_negative = |text: &OsStr| matches!(text.as_encoded_bytes(), [b'-', b'0'..=b'9', ..]);
    match parser.try_raw_args().and_then(|mut rest| rest.next_if(is_negative)) {
        Some(number) => Ok(Some(Arg::Value(number))),
        None => parser.next(),
    }
}

/// Gives the `text` that answers the last option, unless that has a value, as `--help=me` does.
pub fn answer(parser: &mut Parser, text: &'static str) -> Result<&'static str, Error> {
    parser.raw_args().map(|_| text)
}

pub fn message(error: Error) -> String {
    match error {
        // `lexopt` would print its control characters as they are.
        Error::UnexpectedOption(option) => {
            format!("unknown option {}; try --help", quote(option.as_bytes()))
        }
        other => other.to_string(),
    }
}
