//! A defect in words, built without `core::fmt`, which a `const fn` cannot call.

use super::fault::{Fault, Part, Place, Wide};

/// The longest message, on a sum of squares, with every number at the limit of its type. No
/// real table comes near that, which leaves room for a list's `index 2: `.
const ROOM: usize = 156;

/// Its methods chain through `&mut self`: by value, each step would copy it on the stack.
pub struct Message {
    bytes: [u8; ROOM],
    length: usize,
}

impl Message {
    pub const fn new() -> Self {
        Self { bytes: [0; ROOM], length: 0 }
    }

    pub const fn as_str(&self) -> &str {
        as_str(self.bytes.split_at(self.length).0)
    }

    /// In a constant, this fails the build.
    #[track_caller]
    pub const fn panic(&self) -> ! {
        panic!("{}", self.as_str())
    }

    /// As `panic`, with an `ending` on the same line: editors look for the error's place on the next.
    /// The two may be longer than one message, which is kept small for the stack of a device.
    #[track_caller]
    pub const fn panic_with(&self, ending: &Self) -> ! {
        let mut room = [0; 2 * ROOM];
        let bytes = room.split_at_mut(self.length + ending.length).0;
        let (left, right) = bytes.split_at_mut(self.length);
        left.copy_from_slice(self.as_str().as_bytes());
        right.copy_from_slice(ending.as_str().as_bytes());
        panic!("{}", as_str(bytes))
    }

    pub const fn fault(&mut self, fault: &Fault) -> &mut Self {
        match fault {
            Fault::Empty => self.text("the square is empty"),
            Fault::Outside { cell, at, max } => {
                self.cell(*cell, *at).text(" is outside 1..").count(*max)
            }
            Fault::Repeat { cell, at, first } => {
                self.cell(*cell, *at).text(" repeats ").place(*first)
            }
            Fault::Sum { part, sum, expected, .. } => {
                self.part(part).text(" sums to ").number(*sum);
                self.text(", expected ").number(*expected)
            }
            Fault::Order(order) => self.text("order ").count(*order).text(" is not divisible by 4"),
            Fault::Squares { part, sum, expected, .. } => {
                self.text("squares of ").part(part).text(" sum to ").wide(sum);
                self.text(", expected ").wide(expected)
            }
        }
    }

    const fn part(&mut self, part: &Part) -> &mut Self {
        match *part {
            Part::Row(row) => self.text("row ").count(row + 1),
            Part::Column(column) => self.column(column),
            Part::MainDiagonal => self.text("main diagonal"),
            Part::AntiDiagonal => self.text("anti-diagonal"),
            Part::DownRight(column) => self.text("diagonal down-right from ").column(column),
            Part::DownLeft(column) => self.text("diagonal down-left from ").column(column),
            Part::Pair(one, other) => self.text("pair at ").place(one).text(" and ").place(other),
            Part::Block(corner) => self.text("2x2 block from ").place(corner),
        }
    }

    pub const fn cell(&mut self, cell: i64, at: Place) -> &mut Self {
        self.number(cell as i128).text(" at ").place(at)
    }

    pub const fn place(&mut self, (row, column): Place) -> &mut Self {
        self.text("row ").count(row + 1).text(", ").column(column)
    }

    const fn column(&mut self, column: usize) -> &mut Self {
        self.text("column ").count(column + 1)
    }

    pub const fn count(&mut self, count: usize) -> &mut Self {
        self.wide(&Wide { high: 0, low: count as u128 })
    }

    pub const fn number(&mut self, number: i128) -> &mut Self {
        let sign = if number < 0 { "-" } else { "" };
        self.text(sign).wide(&Wide { high: 0, low: number.unsigned_abs() })
    }

    /// Long division, a byte at a time. Dividing `u128` would link 3 KB on a small core.
    pub const fn wide(&mut self, number: &Wide) -> &mut Self {
        let mut bytes = [0; 20];
        let (high, low) = bytes.split_at_mut(4);
        high.copy_from_slice(&number.high.to_be_bytes());
        low.copy_from_slice(&number.low.to_be_bytes());

        let start = self.length;
        // The first byte that is not zero.
        let mut top = 0;
        loop {
            while top < bytes.len() && bytes[top] == 0 {
                top += 1;
            }
            if top == bytes.len() && self.length > start {
                return self;
            }
            let mut remainder = 0;
            let mut i = top;
            while i < bytes.len() {
                let dividend = remainder * 256 + bytes[i] as u16;
                remainder = dividend % 10;
                bytes[i] = (dividend / 10) as u8;
                i += 1;
            }
            // The digits come from the last to the first.
            self.insert(start, b'0' + remainder as u8);
        }
    }

    pub const fn text(&mut self, text: &str) -> &mut Self {
        let mut bytes = text.as_bytes();
        while let [byte, rest @ ..] = bytes {
            self.insert(self.length, *byte);
            bytes = rest;
        }
        self
    }

    const fn insert(&mut self, at: usize, byte: u8) {
        let mut i = self.length;
        while i > at {
            self.bytes[i] = self.bytes[i - 1];
            i -= 1;
        }
        self.bytes[at] = byte;
        self.length += 1;
    }
}

/// `str::from_utf8(bytes).unwrap()`, which a `const fn` cannot write.
pub const fn as_str(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => panic!("the crate's own text is not UTF-8"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_longest_message_fits() {
        let most = Wide { high: u32::MAX, low: u128::MAX };
        let part = Part::Column(usize::MAX - 1);
        let fault = Fault::Squares { part, order: usize::MAX, sum: most, expected: most };
        assert_eq!(
            Message::new().fault(&fault).as_str(),
            "squares of column 18446744073709551615 \
             sum to 1461501637330902918203684832716283019655932542975, \
             expected 1461501637330902918203684832716283019655932542975"
        );
    }

    /// No compiler could hold a table of order 100,000, nor count to such an index.
    #[test]
    #[cfg(target_pointer_width = "64")]
    fn an_index_fits_before_any_real_defect() {
        // 100,000 squares of `i64::MIN`.
        let most = Wide { high: 25_000, low: 0 };
        let part = Part::Column(99_999);
        let fault = Fault::Squares { part, order: 100_000, sum: most, expected: most };
        let mut message = Message::new();
        message.text("index ").count(999_999_999_999_999).text(": ").fault(&fault);
        assert!(message.as_str().ends_with("expected 8507059173023461586584365185794205286400000"));
    }
}
