//! The assertion macros, and the hidden parts that they expand to.
//!
//! The verifier reads `i64`, and a `const fn` cannot be generic over integer types. So a macro
//! finds a `table`'s cells, casts each into a `copy`, and has the copy judged. The two items
//! then look for a `remedy`.

#[doc(hidden)]
pub mod copy;
mod expansion;
mod macros;
mod remedy;
#[doc(hidden)]
pub mod table;
