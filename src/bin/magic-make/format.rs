//! Writes a square one row at a time.

use std::io::{self, Write};

pub struct Format {
    /// What comes before the first cell, between cells, between rows, and after the last cell.
    /// Between cells, any byte but the first must be a space.
    delimiters: [&'static str; 4],
    /// Whether cells are right-aligned to the width of the largest.
    is_aligned: bool,
}

/// The first is the default.
pub const FORMATS: [(&str, Format); 5] = [
    ("aligned", Format { delimiters: ["", " ", "\n", "\n"], is_aligned: true }),
    ("plain", Format { delimiters: ["", " ", "\n", "\n"], is_aligned: false }),
    ("csv", Format { delimiters: ["", ",", "\n", "\n"], is_aligned: false }),
    ("json", Format { delimiters: ["[\n  [", ", ", "],\n  [", "]\n]\n"], is_aligned: false }),
    ("c", Format { delimiters: ["{\n    {", ", ", "},\n    {", "}\n}\n"], is_aligned: false }),
];

impl Format {
    /// `fill` gives the numbers of a row, which are from 1 to `order`².
    pub fn write(
        &self,
        order: usize,
        fill: impl Fn(usize, &mut [u32]),
        mut out: impl Write,
    ) -> io::Result<()> {
        let [start, gap, row_gap, end] = self.delimiters.map(str::as_bytes);
        let widest = digits((order as u32).pow(2));
        let mut line = vec![0; STAMP + order * (widest + gap.len())];
        let mut numbers = vec![0; order];
        out.write_all(start)?;
        for row in 0..order {
            fill(row, &mut numbers);
            out.write_all(render(&numbers, self.is_aligned.then_some(widest), gap, &mut line))?;
            out.write_all(if row + 1 < order { row_gap } else { end })?;
        }
        out.flush()
    }
}

/// Works from the right in stamps of one size, each of which covers the spare spaces of the last.
#[inline(never)] // Inlined, it runs out of registers.
fn render<'a>(numbers: &[u32], width: Option<usize>, gap: &[u8], line: &'a mut [u8]) -> &'a [u8] {
    let (mut at, separator) = (line.len(), gap[0]);
    for &number in numbers.iter().rev() {
        line[at - STAMP..at].copy_from_slice(stamp(number).as_flattened());
        at -= gap.len() + width.unwrap_or_else(|| digits(number));
        line[at] = separator;
    }
    &line[at + gap.len()..]
}

fn digits(number: u32) -> usize {
    number.ilog10() as usize + 1
}

/// Enough bytes for any `u32` and a gap.
const STAMP: usize = 12;

/// `number`, right-aligned.
fn stamp(number: u32) -> [[u8; 4]; 3] {
    static FIRST: [[u8; 4]; 10_000] = groups(b' ');
    static LATER: [[u8; 4]; 10_000] = groups(b'0');
    let (n, none) = (number as usize, *b"    ");
    match n {
        ..10_000 => [none, none, FIRST[n]],
        10_000..100_000_000 => [none, FIRST[n / 10_000], LATER[n % 10_000]],
        _ => [FIRST[n / 100_000_000], LATER[n / 10_000 % 10_000], LATER[n % 10_000]],
    }
}

/// Each number of up to four digits, padded on the left.
const fn groups(padding: u8) -> [[u8; 4]; 10_000] {
    let (mut groups, mut i) = ([[padding; 4]; 10_000], 0);
    while i < 10_000 {
        let (mut rest, mut place) = (i, 4);
        while rest > 0 {
            place -= 1;
            groups[i][place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        i += 1;
    }
    groups
}
