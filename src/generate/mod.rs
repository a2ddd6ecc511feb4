//! Making squares. It knows nothing of the table or the verifier.

pub mod pandiagonal;
pub mod position;
pub mod standard;
