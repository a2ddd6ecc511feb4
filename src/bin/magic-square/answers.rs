//! Writes answers, with an empty line between them.

use std::io::{self, Write};

use crate::common::PIPE_WRITE;

/// Anywhere but in a pipe, fewer calls are cheaper.
const FILE_WRITE: usize = 256 * 1024;

#[cfg(unix)]
pub fn write_size(out: &std::fs::File) -> usize {
    use std::os::unix::fs::FileTypeExt;
    if out.metadata().is_ok_and(|out| out.file_type().is_fifo()) { PIPE_WRITE } else { FILE_WRITE }
}

#[cfg(not(unix))]
pub fn write_size(_: &impl Write) -> usize {
    FILE_WRITE
}

pub struct Answers<W> {
    out: W,
    write_size: usize,
    /// Never zeroed, so a short run touches only the pages that it fills.
    buffer: Vec<u8>,
    started: bool,
}

impl<W: Write> Answers<W> {
    pub fn new(out: W, write_size: usize) -> Self {
        Self { out, write_size, buffer: Vec::with_capacity(PIPE_WRITE), started: false }
    }

    #[inline]
    pub fn push(&mut self, block: &str) -> io::Result<()> {
        if self.started {
            self.buffer.push(b'\n');
        }
        self.started = true;
        self.buffer.extend_from_slice(block.as_bytes());
        if self.buffer.len() >= self.write_size {
            self.write(self.write_size)?;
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
