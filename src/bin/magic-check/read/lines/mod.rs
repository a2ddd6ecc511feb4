//! Stage 2: gathers each line's cells into runs, and holds the input to its limits.

mod bare;
mod context;
pub mod line;
mod open_run;
mod repeats;

use context::Context;
use line::{Line, Token};
use open_run::OpenRun;

use super::MAX_ORDER;
use super::header::Header;
use super::source::{Ending, Text};
use super::tokens::{Kind, Lexeme, Lexer};
use crate::common::quote;
use crate::trouble::{Result, certain};

const MAX_WORD: usize = 4 << 10;
/// The most bytes from one row's end to the next, within a line.
const MAX_LINE: usize = 1 << 20;
const MAX_DEPTH: usize = 8;
/// After so many bytes, a line is handed on at the end of a row, so that its tokens take little memory.
/// A line with no rows is handed on at twice that.
const LONG_LINE: usize = 64 << 10;
/// How much text is enough to reach either the end of a row or a limit.
pub const WINDOW: usize = LONG_LINE + MAX_LINE + 2 * MAX_WORD;
/// How much of a line is kept for messages. It is more than a terminal's width.
const EXCERPT: usize = 256;

pub trait NextStage {
    fn take(&mut self, line: &mut Line) -> Result;
}

#[derive(Default)]
pub struct Lines {
    pub line: Line,
    is_flat: bool,
    /// How many lines of the input have ended.
    ended: u64,
    run: Option<OpenRun>,
    context: Context,
    /// How many bytes `line` has taken from earlier lines of the input.
    length: usize,
    /// How many bytes have been read since the last row, and the index in the text that this counts to.
    since_row: usize,
    measured_to: usize,
}

impl Lines {
    pub fn new(is_flat: bool) -> Self {
        Self { is_flat, ..Self::default() }
    }

    /// Reads `text` into `cells` if it is a bare row, and then returns the number of its line.
    #[inline(always)]
    pub fn read_bare_row(&mut self, text: Text, cells: &mut Vec<i64>) -> Option<u64> {
        let is_enclosed = self.context.comment.is_some() || self.context.opener.is_some();
        let is_part = self.run.is_some() || self.line.ending == Ending::More;
        let is_ordinary = text.ending == Ending::LineEnd && text.bytes.len() < LONG_LINE;
        if is_enclosed || is_part || !is_ordinary || !bare::read(text.bytes, cells) {
            return None;
        }
        self.ended += 1;
        Some(self.ended)
    }

    /// Reads some of `text`, and gives each finished line to the `next` stage. It returns how many
    /// bytes it used.
    #[inline(always)]
    pub fn read(&mut self, text: Text, next: &mut impl NextStage) -> Result<usize> {
        let is_short = text.bytes.len() < LONG_LINE;
        let header = if is_short { Header::find(text.bytes, self.number()) } else { None };
        let bytes = &text.bytes[..header.as_ref().map_or(text.bytes.len(), |it| it.prompt_length)];
        self.measured_to = 0;
        if self.run.is_some() && !goes_on_with_run(bytes) {
            self.close_run(0)?;
            self.hand_on(Ending::LineEnd, next)?;
        }
        if self.run.is_none() {
            self.line.number = self.number();
            self.line.excerpt.extend_from_slice(&text.bytes[..text.bytes.len().min(EXCERPT)]);
        }
        self.line.last_number = self.number();
        if let Some(cut) = self.read_tokens(bytes)? {
            self.measure(cut)?;
            self.hand_on(Ending::More, next)?;
            return Ok(cut);
        }

        let may_wrap = header.is_none() && matches!(text.ending, Ending::LineEnd | Ending::Move);
        if let Some(run) = self.run.as_mut().filter(|run| may_wrap && run.may_wrap()) {
            let is_block = run.wrap();
            self.check_run(is_block, bytes.len())?;
            self.length += bytes.len();
            if is_block {
                self.since_row = 0;
            }
        } else {
            self.close_run(bytes.len())?;
            self.measure(bytes.len())?;
            self.line.header = header;
            self.hand_on(text.ending, next)?;
        }
        self.context.end_line(text.ending, self.run.is_some());
        self.ended += u64::from(text.ending != Ending::Move);
        Ok(text.bytes.len() + 1)
    }

