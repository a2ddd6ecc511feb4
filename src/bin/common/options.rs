//! The command line, read the same way by every binary.

use std::env;
use std::ffi::{OsStr, OsString};

use super::quote;

/// What an argument is. `-h`, `-V` and `--` mean the same to every binary.
pub enum Argument {
    /// `--help` or `--version`, with the text that answers it.
    Answer(&'static str),
    /// Anything else that starts with `-`, but for `-` itself.
    Option(OsString),
    Operand(OsString),
}

#[allow(dead_code, reason = "each binary uses its own part")]
impl Argument {
    /// Where operands are orders, `-3` is a bad one, not an option.
    pub fn or_number(self) -> Self {
        match self {
            Self::Option(text) if text.as_encoded_bytes()[1].is_ascii_digit() => {
                Self::Operand(text)
            }
            other => other,
        }
    }

    pub fn operand(self) -> Option<OsString> {
        if let Self::Operand(text) = self { Some(text) } else { None }
    }
}

/// The arguments, each with its place from 1.
pub fn arguments(help: &'static str) -> impl Iterator<Item = (usize, Argument)> {
    const VERSION: &str = concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION"), "\n");
    let mut has_options = true;
    env::args_os().enumerate().skip(1).filter_map(move |(place, argument)| {
        let argument = match argument.as_encoded_bytes() {
            _ if !has_options => Argument::Operand(argument),
            b"-h" | b"--help" => Argument::Answer(help),
            b"-V" | b"--version" => Argument::Answer(VERSION),
            b"--" => {
                has_options = false;
                return None;
            }
            [b'-', _, ..] => Argument::Option(argument),
            _ => Argument::Operand(argument),
        };
        Some((place, argument))
    })
}

/// An option that takes a value.
#[allow(dead_code, reason = "each binary uses its own part")]
pub struct Setting {
    pub name: String,
    pub value: Option<OsString>,
}

/// Reads `--name=VALUE`, or `--name` and the next argument.
#[allow(dead_code, reason = "each binary uses its own part")]
pub fn setting(option: &OsStr, rest: &mut impl Iterator<Item = Argument>) -> Setting {
    let option = option.to_string_lossy();
    if let Some((name, value)) = option.split_once('=') {
        return Setting { name: name.into(), value: Some(value.into()) };
    }
    let value = rest.next().and_then(|argument| argument.or_number().operand());
    Setting { name: option.into(), value }
}

pub fn unknown(option: &OsStr) -> String {
    format!("unknown option {}; try --help", quote(option.as_encoded_bytes()))
}
