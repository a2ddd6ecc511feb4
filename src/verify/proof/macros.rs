//! The three macros that users call, and their manual.

/// An item that fails the build, with the [`Defect`](crate::Defect), unless a table has each
/// [`Property`](crate::Property).
///
/// Write `const_assert_square!(TABLE, Property, …)`, or name no property for `Magic`. The table is a
/// `const`, a `static` or a constant expression, behind any number of references:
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
/// magic_square::const_assert_square!(KHAJURAHO);
/// magic_square::const_assert_square!(KHAJURAHO, Pandiagonal, MostPerfect);
/// magic_square::const_assert_square!(CENTRED, MagicSums, Distinct);
/// ```
///
/// `Pandiagonal`, `Associative` and `Bimagic` take any distinct numbers, such as primes. Name `Magic`
/// too where they must be 1 to n².
///
/// Where repeats are meant, as in a Latin square, end any of the three macros with
/// `; allow_repeats`. As with [`Grid::allow_repeats`](crate::Grid::allow_repeats), that proves the
/// sums alone, and not that the table is Latin: zeros pass too, and so may two equal rows.
///
/// ```
/// const LATIN: [[u32; 3]; 3] = [[1, 2, 3], [2, 3, 1], [3, 1, 2]];
/// magic_square::const_assert_square!(LATIN, Semimagic; allow_repeats);
/// ```
///
/// # The fix
///
/// Up to order 16, the error ends with the fix, where one changed cell or one swap gives the table
/// the property that has failed. A new value must fit the table's type. `Normal` and `Distinct` ask
/// for no sums, and get no fix.
///
/// ```compile_fail
/// const DUERER: [[u8; 4]; 4] = [[16, 8, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]];
/// magic_square::const_assert_square!(DUERER);
/// ```
///
/// ```text
/// 8 at row 2, column 4 repeats row 1, column 2; fix: row 1, column 2 should be 3
/// ```
///
/// Where several swaps would do, it names them all: `fix: swap columns 3 and 4 in row 2 or 5`. Each
/// gives the property, so look in the table's source for the one that was meant.
///
/// Up to that order too, a table that fails `Magic` only on its numbers, such as a square from 0 or of
/// primes, gets a hint in place of a fix: to ask for `MagicSums, Distinct`.
///
/// # A table that is picked by conditions
///
/// Of an `if` or a `match`, **only the branch that is taken is proved**. To prove them all, list
/// them for [`const_assert_squares!`](crate::const_assert_squares).
///
/// A value that is made and borrowed inside a branch or a block does not live long enough, which is
/// error E0716. Leave out the `&`, or write `&const { … }`:
///
/// ```
/// # use magic_square::{const_assert_square, square};
/// # const EASY: bool = true;
/// # const HARD: [[u16; 3]; 3] = [[2, 7, 6], [9, 5, 1], [4, 3, 8]];
/// # const LARGE: [[u16; 4]; 4] = square();
/// const_assert_square!(if EASY { square::<3>() } else { HARD });
/// const_assert_square!(if EASY { &const { square::<3>() } } else { &HARD });
/// const_assert_square!(if EASY { const { square::<3>() }.as_flattened() } else { LARGE.as_flattened() });
/// ```
///
/// # When it runs
///
/// In every build: under `cargo check` too, and in a function that nothing calls. `cargo doc`
/// builds nothing, and checks no proof. The macro cannot stand inside an `impl`, nor see generics.
/// For an associated constant, put it beside the `impl`:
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
    ($table:expr $(, $(::)? $($property:ident)::+)* $(,)? $(; $option:ident $(,)?)?) => {
        $crate::__prove!([$(($($property)::+))*] @one ($($option)?) $table);
    };
}

