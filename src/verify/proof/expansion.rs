//! What the macros expand to. It stands among the user's names, and none may change its meaning:
//!
//! - Each local is bound as `__name @ _`. Beside a `const __name` that is an error, where a bare
//!   `__name` would be a comparison.
//! - The user's parameter has a plain `let`, since `@ _` would silence "unused variable" for
//!   `|level| LEVELS[0].cells`. A constant of its name is then a refutable pattern, and an error.
//! - It defines no item, which could hide the user's own, and each of its own paths starts at `$crate`.
//! - Functions are called by path. The one method takes `self`, so no trait's can come before it.

/// The steps of a proof. A step that takes properties has them first, in brackets, with each one
/// in parentheses. `$option` is the word after the user's `;`, if any, also in parentheses.
///
/// Each binds the user's expression with `match`, as `assert_eq!` does. That keeps the temporary of
/// `make().cells()` alive, and leaves the type of `if c { &A } else { &B }` alone.
#[doc(hidden)]
#[macro_export]
macro_rules! __prove {
    ([] $($step:tt)+) => { $crate::__prove! { [(Magic)] $($step)+ } };

    // One constant a property, since the compiler limits the work of each.
    ([$($property:tt)+] @one $option:tt $table:expr) => {$(
        const _: () = match &$table {
            __table @ _ => {
                $crate::__prove!(@let __copy in __room with $option);
                $crate::__private::fit(__room, __table);
                // The pattern sees through any number of references.
                let [__elements @ ..] = __table;
                $crate::__prove!(@fill __copy as __flat from __table, __elements);
                $crate::__private::TableCopy::assert_or_name_fix(__copy, $crate::__prove!(@property $property), &__flat);
            }
        };
    )+};

    ([$($property:tt)+] @each $option:tt $list:expr, $element:pat_param, $kind:ty, $table:expr) => {$(
        const _: () = match &$list {
            __pointer @ _ => {
                let [__list @ ..] = __pointer;
                let __count @ _ = $crate::__private::count_tables(__list);
                $crate::__prove!(@let __copy in __room with $option);
                let mut __index @ _ = 0;
                while __index < __count {
                    // For `|_level|`, a bare `&` would draw `clippy::no_effect_underscore_binding`.
                    #[deny(unused_variables)]
                    let $element: $kind = match &__list[__index] { __element @ _ => __element };
                    // In a labelled block, a `break` or a `continue` of the user's does not build.
                    '__table: {
                        match &$table {
                            __table @ _ => {
                                $crate::__private::fit(__room, __table);
                                let [__elements @ ..] = __table;
                                $crate::__private::TableCopy::set_index(__copy, __index);
                                $crate::__prove!(@fill __copy as __flat from __table, __elements);
                                $crate::__private::TableCopy::assert_or_name_fix(__copy, $crate::__prove!(@property $property), &__flat);
                            }
                        }
                    }
                    __index += 1;
                }
            }
        };
    )+};

    // No pattern can match an array whose length is generic.
    ([$($property:tt)+] @array $option:tt $table:expr) => {
        match &$table {
            __pointer @ _ => {
                let __table @ _ = $crate::__private::array(__pointer);
                $crate::__prove!(@let __copy in __room with $option);
                $crate::__private::fit(__room, __table);
                $crate::__prove!(@fill __copy as __flat from __table, __table);
                $($crate::__private::TableCopy::assert(__copy, $crate::__prove!(@property $property));)+
            }
        }
    };

    // The room's size is inferred later, by `fit`. The arrays are borrowed where they are made, since
    // a debug build copies whatever is moved.
    (@let $copy:ident in $room:ident with $option:tt) => {
        let $room @ _ = $crate::__private::Room;
        let __cells @ _ = &mut $crate::__private::Room::filled($room, 0);
        let __seen @ _ = &mut $crate::__private::Room::filled($room, false);
        let $copy @ _ = &mut $crate::__private::TableCopy::new(__cells, __seen);
        $crate::__prove!(@set $copy $option);
    };

    // A bare name is always ours. A path is resolved where the user wrote it, so that their import
    // of `Property` counts as used.
    (@property ($name:ident)) => { $crate::Property::$name };
    (@property ($path:path)) => { $path };

    (@set $copy:ident ()) => {};
    (@set $copy:ident (allow_repeats)) => { $crate::__private::TableCopy::allow_repeats($copy) };
    (@set $copy:ident ($other:ident)) => {
        $crate::__private::compile_error!("only `allow_repeats` may follow the `;`")
    };

    (@fill $copy:ident as $flat:ident from $table:ident, $elements:ident) => {
        let $flat @ _ = $crate::__private::elements($table, $elements).flatten();
        let __length @ _ = $crate::__private::TableCopy::start($copy, &$flat);
        let mut __next @ _ = 0;
        while __next < __length {
            let __cell @ _ = $flat.cells[__next];
            let __widened @ _ = __cell as $crate::__private::Widest;
            $crate::__private::TableCopy::push($copy, __widened, __cell > 0);
            __next += 1;
        }
    };
}
