//! Joins lone cells into a run where the same gap comes twice: `<td>8</td><td>1</td><td>6</td>`.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::line::{Gap, Line, Token, has};
use crate::read::tokens::Kind;

/// A lone cell, the gap after it, and the next lone cell.
struct Link<'a> {
    gap: &'a [Token],
    /// The index of the second cell's token.
    end: usize,
}

pub fn join(line: &mut Line) {
    // Tokens move to the front, over the gaps that are dropped.
    let mut kept = 0;
    let mut index = 0;
    while index < line.tokens.len() {
        let token = line.tokens[index];
        if let Some((gap, end)) = repeated_gap(line, index) {
            merge(line, index, end, gap);
            index = end;
        }
        line.tokens[kept] = token;
        kept += 1;
        index += 1;
    }
    line.tokens.truncate(kept);
}

/// The gap that comes at least twice after the token at `start`, and the index of the last cell.
fn repeated_gap(line: &Line, start: usize) -> Option<(Gap, usize)> {
    let first = link(line, start)?;
    let mut end = first.end;
    while let Some(next) = link(line, end)
        && next.gap.iter().map(|token| token.kind).eq(first.gap.iter().map(|token| token.kind))
    {
        end = next.end;
    }
    (end > first.end).then(|| (gap_of(first.gap), end))
}

fn link(line: &Line, start: usize) -> Option<Link<'_>> {
    let is_lone = |token| line.run_of(token).is_some_and(|run| run.width() == 1);
    if !is_lone(&line.tokens[start]) {
        return None;
    }
    let after = &line.tokens[start + 1..];
    let length = after.iter().position(|token| token.kind.is_run())?;
    is_lone(&after[length]).then(|| Link { gap: &after[..length], end: start + 1 + length })
}

fn gap_of(tokens: &[Token]) -> Gap {
    match tokens {
        _ if has(tokens, Kind::is_word) => Gap::Words,
        [] => Gap::Plain,
        [token] => Gap::Single(token.kind),
        _ if has(tokens, |kind| kind == Kind::Equals) => Gap::Keys,
        [first, ..] => {
            let mut hasher = DefaultHasher::new();
            for token in tokens {
                token.kind.hash(&mut hasher);
            }
            Gap::Pattern { first: first.kind, hash: hasher.finish() as u32 }
        }
    }
}

/// Moves the cells of the tokens after `start`, up to `end`, into the run at `start`.
fn merge(line: &mut Line, start: usize, end: usize, gap: Gap) {
    let (Kind::Run(first), Kind::Run(last)) = (line.tokens[start].kind, line.tokens[end].kind)
    else {
        return;
    };
    let [run, others @ ..] = &mut line.runs[first as usize..=last as usize] else { return };
    run.gap = gap;
    for (column, other) in (1..).zip(others) {
        run.cells.end = other.cells.end;
        run.first_rounded = run.first_rounded.or(other.first_rounded.and(Some(column)));
        run.bad_cell = run.bad_cell.take().or(other.bad_cell.take());
    }
}
