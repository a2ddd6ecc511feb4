//! The judge's layout.

use core::fmt::{self, Display, Formatter};

/// Formats any square of `u16` cells as [`text`](crate::text) would, with a final newline.
///
/// The header gives the sum of the first row. Each cell has one space before it, and is
/// right-aligned to the width of the largest cell.
///
/// ```
/// let block = magic_square::display(&[[1, 20], [3, 4]]).to_string();
/// assert_eq!(block, "n=2, sum=21\n  1 20\n  3  4\n");
/// ```
#[must_use]
pub fn display<const N: usize>(square: &[[u16; N]; N]) -> impl Display {
    Block(square)
}

struct Block<'a, const N: usize>(&'a [[u16; N]; N]);

impl<const N: usize> Display for Block<'_, N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cells = self.0.as_flattened();
        let sum: u64 = cells.iter().take(N).copied().map(u64::from).sum();
        let largest = cells.iter().copied().max().unwrap_or(0);
        let width = largest.checked_ilog10().unwrap_or(0) as usize + 1;

        writeln!(f, "n={N}, sum={sum}")?;
        for row in self.0 {
            for cell in row {
                write!(f, " {cell:width$}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