    fn number(&self) -> u64 {
        self.ended + 1
    }

    /// Reads all of `text`, or else returns the index at which it has cut a very long line.
    #[inline(always)]
    fn read_tokens(&mut self, text: &[u8]) -> Result<Option<usize>> {
        let mut lexer = Lexer::new(text);
        let number = self.number();
        while let Some(lexeme) = lexer.next() {
            if lexer.spelling().len() > MAX_WORD {
                self.line.has_nul |= text.contains(&0);
                let cause = format!("{} is longer than 4 KiB", quote(lexer.spelling()));
                return Err(certain(number, cause));
            }
            let Lexeme::Other(kind) = lexeme else {
                let start = || OpenRun::new(&self.line, &lexer, number, &mut self.context);
                let run = self.run.get_or_insert_with(start);
                run.push(lexeme, &mut lexer, &mut self.line, number)?;
                continue;
            };
            if self.run.as_mut().is_some_and(|run| run.takes(kind, self.context.is_in_bracket)) {
                continue;
            }
            let ends_row = self.close_run(lexer.start)?;
            self.line.tokens.push(Token { kind, in_comment: self.context.see(kind) });
            if self.context.depth > MAX_DEPTH {
                return Err(certain(number, "brackets are nested more than 8 deep"));
            }
            let longest = if ends_row { LONG_LINE } else { 2 * LONG_LINE };
            if self.length + lexer.end > longest {
                return Ok(Some(lexer.end));
            }
        }
        Ok(None)
    }

    /// Ends any open run at this index in the text, and says whether it was wide enough for a row.
    #[inline(always)]
    fn close_run(&mut self, end: usize) -> Result<bool> {
        let Some(run) = &mut self.run else { return Ok(false) };
        let is_row = run.width() >= 3;
        let is_block = run.is_block();
        if is_row {
            self.check_run(is_block, end)?;
            self.since_row = 0;
        }
        if let Some(run) = self.run.take() {
            run.close(is_block, &mut self.line);
        }
        Ok(is_row)
    }

    /// Holds the open run, which reaches this index in the text, to the limits of a row.
    #[inline(always)]
    fn check_run(&mut self, is_block: bool, end: usize) -> Result {
        let width = self.run.as_ref().map_or(0, OpenRun::width);
        if width > MAX_ORDER && !is_block && !self.is_flat {
            let cause =
                format!("a row of more than {MAX_ORDER} numbers, which is the largest order");
            return Err(certain(self.line.number, cause));
        }
        self.measure(end)
    }

    #[inline(always)]
    fn measure(&mut self, end: usize) -> Result {
        self.since_row += end - self.measured_to;
        self.measured_to = end;
        if self.since_row > MAX_LINE {
            return Err(certain(self.line.number, "a row or a line is longer than 1 MiB"));
        }
        Ok(())
    }

    #[inline(always)]
    fn hand_on(&mut self, ending: Ending, next: &mut impl NextStage) -> Result {
        if self.line.runs.len() >= 3 {
            repeats::join(&mut self.line);
        }
        self.line.ending = ending;
        next.take(&mut self.line)?;
        self.line.clear();
        self.length = 0;
        if ending != Ending::More {
            self.since_row = 0;
        }
        Ok(())
    }
}

/// Whether a line starts with more of the run that wraps onto it.
fn goes_on_with_run(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    if let [b'0'..=b'9', ..] = text {
        return true;
    }
    match Lexer::new(text).next() {
        Some(Lexeme::Other(kind)) => matches!(kind, Kind::Separator(_)),
        lexeme => lexeme.is_some(),
    }
}
