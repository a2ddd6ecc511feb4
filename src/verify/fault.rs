//! What is wrong with a square, as data. A `Defect` is the public face of one.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Empty,
    Outside { cell: i64, at: Place, max: usize },
    Repeat { cell: i64, at: Place, first: Place },
    Sum { part: Part, order: usize, sum: i128, expected: i128 },
    Order(usize),
    Squares { part: Part, order: usize, sum: Wide, expected: Wide },
}

/// A row and a column, from 0.
pub type Place = (usize, usize);

/// Cells that are summed. A wrapped diagonal is named by its column in the top row, and a block
/// by its top left cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Row(usize),
    Column(usize),
    MainDiagonal,
    AntiDiagonal,
    DownRight(usize),
    DownLeft(usize),
    Pair(Place, Place),
    Block(Place),
}

/// `high`·2¹²⁸ + `low`: the squares of four `i64` cells can overflow `u128`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(4))] // Padded, it would make every `Result` of the verifier a third larger.
pub struct Wide {
    pub high: u32,
    pub low: u128,
}
