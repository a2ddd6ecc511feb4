//! The word that stands among a line's cells, and so is to blame for its not being a row.

use crate::read::row::is_square;
use crate::read::tokens::{self, Token};
use crate::text::{is_missing_cell, resembles_number};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    /// What is written for a cell, and is none: `5.5`, `None`, `?`.
    BadCell,
    Word,
    /// What no row reaches across: a bracket, `:` or `=`.
    Break,
}

struct Field<'a> {
    kind: Kind,
    spelling: &'a [u8],
}

/// `width` is that of the rows around the line, if there are any.
pub fn culprit(line: &[u8], width: Option<usize>) -> Option<Vec<u8>> {
    // The last token needs something after it, to end it.
    let line = [line, b"\n"].concat();
    let fields: Vec<Field> = tokens::all(&line).filter_map(field).collect();
    let field = bad_cell(&fields).or_else(|| word_for_cell(&fields, width))?;
    Some(field.spelling.into())
}

/// What NumPy and pandas print in place of the cells that they leave out.
pub fn is_ellipsis(word: &[u8]) -> bool {
    word == b"..." || word == "…".as_bytes()
}

fn field((token, spelling): (Token, &[u8])) -> Option<Field<'_>> {
    let word = String::from_utf8_lossy(spelling);
    let kind = match token {
        Token::Number(_) | Token::Rounded(_) => Kind::Number,
        Token::OutOfRange => Kind::BadCell,
        Token::Open(_) | Token::Close(_) => Kind::Break,
        _ if matches!(&*word, ":" | ">" | "=") => Kind::Break,
        Token::Word if is_missing_cell(&word) || resembles_number(&word) => Kind::BadCell,
        Token::Word if word == "?" || is_ellipsis(spelling) => Kind::BadCell,
        Token::Word | Token::Comment => Kind::Word,
        _ => return None,
    };
    Some(Field { kind, spelling })
}

/// The first in the longest run of cells, which leaves out the date of `2026-03-05 INFO 8 x 6`.
fn bad_cell<'a>(fields: &'a [Field<'a>]) -> Option<&'a Field<'a>> {
    let runs = fields.split(|field| matches!(field.kind, Kind::Word | Kind::Break));
    let longest = runs.max_by_key(|run| run.len())?;
    longest.iter().find(|field| field.kind == Kind::BadCell)
}

/// An ordinary word is a cell only if it is the one that a row lacks: the `l` of `8 l 6`.
fn word_for_cell<'a>(fields: &'a [Field<'a>], width: Option<usize>) -> Option<&'a Field<'a>> {
    let run = fields.split(|field| field.kind == Kind::Break).max_by_key(|run| run.len())?;
    let is_as_wide = match width {
        Some(width) => run.len() == width && width > 2,
        // A whole square on one line, where a first word would be its label.
        None => run.len() >= 9 && is_square(run.len()) && run[0].kind == Kind::Number,
    };
    let mut words = run.iter().filter(|field| field.kind == Kind::Word);
    let word = words.next()?;
    (is_as_wide && words.next().is_none()).then_some(word)
}
