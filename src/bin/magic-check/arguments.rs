//! The command line.

use std::ffi::OsString;

use crate::common::options::{Argument, Arguments};
use crate::common::plain::Plain;
use crate::common::{quote, separates_orders};
use crate::read::row::MAX_ORDER;
use crate::request::Request;

pub enum Task {
    /// The help or the version.
    Print(&'static str),
    Check {
        request: Request,
        files: Vec<OsString>,
    },
}

/// The error is the message.
pub fn read(help: &'static str) -> Result<Task, String> {
    let mut request = Request::default();
    let mut files = Vec::new();
    let mut arguments = Arguments::new(help);
    while let Some(argument) = arguments.next()? {
        match argument {
            Argument::Answer(text) => return Ok(Task::Print(text)),
            Argument::Operand(file) => files.push(file),
            Argument::Option(name) => match &*name {
                "any-numbers" => request.any_numbers = true,
                "flat" => request.flat = true,
                "show" => request.show = true,
                "expect" if request.orders.is_empty() => {
                    let value = arguments.value().unwrap_or_default();
                    request.orders = orders(&value.to_string_lossy())?;
                }
                "expect" => return Err("give --expect only once".into()),
                _ => return Err(arguments.unknown()),
            },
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
