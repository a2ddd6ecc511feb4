//! Why lines that stand together are no square. It looks for the one line that is at fault.

use super::line::{fault, is_one_run, may_hold_prompt, quoted, suspect, true_order};
use super::{Message, WRAPPED, count};
use crate::leftover::{Leftover, Total, is_table, usual_width};
use crate::run_together;

pub fn describe(leftovers: &[Leftover], is_flat: bool) -> Message {
    let first = leftovers.iter().find(|it| it.is_suspect).expect("a doubt has a suspect");
    let width = usual_width(leftovers).filter(|_| !is_flat && is_table(leftovers));
    let Some(width) = width else {
        // An empty cell splits a row in two, and only the second half keeps the line's text.
        let last_on_line = leftovers.iter().rfind(|it| it.is_suspect && it.line == first.line);
        let line = last_on_line.filter(|_| first.bad_cell.is_none()).unwrap_or(first);
        return lone_line(line, is_flat);
    };
    let table = Table::new(leftovers, width);
    table
        .known_format()
        .or_else(|| table.prompt())
        .or_else(|| table.faulty_line())
        .or_else(|| table.unread_form())
        .or_else(|| table.other_width())
        .unwrap_or_else(|| table.wrong_shape())
}

/// A suspect line with no table around it.
fn lone_line(line: &Leftover, is_flat: bool) -> Message {
    // Under `--flat`, a word may stand for the cell that the line lacks: `2 7 6 9 5 1 4 3 oops`.
    let whole = (line.width.isqrt() + 1).pow(2);
    let fault = fault(line, is_flat.then_some(whole), true);
    if line.rows == 1 && line.last_line > line.line && !is_flat {
        let Leftover { width, last_line, .. } = line;
        let cause = format!(
            "not a square: a bracket holds {width} numbers up to line {last_line}, and not n lines of n"
        );
        return fault.unwrap_or(Message::new(line.line, cause));
    }
    let fault = fault.map(|fault| fault.text);
    if is_flat && fault.is_none() && line.rows > 0 && !line.has_letters {
        let cause =
            format!("not a square: {} numbers, and --flat needs n*n in each row", line.width);
        return Message::new(line.line, cause);
    }
    let is_one_number = line.text.trim_ascii().iter().all(u8::is_ascii_digit);
    suspect(line, fault.or_else(|| is_one_number.then(|| "a line must hold a whole row".into())))
}

struct Table<'a> {
    leftovers: &'a [Leftover],
    /// The width that most of its rows have, and the first and the last of those rows.
    width: usize,
    first: &'a Leftover,
    last: &'a Leftover,
    /// How many rows have that width.
    rows: usize,
}

impl<'a> Table<'a> {
    fn new(leftovers: &'a [Leftover], width: usize) -> Self {
        let rows: Vec<_> = leftovers.iter().filter(|it| it.rows > 0 && it.width == width).collect();
        let count = rows.iter().map(|it| it.rows).sum();
        Self { leftovers, width, first: rows[0], last: rows[rows.len() - 1], rows: count }
    }

