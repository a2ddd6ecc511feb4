//! What the checker says of one square.

mod aim;
mod hint;
pub mod show;

use std::io::{self, Write};

use aim::Aim;
use hint::Hint;
use magic_square::DefectKind::{Diagonal, Pair};
use magic_square::Property::{Associative, Bimagic, Magic, MostPerfect, Normal, Pandiagonal};
use magic_square::{Defect, Grid};

use crate::read::header::Header;
use crate::read::square::Square;
use crate::request::Request;
use crate::sums::is_uniform;
use crate::trouble::{Result, copy_of, refill};

pub struct Verdict {
    pub has_magic_sums: bool,
    finding: Finding,
}

enum Finding {
    Magic(Further),
    NotMagic {
        defect: Defect,
        aim: Aim,
        hint: Option<Box<Hint>>,
    },
    /// This number throughout.
    Uniform(i64),
}

/// What a magic square is besides. One with repeats is none of these.
#[derive(Default, PartialEq)]
struct Further {
    associative: bool,
    pandiagonal: bool,
    most_perfect: bool,
    bimagic: bool,
}

impl Verdict {
    /// `seen` is scratch space, which is kept from one square to the next.
    pub fn of(square: &Square, request: &Request, seen: &mut Vec<bool>) -> Result<Self> {
        refill(seen, square.cells.len(), square.line)?;
        // Repeats are found by sorting, which is as fast however far apart the cells lie.
        let grid = square.grid().allow_repeats();

        // `Associative` checks the lines on its way to the pairs, so a true square's are summed once.
        let associative = grid.verify(Associative, seen);
        let line_defect = associative.err().filter(|defect| defect.kind() != Pair);
        let has_magic_sums = line_defect.is_none();
        let defect = if request.any_numbers {
            line_defect
        } else if has_magic_sums {
            grid.verify(Normal, seen).err()
        } else {
            // Most lines of a wrong square may share another sum than the magic one.
            grid.verify(Magic, seen).err()
        };

        let finding = match defect {
            Some(defect) => {
                let aim = Aim::of(square, defect, request);
                let hint = Hint::of(square, request, line_defect, aim, seen).map(Box::new);
                Finding::NotMagic { defect, aim, hint }
            }
            None if is_uniform(square.cells) => Finding::Uniform(square.cells[0]),
            None => {
                let further = Further::of(&grid, associative.is_ok(), seen);
                let is_void = request.any_numbers
                    && further != Further::default()
                    && has_repeats(square, &grid, seen)?;
                Finding::Magic(if is_void { Further::default() } else { further })
            }
        };
        Ok(Self { has_magic_sums, finding })
    }

    pub fn passes(&self) -> bool {
        matches!(self.finding, Finding::Magic(_))
    }

    /// What each line of `square` should sum to.
    pub fn aim(&self, square: &Square) -> i128 {
        match &self.finding {
            Finding::Magic(_) | Finding::Uniform(_) => square.sum,
            Finding::NotMagic { aim, .. } => aim.sum,
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.finding {
            Finding::Magic(_) | Finding::Uniform(_) => None,
            Finding::NotMagic { hint, .. } => hint.as_deref(),
        }
    }

    /// How `header` is wrong about the square, if it is.
    pub fn dispute(&self, header: &Header, square: &Square) -> Option<String> {
        let Square { order, sum, .. } = *square;
        let mut said = Vec::new();
        let mut found = Vec::new();
        if !header.order.is(order as i128) {
            said.push(format!("n={}", header.order));
            found.push(format!("order {order}"));
        }
        // Where the lines disagree, the sum that they should have had is no false claim.
        let is_aim =
            !self.has_magic_sums && (header.names_aim(order) || header.sum.is(self.aim(square)));
        if !header.sum.is(sum) && !is_aim {
            let name = if self.has_magic_sums { "sum" } else { "row 1 sum" };
            said.push(format!("sum={}", header.sum));
            found.push(format!("{name} {sum}"));
        }
        if said.is_empty() {
            return None;
        }
        let said = said.join(", ");
        Some(format!("the header says {said}, but the square has {}", found.join(" and ")))
    }

    pub fn write(&self, out: &mut impl Write, name: &str, square: &Square) -> io::Result<()> {
        let Square { line, order, sum, .. } = square;
        out.write_all(name.as_bytes())?;
        match &self.finding {
            Finding::NotMagic { defect, .. } => {
                // Diagonals are checked last.
                let note = if defect.kind() == Diagonal { " (semimagic)" } else { "" };
                writeln!(out, ":{line}: order {order}: not magic: {defect}{note}")
            }
            Finding::Uniform(cell) => {
                writeln!(out, ":{line}: order {order}: not magic: every cell is {cell}")
            }
            Finding::Magic(further) => {
                // An `i128` is slow to print, and nearly every sum fits.
                match i64::try_from(*sum) {
                    Ok(sum) => write!(out, ":{line}: order {order}: magic, sum {sum}")?,
                    Err(_) => write!(out, ":{line}: order {order}: magic, sum {sum}")?,
                }
                further.write(out)?;
                out.write_all(b"\n")
            }
        }
    }
}

impl Further {
    fn of(grid: &Grid, associative: bool, seen: &mut [bool]) -> Self {
        let [pandiagonal, bimagic] = grid.has([Pandiagonal, Bimagic], seen);
        // Every most-perfect square is pandiagonal.
        let most_perfect = pandiagonal && grid.has([MostPerfect], seen)[0];
        Self { associative, pandiagonal, most_perfect, bimagic }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for (holds, words) in [
            (self.associative, ", associative"),
            (self.pandiagonal, ", pandiagonal"),
            (self.most_perfect, ", most-perfect"),
            (self.bimagic, ", bimagic"),
        ] {
            if holds {
                out.write_all(words.as_bytes())?;
            }
        }
        Ok(())
    }
}

fn has_repeats(square: &Square, grid: &Grid, seen: &mut [bool]) -> Result<bool> {
    // 1 to n² needs no copy.
    if grid.verify(Normal, seen).is_ok() {
        return Ok(false);
    }
    let mut sorted = copy_of(square.cells, square.line)?;
    sorted.sort_unstable();
    Ok(sorted.windows(2).any(|pair| pair[0] == pair[1]))
}
