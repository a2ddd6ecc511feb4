//! Fails a build, or panics, with the reason, for a table of any integer type.

use super::defect::Defect;
use super::fault::Wide;
use super::grid::{Cells, Grid};
use super::message::Message;
use super::property::Property;

/// An item that fails the build, with the [`Defect`], unless a table has each [`Property`].
///
/// The table is a `const`, a `static` or a constant expression, of type `[[T; N]; N]`, or `[T; M]`
/// in row order, or a reference to either. `T` is any primitive integer. A cell beyond `i64` fails
/// the build; none is ever truncated.
///
/// ```
/// static KHAJURAHO: [[u8; 4]; 4] = [[7, 12, 1, 14], [2, 13, 8, 11], [16, 3, 10, 5], [9, 6, 15, 4]];
/// magic_square::const_assert_square!(KHAJURAHO, Magic, Pandiagonal);
/// magic_square::const_assert_square!([3, -4, 1, -2, 0, 2, -1, 4, -3], MagicSums);
/// ```
#[macro_export]
macro_rules! const_assert_square {
    ($table:expr, $($property:ident),+ $(,)?) => {$(
        // One constant a property, since the compiler limits the work of each.
        const _: () = $crate::assert_square!($table, $property);
    )+};
}

/// As [`const_assert_square!`], but an expression, so it can see generics, arguments and indices.
///
/// It evaluates the table once. Where the compiler evaluates it, a [`Defect`] fails the build.
///
/// # Panics
///
/// At run time, with the same reason. There it takes 9 bytes of stack a cell, for a copy;
/// [`Grid::verify`] makes none.
///
/// ```
/// struct Board<const N: usize>([[u8; N]; N]);
///
/// impl<const N: usize> Board<N> {
///     const fn new(cells: [[u8; N]; N]) -> Self {
///         magic_square::assert_square!(cells, Magic);
///         Self(cells)
///     }
/// }
///
/// static LO_SHU: Board<3> = Board::new([[4, 9, 2], [3, 5, 7], [8, 1, 6]]);
/// ```
#[macro_export]
macro_rules! assert_square {
    // It holds no named item, which could hide the user's own. `match` keeps temporaries alive.
    ($table:expr, $($property:ident),+ $(,)?) => {
        match $crate::__Table::of(&$table) {
            table => {
                // Borrowed where they are made, since a debug build copies whatever is moved.
                let copy = (&mut table.room(0), &mut table.room(false));
                let mut copy = $crate::__Copy::new(copy.0.as_flattened_mut(), copy.1.as_flattened_mut());
                let table = table.cells();
                while let ::core::option::Option::Some(cell) = copy.next_index() {
                    copy.push(table[cell] as i128, table[cell] > 0);
                }
                $(copy.assert($crate::Property::$property);)+
            }
        }
    };
}

/// A cast alone would let 8.5 pass for 8.
pub trait Integer {}

macro_rules! integers {
    ($($kind:ty)*) => {$(impl Integer for $kind {})*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// The macros' view of a table. A `const fn` cannot call a trait's methods, so each shape has its
/// own: `cells`, in row order, and `room` for as many of something else.
#[doc(hidden)]
pub struct __Table<'a, Element, const M: usize>(&'a [Element; M]);

impl<'a, Element, const M: usize> __Table<'a, Element, M> {
    /// As an argument, a reference to a reference to a table becomes one to the table.
    pub const fn of(table: &'a [Element; M]) -> Self {
        Self(table)
    }
}

impl<'a, T: Integer, const N: usize> __Table<'a, [T; N], N> {
    pub const fn cells(&self) -> &'a [T] {
        self.0.as_flattened()
    }

    pub const fn room<U: Copy>(&self, fill: U) -> [[U; N]; N] {
        [[fill; N]; N]
    }
}

impl<'a, T: Integer, const M: usize> __Table<'a, T, M> {
    pub const fn cells(&self) -> &'a [T] {
        self.0
    }

    pub const fn room<U: Copy>(&self, fill: U) -> [[U; 1]; M] {
        [[fill]; M]
    }
}

/// The macros' copy of a table. Only a macro can cast a cell whose type is the user's choice.
#[doc(hidden)]
pub struct __Copy<'a> {
    cells: &'a mut [i64],
    seen: &'a mut [bool],
    order: usize,
    count: usize,
}

impl<'a> __Copy<'a> {
    #[track_caller]
    pub const fn new(cells: &'a mut [i64], seen: &'a mut [bool]) -> Self {
        let Some(Grid { order, .. }) = Grid::from_i64(cells) else {
            let mut message = Message::new();
            message.text("a flat table has ").count(cells.len());
            panic!("{}", message.text(" cells, which is not a square number").as_str());
        };
        Self { cells, seen, order, count: 0 }
    }

    pub const fn next_index(&self) -> Option<usize> {
        if self.count < self.order * self.order { Some(self.count) } else { None }
    }

    /// `positive` tells a `u128` that the cast has wrapped from a negative number.
    #[track_caller]
    pub const fn push(&mut self, cell: i128, positive: bool) {
        if cell as i64 as i128 != cell || (cell > 0) != positive {
            let mut message = Message::new();
            match positive {
                true => message.wide(&Wide { high: 0, low: cell as u128 }),
                false => message.number(cell),
            };
            let place = (self.count / self.order, self.count % self.order);
            panic!("{}", message.text(" at ").place(place).text(" is beyond i64").as_str());
        }
        self.cells[self.count] = cell as i64;
        self.count += 1;
    }

    #[track_caller]
    pub const fn assert(&mut self, property: Property) {
        let grid = Grid { order: self.order, cells: Cells::I64(self.cells) };
        assert_ok(grid.verify(property, self.seen));
    }
}

#[track_caller]
pub const fn assert_ok(result: Result<(), Defect>) {
    if let Err(defect) = result {
        panic!("{}", Message::new().fault(&defect.0).as_str());
    }
}
