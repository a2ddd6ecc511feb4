//! The judge's `n=5, sum=65`, which is a claim about the square under it.

use std::mem;

use magic_square::magic_sum;

use super::border::total;
use crate::text::Text;
use crate::trouble::{Trouble, certain};

#[derive(Clone, Copy)]
pub struct Header {
    pub line: u64,
    pub order: i128,
    pub sum: i128,
}

impl Header {
    /// Only a whole line is a header, whatever its spaces and case: `int n=3, sum=0;` is not.
    pub fn parse(text: Text) -> Option<Self> {
        let [b'n' | b'N', rest @ ..] = text.bytes.trim_ascii_start() else { return None };
        let rest = str::from_utf8(rest).ok()?.trim_start().strip_prefix('=')?;
        let (order, sum) = rest.split_once('=')?;
        let (order, word) = order.trim().rsplit_once([',', ' '])?;
        let (order, sum) = (order.trim_end_matches([',', ' ']).parse().ok()?, sum.trim());
        let sum = sum.trim_end_matches('0').strip_suffix('.').unwrap_or(sum).parse().ok()?;
        word.eq_ignore_ascii_case("sum").then_some(Self { line: text.line, order, sum })
    }
}

/// Decides which square each header is about.
#[derive(Default)]
pub struct Headers {
    pending: Option<Header>,
    /// The order of the last square, the sum of its first row, and whether it had a header.
    pub last: Option<(usize, i128, bool)>,
}

impl Headers {
    /// Takes a header, or the end of the text. Gives any that is left with no square.
    pub fn replace(&mut self, mut next: Option<Header>) -> Option<Trouble> {
        // If it agrees with a square above that had none, it is a footer.
        if let Some((order, sum, has_header @ false)) = &mut self.last {
            let is_sum = |it| it == *sum || Some(it) == magic_sum(*order).map(i128::from);
            *has_header = next.take_if(|it| it.order == *order as i128 && is_sum(it.sum)).is_some();
        }
        // A square of order 1 is a lone number, which is never read, and there is none of order 2.
        let next = next.filter(|it| it.order != 1);
        let Header { line, order, sum } = mem::replace(&mut self.pending, next)?;
        let cause = format!("no square under the header n={order}, sum={sum}");
        (order != 2).then(|| certain(line, cause))
    }

    /// Under `n=2`, a program may say that there is no such square, and go on to the next.
    pub fn take_for(&mut self, line: u64, cells: &[i64]) -> Option<Header> {
        let header = self.pending.take().filter(|it| it.order != 2 || it.line + 1 == line);
        let order = cells.len().isqrt();
        self.last = Some((order, total(&cells[..order]), header.is_some()));
        header
    }
}
