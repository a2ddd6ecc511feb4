//! What the macros expand to. It stands among the user's names, and none may change its meaning:
//!
//! - Each local is bound as `__name @ _`. Beside a `const __name` that is an error, where a bare
//!   `__name` would be a comparison.
//! - It defines no item, which could hide the user's own, and each path starts at `$crate`.
//! - Functions are called by path. The one method takes `self`, so no trait's can come before it.

/// The steps of a proof. Each `match` keeps the temporaries of the user's expression alive, and
/// leaves its type alone: as a function's argument, `if c { &A } else { &B }` would not build.
#[doc(hidden)]
#[macro_export]
macro_rules! __prove {
    // One constant a property, since the compiler limits the work of each.
    (@items $table:expr, $($property:ident),+ $(,)?) => {
        $(const _: () = $crate::__prove!(@array_or_slice $table, $property);)+
    };

    // Only `let` keeps the value of `{ &make() }`, and only `match` that of `{ make() }.cells()`.
    // So look whether the table ends with a block. Each token takes a level of the compiler's limit
    // on recursion, so each `else` uses up a dot, and a longer chain is taken to end with one.
    (@branches $($input:tt)+) => { $crate::__prove!(@scan [$($input)+] [. . . . . . . .] $($input)+); };
    (@scan [$($input:tt)+] $dots:tt { $($block:tt)* }, $($properties:tt)+) => {
        $crate::__prove!(@items_by_let $($input)+);
    };
    (@scan [$($input:tt)+] [] else $($rest:tt)+) => { $crate::__prove!(@items_by_let $($input)+); };
    (@scan $input:tt [. $($dots:tt)*] else $($rest:tt)+) => {
        $crate::__prove!(@scan $input [$($dots)*] $($rest)+);
    };
    (@scan $input:tt $dots:tt $passed:tt $($rest:tt)*) => {
        $crate::__prove!(@scan $input $dots $($rest)*);
    };
    (@scan [$($input:tt)+] $dots:tt) => { $crate::__prove!(@items $($input)+); };

    (@items_by_let $table:expr, $($property:ident),+ $(,)?) => {$(
        const _: () = {
            let __kept @ _ = &$table;
            $crate::__prove!(@array_or_slice *__kept, $property)
        };
    )+};

    (@array_or_slice $table:expr, $property:ident) => {
        match &$table {
            __table @ _ => {
                $crate::__prove!(@let __copy in $crate::__private::room_for(__table));
                // The pattern sees through any number of references.
                let [__elements @ ..] = __table;
                $crate::__prove!(@judge __copy, __table, __elements, $property);
            }
        }
    };

    // No pattern can match an array whose length is generic.
    (@array $table:expr, $($property:ident),+) => {
        match &$table {
            __pointer @ _ => {
                let __table @ _ = $crate::__private::array(__pointer);
                $crate::__prove!(@let __copy in $crate::__private::room_for(__table));
                $crate::__prove!(@judge __copy, __table, __table, $($property),+);
            }
        }
    };

    (@list $list:expr, $property:ident) => {
        match &$list {
            [__list @ ..] => {
                $crate::__prove!(@let __copy in $crate::__private::room_for_each(__list));
                let __count @ _ = $crate::__private::count_tables(__list);
                let mut __index @ _ = 0;
                while __index < __count {
                    let __table @ _ = &__list[__index];
                    let [__elements @ ..] = __table;
                    $crate::__private::TableCopy::set_index(__copy, __index);
                    $crate::__prove!(@judge __copy, __table, __elements, $property);
                    __index += 1;
                }
            }
        }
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
}
