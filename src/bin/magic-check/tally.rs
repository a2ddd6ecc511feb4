//! Holds one file's squares to the orders of `--expect`.

use crate::common::quote;
use crate::read::row::MAX_ORDER;
use crate::text::count;
use crate::trouble::{Cause, Result, Trouble};

/// The value may be a whole input file of the judge's.
pub fn orders(value: &str) -> Result<Vec<usize>, String> {
    let order = |field: &str| match field.parse() {
        Ok(order @ 2..=MAX_ORDER) => Ok(order),
        _ => Err(format!("--expect {}: not an order from 2 to {MAX_ORDER}", quote(field.as_ref()))),
    };
    let fields = value.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}'));
    let orders = fields.filter(|it| !it.is_empty()).map(order).collect::<Result<Vec<_>, _>>()?;
    if orders.is_empty() { Err("--expect needs orders, such as 3,5".into()) } else { Ok(orders) }
}

#[derive(Default)]
pub struct Tally<'a> {
    /// Empty if anything may come.
    orders: &'a [usize],
    pub found: usize,
    /// Only the first difference is told, since a lost square shifts all the rest.
    differs: bool,
    /// The skipped text that is most like the missing square, and how far it is from that.
    likeliest: Option<(usize, Trouble)>,
}

impl<'a> Tally<'a> {
    pub fn new(orders: &'a [usize]) -> Self {
        Self { orders, ..Self::default() }
    }

    /// Counts a square, and says how it differs.
    pub fn add(&mut self, order: usize) -> Option<String> {
        self.found += 1;
        let expected = *self.orders.get(self.found - 1).filter(|_| !self.differs)?;
        self.differs = expected != order;
        // What was skipped before this square is not the next, unless their orders are the same.
        self.likeliest.take_if(|_| !self.differs && self.orders.get(self.found) != Some(&order));
        self.differs.then(|| format!("expected order {expected}, found order {order}"))
    }

    pub fn skip(&mut self, trouble: Trouble) {
        let Trouble::Input(_, cause) = &trouble else { return };
        let distance = match (&**cause, self.orders.get(self.found)) {
            (Cause::Likeliest(..), _) | (_, None) => usize::MAX,
            _ if self.differs => usize::MAX - 1,
            (Cause::Table(it, ..) | Cause::Misfit(it), Some(&n)) => 2 * it.width.abs_diff(n),
            _ => 1,
        };
        self.likeliest.take_if(|best| distance < best.0);
        self.likeliest.get_or_insert((distance, trouble));
    }

    /// Any difference that is yet to be told, and where a missing square may be.
    pub fn finish(&mut self) -> (Option<String>, Option<Trouble>) {
        let (expected, found) = (self.orders.len(), self.found);
        let difference = format!("expected {}, found {found}", count(expected, "square"));
        let likeliest = self.likeliest.take_if(|_| found < expected).map(|it| it.1);
        (Some(difference).filter(|_| expected > 0 && found != expected && !self.differs), likeliest)
    }
}
