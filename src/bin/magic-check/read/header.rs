//! The judge's `n=5, sum=65`, which is a claim about the square under it.

use magic_square::magic_sum;

use crate::text::Text;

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

/// What the text after a square may say of it: its order, and the sum of its first row.
pub struct Found {
    pub order: usize,
    pub sum: i128,
    pub has_header: bool,
}

impl Found {
    pub fn agrees_with(&self, footer: &Header) -> bool {
        let sums = [Some(self.sum), magic_sum(self.order).map(i128::from)];
        footer.order == self.order as i128 && sums.contains(&Some(footer.sum))
    }
}
