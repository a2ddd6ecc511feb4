//! The judge's `n=5, sum=65`, which is a claim about the square under it.

use std::fmt::{self, Display, Formatter};

use crate::common::quote;
use crate::number;
use crate::sums::{normal_sum, total};
use crate::trouble::{Trouble, certain};

/// The marks that may end a prompt or a log's prefix before a header: `app-1 | n=3, sum=15`.
const PREFIX_ENDS: &str = ":?؟!…。।>)]}.-|";

pub struct Header {
    pub line: u64,
    pub order: Claim,
    pub sum: Claim,
    /// How many bytes of its line stand before it.
    pub prompt_length: usize,
}

/// The number that starts the field after an `=`.
pub enum Claim {
    Number(i128),
    /// `13.5`, `NaN`, an unfilled `{n}` or nothing, which is true of no square.
    Other(String),
}

impl Header {
    /// A header ends its line, whatever its spaces and case. Only a prompt or a log's prefix may stand
    /// before it, so `Enter n: n=3, sum=15` holds one, and `int n=3, sum=0;` does not.
    #[inline(always)]
    pub fn find(text: &[u8], line: u64) -> Option<Box<Self>> {
        // The shortest is `n= sum=`.
        if text.len() < 7 || !text.iter().fold(false, |found, &byte| found | (byte == b'=')) {
            return None;
        }
        Self::parse(str::from_utf8(text).ok()?, line).map(Box::new)
    }

    fn parse(text: &str, line: u64) -> Option<Self> {
        let (rest, sum) = text.rsplit_once('=')?;
        let (rest, order) = strip_name(rest, "sum")?.rsplit_once('=')?;
        let prompt = strip_name(rest, "n")?;
        if !is_prefix(prompt) || !order.ends_with([',', ';', ' ']) {
            return None;
        }
        let order = Claim::parse(order)?;
        let sum = Claim::parse(sum)?;
        Some(Self { line, order, sum, prompt_length: prompt.len() })
    }

    /// Whether it names the square's order, and either its sum or the one that it should have had.
    fn agrees_with(&self, square: LastSquare) -> bool {
        let LastSquare { order, sum } = square;
        self.order.is(order as i128) && (self.sum.is(sum) || self.names_aim(order))
    }

    /// Whether its sum is the one that a square of this order should have.
    pub fn names_aim(&self, order: usize) -> bool {
        normal_sum(order).is_some_and(|aim| self.sum.is(aim))
    }
}

/// The text before the `name` that ends `text`.
fn strip_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let text = text.trim_end();
    let (before, last) = text.split_at_checked(text.len().checked_sub(name.len())?)?;
    last.eq_ignore_ascii_case(name).then_some(before)
}

/// Whether `text` is empty, or ends as a prompt or a log's prefix does.
fn is_prefix(text: &str) -> bool {
    // A spreadsheet may add a quote, and so may a log: `level=INFO msg="n=3, sum=15"`.
    if text.ends_with("=\"") {
        return true;
    }
    let text = text.strip_suffix('"').unwrap_or(text);
    let Some(last) = text.trim_end().chars().next_back() else { return true };
    // `INFO ` or `10:11:12 `. With no space, it is the `LE` of `LEN=3`.
    let ends_log_field = text.ends_with(' ') && (last.is_uppercase() || last.is_numeric());
    ends_log_field || PREFIX_ENDS.contains(last)
}

impl Claim {
    /// `None` unless `text` is one field at most.
    fn parse(text: &str) -> Option<Self> {
        let field = text.trim().trim_end_matches([' ', ',', ';', ':', '!', '"']);
        if field.contains(' ') {
            return None;
        }
        // Beyond `i128`, the value saturates.
        let value = number::parse(leading_number(field).as_bytes()).map(|number| number.value);
        match value.filter(|value| value.abs() < i128::MAX) {
            Some(value) => Some(Self::Number(value)),
            None => Some(Self::Other(field.into())),
        }
    }

    pub fn is(&self, value: i128) -> bool {
        matches!(self, Self::Number(number) if *number == value)
    }
}

/// The `15` of `15...`, `15<br>` or `15,OK`, and the `1105` of `1,105`. The comma of `15,5` stays,
/// and so makes it no whole number.
fn leading_number(field: &str) -> String {
    let end = field.find(|c: char| !c.is_ascii_digit() && !".,+-eE".contains(c));
    let number =
        field[..end.unwrap_or(field.len())].trim_end_matches(|c: char| !c.is_ascii_digit());
    let whole = number.split_once('.').map_or(number, |(whole, _)| whole);
    let has_thousands = whole.split(',').skip(1).all(|group| group.len() == 3);
    if has_thousands { number.replace(',', "") } else { number.into() }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Other(text) => f.write_str(&quote(text.as_bytes()).replace('"', "")),
        }
    }
}

/// What the lines under a square may repeat of it.
#[derive(Clone, Copy)]
pub struct LastSquare {
    pub order: usize,
    /// Of the first row.
    pub sum: i128,
}

impl LastSquare {
    pub fn of(cells: &[i64]) -> Self {
        let order = cells.len().isqrt();
        Self { order, sum: total(&cells[..order]) }
    }
}

/// Decides which square each header is about.
#[derive(Default)]
pub struct Headers {
    /// The header that waits for its square.
    pending: Option<Box<Header>>,
    /// The last square, if it had no header, so that a footer may follow.
    unclaimed: Option<LastSquare>,
}

impl Headers {
    /// Takes a header. Gives a doubt if the one before it is left with no square.
    pub fn push(&mut self, header: Box<Header>) -> Option<Trouble> {
        let doubt = self.end();
        if self.unclaimed.is_some_and(|square| header.agrees_with(square)) {
            // `8 1 6`, `3 5 7`, `4 9 2`, then `n=3, sum=15`.
            self.unclaimed = None;
        } else if !header.order.is(1) {
            // A square of order 1 is a lone number, which is never read.
            self.pending = Some(header);
        }
        doubt
    }

    /// No square can follow the pending header now. Gives the doubt about that.
    pub fn end(&mut self) -> Option<Trouble> {
        let Header { line, order, sum, .. } = *self.pending.take()?;
        // There is no square of order 2 to print.
        if order.is(2) {
            return None;
        }
        Some(certain(line, format!("no square under the header n={order}, sum={sum}")))
    }

    /// The header of the square that starts at `line`, if it has one.
    pub fn take_for(&mut self, line: u64, square: LastSquare) -> Option<Box<Header>> {
        // Under `n=2`, a program may say that there is no such square, and go on to the next.
        let header = self.pending.take().filter(|it| !it.order.is(2) || it.line + 1 == line);
        self.unclaimed = if header.is_some() { None } else { Some(square) };
        header
    }
}
