//! Swaps that would fix a square equally well. Only its author knows which is meant, so the words
//! give them all: `swap columns 3 and 4 in row 2 or 5`.
//!
//! Rivals fix the same two columns, each from within a row, or else the same two rows.

use super::edit::{Cell, Edit};
use crate::verify::message::Message;

/// Past so many swaps, the words only count them. A compiler's error never has more.
pub const MOST_NAMED: usize = 16;

/// The swaps that were found after the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rivals {
    pub count: usize,
    /// The row or the column that each lies in, for as many as can be named.
    lines: [u16; MOST_NAMED - 1],
}

/// A swap within a row or a column, as the words have it.
struct SwapInLine {
    /// `row`, in `swap columns 3 and 4 in row 2`.
    kind: &'static str,
    line: usize,
    /// `column`, there.
    crossing_kind: &'static str,
    crossings: [usize; 2],
}

impl SwapInLine {
    const fn of(one: &Cell, other: &Cell) -> Self {
        let (top, left) = one.place;
        let (bottom, right) = other.place;
        if top == bottom {
            Self { kind: "row", line: top, crossing_kind: "column", crossings: [left, right] }
        } else {
            Self { kind: "column", line: left, crossing_kind: "row", crossings: [top, bottom] }
        }
    }
}

impl Rivals {
    pub const NONE: Self = Self { count: 0, lines: [0; MOST_NAMED - 1] };

    pub const fn push(&mut self, rival: &Edit) {
        if let Edit::Swap(one, other) = rival
            && self.count < self.lines.len()
        {
            self.lines[self.count] = SwapInLine::of(one, other).line as u16;
        }
        self.count += 1;
    }

    /// Ends `message` with the first swap, which is of `one` and `other`, and these.
    pub const fn describe<'a>(
        &self,
        one: &Cell,
        other: &Cell,
        order: usize,
        message: &'a mut Message,
    ) -> &'a mut Message {
        let first = SwapInLine::of(one, other);
        message.text("swap ").text(first.crossing_kind).text("s ").count(first.crossings[0] + 1);
        message.text(" and ").count(first.crossings[1] + 1).text(" in ");
        // The lines of a larger square would fit neither `u16` nor a message.
        if self.count > self.lines.len() || order > u16::MAX as usize {
            return message
                .text("one of ")
                .count(self.count + 1)
                .text(" ")
                .text(first.kind)
                .text("s");
        }
        message.text(first.kind).text(" ").count(first.line + 1);
        let mut i = 0;
        while i < self.count {
            let separator = if i + 1 == self.count { " or " } else { ", " };
            message.text(separator).count(self.lines[i] as usize + 1);
            i += 1;
        }
        message
    }
}

/// Such squares take gigabytes, so no test makes one.
#[test]
fn the_words_fit_a_message_at_any_order() {
    let words = |order: usize| {
        let cell = |row, column| Cell { place: (row, column), value: 0 };
        let mut rivals = Rivals::NONE;
        for column in order - 15..order {
            rivals.push(&Edit::Swap(cell(order - 2, column), cell(order - 1, column)));
        }
        let mut message = Message::new();
        let first = order - 16;
        rivals.describe(&cell(order - 2, first), &cell(order - 1, first), order, &mut message);
        message
    };
    assert_eq!(
        words(65_535).as_str(),
        "swap rows 65534 and 65535 in column 65520, 65521, 65522, 65523, 65524, 65525, 65526, \
         65527, 65528, 65529, 65530, 65531, 65532, 65533, 65534 or 65535"
    );
    assert_eq!(words(200_000).as_str(), "swap rows 199999 and 200000 in one of 16 columns");
}
