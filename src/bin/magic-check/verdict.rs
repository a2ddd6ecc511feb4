//! What the checker says of one square.

use std::fmt::{self, Display, Formatter};

use magic_square::{Defect, DefectKind, Grid, Property};

pub struct Verdict {
    /// The sum and the further properties, or the defect.
    result: Result<(i128, Vec<&'static str>), Defect>,
    /// The square fails, and would pass with `--any-numbers`.
    pub wants_any_numbers: bool,
}

impl Verdict {
    pub fn of(cells: &[i64], any_numbers: bool) -> Self {
        let grid = Grid::from_i64(cells).expect("the reader gives only squares");
        let mut seen = vec![false; cells.len()];
        let mut verify = |property| grid.verify(property, &mut seen);
        let result = verify(if any_numbers { Property::MagicSums } else { Property::Magic });
        let not_normal =
            result.is_err_and(|it| matches!(it.kind(), DefectKind::Outside | DefectKind::Repeat));
        let wants_any_numbers = not_normal && verify(Property::MagicSums).is_ok();
        let result = result.map(|()| {
            let sum = cells[..grid.order()].iter().map(|&cell| i128::from(cell)).sum();
            let further = [
                (Property::Associative, "associative"),
                (Property::Pandiagonal, "pandiagonal"),
                (Property::MostPerfect, "most-perfect"),
                (Property::Bimagic, "bimagic"),
            ];
            (sum, further.iter().filter(|it| verify(it.0).is_ok()).map(|it| it.1).collect())
        });
        Self { result, wants_any_numbers }
    }

    pub fn passes(&self) -> bool {
        self.result.is_ok()
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.result {
            Ok((sum, further)) => {
                write!(f, "magic, sum {sum}")?;
                further.iter().try_for_each(|property| write!(f, ", {property}"))
            }
            // Diagonals are checked last.
            Err(defect) if defect.kind() == DefectKind::Diagonal => {
                write!(f, "not magic: {defect} (semimagic)")
            }
            Err(defect) => write!(f, "not magic: {defect}"),
        }
    }
}
