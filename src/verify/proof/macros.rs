//! The three macros that users call, and their manual.

/// Fails the build unless a table has each [`Property`](crate::Property) that you name. The error gives
/// the reason.
///
/// Write `const_assert_square!(TABLE, Property, …);` wherever an item may stand. If you name no
/// property, it proves `Magic`. You may write a property's name or its path: `Magic` or
/// `Property::Magic`.
///
/// ```
/// static KHAJURAHO: [[u8; 4]; 4] = [[7, 12, 1, 14], [2, 13, 8, 11], [16, 3, 10, 5], [9, 6, 15, 4]];
/// const CENTRED: &[i8] = &[3, -4, 1, -2, 0, 2, -1, 4, -3];
/// magic_square::const_assert_square!(KHAJURAHO);
/// magic_square::const_assert_square!(KHAJURAHO, Pandiagonal, MostPerfect);
/// magic_square::const_assert_square!(CENTRED, MagicSums, Distinct);
/// ```
///
/// `Pandiagonal`, `Associative` and `Bimagic` accept any distinct numbers, such as primes. If the
/// numbers must be 1 to n², name `Magic` too.
///
/// If you mean to repeat cells, as in a Latin square, end any of the three macros with
/// `; allow_repeats`. Like [`Grid::allow_repeats`](crate::Grid::allow_repeats), this proves only
/// the sums, and not that the table is Latin. A table of zeros passes too, and a table with two
/// equal rows may pass.
///
/// ```
/// const LATIN: [[u32; 3]; 3] = [[1, 2, 3], [2, 3, 1], [3, 1, 2]];
/// magic_square::const_assert_square!(LATIN, Semimagic; allow_repeats);
/// ```
///
/// # The table
///
/// The table may be a `const`, a `static` or a constant expression, or any number of references to one.
/// It may have these types, where `T` is any primitive integer:
///
/// | Shape | As an array | As a slice |
/// |---|---|---|
/// | nested rows | `[[T; N]; N]` | `&[[T; N]]` |
/// | flat, row after row | `[T; M]`, a byte string, `include_bytes!` | `&[T]` |
///
/// A cell that does not fit `i64` fails the build, so no cell is ever truncated. A slice may have order
/// 600 at most, which is more than [the compiler's limit](crate#limits) allows by default.
///
/// # The fix
///
/// Up to order 16, the error ends with a fix, if one changed cell or one swap gives the table the
/// property that failed. A new value must fit the table's type. `Normal` and `Distinct` get no fix,
/// because they ask for no sums.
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
/// If several swaps would work, the error names them all:
/// `fix: swap columns 3 and 4 in row 2 or 5`. Look at where the table came from, to see which one
/// was meant.
///
/// A table may fail `Magic` only because its numbers are not 1 to n², as a square of primes does. Up to
/// order 16, the error then suggests `MagicSums, Distinct` instead of a fix.
///
/// # A table that is picked by conditions
///
/// If the table is an `if` or a `match`, **only the branch that is taken is proved**. To prove every
/// branch, list the tables for [`const_assert_squares!`](crate::const_assert_squares).
///
/// If you make a value inside a branch or a block and borrow it there, it does not live long
/// enough. That is error E0716. Leave out the `&`, or write `&const { … }`:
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
/// The proof runs in every build, even in a function that nothing calls. `cargo check` runs it too.
/// `cargo doc` builds nothing, so it does not.
///
/// The macro cannot stand inside an `impl`, and cannot use generic parameters. To prove an associated
/// constant, put the macro beside the `impl`:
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

/// Does what [`const_assert_square!`] does, for every element of an array or a slice.
///
/// After the list, say where each element keeps its table. Write that like a closure, which gets a
/// reference to the element. Its body may be a field, a call to a `const fn`, or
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
/// If the elements are tables themselves, leave the closure out. In both forms, tables that are slices
/// may have different orders.
///
/// ```
/// const MIXED: &[&[u16]] = &[&[1], &[8, 1, 6, 3, 5, 7, 4, 9, 2]];
/// magic_square::const_assert_squares!(MIXED);
/// ```
///
/// The error starts with the element's index, counting from 0:
/// `index 2: row 2 sums to 17, expected 15`. An empty list fails too, since it would prove nothing.
/// The closure cannot skip a table: a `break`, `continue` or `return` that leaves it does not
/// build.
///
/// The proof [runs in every build](const_assert_square#when-it-runs), and cannot stand inside an
/// `impl`.
///
/// # The parameter
///
/// The closure's parameter may be a name, a name with a type, or a pattern that always matches. A
/// pattern may have a type only if it is `_` or is in brackets. So `|&i: &usize|` does not build.
/// That is a limit of `macro_rules!`.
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
/// An unused parameter is an error, even under `#![allow(unused)]`, because `|level| LEVELS[0].cells`
/// would prove only one table. If you mean that, use a name such as `_level`.
///
/// If a macro of yours passes the name on from another crate, take it as `$name:tt`. With
/// `$name:ident`, the compiler may not report an unused parameter.
///
/// # Other kinds of list
///
/// If an enum's variants have different orders, end each arm with `.as_flattened()`. For a variant with
/// no table, give `&[1]`, which is the square of order 1. Name each variant, because `_ => &[1]` would
/// skip any variant that you add later.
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
/// The square of order 1 is not `MostPerfect`. For that property, give any table that has it:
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
/// If squares are packed end to end, split them with `as_chunks`, and fail if any cells are left over:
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
/// A list may be as long as [the limit on a constant](crate#limits) allows. Any `const fn` that the
/// closure calls counts towards that limit too. For a longer list, lift the limit, or prove the
/// list in parts: `LEVELS.split_at(n).0` and `LEVELS.split_at(n).1`.
///
/// The compiler refuses two kinds of list:
///
/// | Error | List | What to do |
/// |---|---|---|
/// | E0493 | a `const` array whose elements have a destructor, as a `String` does | Make it a `static`. |
/// | E0080 | a `static` list whose elements hold an atomic | Initialise it from a `const`, and prove that. |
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

/// Does what [`const_assert_square!`] does, but as an expression. So it can use generic parameters,
/// arguments and indices, and it can also run at run time.
///
/// The table must be an array, nested or flat, or must point to one. It is evaluated once. For a
/// slice or a `Vec`, use a [`Grid`](crate::Grid). The error gives the reason but no fix, because
/// this macro may run on a small device.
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
/// **It checks a table only when the expression is evaluated.** In these cases, a wrong table
/// builds with no error and no warning:
///
/// - The macro is in an associated constant that nothing uses.
/// - It is in a generic function that nothing calls, even inside `const { }`.
/// - You run `cargo check`, which may skip a `const { }` in a function.
///
/// For a proof that is always checked, write `const_assert_square!(Easy::CELLS, Magic);` outside the
/// `impl`. Or use the value in a `static`, as `LO_SHU` does above.
///
/// # Panics
///
/// At run time, it panics with the reason that would have failed the build. It copies the table,
/// which takes 9 bytes of stack for each cell. [`Grid::verify`](crate::Grid::verify) makes no copy.
#[macro_export]
macro_rules! assert_square {
    ($table:expr $(, $(::)? $($property:ident)::+)* $(,)? $(; $option:ident $(,)?)?) => {
        $crate::__prove!([$(($($property)::+))*] @array ($($option)?) $table)
    };
}
