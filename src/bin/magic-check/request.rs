//! The options.

#[derive(Default)]
pub struct Request {
    pub any_numbers: bool,
    /// Each row is a whole square.
    pub flat: bool,
    /// Those of `--expect`. If there are any, text that is no square is skipped, not refused.
    pub orders: Vec<usize>,
}
