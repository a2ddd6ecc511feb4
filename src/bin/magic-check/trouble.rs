//! Why a file cannot be read any further.

use std::io;

#[derive(Debug, PartialEq)]
pub struct Trouble {
    line: Option<u64>,
    cause: String,
}

impl Trouble {
    pub fn at(line: u64, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub fn no_square() -> Self {
        let cause = "no square found: no line is a row of two or more whole numbers";
        Self { line: None, cause: cause.into() }
    }

    /// Adds to the cause.
    pub fn and(mut self, more: &str) -> Self {
        self.cause += more;
        self
    }

    pub fn in_file(&self, name: &str) -> String {
        match self.line {
            Some(line) => format!("{name}:{line}: {}", self.cause),
            None => format!("{name}: {}", self.cause),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self { line: None, cause: format!("cannot read: {error}") }
    }
}
