//! Finds the orders in plain text, and looks them up.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};

use magic_square::text;

use crate::Failure;
use crate::answers::Answers;
use crate::common::{quote, separates_orders};

/// A longer token is refused without waiting for its end.
const MAX_TOKEN: usize = 32;

/// What the scan carries from one read to the next.
pub struct Orders {
    line: u64,
    token: Vec<u8>,
}

impl Orders {
    pub fn new() -> Self {
        Self { line: 1, token: Vec::new() }
    }

    /// Answers each order that ends within `input`.
    pub fn scan(
        &mut self,
        mut input: &[u8],
        answers: &mut Answers<impl Write>,
    ) -> Result<(), Failure> {
        loop {
            if self.token.is_empty() {
                input = self.plain_lines(input, answers).map_err(Failure::Write)?;
            }
            let Some(&byte) = input.split_off_first() else {
                return Ok(());
            };
            if separates_orders(byte) {
                self.end_token(answers)?;
                self.line += u64::from(byte == b'\n');
            } else {
                self.token.push(byte);
                if self.token.len() > MAX_TOKEN {
                    return Err(self.refusal());
                }
            }
        }
    }

    /// The fast path: answers lines that are just an order, and returns the input after them.
    #[inline(never)] // Inlined, it has to share its registers with the general path.
    fn plain_lines<'a>(
        &mut self,
        mut input: &'a [u8],
        answers: &mut Answers<impl Write>,
    ) -> io::Result<&'a [u8]> {
        loop {
            let (order, rest) = match input {
                [units @ b'3'..=b'9', b'\n', rest @ ..] => (usize::from(units - b'0'), rest),
                [b'1', units @ b'0'..=b'5', b'\n', rest @ ..] => {
                    (10 + usize::from(units - b'0'), rest)
                }
                _ => return Ok(input),
            };
            let Some(block) = text(order) else {
                return Ok(input);
            };
            answers.push(block)?;
            self.line += 1;
            // The decoder leaves a space where a CRLF had its LF.
            input = match rest {
                [b' ', rest @ ..] | rest => rest,
            };
        }
    }

    fn end_token(&mut self, answers: &mut Answers<impl Write>) -> Result<(), Failure> {
        if self.token.is_empty() {
            return Ok(());
        }
        let order = str::from_utf8(&self.token).ok().and_then(|token| token.parse().ok());
        let block = order.and_then(text).ok_or_else(|| self.refusal())?;
        self.token.clear();
        answers.push(block).map_err(Failure::Write)
    }

    fn refusal(&self) -> Failure {
        Failure::Line(self.line, BadOrder::new(&self.token))
    }
}

/// A token that is not an order in the table. It displays with the cause.
pub struct BadOrder(Vec<u8>);

impl BadOrder {
    pub fn new(token: &[u8]) -> Self {
        Self(token.into())
    }
}

impl Display for BadOrder {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Any token of digits that the scan lets through fits `i128`.
        let cause = match String::from_utf8_lossy(&self.0).parse::<i128>() {
            Ok(16..) => "the table ends at order 15; magic-make prints larger squares",
            _ if self.0.len() > MAX_TOKEN => "too long to be an order; orders run from 3 to 15",
            Ok(2) => "no magic square of order 2 exists",
            Ok(_) => "too small; orders run from 3 to 15",
            Err(_) => "not a whole number in digits; orders run from 3 to 15",
        };
        write!(f, "{}: {cause}", quote(&self.0))
    }
}
