//! How far apart a table's rows are. A gap is counted in lines, and is 1 between neighbours.

pub struct Spacing {
    /// The narrowest gap between two rows that are alike.
    usual: u64,
    /// Under the first row.
    first: u64,
    widest: Gap,
}

#[derive(Clone, Copy)]
pub struct Gap {
    lines: u64,
    pub rows_above: usize,
    pub line_below: u64,
}

const NO_GAP: Gap = Gap { lines: 0, rows_above: 0, line_below: 0 };

impl Spacing {
    /// Under a single row, the next may come at any distance.
    pub const UNKNOWN: Self = Self { usual: u64::MAX, first: 0, widest: NO_GAP };

    #[inline(always)]
    pub fn record(&mut self, lines: u64, rows_above: usize, line_below: u64, are_alike: bool) {
        if rows_above == 1 {
            self.first = lines;
        }
        // `Sizes: 3 5 7` may touch a square whose rows are two lines apart.
        if are_alike {
            self.usual = self.usual.min(lines);
        }
        if lines >= self.widest.lines {
            self.widest = Gap { lines, rows_above, line_below };
        }
    }

    pub fn usual(&self) -> u64 {
        self.usual
    }

    pub fn allows(&self, lines: u64) -> bool {
        lines <= self.usual
    }

    pub fn sets_first_row_apart(&self) -> bool {
        self.first > self.usual
    }

    pub fn is_uneven(&self) -> bool {
        self.widest.lines > self.usual
    }

    /// Forgets the widest gap and all above it, and gives that gap.
    pub fn restart_under_widest(&mut self) -> Gap {
        let widest = self.widest;
        self.first = 0;
        self.widest = NO_GAP;
        widest
    }
}
