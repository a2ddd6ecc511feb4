//! What to drop from a table to leave a square. It must be provably no part of one: a title,
//! labels that count up, or totals.

use magic_square::{Grid, Property::MagicSums};

/// How many rows or columns, 0 or 1, lie on each side of the square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    pub top: usize,
    pub left: usize,
    pub right: usize,
}

impl Border {
    pub const NONE: Self = Self { top: 0, left: 0, right: 0 };

    #[inline(always)]
    pub fn find(cells: &[i64], width: usize, may_have_title: bool) -> Option<Self> {
        let shapes: &[_] = match (width + 1).checked_sub(cells.len() / width)? {
            0 => &[(1, 0, 0)],
            1 => &[(1, 0, 1), (1, 1, 0), (0, 0, 0)],
            2 => &[(1, 1, 1), (0, 0, 1), (0, 1, 0)],
            3 => &[(0, 1, 1)],
            _ => &[],
        };
        // Most tables show at once that they have no labels.
        let may_count = may_have_title || cells[..2].iter().any(|it| matches!(it, 0 | 1));
        let shapes = shapes.iter().filter(|(top, left, _)| may_count || top + left == 0);
        let mut borders = shapes.map(|&(top, left, right)| Self { top, left, right });
        borders.find(|it| *it == Self::NONE || it.fits(cells, width, may_have_title))
    }

    #[inline(never)]
    fn fits(self, cells: &[i64], width: usize, may_have_title: bool) -> bool {
        let (Self { top, left, right }, order) = (self, width - self.left - self.right);
        let rows = || cells[top * width..].chunks(width);
        let sum = |row: &[i64]| total(&row[left..][..order]);
        // `0 1 2 3` over `1 5 9 13` is square as it stands, and may count up by chance.
        let is_no_chance = || {
            let first = sum(&cells[top * width..]);
            rows().all(|row| sum(row) == first) && self.holds_variety(cells, width)
        };
        order > 2
            && (top == 0 || may_have_title || counts_up(&cells[left..][..order]))
            && (left == 0 || counts_up(rows().map(|row| &row[0])))
            && (right == 0 || rows().all(|row| sum(row) == row[left + order].into()))
            && (top + order != width || is_no_chance())
    }

    /// Whether a row inside it holds two different numbers. If none does, labels and totals come
    /// by chance: `0 0 0 0` over `1 1 1 1`, `2 2 2 2` and `3 3 3 3`.
    pub fn holds_variety(self, cells: &[i64], width: usize) -> bool {
        let mut rows = cells.chunks(width).skip(self.top);
        rows.any(|row| row[self.left..width - self.right].iter().any(|&it| it != row[self.left]))
    }
}

/// How many columns a title numbers, as `[,1] [,2]` or `V1 V2` do, if there are enough to wrap.
pub fn columns(title: &[u8]) -> Option<usize> {
    let names = title.trim_ascii().split(|&byte| byte == b' ');
    let mut names = names.filter(|name| !matches!(*name, [] | b"\\"));
    let count = names.clone().count();
    (count > 6 && names.all(|name| name.iter().any(u8::is_ascii_digit))).then_some(count)
}

/// Whether `row` is `sums`, with at most a corner at each end.
pub fn holds_totals(row: &[i64], sums: impl ExactSizeIterator<Item = i128> + Clone) -> bool {
    let is_sums = |cells: &[i64]| cells.iter().map(|&cell| i128::from(cell)).eq(sums.clone());
    row.len() <= sums.len() + 2 && row.windows(sums.len()).any(is_sums)
}

pub fn has_magic_sums(cells: &[i64]) -> bool {
    Grid::from_i64(cells).is_some_and(|grid| grid.has([MagicSums], &mut [])[0])
}

pub fn total<'a>(cells: impl IntoIterator<Item = &'a i64>) -> i128 {
    cells.into_iter().map(|&cell| i128::from(cell)).sum()
}

pub fn counts_up<'a>(labels: impl IntoIterator<Item = &'a i64>) -> bool {
    let mut labels = labels.into_iter();
    let Some(&first @ 0..=1) = labels.next() else { return false };
    labels.zip(first + 1..).all(|(&label, next)| label == next)
}