    /// The text above the rows, if there is any.
    fn title(&self) -> Option<&'a Leftover> {
        self.leftovers.iter().take_while(|it| it.line < self.first.line).last()
    }

    fn is_inside(&self, line: &Leftover) -> bool {
        (self.first.line..=self.last.last_line).contains(&line.line)
    }

    /// The lines that may have been meant for its rows.
    fn members(&self) -> impl Iterator<Item = &'a Leftover> {
        self.leftovers.iter().filter(|it| {
            let is_next_to = it.last_line + 2 >= self.first.line && self.rows < self.width;
            let is_labels = it.labels.is_some_and(|labels| labels + 1 == self.width)
                && it.line < self.first.line;
            // The `0.5` of `Took 0.5 s` is no cell.
            let is_prose = it.rows == 0 && it.is_prose;
            (it.is_suspect || self.is_inside(it) || is_next_to) && !is_labels && !is_prose
        })
    }

    fn known_format(&self) -> Option<Message> {
        let title = self.title()?;
        let text = title.text.trim_ascii();
        // Octave writes `Columns 1 through 7:` over the first group. R and pandas label each column.
        let is_group = text.starts_with(b"Columns 1 ") || title.may_label_group();
        let cause = if text.starts_with(b"# ndims:") {
            "Octave saves an integer type with one cell a line; save it as double".into()
        } else if is_group && self.first.rows > self.width {
            format!("not a square: {} rows of {} numbers; {WRAPPED}", self.first.rows, self.width)
        } else {
            return None;
        };
        Some(Message::new(self.first.line, cause))
    }

    fn prompt(&self) -> Option<Message> {
        let title = self.title().filter(|title| {
            self.rows + 1 == self.width
                && !self.last.has_letters
                && may_hold_prompt(title, self.width)
        })?;
        Some(Message::new(
            title.line,
            "a prompt may run into the first row; end it with a colon or a line end",
        ))
    }

    fn faulty_line(&self) -> Option<Message> {
        // If no total is right, the numbers after the rows may be something else.
        let has_totals = self.members().any(|it| it.total.is_some_and(Total::is_right));
        self.members().find_map(|line| {
            let total =
                line.total.filter(|total| has_totals && !total.is_right() && !line.is_clear);
            let wrong_total = total.map(|Total { stated, sum }| {
                Message::new(
                    line.line,
                    format!("{stated} is not the total of the numbers before it, {sum}"),
                )
            });
            fault(line, Some(self.width), self.last.has_letters).or(wrong_total)
        })
    }

    /// Rows in a form that never makes a square, or two tables that share their lines.
    fn unread_form(&self) -> Option<Message> {
        let rows: Vec<_> = self.members().filter(|it| it.rows > 0).collect();
        let is_beside = |left: &Leftover, right: &Leftover| {
            let is_twin = left.width == right.width && !right.is_in_array;
            left.last_line == right.line && (right.has_word || is_twin)
        };
        let shared = rows.windows(2).find(|pair| is_beside(pair[0], pair[1]));
        if let Some(pair) = shared {
            return Some(suspect(pair[1], Some("it holds more than one list of numbers".into())));
        }
        let unclear = rows.iter().find(|it| !it.is_clear && it.width == self.width)?;
        Some(suspect(unclear, Some("is in no form that is read".into())))
    }

    fn other_width(&self) -> Option<Message> {
        // A lone number above or below the rows is more likely a count.
        let odd = self.members().find(|it| match it.rows {
            0 => self.is_inside(it),
            _ => {
                it.width != self.width
                    && (!it.has_letters || it.is_in_array || self.last.has_letters)
            }
        })?;
        if odd.rows == 0 && (odd.has_letters || !is_one_run(odd)) {
            let cause = format!("stands between two rows, and is no row of {} numbers", self.width);
            return Some(Message::new(odd.line, format!("{} {cause}", quoted(odd))));
        }
        let found = count(odd.width, "number");
        let other = match self.first.line {
            line if line == odd.line => "another".into(),
            line => format!("the one on line {line}"),
        };
        Some(
            self.not_square(odd.line, format!("a row has {found}, and {other} has {}", self.width)),
        )
    }

    fn wrong_shape(&self) -> Message {
        let Self { width, rows, first, last, .. } = *self;
        if rows > width {
            let line = first.surplus_line.unwrap_or(last.last_line);
            let guess =
                "a missing column, a header of numbers, or two squares with nothing between?";
            return self.not_square(
                line,
                format!("a further row under {width} rows of {width} numbers ({guess})"),
            );
        }
        let guess = if rows == width && first.is_in_array {
            ", in an array that holds more than these rows or is never closed"
        } else if rows == width && first.line != last.line && first.has_letters == last.has_letters
        {
            return self.not_square(
                last.line,
                "this row is not written like the one above, or starts in another column".into(),
            );
        } else if rows == width {
            ", which are not all written alike"
        } else if rows + 1 == width {
            " (a missing row, or a column of labels or wrong totals?)"
        } else if width / 2 == rows && rows > 2 {
            " (decimal commas, or squares side by side?)"
        } else {
            ""
        };
        self.not_square(first.line, format!("{} of {width} numbers{guess}", count(rows, "row")))
    }

    fn not_square(&self, line: u64, fact: String) -> Message {
        let lines: usize = self.leftovers.iter().map(|it| it.rows.max(1)).sum();
        let mut orders =
            self.members().filter_map(|it| true_order(&String::from_utf8_lossy(&it.text)));
        let note = match orders.any(|order| order <= lines) {
            true => format!("; {}", run_together::NOTE),
            false => String::new(),
        };
        Message::new(line, format!("not a square: {fact}{note}"))
    }
}
