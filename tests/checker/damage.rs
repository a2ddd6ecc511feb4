//! With no option, `magic-check` never passes over a damaged square among good ones.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::checker::check;
use crate::support::config::seeded;
use crate::support::styles::{READ, judges_square, write};

/// What a square has lost.
#[derive(Clone, Copy, Debug)]
enum Loss {
    /// This many rows, from some row on.
    Rows(usize),
    Column,
    /// This many cells, from some cell on.
    Cells(usize),
    /// As `Cells`, but a word stands for each.
    Blanked(usize, &'static str),
}

fn loss() -> impl Strategy<Value = Loss> {
    let blanks = select(&["_", "x", "None", "NaN", "null"][..]);
    prop_oneof![
        (0..99_usize).prop_map(Loss::Rows),
        Just(Loss::Column),
        (0..99_usize).prop_map(Loss::Cells),
        (0..99_usize, blanks).prop_map(|(count, blank)| Loss::Blanked(count, blank)),
    ]
}

/// At least a row's worth of the cells is left.
fn damage(square: &[Vec<i64>], loss: Loss, start: usize) -> Vec<Vec<String>> {
    let n = square.len();
    let is_among =
        |index: usize, count: usize, all: usize| (index + start) % all <= count % (all - all / n);
    let mut rows = Vec::new();
    for (r, row) in square.iter().enumerate() {
        let mut kept = Vec::new();
        for (c, cell) in row.iter().enumerate() {
            match loss {
                Loss::Rows(count) if is_among(r, count, n) => {}
                Loss::Column if c == start % n => {}
                Loss::Cells(count) if is_among(r * n + c, count, n * n) => {}
                Loss::Blanked(count, blank) if is_among(r * n + c, count, n * n) => {
                    kept.push(blank.to_string());
                }
                _ => kept.push(cell.to_string()),
            }
        }
        rows.extend((!kept.is_empty()).then_some(kept));
    }
    rows
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn a_square_that_has_lost_rows_a_column_or_cells_never_gives_exit_0(
        order in select(&[3, 3, 3, 4, 5, 7][..]),
        style in select(READ),
        title in select(&["", "Next:\n", "Square of some order\n"][..]),
        loss in loss(),
        start in 0..49_usize,
        place in 0..3_usize,
    ) {
        let square = judges_square(order);
        let left = damage(&square, loss, start);
        // A word cancels a number, so `{5, 7}, new int[] {4}` is one cell short of the count.
        let has_words_between_rows = style[2].contains("new") || style[2].contains("//");
        let is_scattered = left.len() > 1 && left.iter().all(|row| row.len() < 3);
        prop_assume!(!(has_words_between_rows && is_scattered && left.concat().len() < 5));

        let mut blocks = vec![write(&square, style); 2];
        blocks.insert(place, write(&left, style));
        let text: String = blocks.iter().map(|block| format!("{title}{block}\n\n")).collect();
        let (status, verdicts, _) = check(&text);
        prop_assert_ne!(status, 0, "\n{}{}", text, verdicts);
    }
}
