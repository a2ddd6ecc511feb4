//! The options.

#[derive(Default)]
pub struct Request {
    pub any_numbers: bool,
    /// Each row is a whole square.
    pub flat: bool,
    /// Each square is drawn under its verdict.
    pub show: bool,
    /// Those of `--expect`, or none without it.
    pub orders: Vec<usize>,
}

impl Request {
    /// Whether text that is no square is skipped. Without `--expect`, it may fail the file.
    pub fn skips_text(&self) -> bool {
        !self.orders.is_empty()
    }
}
