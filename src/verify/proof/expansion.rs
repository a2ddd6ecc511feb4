//! What the macros expand to. It stands among the user's names, and none may change its meaning:
//!
//! - Each local is bound as `__name @ _`. Beside a `const __name` that is an error, where a bare
//!   `__name` would be a comparison.
//! - The user's parameter has a plain `let`, since `@ _` would silence "unused variable" for
//!   `|level| LEVELS[0].cells`. A constant of its name is then a refutable pattern, and an error.
//! - It defines no item, which could hide the user's own, and each path starts at `$crate`.
//! - Functions are called by path. The one method takes `self`, so no trait's can come before it.

/// The steps of a proof.
#[doc(hidden)]
#[macro_export]
macro_rules! __prove {
    // One constant a property, since the compiler limits the work of each.
    (@one $keeper:tt $table:expr, $($property:ident),+ $(,)?) => {$(
        const _: () = $crate::__prove!(@borrow $keeper __table = $table => {
            $crate::__prove!(@let __copy in $crate::__private::room_for(__table));
            // The pattern sees through any number of references.
            let [__elements @ ..] = __table;
            $crate::__prove!(@judge __copy, __table, __elements, $property);
        });
    )+};

    // The element is borrowed by `match`. For `|_level|`, a bare `&` would draw
    // `clippy::no_effect_underscore_binding`, and a call would count against the compiler's limit.
    (
        @each $list:expr, $element:pat_param, $kind:ty,
        $keeper:tt $table:expr, $($property:ident),+ $(,)?
    ) => {$(
        const _: () = $crate::__prove!(@borrow match __pointer = $list => {
            let [__list @ ..] = __pointer;
            let __count @ _ = $crate::__private::count_tables(__list);
            let mut __index @ _ = 0;
            // This branch only gives the room its type. It stands outside the loop, so a `break` or
            // a `continue` in the user's expression does not build.
            $crate::__prove!(@let __copy in if false {
                let $element: $kind =
                    $crate::__prove!(@borrow match __element = __list[__index] => { __element });
                $crate::__prove!(@borrow $keeper __table = $table => {
                    $crate::__private::room_for(__table)
                })
            } else {
                $crate::__private::Room
            });
            while __index < __count {
                let $element: $kind =
                    $crate::__prove!(@borrow match __element = __list[__index] => { __element });
                $crate::__prove!(@borrow $keeper __table = $table => {
                    let [__elements @ ..] = __table;
                    $crate::__private::TableCopy::set_index(__copy, __index);
                    $crate::__prove!(@judge __copy, __table, __elements, $property);
                });
                __index += 1;
            }
        });
    )+};

    // No pattern can match an array whose length is generic.
    (@array $table:expr, $($property:ident),+) => {
        $crate::__prove!(@borrow match __pointer = $table => {
            let __table @ _ = $crate::__private::array(__pointer);
            $crate::__prove!(@let __copy in $crate::__private::room_for(__table));
            $crate::__prove!(@judge __copy, __table, __table, $($property),+);
        })
    };

    // The arrays are borrowed where they are made, since a debug build copies whatever is moved.
    (@let $copy:ident in $room:expr) => {
        let __room @ _ = $room;
        let __cells @ _ = &mut $crate::__private::Room::filled(__room, 0);
        let __seen @ _ = &mut $crate::__private::Room::filled(__room, false);
        let $copy @ _ = &mut $crate::__private::TableCopy::new(__cells, __seen);
    };

    (@judge $copy:ident, $table:ident, $elements:ident, $($property:ident),+) => {
        let __flat @ _ = $crate::__private::elements($table, $elements).flatten();
        let __length @ _ = $crate::__private::TableCopy::start($copy, &__flat);
        let mut __next @ _ = 0;
        while __next < __length {
            let __cell @ _ = __flat.cells[__next];
            let __widened @ _ = __cell as $crate::__private::Widest;
            $crate::__private::TableCopy::push($copy, __widened, __cell > 0);
            __next += 1;
        }
        $($crate::__private::TableCopy::assert($copy, $crate::Property::$property);)+
    };

    // Only `match` keeps the temporary of `{ make() }.cells()` alive, and only `let` that of
    // `if c { &make() } else { &B }`. Both leave the type alone: as a function's argument,
    // `if c { &A } else { &B }` would not build.
    (@borrow match $name:ident = $value:expr => $body:block) => {
        match &$value {
            $name @ _ => $body
        }
    };
    (@borrow let $name:ident = $value:expr => $body:block) => {{
        let $name @ _ = &$value;
        $body
    }};

    // Picks one of those two keepers for a table, and goes on with `$step`. It is `let` only if the
    // table starts with `if`, `match` or `{ … }`, and ends with `{ … }`, with `else $block`, or with
    // `else { … } as T` or `else $block as T`, where `T` shows no `( )` or `{ }`.
    (@pick $step:tt if $($rest:tt)+) => {
        $crate::__prove!(@reverse $step [if $($rest)+] $([$rest])+);
    };
    (@pick $step:tt match $($rest:tt)+) => {
        $crate::__prove!(@reverse $step [match $($rest)+] $([$rest])+);
    };
    (@pick $step:tt { $($block:tt)* } $($rest:tt)+) => {
        $crate::__prove!(@reverse $step [{ $($block)* } $($rest)+] [{}] $([$rest])+);
    };
    (@pick [$($step:tt)+] $($input:tt)+) => { $crate::__prove!($($step)+ match $($input)+); };

    // A macro can match only the start of its input, and may recurse only 128 deep. So each turn
    // halves the number of runs: `[a] [b] [c]`, padded to `[] [a] [b] [c]`, `[a] [c b]`, `[c b a]`.
    (@reverse $step:tt $input:tt [$($reversed:tt)+]) => {
        $crate::__prove!(@back $step $input $($reversed)+);
    };
    (@reverse $step:tt $input:tt $([$($left:tt)*] [$($right:tt)*])+) => {
        $crate::__prove!(@reverse $step $input $([$($right)* $($left)*])+);
    };
    (@reverse $step:tt $input:tt $($run:tt)+) => {
        $crate::__prove!(@reverse $step $input [] $($run)+);
    };

    // Goes back from the last property, as far as the nearest block or call. A `$block` from the
    // user's macro is one token with no braces to match, so it is known by the `else` before it.
    // `if c { &make() } else { &B }, Magic`
    (@back [$($step:tt)+] [$($input:tt)+] , { $($block:tt)* } $($rest:tt)*) => {
        $crate::__prove!($($step)+ let $($input)+);
    };
    // `if c { &make() } else $block, Magic`
    (@back [$($step:tt)+] [$($input:tt)+] , $block:tt else $($rest:tt)*) => {
        $crate::__prove!($($step)+ let $($input)+);
    };
    // `if c { &make() } else { &B } as &[[u8; 3]], Magic`
    (@back [$($step:tt)+] [$($input:tt)+] as $block:tt else $($rest:tt)*) => {
        $crate::__prove!($($step)+ let $($input)+);
    };
    // `{ make() }.cells(), Magic`
    (@back [$($step:tt)+] [$($input:tt)+] ( $($arguments:tt)* ) $($rest:tt)*) => {
        $crate::__prove!($($step)+ match $($input)+);
    };
    // `match make().all() { tables => tables }[0], Magic`
    (@back [$($step:tt)+] [$($input:tt)+] { $($block:tt)* } $($rest:tt)*) => {
        $crate::__prove!($($step)+ match $($input)+);
    };
    // `if c $a else $b.cells, Magic`. To go on through a long chain would recurse too deep.
    (@back [$($step:tt)+] [$($input:tt)+] $block:tt else $($rest:tt)*) => {
        $crate::__prove!($($step)+ match $($input)+);
    };
    (@back $step:tt $input:tt $passed:tt $($rest:tt)*) => {
        $crate::__prove!(@back $step $input $($rest)*);
    };
    // `if c $a, Magic` is no table, and the compiler can say why.
    (@back [$($step:tt)+] [$($input:tt)+]) => { $crate::__prove!($($step)+ match $($input)+); };
}