/// As [`const_assert_square!`], for every element of an array or a slice.
///
/// Say where each element keeps its table, as in a closure that is given a reference to the
/// element. The expression may be a field, a `const fn`'s result, or
/// [an `if` or a `match`](const_assert_square#a-table-that-is-picked-by-conditions).
///
/// ```
/// struct Level {
///     name: &'static str,
///     cells: [[u8; 3]; 3],
/// }
///
/// static LEVELS: [Level; 2] = [
///     Level { name: "Turtle", cells: [[8, 1, 6], [3, 5, 7], [4, 9, 2]] },
///     Level { name: "River", cells: [[2, 7, 6], [9, 5, 1], [4, 3, 8]] },
/// ];
/// magic_square::const_assert_squares!(LEVELS, |level| level.cells, Magic, Associative);
/// ```
///
/// Leave that out if the elements are tables themselves. Either way, slices may differ in order.
///
/// ```
/// const MIXED: &[&[u16]] = &[&[1], &[8, 1, 6, 3, 5, 7, 4, 9, 2]];
/// magic_square::const_assert_squares!(MIXED);
/// ```
///
/// A failure starts with the element's index, from 0: `index 2: row 2 sums to 17, expected 15`. An
/// empty list fails too, since it would prove nothing. Nor can the expression skip a table: a
/// `break`, `continue` or `return` out of it does not build.
///
/// The proof [always runs](const_assert_square#when-it-runs), and cannot stand inside an `impl`.
///
/// # The parameter
///
/// It is a name, a name with a type, or an irrefutable pattern. `macro_rules!` allows no type after
/// a pattern, but for `_` or one in brackets, so `|&i: &usize|` does not build.
///
/// ```
/// # use magic_square::const_assert_squares;
/// # struct Level { name: &'static str, cells: [u8; 9] }
/// # const LEVELS: [Level; 1] = [Level { name: "Turtle", cells: [8, 1, 6, 3, 5, 7, 4, 9, 2] }];
/// # const PAIRS: [(&str, [u8; 9]); 1] = [("Turtle", LEVELS[0].cells)];
/// # const PLAYED: [usize; 1] = [0];
/// const_assert_squares!(LEVELS, |level: &Level| level.cells, Magic);
/// const_assert_squares!(LEVELS, |Level { cells, .. }| cells, Magic);
/// const_assert_squares!(PAIRS, |(_, cells)| cells, Magic);
/// const_assert_squares!(PLAYED, |&i| LEVELS[i].cells, Magic);
/// ```
///
/// `|level| LEVELS[0].cells` would prove only one table, so it is the error "unused variable", even
/// under `#![allow(unused)]`. A name such as `_level` says that it is meant. The compiler may drop
/// the error if the name passes through another crate's macro as a `$name:ident`, so take it as a
/// `$name:tt` there.
///
/// # Other kinds of list
///
/// If an enum's variants differ in order, end each arm in `.as_flattened()`. For a level with no
/// table, give `&[1]`, the square of order 1. Name each variant, since `_ => &[1]` would skip one
/// that is added later.
///
/// ```
/// enum Stage {
///     Small([[u16; 3]; 3]),
///     Large([[u16; 4]; 4]),
///     Story,
/// }
/// # use magic_square::{const_assert_squares, square};
///
/// const STAGES: [Stage; 3] = [Stage::Small(square()), Stage::Story, Stage::Large(square())];
/// const_assert_squares!(
///     STAGES,
///     |stage| match stage {
///         Stage::Small(rows) => rows.as_flattened(),
///         Stage::Large(rows) => rows.as_flattened(),
///         Stage::Story => &[1],
///     },
///     Magic
/// );
/// ```
///
/// Order 1 is not `MostPerfect`, so there give any right table:
///
/// ```
/// # use magic_square::{const_assert_squares, pandiagonal};
/// const STAGES: [Option<[[u16; 8]; 8]>; 2] = [Some(pandiagonal()), None];
/// const_assert_squares!(
///     STAGES,
///     |stage| match stage {
///         Some(rows) => rows.as_flattened(),
///         None => const { pandiagonal::<4>() }.as_flattened(),
///     },
///     MostPerfect
/// );
/// ```
///
/// Cut squares that are packed end to end with `as_chunks`, and let no remainder pass:
///
/// ```
/// const PACK: &[u8] = &[8, 1, 6, 3, 5, 7, 4, 9, 2, 2, 7, 6, 9, 5, 1, 4, 3, 8];
/// magic_square::const_assert_squares!(match PACK.as_chunks::<9>() {
///     (squares, []) => squares,
///     _ => panic!("the last square is cut short"),
/// });
/// ```
///
/// # The compiler's limits
///
/// A list may be as long as [the limit on a constant](crate#limits) allows. The work of a `const fn`
/// in the expression counts against it. Lift the limit, or prove a longer list in parts:
/// `LEVELS.split_at(n).0`, and `LEVELS.split_at(n).1`.
///
/// | Error | For | Remedy |
/// |---|---|---|
/// | E0493 | a `const` array whose elements have a destructor, as with a `String` | make it a `static` |
/// | E0080 | a `static` list whose elements hold an atomic | start it from a `const`, and prove that |
#[macro_export]
macro_rules! const_assert_squares {
    // A bare `[]` has no type, and the compiler would complain of that instead.
    ($(&)? [] $(, $($rest:tt)*)?) => { $crate::const_assert_squares!([[0]; 0]); };
    // As an `ident`, the name would count as this macro's own, and draw no "unused variable".
    ($list:expr, |$name:tt: $kind:ty| $table:expr $(, $(::)? $($property:ident)::+)* $(,)? $(; $option:ident $(,)?)?) => {
        $crate::__prove!([$(($($property)::+))*] @each ($($option)?) $list, $name, $kind, $table);
    };
    // The compiler quotes this rule for `|&i: &usize|`, so the name gives the cause.
    ($list:expr, |$pattern_with_no_type:pat_param| $table:expr $(, $(::)? $($property:ident)::+)* $(,)? $(; $option:ident $(,)?)?) => {
        $crate::__prove!([$(($($property)::+))*] @each ($($option)?) $list, $pattern_with_no_type, _, $table);
    };
    ($list:expr $(, $(::)? $($property:ident)::+)* $(,)? $(; $option:ident $(,)?)?) => {
        $crate::__prove!([$(($($property)::+))*] @each ($($option)?) $list, __element @ _, _, *__element);
    };
}

/// As [`const_assert_square!`], but an expression, so it can see generics, arguments and indices.
///
/// It evaluates the table once. The table must be an array, nested or flat, or point to one. For a
/// slice or a `Vec`, use a [`Grid`](crate::Grid). It gives the reason, but no fix, since it may run on
/// a device.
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
    ($table:expr $(, $(::)? $($property:ident)::+)* $(,)? $(; $option:ident $(,)?)?) => {
        $crate::__prove!([$(($($property)::+))*] @array ($($option)?) $table)
    };
}
