//! Property-test inputs for the binaries that read text.

use std::io::{self, BufRead, BufReader, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

#[path = "../../../tests/support/config.rs"]
pub mod config;

/// Sizes for [`in_reads`], small enough to split numbers and characters.
pub fn read_sizes() -> impl Strategy<Value = Vec<usize>> {
    vec(1..8_usize, 1..6)
}

/// A source that hands over `bytes` in reads of the given sizes, in turn, with interruptions.
pub fn in_reads<'a>(bytes: &'a [u8], sizes: &'a [usize]) -> impl BufRead {
    struct Reads<'a, I>(&'a [u8], I);

    impl<I: Iterator<Item = usize>> Read for Reads<'_, I> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            match self.1.next().unwrap() {
                0 => Err(io::ErrorKind::Interrupted.into()),
                size => self.0.read(&mut buffer[..size]),
            }
        }
    }
    BufReader::new(Reads(bytes, sizes.iter().copied().chain([0]).cycle()))
}

/// `text` as UTF-8, UTF-8 with a BOM, UTF-16LE or UTF-16BE, for `encoding` 0 to 3.
pub fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// Arbitrary bytes, and text made of `pieces` with a little damage, which gets further in.
pub fn noise(pieces: &'static [&str]) -> impl Strategy<Value = Vec<u8>> {
    let damage = vec((any::<usize>(), any::<u8>()), 0..3);
    let text = (vec(select(pieces), 0..60), 0..4_usize, damage);
    let damaged = text.prop_map(|(pieces, encoding, damage)| {
        let mut bytes = encode(&pieces.concat(), encoding);
        for (place, byte) in damage {
            bytes.insert(place % (bytes.len() + 1), byte);
        }
        bytes
    });
    prop_oneof![1 => vec(any::<u8>(), 0..200), 4 => damaged]
}
