//! Follows the text between two rows: its brackets, and its lines.

use crate::read::lines::line::Token;
use crate::read::rows::row::Brackets;
use crate::read::tokens::{COMMA, Kind};

/// Brackets that are nested deeper than this were most likely never closed.
const MAX_NESTING: usize = 32;

#[derive(Default)]
pub struct Between {
    /// How many brackets have closed directly after the last row.
    pub closes: usize,
    pub lines: u64,
    /// A line of comment counts as empty. A rule such as `-----` does not.
    pub empty_lines: u64,
    closing: Closing,
    /// How many brackets have opened since the last other token, and that token.
    opens: usize,
    last: Option<Kind>,
    /// The brackets that are open, from the outermost.
    enclosing: Vec<Enclosure>,
}

/// Whether a closing bracket would still belong to the last row.
#[derive(Clone, Copy, Default, PartialEq)]
enum Closing {
    #[default]
    Over,
    Yes,
    /// Yes, and the row's total is yet to come: `([8, 1, 6], 15)`.
    BeforeTotal,
}

#[derive(Clone, Copy, PartialEq)]
enum Enclosure {
    List(char),
    /// The arguments of `check(3, [8, 1, 6], …)`.
    Call,
}

impl Between {
    /// Starts again, directly after a row.
    #[inline(always)]
    pub fn start(&mut self, has_total: bool) {
        self.closing = if has_total { Closing::BeforeTotal } else { Closing::Yes };
        self.closes = 0;
        self.lines = 0;
        self.empty_lines = 0;
        self.opens = 0;
        self.last = None;
    }

    /// An empty line has come. No bracket above it has a bearing on the next row.
    pub fn forget(&mut self) {
        self.opens = 0;
        self.last = None;
        self.enclosing.clear();
    }

    /// Comments are passed over, unless the row beside the text is `in_comment` too.
    #[inline(always)]
    pub fn see(&mut self, text: &[Token], in_comment: bool) {
        for token in text.iter().filter(|token| in_comment || !token.in_comment) {
            self.see_one(token.kind);
        }
    }

    #[inline(always)]
    fn see_one(&mut self, kind: Kind) {
        match (kind, self.closing) {
            (Kind::Close, Closing::Yes | Closing::BeforeTotal) => self.closes += 1,
            (COMMA | Kind::Semicolon, _) => {}
            (Kind::Run(_), Closing::BeforeTotal) => self.closing = Closing::Yes,
            _ => self.closing = Closing::Over,
        }
        if let Kind::Open(bracket) = kind {
            let is_call = bracket == '(' && self.opens == 0 && self.last == Some(Kind::Name);
            if self.enclosing.len() == MAX_NESTING {
                self.enclosing.clear();
            }
            self.enclosing.push(if is_call { Enclosure::Call } else { Enclosure::List(bracket) });
            self.opens += 1;
            return;
        }
        if kind == Kind::Close {
            self.enclosing.pop();
        }
        self.opens = 0;
        self.last = Some(kind);
    }

    /// The brackets before a row that comes now.
    #[inline(always)]
    pub fn brackets(&self) -> Brackets {
        // NumPy puts no comma between its rows.
        let follows_element = self.opens == 1
            && matches!(
                (&self.enclosing[..], self.last),
                ([.., Enclosure::List(_), _], Some(COMMA))
                    | ([.., Enclosure::List('['), _], Some(Kind::Close))
            );
        Brackets { opens: self.opens, closes: 0, follows_element }
    }
}
