//! What a compiler's error adds to its reason: a fix that has been tried, or the properties to ask for.

use crate::verify::defect::DefectKind;
use crate::verify::fix::Fix;
use crate::verify::fix::candidates::{Bounds, Candidates};
use crate::verify::fix::edit::Edit;
use crate::verify::fix::rivals::MOST_NAMED;
use crate::verify::grid::{Cells, Grid, at};
use crate::verify::message::Message;
use crate::verify::property::Property;

/// Each trial verifies the table again. For a large one that could pass the compiler's limit, and
/// cost the error its reason.
const MAX_ORDER: usize = 16;
const MAX_CELLS: usize = MAX_ORDER * MAX_ORDER;
// Each row may hold a swap, and the error must name them all.
static_assertions::const_assert!(MAX_ORDER <= MOST_NAMED);

/// The end of the error for a `grid` that lacks the `property`. It may be empty. A new value lies
/// within `bounds`.
pub const fn remedy(grid: Grid, property: Property, bounds: Bounds) -> Message {
    let mut remedy = Message::new();
    if grid.order > MAX_ORDER {
        return remedy;
    }
    if let Some(fix) = fix_for(grid, property, bounds) {
        fix.describe(remedy.text("; fix: "));
    } else if matches!(property, Property::Magic) && is_of_other_numbers(grid) {
        remedy.text("; if other numbers are meant, ask for MagicSums, Distinct");
    }
    remedy
}

/// A true square from 0, or of primes.
const fn is_of_other_numbers(grid: Grid) -> bool {
    defect(grid, Property::MagicSums).is_none() && defect(grid, Property::Distinct).is_none()
}

const fn fix_for(mut grid: Grid, property: Property, bounds: Bounds) -> Option<Fix> {
    let Some(sum) = grid.sum_for(property) else { return None };
    let mut fix = None;
    let mut candidates = Candidates::of(grid, sum, bounds);
    while let Some(edit) = candidates.next() {
        // Any further candidate is another swap, and leaves the same numbers. So the search for
        // repeats, which is slow, answers once for all.
        match defect_after(&edit, grid, property) {
            None => {
                Fix::record(&mut fix, edit, grid.order);
                grid = grid.allow_repeats();
            }
            Some(DefectKind::Repeat | DefectKind::Outside) => return None,
            Some(_) => {}
        }
    }
    fix
}

/// Tries `edit` on a copy.
const fn defect_after(edit: &Edit, grid: Grid, property: Property) -> Option<DefectKind> {
    let mut room = [0; MAX_CELLS];
    let cells = room.split_at_mut(grid.order * grid.order).0;
    let mut i = 0;
    while i < cells.len() {
        cells[i] = at!(grid, i);
        i += 1;
    }
    edit.apply(cells, grid.order);
    defect(Grid { cells: Cells::I64(cells), ..grid }, property)
}

const fn defect(grid: Grid, property: Property) -> Option<DefectKind> {
    match grid.search(property, &mut [false; MAX_CELLS]) {
        Ok(()) => None,
        Err(defect) => Some(defect.kind()),
    }
}
