//! Verifying squares. It knows nothing of how they are made.

mod basic;
pub mod defect;
mod distinct;
mod expected;
mod fault;
pub mod fix;
mod further;
pub mod grid;
pub mod message;
pub mod predicates;
pub mod proof;
pub mod property;
