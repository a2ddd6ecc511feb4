//! Holds one file's squares to the orders of `--expect`.

use crate::text::count;
use crate::trouble::{Cause, Trouble};

#[derive(Default)]
pub struct Tally<'a> {
    orders: &'a [usize],
    found: usize,
    /// Only the first difference is told, since a lost square shifts all the rest.
    differs: bool,
    /// The skipped text that is most like a missing square, and how far it is from one.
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
        // What was skipped so far is no square of a later order.
        self.likeliest.take_if(|_| !self.differs && self.orders.get(self.found) != Some(&order));
        self.differs.then(|| format!("expected order {expected}, found order {order}"))
    }

    pub fn skip(&mut self, trouble: Trouble) {
        let (Trouble::Input(_, cause), Some(&order)) = (&trouble, self.orders.get(self.found))
        else {
            return;
        };
        let distance = match **cause {
            Cause::Likeliest(..) => usize::MAX,
            _ if self.differs => usize::MAX - 1,
            Cause::Table(misfit, ..) | Cause::Misfit(misfit) => 2 * misfit.width.abs_diff(order),
            Cause::Suspect(_, numbers) => 2 * numbers.abs_diff(order).min(1) + 1,
            _ => 2,
        };
        if self.likeliest.as_ref().is_none_or(|best| distance < best.0) {
            self.likeliest = Some((distance, trouble));
        }
    }

    /// Any difference that is yet to be told, and where a missing square may be.
    pub fn finish(self) -> (Option<String>, Option<Trouble>) {
        let (expected, found) = (self.orders.len(), self.found);
        let difference = format!("expected {}, found {found}", count(expected, "square"));
        let likeliest = self.likeliest.filter(|_| found < expected).map(|it| it.1);
        ((found != expected && !self.differs).then_some(difference), likeliest)
    }
}
