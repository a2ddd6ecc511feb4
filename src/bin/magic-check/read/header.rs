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
    /// Whether it is true of a square with this order and first row, or of what that aimed at.
    pub fn describes(self, order: usize, sum: i128) -> bool {
        let sums = [Some(sum), magic_sum(order).map(i128::from)];
        self.order == order as i128 && sums.contains(&Some(self.sum))
    }

    /// Only a whole line is a header, whatever its spaces and case: `int n=3, sum=0;` is not.
    pub fn parse(text: Text) -> Option<Self> {
        let (n, rest) = str::from_utf8(text.bytes).ok()?.split_once('=')?;
        let (order, sum) = rest.split_once('=')?;
        let (order, word) = order.trim().rsplit_once([',', ' '])?;
        let named = n.trim().eq_ignore_ascii_case("n") && word.eq_ignore_ascii_case("sum");
        let (order, sum) = (order.trim_end_matches([',', ' ']).parse().ok()?, sum.trim());
        let sum = sum.trim_end_matches('0').strip_suffix('.').unwrap_or(sum).parse().ok()?;
        named.then_some(Self { line: text.line, order, sum })
    }
}
