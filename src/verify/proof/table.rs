//! The types that the macros take for a table, and how each gives up its cells.

use crate::verify::fix::candidates::Bounds;

/// A slice's type does not tell its length, so its copy gets room for this order. To ask the slice
/// would evaluate the user's expression twice. With a 16-bit `usize`, no more fits in an array.
pub const SLICE_ORDER: usize = if usize::BITS == 16 { 63 } else { 600 };

/// A cast alone would let 8.5 pass for 8.
pub trait Integer: Copy {
    /// What a fix may put in a cell.
    const BOUNDS: Bounds;
}

macro_rules! integers {
    ($($kind:ty)*) => {$(
        impl Integer for $kind {
            const BOUNDS: Bounds = Bounds::new(Self::MIN as i128, Self::MAX as u128);
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[diagnostic::on_unimplemented(
    message = "a square of integers is needed, not `{Self}`",
    label = "this table",
    note = "write N rows of N cells as `[[T; N]; N]`, or all in row order as `[T; M]`",
    note = "`T` is a primitive integer, such as `u8`",
    note = "in a list of structs, say where each keeps its table: \
            `const_assert_squares!(LEVELS, |level| level.cells, Magic)`"
)]
pub trait Table {
    /// A row, or a cell if the table is flat.
    type Element;
    /// A [`Room`] that holds any table of this type.
    type Room: Copy;
}

#[diagnostic::do_not_recommend]
impl<T: Integer, const N: usize> Table for [[T; N]; N] {
    type Element = [T; N];
    type Room = Room<N, N>;
}

#[diagnostic::do_not_recommend]
impl<T: Integer, const M: usize> Table for [T; M] {
    type Element = T;
    // A debug build makes one row on the stack before it fills the room, so rows must be short.
    type Room = Room<M, 1>;
}

#[diagnostic::do_not_recommend]
impl<T: Integer, const N: usize> Table for [[T; N]] {
    type Element = [T; N];
    type Room = Room<SLICE_ORDER, SLICE_ORDER>;
}

#[diagnostic::do_not_recommend]
impl<T: Integer> Table for [T] {
    type Element = T;
    type Room = Room<SLICE_ORDER, SLICE_ORDER>;
}

#[diagnostic::do_not_recommend]
impl<S: Table + ?Sized> Table for &S {
    type Element = S::Element;
    type Room = S::Room;
}

#[diagnostic::do_not_recommend]
impl<S: Table + ?Sized> Table for &mut S {
    type Element = S::Element;
    type Room = S::Room;
}

/// The size of a copy, as a type, since a generic array's length cannot be `N * N`.
#[derive(Clone, Copy)]
pub struct Room<const ROWS: usize, const COLUMNS: usize>;

impl<const ROWS: usize, const COLUMNS: usize> Room<ROWS, COLUMNS> {
    pub const fn filled<U: Copy>(self, fill: U) -> [[U; COLUMNS]; ROWS] {
        [[fill; COLUMNS]; ROWS]
    }
}

/// Gives a room that has been made the size for this table, with no second look at the user's
/// expression.
pub const fn fit<S: Table + ?Sized>(_room: S::Room, _table: &S) {}

#[track_caller]
pub const fn count_tables<S>(list: &[S]) -> usize {
    assert!(!list.is_empty(), "the list is empty, so it would prove nothing");
    list.len()
}

/// As an argument, a `Box` or any other pointer to an array becomes a reference to it.
pub const fn array<E, const M: usize>(for_a_slice_use_grid: &[E; M]) -> &[E; M] {
    for_a_slice_use_grid
}

/// A table's rows, or its cells. A `const fn` cannot call a trait's methods, so each of the two
/// has a `flatten` of its own.
pub struct Elements<'a, E>(&'a [E]);

/// `_table` makes a wrong type fail here, in `Table`'s words, and not for lack of `flatten`.
pub const fn elements<'a, S: Table + ?Sized>(
    _table: &S,
    elements: &'a [S::Element],
) -> Elements<'a, S::Element> {
    Elements(elements)
}

impl<'a, T: Integer, const N: usize> Elements<'a, [T; N]> {
    pub const fn flatten(self) -> Flat<'a, T> {
        let shape = Shape::Nested { rows: self.0.len(), columns: N };
        Flat { cells: self.0.as_flattened(), shape }
    }
}

impl<'a, T: Integer> Elements<'a, T> {
    pub const fn flatten(self) -> Flat<'a, T> {
        Flat { cells: self.0, shape: Shape::Flat }
    }
}

/// A table's cells in row order.
pub struct Flat<'a, T> {
    pub cells: &'a [T],
    pub(super) shape: Shape,
}

/// How the user wrote them.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Flat,
    Nested { rows: usize, columns: usize },
}
