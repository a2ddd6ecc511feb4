//! What the command line asks for.

use std::ffi::OsString;

use crate::common::decode::Decoder;
use crate::common::options::{self, Argument};
use crate::common::quote;
use crate::read::row::MAX_ORDER;

#[derive(Default)]
pub struct Request {
    /// The help or the version, in place of all else.
    pub answer: Option<&'static str>,
    pub any_numbers: bool,
    pub flat: bool,
    /// The orders of each file's squares.
    pub expect: Option<Vec<usize>>,
    pub files: Vec<OsString>,
}

impl Request {
    pub fn read(help: &'static str) -> Result<Self, String> {
        let (mut request, mut arguments) =
            (Self::default(), options::arguments(help).map(|it| it.1));
        while let Some(argument) = arguments.next() {
            match argument {
                Argument::Answer(text) => return Ok(Self { answer: Some(text), ..request }),
                Argument::Operand(file) => request.files.push(file),
                Argument::Option(option) if option == "--any-numbers" => request.any_numbers = true,
                Argument::Option(option) if option == "--flat" => request.flat = true,
                Argument::Option(option) => match options::with_value(&option, &mut arguments) {
                    (name, _) if name != "--expect" => return Err(options::unknown(&option)),
                    _ if request.expect.is_some() => return Err("give --expect only once".into()),
                    (_, value) => request.expect = Some(orders(value.unwrap_or_default())?),
                },
            }
        }
        if request.files.is_empty() {
            request.files.push("-".into());
        }
        Ok(request)
    }
}

/// The value may be a whole input file of the judge's, so it is read as that would be.
fn orders(value: OsString) -> Result<Vec<usize>, String> {
    let (mut decoder, mut text) = (Decoder::new(value.as_encoded_bytes()), Vec::new());
    while let Ok(true) = decoder.read() {
        text.extend_from_slice(decoder.text());
    }
    let order = |field: &[u8]| {
        let order = str::from_utf8(field).ok().and_then(|it| it.parse().ok());
        let cause = || format!("--expect {}: not an order from 2 to {MAX_ORDER}", quote(field));
        order.filter(|it| (2..=MAX_ORDER).contains(it)).ok_or_else(cause)
    };
    let fields = text.split(|byte| b" \n,;".contains(byte)).filter(|field| !field.is_empty());
    match fields.map(order).collect::<Result<Vec<_>, _>>()? {
        orders if orders.is_empty() => Err("--expect needs orders, as in --expect 3,5".into()),
        orders => Ok(orders),
    }
}
