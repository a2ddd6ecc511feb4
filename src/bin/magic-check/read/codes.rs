//! Turns a terminal's codes into spaces: colours, a cleared screen, a window's title.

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
    /// After the `(` of `ESC(B`.
    BeforeLast,
    /// In the `1;31` of `ESC[1;31m`.
    InParameters,
    /// After `ESC]`, up to a bell, a further code or the end of the line.
    InTitle,
}

impl Codes {
    /// Takes the next piece of the text.
    pub fn blank(&mut self, text: &mut [u8]) {
        // `any` would stop early, and so not be vectorised.
        let has_code = text.iter().fold(false, |found, &byte| found | starts_code(byte));
        if !has_code && *self == Self::Outside {
            return;
        }
        for byte in text {
            match self.after(*byte) {
                Some(next) => {
                    *self = next;
                    *byte = b' ';
                }
                None => *self = Self::Outside,
            }
        }
    }

    /// `None` if `byte` is no part of a code.
    fn after(self, byte: u8) -> Option<Self> {
        match (self, byte) {
            (_, ESCAPE) => Some(Self::Started),
            (_, b'\n') => None,
            (Self::Outside, _) => SHIFTS.contains(&byte).then_some(Self::Outside),
            (Self::Started, b'[') => Some(Self::InParameters),
            (Self::Started, b']') => Some(Self::InTitle),
            (Self::Started | Self::BeforeLast, b'!'..=b'/') => Some(Self::BeforeLast),
            (Self::Started | Self::BeforeLast, b'0'..=b'~') => Some(Self::Outside),
            (Self::InParameters, b'!'..=b'?') => Some(Self::InParameters),
            (Self::InParameters, b'@'..=b'~') => Some(Self::Outside),
            (Self::InTitle, BELL) => Some(Self::Outside),
            (Self::InTitle, _) => Some(Self::InTitle),
            _ => None,
        }
    }
}

fn starts_code(byte: u8) -> bool {
    byte == ESCAPE || byte == SHIFTS[0] || byte == SHIFTS[1]
}
