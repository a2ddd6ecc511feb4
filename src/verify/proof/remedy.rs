//! The fix that a compiler's error names: one that has been tried, and gives the table the property.

use crate::verify::defect::DefectKind;
use crate::verify::fix::Fix;
use crate::verify::fix::candidates::{Bounds, Candidates};
use crate::verify::grid::{Cells, Grid, at};
use crate::verify::property::Property;

/// Each trial verifies the table again. For a large one that could pass the compiler's limit, and
/// cost the error its reason.
const MAX_ORDER: usize = 16;

/// For a `grid` that lacks the `property`. A new value lies within `bounds`.
pub const fn remedy(grid: Grid, property: Property, bounds: Bounds) -> Option<Fix> {
    if grid.order > MAX_ORDER {
        return None;
    }
    let Some(sum) = grid.sum_for(property) else { return None };
    let mut candidates = Candidates::of(grid, sum, bounds);
    while let Some(fix) = candidates.next() {
        match defect_after(&fix, grid, property) {
            None => return Some(fix),
            // Any further candidate is another swap, and leaves the same numbers. The search for
            // repeats is too slow to run for each.
            Some(DefectKind::Repeat | DefectKind::Outside) => return None,
            Some(_) => {}
        }
    }
    None
}

/// Tries `fix` on a copy.
const fn defect_after(fix: &Fix, grid: Grid, property: Property) -> Option<DefectKind> {
    let mut room = [0; MAX_ORDER * MAX_ORDER];
    let cells = room.split_at_mut(grid.order * grid.order).0;
    let mut i = 0;
    while i < cells.len() {
        cells[i] = at!(grid, i);
        i += 1;
    }
    fix.apply(cells);
    let mended = Grid { cells: Cells::I64(cells), ..grid };
    match mended.search(property, &mut [false; MAX_ORDER * MAX_ORDER]) {
        Ok(()) => None,
        Err(defect) => Some(defect.kind()),
    }
}
