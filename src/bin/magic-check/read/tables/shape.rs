//! Are some rows a square, perhaps inside a border of labels and totals?

use crate::read::rows::row::{Fitness, Row};
use crate::sums::{LineSums, counts_up, is_uniform, total};

/// How many rows or columns, 0 or 1, lie on each side of the square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Border {
    /// Labels that count up.
    pub top: usize,
    pub left: usize,
    /// Totals.
    pub right: usize,
    pub bottom: usize,
}

/// The borders that are tried, as `[top, left, right, bottom]`, from the thinnest.
#[rustfmt::skip]
const BORDERS: [[usize; 4]; 15] = [
    [0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0],
    [0, 0, 1, 1], [0, 1, 0, 1], [0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 1, 0], [1, 1, 0, 0],
    [0, 1, 1, 1], [1, 0, 1, 1], [1, 1, 0, 1], [1, 1, 1, 0],
    [1, 1, 1, 1],
];

/// The border around the square that `rows` make, if they make one. `cells` are theirs, in row order.
#[inline(always)]
pub fn square_in(rows: &[Row], cells: &[i64]) -> Option<Border> {
    let [first, .., last] = rows else { return None };
    let width = cells.len() / rows.len();
    if width.abs_diff(rows.len()) > 2 || !are_alike(rows) {
        return None;
    }
    // `[[8, 1, 6], [3, 5, 7], [4, 9, 2], [7]]` and `[null, [8, 1, 6], …]` are more than a square.
    let is_array = first.brackets.opens > last.brackets.opens && last.brackets.opens > 0;
    if (is_array && last.brackets.closes <= first.brackets.closes)
        || (first.brackets.follows_element && !last.form.is_labelled)
    {
        return None;
    }
    let border = if is_array { None } else { Border::find(cells, width) };
    // `Sizes: 3 5 7` under two bare rows is no third row.
    let ends_in_remark =
        last.form.is_labelled && !rows[rows.len() - 2].form.is_labelled && last.brackets.opens == 0;
    border.or((width == rows.len() && !ends_in_remark).then_some(Border::default()))
}

/// Whether the rows are written as those of one square may be.
#[inline(always)]
fn are_alike(rows: &[Row]) -> bool {
    let [first, second, others @ ..] = rows else { return false };
    // `Size: 8 1 6 (15)` starts a square after a prompt, if the next row has no label.
    let follows_prompt = first.form.has_right_total
        && first.form.fitness != Fitness::Never
        && !second.form.is_labelled;
    // An empty line makes a title of `Sizes: 3 5 7`, unless the other rows are as far apart.
    let empty_lines = |row: &Row| row.distance.map(|distance| distance.empty_lines);
    let is_closer = |row: &Row| !row.form.has_letters && empty_lines(row) < empty_lines(second);
    let is_title = first.form.has_letters && !others.is_empty() && others.iter().all(is_closer);
    // The `5.5` of `5.5 3 5 7` is a cell too many, unless each row has a label.
    let has_further_cell =
        rows.iter().any(|row| row.form.may_go_on) && !rows.iter().all(|row| row.form.is_labelled);
    let brackets = |row: &Row| row.distance.map(|distance| distance.brackets);
    (first.is_clear() || follows_prompt)
        && rows[1..].iter().all(|row| row.is_clear() && brackets(row) == brackets(second))
        && !is_title
        && !has_further_cell
}

impl Border {
    #[inline(always)]
    pub fn find(cells: &[i64], width: usize) -> Option<Self> {
        let height = cells.len() / width;
        // Most squares show at once that they have no border: labels start at 0 or 1.
        let may_have_labels = cells[..2].iter().any(|cell| matches!(cell, 0 | 1));
        let may_have_totals = || total(&cells[..width - 1]) == cells[width - 1].into();
        if width == height && !may_have_labels && !may_have_totals() {
            return None;
        }
        let mut borders =
            BORDERS.iter().map(|&[top, left, right, bottom]| Self { top, left, right, bottom });
        borders.find(|border| {
            let order = width - border.left - border.right;
            order >= 3 && order + border.top + border.bottom == height && border.fits(cells, width)
        })
    }

    #[inline(never)]
    fn fits(self, cells: &[i64], width: usize) -> bool {
        let Self { top, left, right, bottom } = self;
        let order = width - left - right;
        let body = || cells.chunks(width).skip(top).take(order);
        let inner = || body().map(|row| &row[left..][..order]);
        let is_column_total = |column: usize| {
            total(body().map(|row| &row[column])) == cells[cells.len() - width + column].into()
        };
        let fits = (top == 0 || counts_up(&cells[left..][..order]))
            && (left == 0 || counts_up(body().map(|row| &row[0])))
            && (right == 0
                || body().zip(inner()).all(|(row, cells)| total(cells) == row[width - 1].into()))
            && (bottom == 0 || (left..left + order).all(is_column_total));
        // A table that is square as it stands may count up, or add up, by chance.
        let is_chance = || {
            let first_sum = total(&cells[top * width + left..][..order]);
            inner().all(is_uniform)
                || LineSums::of(cells).are_equal()
                || (top > 0 && inner().any(|row| total(row) != first_sum))
        };
        fits && !(cells.len() == width * width && is_chance())
    }

    /// Moves the square's cells to the start of `cells`, and returns them.
    #[inline(always)]
    pub fn drop_from(self, cells: &mut [i64], width: usize) -> &[i64] {
        let order = width - self.left - self.right;
        if self != Self::default() {
            for row in 0..order {
                let start = (self.top + row) * width + self.left;
                cells.copy_within(start..start + order, row * order);
            }
        }
        &cells[..order * order]
    }
}
