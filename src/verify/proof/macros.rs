//! The three macros that users call, and their manual.

/// An item that fails the build, with the [`Defect`](crate::Defect), unless a table has each
/// [`Property`](crate::Property).
///
/// The table is a `const`, a `static` or a constant expression, behind any number of references:
///
/// | Shape | As an array | As a slice |
/// |---|---|---|
/// | rows | `[[T; N]; N]` | `&[[T; N]]` |
/// | flat, in row order | `[T; M]`, a byte string, `include_bytes!` | `&[T]` |
///
/// `T` is any primitive integer. A cell beyond `i64` fails the build; none is ever truncated. A
/// slice may be of order 600 at most, which is past [the compiler's limit](crate#limits).
///
/// ```
/// static KHAJURAHO: [[u8; 4]; 4] = [[7, 12, 1, 14], [2, 13, 8, 11], [16, 3, 10, 5], [9, 6, 15, 4]];
/// const CENTRED: &[i8] = &[3, -4, 1, -2, 0, 2, -1, 4, -3];
/// magic_square::const_assert_square!(KHAJURAHO, Magic, Pandiagonal);
/// magic_square::const_assert_square!(CENTRED, MagicSums);
/// ```
///
/// # When it runs
///
/// Always: under `cargo check` too, and in a function that nothing calls. But it cannot stand
/// inside an `impl`, nor see generics. For an associated constant, put it beside the `impl`:
///
/// ```
/// struct Easy;
///
/// impl Easy {
///     const CELLS: [u8; 9] = [8, 1, 6, 3, 5, 7, 4, 9, 2];
/// }
/// magic_square::const_assert_square!(Easy::CELLS, Magic);
/// ```
#[macro_export]
macro_rules! const_assert_square {
    // These may borrow a value that is made in a branch: `if c { &square::<3>() } else { &B }`.
    (if $($rest:tt)+) => { $crate::__prove!(@branches if $($rest)+); };
    (match $($rest:tt)+) => { $crate::__prove!(@branches match $($rest)+); };
    ({ $($block:tt)* } $($rest:tt)+) => { $crate::__prove!(@branches { $($block)* } $($rest)+); };
    ($table:expr, $($property:ident),+ $(,)?) => { $crate::__prove!(@items $table, $($property),+); };
}

/// As [`const_assert_square!`], for every table of an array or a slice.
///
/// Each element is a table of any shape that macro takes, so a list of slices may mix orders.
///
/// ```
/// static LEVELS: [[[u8; 3]; 3]; 2] =
///     [[[8, 1, 6], [3, 5, 7], [4, 9, 2]], [[2, 7, 6], [9, 5, 1], [4, 3, 8]]];
/// magic_square::const_assert_squares!(LEVELS, Magic, Associative);
///
/// const MIXED: &[&[u16]] = &[&[1], &[8, 1, 6, 3, 5, 7, 4, 9, 2]];
/// magic_square::const_assert_squares!(MIXED, Magic);
/// ```
///
/// A failure starts with the table's index, from 0: `index 2: row 2 sums to 17, expected 15`. An
/// empty list fails too, since it would prove nothing.
///
/// Under the compiler's default limit, a list may hold about 170,000 cells: 11,000 tables of
/// order 4. Split a longer one, and prove each part.
///
/// It [always runs](const_assert_square#when-it-runs), and cannot stand inside an `impl`.
#[macro_export]
macro_rules! const_assert_squares {
    // A bare `[]` has no type, and the compiler would complain of that instead.
    ($(&)? [], $($rest:tt)+) => { $crate::const_assert_squares!([[0]; 0], $($rest)+); };
    ($list:expr, $($property:ident),+ $(,)?) => {
        $(const _: () = $crate::__prove!(@list $list, $property);)+
    };
}

/// As [`const_assert_square!`], but an expression, so it can see generics, arguments and indices.
///
/// It evaluates the table once. The table must be an array, nested or flat, or point to one. For a
/// slice or a `Vec`, use a [`Grid`](crate::Grid).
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
///
/// # When it runs
///
/// **Only where its expression is evaluated.** A wrong table builds, without a word:
///
/// - in an associated constant that nothing uses;
/// - in a generic function that nothing calls, even inside `const { }`;
/// - under `cargo check`, which may skip a `const { }` in a function.
///
/// For a proof that is always checked, write `const_assert_square!(Easy::CELLS, Magic);` outside
/// the `impl`, or use the value in a `static`, as `LO_SHU` does.
///
/// # Panics
///
/// At run time, with the reason that would have failed the build. There it takes 9 bytes of stack
/// a cell, for a copy; [`Grid::verify`](crate::Grid::verify) makes none.
#[macro_export]
macro_rules! assert_square {
    ($table:expr, $($property:ident),+ $(,)?) => {
        $crate::__prove!(@array $table, $($property),+)
    };
}
