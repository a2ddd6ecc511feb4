//! Maps the ways in which people save and type text to one.
//!
//! Plain text is UTF-8 in which every line end is `\n`, Ctrl-Z and all other white space are ` `,
//! and full-width forms are ASCII.

/// It ends many a file from DOS.
const CTRL_Z: u8 = 0x1A;

/// Plain text in the making.
#[derive(Default)]
pub struct Plain {
    pub text: Vec<u8>,
    after_cr: bool,
}

impl Plain {
    pub fn push_str(&mut self, text: &str) {
        if text.is_ascii() {
            self.push_ascii(text.as_bytes());
        } else {
            text.chars().for_each(|c| self.push(c));
        }
    }

    /// The usual case, in a form that the compiler vectorises.
    fn push_ascii(&mut self, bytes: &[u8]) {
        let [first, rest @ ..] = bytes else { return };
        self.text.push(plain_ascii(*first, self.after_cr));
        let pairs = rest.iter().zip(bytes);
        self.text.extend(pairs.map(|(&byte, &before)| plain_ascii(byte, before == b'\r')));
        self.after_cr = bytes.ends_with(b"\r");
    }

    fn push(&mut self, c: char) {
        let plain = plain_char(c, self.after_cr);
        self.after_cr = c == '\r';
        self.text.extend(plain.encode_utf8(&mut [0; 4]).bytes());
    }
}

/// CR ends the line at once, since waiting for an LF would stall a co-process.
fn plain_ascii(byte: u8, after_cr: bool) -> u8 {
    if byte == b'\r' || (byte == b'\n' && !after_cr) {
        b'\n'
    } else if (b'\t'..b'\r').contains(&byte) || byte == CTRL_Z {
        b' '
    } else {
        byte
    }
}

fn plain_char(c: char, after_cr: bool) -> char {
    match c {
        '\0'..='\x7f' => plain_ascii(c as u8, after_cr).into(),
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // A byte-order mark, where two files were joined.
        '\u{FEFF}' => ' ',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '\u{2212}' => '-',
        '“' | '”' | '‘' | '’' => '"',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
