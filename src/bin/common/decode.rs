//! Turns bytes into plain text: a byte-order mark picks UTF-16, and anything else is UTF-8.
//!
//! Bytes that do not decode become U+FFFD. The text does not depend on how the input is cut into
//! reads.

use std::io::{self, BufRead, ErrorKind};

use super::plain::Plain;

/// A source of plain text.
pub struct Decoder<R> {
    source: R,
    /// It never waits for more input, as a reader around it would, so a co-process gets its answer.
    decoder: encoding_rs::Decoder,
    decoded: String,
    plain: Plain,
    ended: bool,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(source: R) -> Self {
        let decoder = encoding_rs::UTF_8.new_decoder();
        Self { source, decoder, decoded: String::new(), plain: Plain::default(), ended: false }
    }

    /// Whether the last text has been read, with the line end that is added to it.
    #[allow(dead_code, reason = "each binary uses its own part")]
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// The text of one read, which may be empty, or `None` if there is no more.
    ///
    /// The input always closes with an added line end, so callers need no case for its absence.
    pub fn read(&mut self) -> io::Result<Option<&mut [u8]>> {
        if self.ended {
            return Ok(None);
        }
        let bytes = match self.source.fill_buf() {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(Some(&mut [])),
            Err(error) => return Err(error),
        };
        self.ended = bytes.is_empty();
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).expect("a read is short");
        self.decoded.clear();
        self.decoded.reserve(room);
        let (_, used, _) = self.decoder.decode_to_string(bytes, &mut self.decoded, self.ended);
        self.source.consume(used);

        self.plain.text.clear();
        self.plain.push_str(&self.decoded);
        if self.ended {
            self.plain.text.push(b'\n');
        }
        Ok(Some(&mut self.plain.text))
    }
}
