//! The command line, read the same way by every binary.

#![allow(dead_code, reason = "each binary uses its own part")]

use std::ffi::{OsStr, OsString};

use lexopt::{Arg, Parser};

use super::quote;

const VERSION: &str = concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION"), "\n");

pub enum Argument {
    /// `--help` or `--version`, with the text that answers it.
    Answer(&'static str),
    /// Any other long option, less its `--`.
    Option(String),
    Operand(OsString),
}

/// Each error is the message for an unknown option.
pub struct Arguments {
    parser: Parser,
    help: &'static str,
    /// The last option as it was typed, with any `=VALUE`.
    spelling: OsString,
    count: usize,
}

impl Arguments {
    pub fn new(help: &'static str) -> Self {
        let mut parser = Parser::from_env();
        let count = unread(&mut parser);
        Self { parser, help, spelling: OsString::new(), count }
    }

    pub fn next(&mut self) -> Result<Option<Argument>, String> {
        // There are none while the value of `--flat=no` waits to be taken.
        let Some(rest) = self.parser.try_raw_args() else { return Err(self.unknown()) };
        self.spelling = rest.peek().unwrap_or_default().into();
        let answer = match self.parser.next() {
            Ok(None) => return Ok(None),
            Ok(Some(Arg::Value(operand))) => return Ok(Some(Argument::Operand(operand))),
            Ok(Some(Arg::Short('h') | Arg::Long("help"))) => self.help,
            Ok(Some(Arg::Short('V') | Arg::Long("version"))) => VERSION,
            Ok(Some(Arg::Long(name))) => return Ok(Some(Argument::Option(name.into()))),
            Ok(Some(Arg::Short(_))) | Err(_) => return Err(self.unknown()),
        };
        match self.parser.optional_value() {
            Some(_) => Err(self.unknown()),
            None => Ok(Some(Argument::Answer(answer))),
        }
    }

    /// As [`next`](Self::next), where operands are orders: `-3` is a bad one, and no option.
    pub fn next_or_number(&mut self) -> Result<Option<Argument>, String> {
        match self.next_if(is_negative) {
            Some(number) => Ok(Some(Argument::Operand(number))),
            None => self.next(),
        }
    }

    /// The value of the last option. In `--expect --flat`, it has none.
    pub fn value(&mut self) -> Option<OsString> {
        let is_option = |text: &OsStr| matches!(text.as_encoded_bytes(), [b'-', _, ..]);
        let is_value = |text: &OsStr| is_negative(text) || !is_option(text);
        self.parser.optional_value().or_else(|| self.next_if(is_value))
    }

    /// Of the last operand, from 1.
    pub fn place(&mut self) -> usize {
        self.count - unread(&mut self.parser)
    }

    /// The message for the last option.
    pub fn unknown(&self) -> String {
        format!("unknown option {}; try --help", quote(self.spelling.as_encoded_bytes()))
    }

    fn next_if(&mut self, is_wanted: impl FnOnce(&OsStr) -> bool) -> Option<OsString> {
        self.parser.try_raw_args()?.next_if(is_wanted)
    }
}

fn unread(parser: &mut Parser) -> usize {
    parser.try_raw_args().map_or(0, |rest| rest.as_slice().len())
}

fn is_negative(text: &OsStr) -> bool {
    matches!(text.as_encoded_bytes(), [b'-', b'0'..=b'9', ..])
}
