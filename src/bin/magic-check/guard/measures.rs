//! How much one line looks like a row.

use super::list::{List, words};
use crate::text::resembles_number;

#[derive(Clone)]
pub struct Measures {
    pub list: List,
    /// How many cells it has, if it is mostly numbers, near misses such as `5.5`, and blanks.
    pub width: Option<usize>,
    /// How many fields hold a letter or a digit.
    pub fields: usize,
    /// How many empty fields start it.
    pub lead: usize,
    pub has_words: bool,
}

impl Measures {
    pub fn of(line: &[u8]) -> Self {
        let text = String::from_utf8_lossy(line);
        let (list, has_words) = (List::longest(&text), words(&text).next().is_some());
        let (mut all, mut fields, mut numbers, mut blanks) = (0, 0, 0, 0);
        let is_gap = |c| matches!(c, ' ' | '\n' | ',' | ';' | '|' | '"' | '\'');
        for field in text.split(is_gap).filter(|field| !field.is_empty()) {
            all += 1;
            fields += usize::from(field.contains(char::is_alphanumeric));
            numbers += usize::from(resembles_number(field));
            let is_blank = |c| matches!(c, '_' | '?' | '.' | '*' | '-' | 'x' | 'X' | '·' | '□');
            blanks += usize::from(field.chars().all(is_blank));
        }
        let (commas, mut lead) = (|text: &str| text.matches([',', ';']).count(), 0);
        // Neither `8 + 1 + 6 = 15` nor `Sums 15 15 15` is a row, but `4 _ _` is.
        let width = if text.contains('=') || (has_words && list.repeats_one()) {
            None
        } else if (all > 1 && 2 * numbers > all)
            || (all > 2 && numbers > 0 && numbers + blanks == all)
        {
            Some(all)
        } else if (all, numbers) == (1, 1) && commas(&text) > 1 {
            // `,9,`
            lead = commas(&text) - commas(text.trim_start_matches(is_gap));
            Some(commas(&text) + 1)
        } else {
            Some(list.count).filter(|&n| n > 2 && !has_words && list.may_be_cells(n * n))
        };
        Self { list, width, fields, lead, has_words }
    }

    /// `nan nan` next to `nan nan`, or `,9,` over `,,6` with only empty rows between.
    pub fn are_two_rows(a: &Self, b: &Self, adjoin: bool) -> bool {
        a.width.is_some_and(|it| b.width == Some(it) && ((it == 2 && adjoin) || a.lead != b.lead))
    }

    /// Whether three lines in succession may be rows of one square.
    pub fn are_rows(lines: [&Self; 3]) -> bool {
        let ([a, b, c], lists) = (lines, lines.map(|line| &line.list));
        let mut counts = lists.map(|list| if list.repeats_one() { 0 } else { list.count });
        counts.sort_unstable();
        // Among lines that are alike, one may have a bad cell: `a 8 1 6` over `b 3 y 7`.
        let least = if [b.fields, c.fields] == [a.fields; 2] { 2 } else { 3 };
        let are_lists = counts[0] >= least && counts[1] >= 3 && counts[2] <= counts[0] + 2;
        // `a=8 b=1 c=6` may be cells, but not under `Step 7: row 1, col 2` and the next steps.
        let are_steps =
            counts[2] < 9 && lists.is_sorted_by(|a, b| (a.first - b.first).abs() == 1.0);
        let are_cells = lists.iter().all(|list| list.may_be_cells(counts[2].pow(2))) && !are_steps;
        let are_even = lists.iter().filter(|list| list.is_even).count() > 1;
        (a.width.is_some() && [b.width, c.width] == [a.width; 2])
            || (are_lists && (are_even || are_cells) && List::are_varied(lists))
    }
}
