//! Fails a build with the reason, for a table of any integer type.

use super::defect::Defect;
use super::fault::Wide;
use super::grid::{Cells, Grid};
use super::message::Message;
use super::property::Property;

/// An item that fails the build, with the [`Defect`], unless a table has each [`Property`].
///
/// The table is a `const`, a `static` or a constant expression, of type `[[T; N]; N]` for any
/// primitive integer `T`. A cell beyond `i64` fails the build; none is ever truncated.
///
/// ```
/// static KHAJURAHO: [[u8; 4]; 4] = [[7, 12, 1, 14], [2, 13, 8, 11], [16, 3, 10, 5], [9, 6, 15, 4]];
/// magic_square::const_assert_square!(KHAJURAHO, Magic, Pandiagonal);
/// magic_square::const_assert_square!([[3, -4, 1], [-2, 0, 2], [-1, 4, -3]], MagicSums);
/// ```
#[macro_export]
macro_rules! const_assert_square {
    ($table:expr, $($property:ident),+ $(,)?) => {$(
        // One constant a property, since the compiler limits the work of each. It holds no named
        // item, which could hide the user's own.
        const _: () = {
            let table = &$table;
            let mut copy = $crate::__Copy::for_table(table);
            while let ::core::option::Option::Some((row, column)) = copy.next_place() {
                // Only integers can be shifted: a cast alone would let 8.5 pass for 8.
                let cell = table[row][column] >> 0;
                copy.push(cell as i128, cell > 0);
            }
            copy.assert($crate::Property::$property);
        };
    )+};
}

/// The macro's copy of a table. Only a macro can cast a cell whose type is the user's choice.
#[doc(hidden)]
pub struct __Copy<const N: usize> {
    cells: [[i64; N]; N],
    count: usize,
}

impl<const N: usize> __Copy<N> {
    pub const fn for_table<T>(_: &[[T; N]; N]) -> Self {
        Self { cells: [[0; N]; N], count: 0 }
    }

    pub const fn next_place(&self) -> Option<(usize, usize)> {
        if self.count < N * N { Some((self.count / N, self.count % N)) } else { None }
    }

    /// `positive` tells a `u128` that the cast has wrapped from a negative number.
    #[track_caller]
    pub const fn push(&mut self, cell: i128, positive: bool) {
        let (row, column) = (self.count / N, self.count % N);
        if cell as i64 as i128 != cell || (cell > 0) != positive {
            let mut message = Message::new();
            match positive {
                true => message.wide(&Wide { high: 0, low: cell as u128 }),
                false => message.number(cell),
            };
            panic!("{}", message.text(" at ").place((row, column)).text(" is beyond i64").as_str());
        }
        self.cells[row][column] = cell as i64;
        self.count += 1;
    }

    #[track_caller]
    pub const fn assert(&self, property: Property) {
        let grid = Grid { order: N, cells: Cells::I64(self.cells.as_flattened()) };
        assert_ok(grid.verify(property, [[false; N]; N].as_flattened_mut()));
    }
}

#[track_caller]
pub const fn assert_ok(result: Result<(), Defect>) {
    if let Err(defect) = result {
        panic!("{}", Message::new().fault(&defect.0).as_str());
    }
}
