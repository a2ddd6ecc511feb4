//! What the checker says of one square.

use std::io::{self, Write};

use magic_square::DefectKind::{Diagonal, Pair};
use magic_square::Property::{Associative, Bimagic, Magic, MostPerfect, Normal, Pandiagonal};
use magic_square::{Defect, Grid, magic_sum};

use crate::read::{border::total, header::Header, squares::Square};
use crate::request::Request;
use crate::trouble::{Result, reserve};

const FURTHER: [&str; 4] = [", associative", ", pandiagonal", ", most-perfect", ", bimagic"];

pub struct Verdict {
    pub order: usize,
    /// Of the first row.
    sum: i128,
    pub defect: Option<Defect>,
    /// The option that would have given another verdict.
    pub hint: Option<&'static str>,
    has_magic_sums: bool,
    further: [bool; FURTHER.len()],
}

impl Verdict {
    pub fn of(square: &Square, request: &Request, seen: &mut Vec<bool>) -> Result<Self> {
        let cells = square.cells;
        seen.clear();
        reserve(seen, cells.len(), square.line)?;
        seen.resize(cells.len(), false);
        let grid = Grid::from_i64(cells).expect("the reader gives only squares");
        let (order, first_row) = (grid.order(), &cells[..grid.order()]);
        let sum = total(first_row);
        // Once row 1 is right, `Magic` is `Normal` and then the lines, which `Associative` checks
        // on its way to the pairs. So each is summed once.
        let first = if magic_sum(order).map(i128::from) == Some(sum) { Normal } else { Magic };
        let numbers = if request.any_numbers { None } else { grid.verify(first, seen).err() };
        let pairs = grid.verify(Associative, seen).err();
        let lines = pairs.filter(|defect| defect.kind() != Pair);
        let (defect, has_magic_sums) = (numbers.or(lines), lines.is_none());
        let (mut hint, mut further) = (None, [false; FURTHER.len()]);
        if defect.is_none() {
            let [diagonals, squares] = grid.has([Pandiagonal, Bimagic], seen);
            // Every most-perfect square is pandiagonal.
            let blocks = diagonals && grid.has([MostPerfect], seen)[0];
            further = [pairs.is_none(), diagonals, blocks, squares];
        } else if !request.flat
            && Grid::from_i64(first_row).is_some_and(|row| row.has([Magic], seen)[0])
        {
            hint = Some("row 1 is a whole magic square; --flat reads such rows");
        } else if has_magic_sums {
            hint = Some("the sums are magic; --any-numbers accepts it");
        }
        Ok(Self { order, sum, defect, hint, has_magic_sums, further })
    }

    /// How `header` is wrong about the square, if it is.
    pub fn dispute(&self, Header { order, sum, .. }: Header) -> Option<String> {
        let (mut said, mut found) = (Vec::new(), Vec::new());
        if order != self.order as i128 {
            said.push(format!("n={order}"));
            found.push(format!("order {}", self.order));
        }
        // Where the lines disagree, the sum that they should have had is no false claim.
        let aim = magic_sum(self.order).filter(|_| !self.has_magic_sums).map(i128::from);
        if sum != self.sum && Some(sum) != aim {
            said.push(format!("sum={sum}"));
            found.push(format!(
                "{}sum {}",
                if self.has_magic_sums { "" } else { "row 1 " },
                self.sum
            ));
        }
        let (said, found) = (said.join(", "), found.join(" and "));
        (!said.is_empty()).then(|| format!("the header says {said}, but the square has {found}"))
    }

    pub fn write(&self, out: &mut impl Write, name: &str, line: u64) -> io::Result<()> {
        let Self { order, sum, defect, further, .. } = self;
        if let Some(defect) = defect {
            // Diagonals are checked last.
            let note = if defect.kind() == Diagonal { " (semimagic)" } else { "" };
            return writeln!(out, "{name}:{line}: order {order}: not magic: {defect}{note}");
        }
        write!(out, "{name}:{line}: order {order}: magic, sum {sum}")?;
        let words = FURTHER.iter().zip(further).filter(|it| *it.1).map(|it| it.0);
        words.chain([&"\n"]).try_for_each(|word| out.write_all(word.as_bytes()))
    }
}
