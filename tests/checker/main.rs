//! `magic-check`, run as its users run it.

#[path = "../support/mod.rs"]
mod support;

mod blame;
mod causes;
mod damage;
mod doubt;
mod expect;
mod flat;
mod forms;
mod headers;
mod labels;
mod limits;
mod not_text;
mod other_text;
mod prompts;
mod reading;
mod show;
mod side_by_side;
mod table_ends;
mod terminal_codes;
mod times;
mod totals;
mod verdicts;
