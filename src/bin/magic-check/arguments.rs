//! The command line.

use std::ffi::OsString;

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Error, Parser};

use crate::common::options::{VERSION, answer};
use crate::common::plain::Plain;
use crate::common::{quote, separates_orders};
use crate::read::MAX_ORDER;
use crate::request::Request;

pub enum Task {
    /// The help or the version.
    Print(&'static str),
    Check {
        request: Request,
        files: Vec<OsString>,
    },
}

pub fn read(help: &'static str) -> Result<Task, Error> {
    let mut request = Request::default();
    let mut files = Vec::new();
    let mut parser = Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return answer(&mut parser, help).map(Task::Print),
            Short('V') | Long("version") => return answer(&mut parser, VERSION).map(Task::Print),
            Long("any-numbers") => request.any_numbers = true,
            Long("flat") => request.flat = true,
            Long("show") => request.show = true,
            Long("expect") if request.orders.is_empty() => {
                let value = parser.value().unwrap_or_default();
                request.orders = orders(&value.to_string_lossy())?;
            }
            Long("expect") => return Err("give --expect only once".into()),
            Value(file) => files.push(file),
            _ => return Err(argument.unexpected()),
        }
    }
    if files.is_empty() {
        files.push("-".into());
    }
    Ok(Task::Check { request, files })
}

/// The value of `--expect`, which may be a whole input file of the judge's.
fn orders(value: &str) -> Result<Vec<usize>, String> {
    let mut plain = Plain::default();
    plain.push_str(value);
    let fields = plain.text.split(|&byte| separates_orders(byte));
    let mut orders = Vec::new();
    for field in fields.filter(|field| !field.is_empty()) {
        let Ok(order @ 2..=MAX_ORDER) = String::from_utf8_lossy(field).parse() else {
            let field = quote(field);
            return Err(format!("--expect {field}: not an order from 2 to {MAX_ORDER}"));
        };
        orders.push(order);
    }
    if orders.is_empty() {
        return Err("--expect needs orders, such as 3,5".into());
    }
    Ok(orders)
}
