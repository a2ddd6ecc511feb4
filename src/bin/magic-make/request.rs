//! What the command line asks for.

use std::ffi::{OsStr, OsString};
use std::num::IntErrorKind;

use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;
use magic_square::{Symmetry, cell, pandiagonal_cell};

use crate::common::options::{self, VERSION, answer, next_or_number};
use crate::common::quote;
use crate::format::{FORMATS, Format};

const SYMMETRIES: [(&str, Symmetry); 8] = [
    ("identity", Symmetry::Identity),
    ("rotate90", Symmetry::Rotate90),
    ("rotate180", Symmetry::Rotate180),
    ("rotate270", Symmetry::Rotate270),
    ("flip-left-right", Symmetry::FlipLeftRight),
    ("flip-top-bottom", Symmetry::FlipTopBottom),
    ("transpose", Symmetry::Transpose),
    ("anti-transpose", Symmetry::AntiTranspose),
];

const ORDERS: &str = "orders are 1, and 3 to 65535";
const PANDIAGONAL_ORDERS: &str = "those are 1, odd from 5, and multiples of 4, up to 65535";

pub enum Request {
    /// The help or the version.
    Text(&'static str),
    Square {
        order: usize,
        is_pandiagonal: bool,
        symmetry: Symmetry,
        format: &'static Format,
    },
}

pub enum Refusal {
    Order(String),
    Usage(String),
}

impl From<lexopt::Error> for Refusal {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(options::message(error))
    }
}

impl Request {
    pub fn read(help: &'static str) -> Result<Self, Refusal> {
        let mut is_pandiagonal = false;
        let mut symmetry = Symmetry::Identity;
        let mut format = &FORMATS[0].1;
        let mut orders = Vec::new();
        let mut parser = Parser::from_env();
        while let Some(argument) = next_or_number(&mut parser)? {
            match argument {
                Short('h') | Long("help") => return Ok(Self::Text(answer(&mut parser, help)?)),
                Short('V') | Long("version") => {
                    return Ok(Self::Text(answer(&mut parser, VERSION)?));
                }
                Long("pandiagonal") => is_pandiagonal = true,
                Long("symmetry") => {
                    symmetry = *choose("symmetry", parser.value().ok(), &SYMMETRIES)?;
                }
                Long("format") => format = choose("format", parser.value().ok(), &FORMATS)?,
                Value(order) => orders.push(order),
                _ => return Err(argument.unexpected().into()),
            }
        }
        let [order] = &orders[..] else {
            let cause = match orders.len() {
                0 => "give the order as an argument, as in \"magic-make 5\"".into(),
                count => format!("give one order, not {count}"),
            };
            return Err(Refusal::Usage(format!("{cause}; {ORDERS}")));
        };
        let order = read_order(order, is_pandiagonal)?;
        Ok(Self::Square { order, is_pandiagonal, symmetry, format })
    }
}

fn choose<T>(
    option: &str,
    value: Option<OsString>,
    choices: &'static [(&str, T)],
) -> Result<&'static T, Refusal> {
    let chosen = choices.iter().find(|(name, _)| value.as_deref() == Some(OsStr::new(name)));
    chosen.map(|(_, choice)| choice).ok_or_else(|| {
        let cause = match value {
            Some(value) => {
                format!("--{option} {}: no such choice", quote(value.as_encoded_bytes()))
            }
            None => format!("--{option} needs a value"),
        };
        let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
        Refusal::Usage(format!("{cause}; choose from {}", names.join(", ")))
    })
}

fn read_order(argument: &OsStr, is_pandiagonal: bool) -> Result<usize, Refusal> {
    let number =
        argument.to_string_lossy().trim().parse::<isize>().or_else(|error| match error.kind() {
            IntErrorKind::PosOverflow => Ok(isize::MAX),
            IntErrorKind::NegOverflow => Ok(0),
            _ => Err(error),
        });
    let (cause, choices) = match number.map(|number| number.max(0) as usize) {
        Err(_) => ("not a whole number in digits", ORDERS),
        Ok(0) => ("too small", ORDERS),
        Ok(2) => ("no magic square of order 2 exists", ORDERS),
        Ok(order) if cell(order, 0, 0).is_none() => ("too large", ORDERS),
        Ok(order) if is_pandiagonal && pandiagonal_cell(order, 0, 0).is_none() => {
            ("not an order that has a pandiagonal square", PANDIAGONAL_ORDERS)
        }
        Ok(order) => return Ok(order),
    };
    Err(Refusal::Order(format!("{}: {cause}; {choices}", quote(argument.as_encoded_bytes()))))
}
