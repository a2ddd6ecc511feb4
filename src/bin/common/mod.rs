//! What the binaries share: their options, decoding input, and talking to the user.

pub mod decode;
pub mod options;
pub mod plain;
#[cfg(test)]
pub mod testing;

use std::fmt::Display;
use std::io::{self, Write};

/// Writes one line to standard error, under the program's name.
pub fn tell(message: impl Display) {
    let line = format!("{}: {message}\n", env!("CARGO_BIN_NAME"));
    // If this fails there is nowhere left to say so, and `eprintln!` would panic.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Reports a failed write, and says whether it did: a reader that has left needs no message.
pub fn tell_failed_write(error: &io::Error) -> bool {
    let is_failure = error.kind() != io::ErrorKind::BrokenPipe;
    if is_failure {
        tell(format_args!("cannot write to standard output: {error}"));
    }
    is_failure
}

/// A token as messages show it: in quotes, cut short, and with control characters escaped.
pub fn quote(token: &[u8]) -> String {
    quote_up_to(24, token)
}

/// As [`quote`], cut short after so many characters.
pub fn quote_up_to(shown: usize, token: &[u8]) -> String {
    let token = String::from_utf8_lossy(token);
    let (start, dots) = match token.char_indices().nth(shown) {
        Some((end, _)) => (&token[..end], "..."),
        None => (&*token, ""),
    };
    let start = start.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{}\"{dots}", escape(&start))
}

/// Escapes each character that a terminal would not show as text, such as a line end, or U+202E,
/// which reverses the text after it.
pub fn escape(text: &str) -> String {
    // Rust would escape these too, but they are ordinary in `C:\class\o'neil.txt`.
    const KEPT: [char; 3] = ['\\', '\'', '"'];
    let mut escaped = String::new();
    for piece in text.split_inclusive(KEPT) {
        let before_kept = piece.trim_end_matches(KEPT);
        escaped.extend(before_kept.escape_debug());
        escaped.push_str(&piece[before_kept.len()..]);
    }
    escaped
}

/// Whether a byte of [`plain`] text stands between orders, in the judge's input or in `--expect`.
#[allow(dead_code, reason = "each binary uses its own part")]
pub fn separates_orders(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b',' | b';')
}

/// What ends the input at a terminal.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// Half of a Linux pipe, so that its reader drains one write while the next is being filled.
pub const PIPE_WRITE: usize = 32 * 1024;

/// Standard output without `io::Stdout`'s line buffer, which would split every block in two.
#[cfg(unix)]
pub fn stdout() -> io::Result<std::fs::File> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().map(Into::into)
}

/// Elsewhere, `io::Stdout` also converts text for the console, so it stays.
#[cfg(not(unix))]
pub fn stdout() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}
