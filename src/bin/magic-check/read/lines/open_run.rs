//! A run while it is being read. A space or one separator joins its cells at once, and so does a line
//! end if a bracket opens the run.

use super::context::Context;
use super::line::{Line, Run, Token};
use crate::leftover::BadCell;
use crate::read::MAX_ORDER;
use crate::read::tokens::{COMMA, Kind, Lexeme, Lexer, plain_cells};
use crate::trouble::{Result, reserve};

pub struct OpenRun {
    run: Run,
    in_comment: bool,
    /// The bracket directly before it.
    opener: Option<char>,
    /// The separator after its last cell, which is part of the run if a further cell comes.
    separator: Option<Kind>,
    has_semicolon: bool,
    /// How many of its first cells may be a log's prefix: two in `#8 0.345 8 1 6`.
    label_width: usize,
    wrapping: Wrapping,
}

/// How a run lies on the lines that have ended.
#[derive(Clone, Copy, PartialEq)]
enum Wrapping {
    None,
    /// So many lines of this width, which may still become a square.
    Even {
        lines: usize,
        width: usize,
    },
    Uneven,
}

impl OpenRun {
    /// Starts a run at the cell that the lexer has just read, on line `number`.
    #[inline(always)]
    pub fn new(line: &Line, lexer: &Lexer, number: u64, context: &mut Context) -> Self {
        let run = Run {
            line: number,
            cells: line.cells.len()..line.cells.len(),
            has_loose_dash: lexer.spelling()[0] == b'-' && is_dash_loose(&line.tokens, lexer),
            may_be_thousands: is_thousands(&lexer.text[lexer.start..]),
            may_go_on: ends_in_empty_field(&line.tokens),
            ..Run::default()
        };
        Self {
            run,
            in_comment: context.comment.is_some(),
            opener: context.take_opener(),
            separator: None,
            has_semicolon: false,
            label_width: 0,
            wrapping: Wrapping::None,
        }
    }

    pub fn width(&self) -> usize {
        self.run.width()
    }

    /// Adds the cell that the lexer has just read on line `number`, and any plain ones after it.
    #[inline(always)]
    pub fn push(
        &mut self,
        cell: Lexeme,
        lexer: &mut Lexer,
        line: &mut Line,
        number: u64,
    ) -> Result {
        let value = match cell {
            Lexeme::Number(value) => value,
            Lexeme::Rounded(value) => {
                self.run.first_rounded.get_or_insert(self.run.cells.len());
                value
            }
            _ => {
                self.note_bad_cell(lexer, line, number);
                0
            }
        };
        self.has_semicolon |= self.separator.take() == Some(Kind::Semicolon);
        let separator = match lexer.text.get(lexer.end) {
            Some(b',') => b',',
            Some(b';') if self.has_semicolon => b';',
            _ => b' ',
        };
        reserve(&mut line.cells, 1, number)?;
        line.cells.push(value);
        let rest = plain_cells(&lexer.text[lexer.end..], separator, &mut line.cells)?;
        lexer.end = lexer.text.len() - rest.len();
        self.run.cells.end = line.cells.len();
        Ok(())
    }

    #[cold]
    fn note_bad_cell(&mut self, lexer: &Lexer, line: &mut Line, number: u64) {
        let spelling = lexer.spelling();
        line.has_nul |= spelling == b"\0";
        // `0.345`, `12ms` and the `x` of `x 8 1 6` may be a label. `None` is always a cell.
        let is_like_label = match spelling {
            [b'x' | b'X'] => self.width() == 0,
            [b'0'..=b'9', rest @ ..] => self.width() < 2 && !rest.iter().all(u8::is_ascii_digit),
            _ => false,
        };
        let stands_apart = self.opener.is_none() && lexer.text.get(lexer.end) == Some(&b' ');
        self.label_width = if is_like_label && stands_apart { self.width() + 1 } else { 0 };
        if self.run.bad_cell.is_none() {
            self.run.bad_cell = Some(Box::new(BadCell { line: number, spelling: spelling.into() }));
        }
    }

