//! Making squares. It knows nothing of the table or the verifier.

#[macro_use]
pub mod standard;

pub mod pandiagonal;
pub mod position;
