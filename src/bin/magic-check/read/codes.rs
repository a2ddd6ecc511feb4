//! Makes each of a terminal's codes nothing, a space, or the end of a row.
//!
//! A colour, a title or a mode takes no room, and a move along the row is a space. Any other move, or
//! a cleared screen, ends the row. Nothing is redrawn, so rows keep the order in which they came.

/// What `source` takes for a move to another row. A line end would change the lines' numbers.
pub const MOVE: u8 = ESCAPE;

const ESCAPE: u8 = 0x1B;
const BELL: u8 = 0x07;
/// Under `screen` and `tmux`, `tput sgr0` ends in the second of these.
const SHIFTS: [u8; 2] = [0x0E, 0x0F];

/// Where the text so far has ended, since a read may end inside a code.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Codes {
    #[default]
    Outside,
    /// After `ESC`.
    Started,
    /// After `ESC[`.
    Opened,
    /// In the `1;31` of `ESC[1;31m`.
    InParameters { first: u8 },
    /// After the `(` of `ESC(B`.
    InCharacterSet,
    /// After the space of `ESC[2 q`.
    InMode,
    /// In a title, after `ESC]` or the `ESCk` of `screen`, or in another string, such as the picture
    /// after `ESC_`. It lasts up to a bell, a further code or the end of the line.
    InString,
}

/// What one byte does.
enum Step {
    /// It takes no room.
    Hide(Codes),
    /// It is outside any code, or ends one, and this byte stands for it.
    Show(u8),
}

impl Codes {
    /// Takes the next piece of the text, and gives what is left of it.
    pub fn strip<'a>(&mut self, text: &'a mut [u8]) -> &'a [u8] {
        // `any` would stop early, and so not be vectorised.
        let has_code = text.iter().fold(false, |found, &byte| found | starts_code(byte));
        if !has_code && *self == Self::Outside {
            return text;
        }
        let mut length = 0;
        for i in 0..text.len() {
            match self.step(text[i]) {
                Step::Hide(next) => *self = next,
                Step::Show(byte) => {
                    *self = Self::Outside;
                    text[length] = byte;
                    length += 1;
                }
            }
        }
        &text[..length]
    }

    fn step(self, byte: u8) -> Step {
        let next = match (self, byte) {
            (_, ESCAPE) => Self::Started,
            (_, b'\n') => return Step::Show(byte),
            (Self::Outside, _) if SHIFTS.contains(&byte) => Self::Outside,
            (Self::Started, b'[') => Self::Opened,
            (Self::Started, b']' | b'k' | b'P' | b'X' | b'^' | b'_') => Self::InString,
            // Back to a saved place, down, to the next row, up, and a reset.
            (Self::Started, b'8' | b'D' | b'E' | b'M' | b'c') => return Step::Show(MOVE),
            (Self::Started | Self::InCharacterSet, b'!'..=b'/') => Self::InCharacterSet,
            (Self::Started | Self::InCharacterSet, b'0'..=b'~') => Self::Outside,
            (Self::Opened, b'0'..=b'?') => Self::InParameters { first: byte },
            (Self::InParameters { .. }, b'0'..=b'?') => self,
            (Self::Opened | Self::InParameters { .. } | Self::InMode, b' '..=b'/') => Self::InMode,
            (Self::Opened, b'@'..=b'~') => return command(b'0', byte),
            (Self::InParameters { first }, b'@'..=b'~') => return command(first, byte),
            (Self::InMode, b'@'..=b'~') | (Self::InString, BELL) => Self::Outside,
            (Self::InString, _) => self,
            _ => return Step::Show(byte),
        };
        Step::Hide(next)
    }
}

/// Of a code such as `ESC[2J`, by the first byte of its parameters and its `last` letter.
fn command(first: u8, last: u8) -> Step {
    match (first, last) {
        // A terminal's own modes: `ESC[?25l`, `ESC[>1u`.
        (b'<'..=b'?', _) => Step::Hide(Codes::Outside),
        // A colour, a mode, a title, a question, and a place that is saved.
        (_, b'm' | b'h' | b'l' | b'q' | b't' | b'c' | b'n' | b's') => Step::Hide(Codes::Outside),
        // These wipe only what lies ahead. `grep --color` puts `ESC[K` around each match.
        (b'0', b'J' | b'K') | (_, b'X') => Step::Hide(Codes::Outside),
        // Right, left, to a column, and by tabs.
        (_, b'C' | b'a' | b'D' | b'G' | b'`' | b'I' | b'Z') => Step::Show(b' '),
        _ => Step::Show(MOVE),
    }
}

fn starts_code(byte: u8) -> bool {
    byte == ESCAPE || byte == SHIFTS[0] || byte == SHIFTS[1]
}