    /// Takes a token if it may stand between two of the run's cells.
    #[inline(always)]
    pub fn takes(&mut self, kind: Kind, is_in_bracket: bool) -> bool {
        let is_separator = match kind {
            Kind::Separator(_) => true,
            // It ends a row in `[1 2; 3 4]` and `8 1 6; 3 5 7`, but not in `8; 1; 6`.
            Kind::Semicolon => !is_in_bracket && (self.has_semicolon || self.width() < 3),
            _ => false,
        };
        let takes = is_separator && self.separator.is_none();
        if takes {
            self.separator = Some(kind);
        }
        takes
    }

    /// Whether the next line may go on with the run.
    pub fn may_wrap(&self) -> bool {
        self.opener == Some('[') || (self.opener.is_some() && self.separator == Some(COMMA))
    }

    /// Notes the end of a line, and says whether the run may still be a square of one row a line.
    pub fn wrap(&mut self) -> bool {
        let cells = self.width();
        self.wrapping = match self.wrapping {
            Wrapping::None if (3..=MAX_ORDER).contains(&cells) => {
                Wrapping::Even { lines: 1, width: cells }
            }
            Wrapping::Even { lines, width } if cells == lines * width => self.wrapping,
            Wrapping::Even { lines, width } if cells == (lines + 1) * width && lines < width => {
                Wrapping::Even { lines: lines + 1, width }
            }
            _ => Wrapping::Uneven,
        };
        self.wrapping != Wrapping::Uneven
    }

    /// Whether it is a whole square of one row a line.
    #[inline(always)]
    pub fn is_block(&mut self) -> bool {
        self.wrapping != Wrapping::None
            && self.wrap()
            && matches!(self.wrapping, Wrapping::Even { lines, width } if lines == width)
    }

    /// Adds the run to the line, and any separator after it. The caller has asked whether it `is_block`.
    #[inline(always)]
    pub fn close(mut self, is_block: bool, line: &mut Line) {
        let in_comment = self.in_comment;
        let mut add = |run| {
            line.tokens.push(Token { kind: Kind::Run(line.runs.len() as u32), in_comment });
            line.runs.push(run);
        };
        self.run.is_block = is_block;
        if self.label_width > 0 && self.width() >= self.label_width + 3 {
            add(self.split_off_label());
        }
        add(self.run);
        if let Some(kind) = self.separator {
            line.tokens.push(Token { kind, in_comment });
        }
    }

    fn split_off_label(&mut self) -> Run {
        let run = &mut self.run;
        let cells = run.cells.start..run.cells.start + self.label_width;
        run.cells.start = cells.end;
        run.first_rounded = run.first_rounded.map(|column| column.saturating_sub(cells.len()));
        run.may_go_on = true;
        Run { line: run.line, cells, bad_cell: run.bad_cell.take(), ..Run::default() }
    }
}

/// Whether the lexer's minus may be the end of a prompt: `Enter n :-8` or `Size -8`. A prompt that has
/// ended already has no further dash: `Size: -8`.
fn is_dash_loose(before: &[Token], lexer: &Lexer) -> bool {
    match before.last().map(|token| token.kind) {
        Some(Kind::Colon) => lexer.byte_before() == b':',
        Some(Kind::Word(_) | Kind::Name | Kind::Close) => true,
        Some(Kind::Question) => lexer.byte_before() == b' ',
        _ => false,
    }
}

/// `9,,`
#[inline(always)]
fn ends_in_empty_field(before: &[Token]) -> bool {
    let separators = before.iter().rev().take_while(|token| token.kind.is_separator()).count();
    separators > 1 && before.iter().rev().nth(separators).is_some_and(|token| token.kind.is_run())
}

/// Whether `text` starts with a number such as `1,234,567`.
#[inline(always)]
fn is_thousands(text: &[u8]) -> bool {
    let digits = text.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
    let mut rest = &text[digits..];
    let mut groups = 0;
    while let [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', after @ ..] = rest {
        rest = after;
        groups += 1;
    }
    groups > 0 && !matches!(rest, [b'0'..=b'9', ..] | [b',' | b' ', b'0'..=b'9', ..])
}
