//! Finds the squares in text. It goes by the gaps between numbers, and knows no file formats.
//!
//! `source` hands out lines, and each line passes through five stages:
//!
//! 1. `tokens` cuts it into cells, words and marks.
//! 2. `lines` joins cells that have the same gap between each two into a run.
//! 3. `rows` finds the runs that are rows.
//! 4. `tables` gathers rows of one width, and cuts them into squares. With `--flat`, `flat` does.
//! 5. `leftovers` decides whether the rest may be a damaged square.
//!
//! `outlet` hands the squares and the doubts to the listener.

pub mod clues;
mod codes;
mod doubt;
mod flat;
pub mod header;
mod leftovers;
mod lines;
pub mod outlet;
mod rows;
mod source;
pub mod square;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;

use std::io::BufRead;

use clues::Clues;
use lines::line::Line;
use lines::{Lines, NextStage, WINDOW};
use outlet::{Listener, Outlet};
use source::{Ending, Source};
use tables::Tables;

use crate::trouble::{Cause, Result, Trouble};

pub const MAX_ORDER: usize = 4096;
/// An emptied buffer keeps room for so many cells. The next large square may need the rest elsewhere.
const KEPT_CELLS: usize = 1 << 17;

/// Reads one file. An error ends it early: a limit, a failed read or write, or a lack of memory.
pub fn read(
    input: impl BufRead,
    is_flat: bool,
    listener: &mut dyn Listener,
    clues: &mut Clues,
) -> Result {
    let mut lines = Lines::new(is_flat);
    let outlet = Outlet::new(listener, is_flat);
    let mut stages = Stages { is_flat, rows: Vec::new(), tables: Tables::default(), outlet, clues };
    let result = read_lines(Source::new(input, WINDOW), &mut lines, &mut stages);
    let Err(Trouble::Input { line, .. }) = result else { return result };

    // A square above the trouble still gets its verdict.
    stages.tables.end(&mut stages.outlet)?;
    stages.clues.see(&lines.line);
    if lines.line.has_nul { Err(Cause::NotText.at(line)) } else { result }
}

fn read_lines(mut source: Source<impl BufRead>, lines: &mut Lines, stages: &mut Stages) -> Result {
    let mut cells = Vec::new();
    while source.fill()? {
        while let Some(text) = source.peek() {
            if !stages.is_flat
                && let Some(line) = lines.read_bare_row(text, &mut cells)
            {
                let used = text.bytes.len() + 1;
                source.consume(used);
                stages.tables.bare_row(line, &cells, &mut stages.outlet)?;
                continue;
            }
            let used = lines.read(text, stages)?;
            source.consume(used);
        }
        stages.outlet.listener.wait()?;
    }
    Ok(())
}

/// Stages 3 to 5.
struct Stages<'a> {
    is_flat: bool,
    /// The indices of the tokens that are rows, in the line at hand.
    rows: Vec<usize>,
    tables: Tables,
    outlet: Outlet<'a>,
    clues: &'a mut Clues,
}

impl NextStage for Stages<'_> {
    #[inline(never)]
    fn take(&mut self, line: &mut Line) -> Result {
        let outlet = &mut self.outlet;
        self.clues.see(line);
        rows::find(line, &mut self.rows);
        if self.is_flat {
            flat::line(line, &self.rows, outlet)?;
        } else {
            self.tables.line(line, &mut self.rows, outlet)?;
        }
        if let Some(header) = line.header.take() {
            self.tables.end(outlet)?;
            outlet.header(header);
        }
        if line.ending == Ending::FileEnd {
            self.tables.end(outlet)?;
            outlet.finish(line);
        }
        Ok(())
    }
}
