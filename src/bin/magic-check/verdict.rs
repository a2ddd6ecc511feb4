//! What the checker says of one square.

use std::fmt::{self, Display, Formatter};

use magic_square::Property::{Associative, Bimagic, Magic, MagicSums, MostPerfect, Pandiagonal};
use magic_square::{Defect, DefectKind, Grid, magic_sum};

use crate::read::header::Header;
use crate::read::squares::Square;
use crate::read::table::total;
use crate::trouble::{Result, reserve};

const FURTHER: [&str; 4] = ["associative", "pandiagonal", "most-perfect", "bimagic"];

pub struct Verdict {
    order: usize,
    /// Of the first row.
    sum: i128,
    defect: Option<Defect>,
    has_magic_sums: bool,
    further: [bool; FURTHER.len()],
    /// The first row is itself a magic square.
    is_flat: bool,
}

impl Verdict {
    pub fn of(square: &Square, any_numbers: bool) -> Result<Self> {
        let cells = &square.cells[..];
        let mut seen = Vec::new();
        reserve(&mut seen, cells.len(), square.line)?;
        seen.resize(cells.len(), false);
        let grid = Grid::from_i64(cells).expect("the reader gives only squares");
        let (order, asked) = (grid.order(), if any_numbers { MagicSums } else { Magic });
        let [passes, has_magic_sums, further @ ..] =
            grid.has([asked, MagicSums, Associative, Pandiagonal, MostPerfect, Bimagic], &mut seen);
        let defect = if passes { None } else { grid.verify(asked, &mut seen).err() };
        let first_row = Grid::from_i64(&cells[..order]).filter(|_| !passes);
        let is_flat = first_row.is_some_and(|row| row.verify(Magic, &mut seen).is_ok());
        Ok(Self { order, sum: total(&cells[..order]), defect, has_magic_sums, further, is_flat })
    }

    pub fn passes(&self) -> bool {
        self.defect.is_none()
    }

    /// The option that would have given another verdict.
    pub fn hint(&self) -> Option<&'static str> {
        match self.defect {
            Some(_) if self.is_flat => {
                Some("row 1 is a whole magic square; --flat reads such rows")
            }
            Some(_) if self.has_magic_sums => Some("the sums are magic; --any-numbers accepts it"),
            _ => None,
        }
    }

    /// How `header` is wrong about the square, if it is.
    pub fn dispute(&self, header: Header) -> Option<String> {
        // Where the lines disagree, the sum that they should have had is no false claim.
        let aim = magic_sum(self.order).filter(|_| !self.has_magic_sums).map(i128::from);
        let (order, sum) =
            (header.order != self.order as i128, header.sum != self.sum && Some(header.sum) != aim);
        let whose = if self.has_magic_sums { "" } else { "row 1 " };
        let (said, found) = match (order, sum) {
            (false, false) => return None,
            (true, false) => (format!("n={}", header.order), format!("order {}", self.order)),
            (false, true) => (format!("sum={}", header.sum), format!("{whose}sum {}", self.sum)),
            (true, true) => (
                format!("n={}, sum={}", header.order, header.sum),
                format!("order {} and {whose}sum {}", self.order, self.sum),
            ),
        };
        Some(format!("the header says {said}, but the square has {found}"))
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "order {}: ", self.order)?;
        match self.defect {
            // Diagonals are checked last.
            Some(defect) if defect.kind() == DefectKind::Diagonal => {
                write!(f, "not magic: {defect} (semimagic)")
            }
            Some(defect) => write!(f, "not magic: {defect}"),
            None => {
                write!(f, "magic, sum {}", self.sum)?;
                let mut further = FURTHER.iter().zip(self.further).filter(|(_, holds)| *holds);
                further.try_for_each(|(name, _)| write!(f, ", {name}"))
            }
        }
    }
}
