//! Notices cells that have run together. With `%3d` at order 11, `94 107 120` is printed as `94107120`.

use std::collections::BTreeSet;

pub const NOTE: &str =
    "numbers may have run together; print them in a wider field, or with a space between them";

/// The order of the square that a row is from, if some of its `fields` are several cells of that
/// square.
pub fn true_order(fields: &[impl AsRef<str>]) -> Option<usize> {
    // The largest cell has at most 8 digits.
    (2..=8).find_map(|digits| order_with(fields, digits))
}

/// Cuts each field from the right, into cells of so many `digits`. That must give distinct cells of a
/// square whose largest cell has as many digits, since only such cells fill their field.
fn order_with(fields: &[impl AsRef<str>], digits: usize) -> Option<usize> {
    let mut cells = BTreeSet::new();
    for part in fields.iter().flat_map(|field| field.as_ref().as_bytes().rchunks(digits)) {
        let cell: usize = str::from_utf8(part).ok()?.parse().ok()?;
        if part[0] == b'0' || !cells.insert(cell) {
            return None;
        }
    }
    let order = cells.len();
    let fits = order > fields.len() && (order * order).ilog10() as usize + 1 == digits;
    (fits && cells.last() <= Some(&(order * order))).then_some(order)
}
