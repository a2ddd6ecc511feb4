//! What to drop from a table to leave a square. It must be provably no part of one: a title,
//! labels that count up, or totals.

use crate::sums::{counts_up, total};

/// How many rows or columns, 0 or 1, lie on each side of the square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    pub top: usize,
    pub left: usize,
    pub right: usize,
}

impl Border {
    pub const NONE: Self = Self { top: 0, left: 0, right: 0 };
    const TOP: Self = Self { top: 1, left: 0, right: 0 };
    const LEFT: Self = Self { top: 0, left: 1, right: 0 };
    const RIGHT: Self = Self { top: 0, left: 0, right: 1 };
    const TOP_AND_LEFT: Self = Self { top: 1, left: 1, right: 0 };
    const TOP_AND_RIGHT: Self = Self { top: 1, left: 0, right: 1 };
    const LEFT_AND_RIGHT: Self = Self { top: 0, left: 1, right: 1 };
    const ALL: Self = Self { top: 1, left: 1, right: 1 };

    #[inline(always)]
    pub fn find(cells: &[i64], width: usize, may_have_title: bool) -> Option<Self> {
        let rows = cells.len() / width;
        // Those that would leave a square, the likeliest first.
        let borders: &[Self] = match width as isize - rows as isize {
            -1 => &[Self::TOP],
            0 => &[Self::TOP_AND_RIGHT, Self::TOP_AND_LEFT, Self::NONE],
            1 => &[Self::ALL, Self::RIGHT, Self::LEFT],
            2 => &[Self::LEFT_AND_RIGHT],
            _ => return None,
        };
        // Most tables show at once that they have no labels, which start at 0 or 1.
        let may_have_labels = may_have_title || cells[..2].iter().any(|cell| matches!(cell, 0 | 1));
        for &border in borders {
            let is_possible = may_have_labels || border.top + border.left == 0;
            if border == Self::NONE || (is_possible && border.fits(cells, width, may_have_title)) {
                return Some(border);
            }
        }
        None
    }

    #[inline(never)]
    fn fits(self, cells: &[i64], width: usize, may_have_title: bool) -> bool {
        let Self { top, left, right } = self;
        let order = width - left - right;
        let rows = || cells[top * width..].chunks(width);
        let sum = |row: &[i64]| total(&row[left..][..order]);
        // `0 1 2 3` over `1 5 9 13` is square as it stands, and may count up by chance.
        let is_square_already = top + order == width;
        let is_no_chance = || {
            let first = sum(&cells[top * width..]);
            rows().all(|row| sum(row) == first) && self.holds_variety(cells, width)
        };
        // `1 2 3` over `4 5 9` is too little to prove totals.
        order > 2
            && (top == 0 || may_have_title || counts_up(&cells[left..][..order]))
            && (left == 0 || counts_up(rows().map(|row| &row[0])))
            && (right == 0 || rows().all(|row| sum(row) == row[left + order].into()))
            && (!is_square_already || is_no_chance())
    }

    /// Whether a row inside it holds two different numbers. If none does, labels and totals come
    /// by chance: `0 0 0 0` over `1 1 1 1`, `2 2 2 2` and `3 3 3 3`.
    pub fn holds_variety(self, cells: &[i64], width: usize) -> bool {
        let rows = cells.chunks(width).skip(self.top);
        let mut inner = rows.map(|row| &row[self.left..width - self.right]);
        inner.any(|row| row.iter().any(|&cell| cell != row[0]))
    }

    /// Leaves only the square's cells.
    pub fn drop_from(self, cells: &mut Vec<i64>, width: usize) {
        if self == Self::NONE {
            return;
        }
        let order = width - self.left - self.right;
        for row in 0..order {
            let start = (self.top + row) * width + self.left;
            cells.copy_within(start..start + order, row * order);
        }
        cells.truncate(order * order);
    }
}

/// How many columns a title numbers, as `[,1] [,2]` or `V1 V2` do, if there are enough to wrap.
pub fn numbered_columns(title: &[u8]) -> Option<usize> {
    let words = title.trim_ascii().split(|&byte| byte == b' ');
    // A `\` at the end says that more columns follow.
    let mut names = words.filter(|word| !matches!(*word, [] | b"\\"));
    let count = names.clone().count();
    (count > 6 && names.all(|name| name.iter().any(u8::is_ascii_digit))).then_some(count)
}

/// Whether `row` is `sums`, with at most two corners: `15 15 15 45`.
pub fn holds_totals(row: &[i64], sums: impl ExactSizeIterator<Item = i128> + Clone) -> bool {
    let is_sums = |cells: &[i64]| cells.iter().map(|&cell| i128::from(cell)).eq(sums.clone());
    row.len() <= sums.len() + 2 && row.windows(sums.len()).any(is_sums)
}
