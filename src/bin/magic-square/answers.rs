//! Writes answers, with an empty line between them.

use std::io::{self, Write};

/// The capacity of a Linux pipe. A write even slightly larger stalls until the reader catches up.
const WRITE_SIZE: usize = 64 * 1024;

pub struct Answers<W> {
    out: W,
    /// Never zeroed, so a short run touches only the pages that it fills.
    buffer: Vec<u8>,
    started: bool,
}

impl<W: Write> Answers<W> {
    pub fn new(out: W) -> Self {
        Self { out, buffer: Vec::with_capacity(2 * WRITE_SIZE), started: false }
    }

    #[inline]
    pub fn push(&mut self, block: &str) -> io::Result<()> {
        if self.started {
            self.buffer.push(b'\n');
        }
        self.started = true;
        self.buffer.extend_from_slice(block.as_bytes());
        if self.buffer.len() >= WRITE_SIZE {
            self.write(WRITE_SIZE)?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.write(self.buffer.len())?;
        self.out.flush()
    }

    #[cold]
    fn write(&mut self, length: usize) -> io::Result<()> {
        let written = self.out.write_all(&self.buffer[..length]);
        match written {
            Ok(()) => drop(self.buffer.drain(..length)),
            // A later flush must not repeat bytes, or carry on past a gap.
            Err(_) => self.buffer.clear(),
        }
        written
    }
}
