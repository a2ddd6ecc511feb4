//! The library: making, looking up and verifying.

#[path = "../support/mod.rs"]
mod support;

mod census;
mod compile_time;
mod embedded_table;
mod fix;
mod generate;
mod grid;
mod pandiagonal;
mod predicates;
mod reasons;
mod symmetry;
