//! What the checker says of one square.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};

use magic_square::DefectKind::{Diagonal, Pair};
use magic_square::Property::{Associative, Bimagic, Magic, MostPerfect, Normal, Pandiagonal};
use magic_square::{Defect, Grid};

use crate::read::header::Header;
use crate::read::outlet::Square;
use crate::request::Request;
use crate::sums::normal_sum;
use crate::trouble::{Result, refill, reserve};

pub struct Verdict {
    pub has_magic_sums: bool,
    finding: Finding,
}

enum Finding {
    Magic(Further),
    NotMagic {
        defect: Defect,
        hint: Option<Hint>,
    },
    /// This number throughout. Its sums are magic, but it is a placeholder.
    Uniform(i64),
}

/// What an option would make of a square that fails.
pub enum Hint {
    Flat,
    AnyNumbersPasses,
    /// A typo in a square of other numbers, such as primes.
    AnyNumbersFinds(Defect),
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
        let grid = Grid::from_i64(square.cells).expect("the reader gives only squares");
        // Repeats are found by sorting, which is as fast however far apart the cells lie.
        let grid = grid.allow_repeats();
        let Square { order, sum, .. } = *square;

        // Once row 1 is right, `Magic` is `Normal` and then the lines, which `Associative` checks
        // on its way to the pairs. So each is summed once.
        let first_check = if normal_sum(order) == Some(sum) { Normal } else { Magic };
        let first_defect =
            if request.any_numbers { None } else { grid.verify(first_check, seen).err() };
        let associative = grid.verify(Associative, seen);
        let line_defect = associative.err().filter(|defect| defect.kind() != Pair);
        let has_magic_sums = line_defect.is_none();

        let finding = match first_defect.or(line_defect) {
            Some(defect) => {
                Finding::NotMagic { defect, hint: Hint::of(square, request, line_defect, seen) }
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

    pub fn hint(&self) -> Option<&Hint> {
        match &self.finding {
            Finding::Magic(_) | Finding::Uniform(_) => None,
            Finding::NotMagic { hint, .. } => hint.as_ref(),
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
        let is_aim = !self.has_magic_sums && header.names_aim(order);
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

impl Hint {
    /// `line_defect` is the square's first wrong line.
    fn of(
        square: &Square,
        request: &Request,
        line_defect: Option<Defect>,
        seen: &mut [bool],
    ) -> Option<Self> {
        let cells = square.cells;
        let first_row = Grid::from_i64(&cells[..square.order]);
        if !request.flat && first_row.is_some_and(|row| row.has([Magic], seen)[0]) {
            return Some(Self::Flat);
        }
        if request.any_numbers || is_uniform(cells) {
            return None;
        }
        let Some(defect) = line_defect else { return Some(Self::AnyNumbersPasses) };
        let numbers = 1..=cells.len() as i64;
        cells.iter().any(|cell| !numbers.contains(cell)).then_some(Self::AnyNumbersFinds(defect))
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Flat => f.write_str("row 1 is a whole magic square; --flat reads such rows"),
            Self::AnyNumbersPasses => f.write_str("the sums are magic; --any-numbers accepts it"),
            Self::AnyNumbersFinds(defect) => write!(f, "with --any-numbers, {defect}"),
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

fn is_uniform(cells: &[i64]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

fn has_repeats(square: &Square, grid: &Grid, seen: &mut [bool]) -> Result<bool> {
    // 1 to n² needs no copy.
    if grid.verify(Normal, seen).is_ok() {
        return Ok(false);
    }
    let mut sorted = Vec::new();
    reserve(&mut sorted, square.cells.len(), square.line)?;
    sorted.extend_from_slice(square.cells);
    sorted.sort_unstable();
    Ok(sorted.windows(2).any(|pair| pair[0] == pair[1]))
}
