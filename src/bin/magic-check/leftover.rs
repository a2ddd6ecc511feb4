//! What the reader keeps of text that is in no square, so that `explain` can say why.

/// A line of other text, a row, or several like rows.
#[derive(Debug, Default)]
pub struct Leftover {
    pub line: u64,
    pub last_line: u64,
    /// The start of its first line. A row with nothing around it is spelt out again from its cells.
    pub text: Vec<u8>,
    /// How many rows it stands for. It is 0 for other text.
    pub rows: usize,
    /// The cells of each row, or of the longest run in other text.
    pub width: usize,
    /// The line of the first row beyond those of a square.
    pub surplus_line: Option<u64>,
    /// Whether it may be part of a square. If not, it is only kept as a neighbour.
    pub is_suspect: bool,
    /// Whether its rows are in a form that can make a square.
    pub is_clear: bool,
    pub is_in_array: bool,
    pub opens_array: bool,
    pub has_word: bool,
    pub has_letters: bool,
    /// Whether it has as many words and names as cells, or more.
    pub is_prose: bool,
    pub has_ellipsis: bool,
    /// Whether its first row looks like a whole square: `8 1 6 3 5 7 4 9 2`.
    pub may_be_flat: bool,
    pub bad_cell: Option<BadCell>,
    pub total: Option<Total>,
    /// How many columns it labels, if it may be such labels: `row,0,1,2` or `V1 V2 V3`.
    pub labels: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct BadCell {
    pub line: u64,
    pub spelling: Vec<u8>,
}

/// The first number after a row, and the sum of the row's cells.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub stated: i64,
    pub sum: i128,
}

impl Total {
    pub fn is_right(self) -> bool {
        self.sum == self.stated.into()
    }
}

impl Leftover {
    /// Whether the line shows no fault of its own.
    pub fn is_flawless(&self) -> bool {
        self.bad_cell.is_none() && !self.has_ellipsis && self.total.is_none_or(Total::is_right)
    }

    /// Whether it labels so many columns that a program may have wrapped the rest.
    pub fn may_label_group(&self) -> bool {
        self.labels.is_some_and(|labels| labels > 6)
    }
}

/// The width that most of the rows have. Of two that are as common, it is the greater.
pub fn usual_width(leftovers: &[Leftover]) -> Option<usize> {
    let rows_of =
        |width| leftovers.iter().filter(|it| it.width == width).map(|it| it.rows).sum::<usize>();
    let widths = leftovers.iter().filter(|it| it.rows > 0).map(|it| it.width);
    widths.max_by_key(|&width| (rows_of(width), width))
}

/// Whether they are more than a remark such as `Sizes: 3 5 7`: a clear row with no letters, two
/// rows of an array, or three rows.
pub fn is_table(leftovers: &[Leftover]) -> bool {
    let rows = || leftovers.iter().filter(|it| it.is_suspect && it.rows > 0);
    rows().any(|it| it.is_clear && (!it.has_letters || (it.is_in_array && it.rows > 1)))
        || rows().map(|it| it.rows).sum::<usize>() >= 3
}
