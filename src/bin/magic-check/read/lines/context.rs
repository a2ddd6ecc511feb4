//! The comment and the brackets that a token stands in.

use crate::read::source::Ending;
use crate::read::tokens::Kind;

#[derive(Default)]
pub struct Context {
    /// The mark that started the comment, if one is open.
    pub comment: Option<Kind>,
    /// The last token outside any comment, if it is an opening bracket.
    pub opener: Option<char>,
    /// Whether the last bracket on this line was an opening one.
    pub is_in_bracket: bool,
    /// How many `[` have come in succession.
    pub depth: usize,
}

impl Context {
    /// Takes a token that is no cell, and says whether it is in a comment.
    #[inline(always)]
    pub fn see(&mut self, kind: Kind) -> bool {
        match (self.comment, kind) {
            (None, Kind::LineComment | Kind::BlockComment) => self.comment = Some(kind),
            (Some(Kind::BlockComment), Kind::CommentEnd) => {
                self.comment = None;
                return true;
            }
            (Some(_), _) => {}
            (None, Kind::Open(bracket)) => {
                self.opener = Some(bracket);
                self.is_in_bracket = true;
                self.depth += usize::from(bracket == '[');
            }
            (None, _) => {
                self.take_opener();
                self.is_in_bracket &= kind != Kind::Close;
            }
        }
        self.comment.is_some()
    }

    /// A run starts. It returns the bracket directly before it.
    pub fn take_opener(&mut self) -> Option<char> {
        self.depth = 0;
        self.opener.take()
    }

    pub fn end_line(&mut self, ending: Ending, run_wraps: bool) {
        self.is_in_bracket &= run_wraps;
        if ending != Ending::Move && self.comment == Some(Kind::LineComment) {
            self.comment = None;
        }
    }
}
