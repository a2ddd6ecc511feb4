//! Makes a `Leftover` of a line or a row, so that its tokens need not be kept.

use magic_square::{Grid, Property};

use crate::leftover::{Leftover, Total};
use crate::read::lines::line::{Line, Run, Token, has};
use crate::read::rows::Place;
use crate::read::tokens::Kind;
use crate::sums::{counts_up, is_square};

/// How many cells of a row are spelt out for a message.
const SPELT: usize = 64;

pub fn of_line(line: &Line) -> Leftover {
    let runs = line.tokens.iter().filter_map(|token| line.run_of(token));
    let longest = runs.max_by_key(|run| run.width());
    of_text(line, &line.tokens, longest)
}

pub fn of_row(place: &Place, total: Option<Total>) -> Leftover {
    let text = &place.line.tokens[place.span()];
    Leftover { line: place.run.line, rows: 1, total, ..of_text(place.line, text, Some(place.run)) }
}

/// Of a row that has only marks around it, so that its text was not kept.
pub fn of_cells(cells: &[i64], line: u64) -> Leftover {
    let spelt: Vec<_> = cells.iter().take(SPELT).map(i64::to_string).collect();
    let text = spelt.join(" ").into_bytes();
    Leftover {
        line,
        text,
        rows: 1,
        width: cells.len(),
        labels: labels_in(cells),
        ..Leftover::default()
    }
}

fn of_text(line: &Line, text: &[Token], run: Option<&Run>) -> Leftover {
    let is_bracket = |token: &Token| token.kind == Kind::Open('[');
    let letters = text.iter().filter(|token| token.kind.has_letters()).count();
    let bad_cell = run.and_then(|run| run.bad_cell.as_deref()).cloned();
    let labels = match line.cells.len() {
        0 => names_in(text),
        _ => labels_in(&line.cells).filter(|_| bad_cell.is_none()),
    };
    Leftover {
        line: line.number,
        last_line: line.last_number,
        text: line.excerpt.clone(),
        width: run.map_or(0, Run::width),
        opens_array: text.windows(2).any(|pair| pair.iter().all(is_bracket)),
        has_word: has(text, Kind::is_word),
        has_letters: letters > 0,
        is_prose: letters > 0 && letters >= line.cells.len(),
        has_ellipsis: has(text, |kind| kind == Kind::Ellipsis),
        bad_cell,
        labels,
        ..Leftover::default()
    }
}

/// How many columns these numbers may announce: 3 for `0 1 2`, and for the size `3 3`.
fn labels_in(cells: &[i64]) -> Option<usize> {
    match *cells {
        [rows, columns] if rows == columns => columns.try_into().ok(),
        _ => counts_up(cells).then_some(cells.len()),
    }
}

/// How many columns a line names that has no words: `V1 V2 V3` or `[,1] [,2] [,3]`.
fn names_in(text: &[Token]) -> Option<usize> {
    let names = text.iter().filter(|token| matches!(token.kind, Kind::Name | Kind::Nothing(_)));
    (!has(text, Kind::is_word)).then(|| names.count())
}

/// Whether a row looks like a whole square. One of 4 numbers is more likely part of a larger square.
pub fn may_be_flat(cells: &[i64]) -> bool {
    // A row of a square of order 9 would hold larger numbers than 9.
    let is_small = || cells.iter().all(|&cell| cell <= cells.len() as i64);
    let has_magic_sums =
        || Grid::from_i64(cells).is_some_and(|grid| grid.has([Property::MagicSums], &mut [])[0]);
    cells.len() >= 9 && is_square(cells.len()) && (is_small() || has_magic_sums())
}
