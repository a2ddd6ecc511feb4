//! Writes a square as people and programs do.

use std::fmt::Display;

use super::{answers, rows_of};

/// What comes before the first cell, between cells, between rows, and after the last cell.
///
/// `@` stands for the row's number, `~` for the columns' numbers, and `^` for the total of the
/// row that has just ended, or in the last part, `^^` for the columns' totals.
pub type Style = [&'static str; 4];

/// The styles that are read.
pub const READ: &[Style] = &[
    ["", " ", "\n", ""],
    ["", ";", "\n\n", "\n\n"],
    ["[[", ", ", "], [", "]]"],
    ["int a[3][3] = {{", ", ", "}, {", "}};"],
    ["a := [][]int{\n\t{", ", ", "}, // a row\n\t{", "},\n}"],
    ["new int[][] {new int[] {", ", ", "}, new int[] {", "}}"],
    ["vec![vec![", ", ", "], vec![", "]]"],
    ["rbind(c(", ", ", "), c(", "))"],
    ["[(", ", ", "),\n (", ")]"],
    ["(", ", ", ")\n(", ")"],
    ["A = [", " ", "\n     ", "];"],
    ["A = [\n", ", ", "\n\n", "\n];"],
    ["array([", ", ", "])\narray([", "])"],
    ["0.5 @.5 [", ", ", "]\n0.5 @.5 [", "]"],
    ["A = [", ", ", "; ...\n", "];"],
    ["\\[\\left[\\begin{array}{ccc}\n", " & ", " \\\\ \\hline\n", "\n\\end{array}\\right]\\]"],
    ["$\\begin{pmatrix}", "&", "\\\\", "\\end{pmatrix}$"],
    ["{\\displaystyle {\\begin{bmatrix}", "&", "\\\\", "\\end{bmatrix}}}"],
    ["╔═╦═╗\n║ ", " ║ ", " ║\n╟─╫─╢\n║ ", " ║\n╚═╩═╝"],
    ["⎡", " ", "⎤\n⎢   ⎥\n⎢", "⎦"],
    ["{|\n|-\n| ", " || ", "\n|-\n| ", "\n|}"],
    ["[,1] [,2]\n[@,] ", " ", "\n[@,] ", ""],
    ["~\n@ ", " ", "\n@ ", ""],
    ["~\n", " ", "\n", ""],
    ["| | ~ |\n|--:|--:|\n| r@ | ", " | ", " |\n| r@ | ", " |"],
    ["Row @: ", " ", "\nRow @: ", ""],
    ["@) ", " ", "\n@) ", ""],
    ["\x1b[1m", "\x1b[0m \x1b[1m", "\x1b[0m\n\x1b[1m", "\x1b[0m"],
    ["#", " ", "\n#", ""],
    ["Order?>", " ", "\n", ""],
    ["Order?", " ", "\n", ""],
    ["Order (3, 5, 7): ", " ", "\n", ""],
    ["", " ", " = ^\n", " = ^"],
    ["", " ", " (^)\n", " (^)"],
    ["Order?", " ", " sum: ^\n", " sum: ^\n^^"],
    ["", " ", " ^\n", " ^\n^^ 0"],
    ["", " ", " | ^\n", " | ^\n-----\n^^"],
    ["<tr><td>", "</td><td>", "</td></tr><tr><td>", "</td></tr>"],
    ["[np.int64(", "), np.int64(", ")]\n[np.int64(", ")]"],
    ["", " ", " / ", ""],
    ["* ", " * ", " *\n* ", " *"],
    ["[", "] [", "]\n[", "]"],
    ["", " : ", "\n", ""],
    ["", " - ", "\n", ""],
    ["", "; ", " | ^\n", " | ^"],
    ["([", ", ", "], ^)\n([", "], ^)"],
    ["check(3, [", ", ", "], [", "])"],
    ["#8 0.345 ", " ", "\n#8 0.345 ", ""],
    ["~ Sum\n@ ", " ", " ^\n@ ", " ^\nSum ^^"],
];

/// From `judge.out`.
pub fn judges_square(order: usize) -> Vec<Vec<i64>> {
    rows_of(answers(&[order]).split_once('\n').unwrap().1)
}

/// The rows may be ragged. In a total, a word counts as 0.
pub fn write(rows: &[Vec<impl Display>], [before, gap, row_gap, after]: Style) -> String {
    let rows: Vec<Vec<_>> = rows.iter().map(spell).collect();
    let value = |cell: &String| cell.parse::<i64>().unwrap_or(0);
    let width = rows[0].len();
    let column_total = |c| rows.iter().filter_map(|row| row.get(c)).map(value).sum::<i64>();
    let totals = spell((0..width).map(column_total)).join(gap);

    let mut text = before.replace('~', &spell(1..=width).join(gap)).replace('@', "1");
    for (r, row) in rows.iter().enumerate() {
        let end = if r + 1 < rows.len() { row_gap.into() } else { after.replace("^^", &totals) };
        let total: i64 = row.iter().map(value).sum();
        text += &row.join(gap);
        text += &end.replace('^', &total.to_string()).replace('@', &(r + 2).to_string());
    }
    text
}

fn spell(cells: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}
