//! How much a line looks like a row, alone or beside its neighbours.

use super::list::List;
use super::spelling::words;
use crate::text::resembles_number;

#[derive(Clone)]
pub struct Measures {
    pub list: List,
    /// How many cells it has, if it is mostly numbers, near misses such as `5.5`, and blanks.
    pub width: Option<usize>,
    pub has_words: bool,
    /// How many fields hold a letter or a digit.
    alphanumeric: usize,
    /// How many empty fields stand before its only number: one in `,9,`.
    lead: usize,
}

/// How many of a line's fields are of each kind.
#[derive(Default)]
struct FieldCounts {
    all: usize,
    alphanumeric: usize,
    /// With near misses.
    numbers: usize,
    /// `_`, `?`, `x` and the like.
    blanks: usize,
}

impl FieldCounts {
    fn of(line: &str) -> Self {
        let mut counts = Self::default();
        for field in line.split(is_gap).filter(|field| !field.is_empty()) {
            counts.all += 1;
            counts.alphanumeric += usize::from(field.contains(char::is_alphanumeric));
            counts.numbers += usize::from(resembles_number(field));
            counts.blanks += usize::from(field.chars().all(is_blank));
        }
        counts
    }

    /// `8 x 6` is mostly numbers, and `4 _ _` is numbers and blanks.
    fn are_cells(&self) -> bool {
        let Self { all, numbers, blanks, .. } = *self;
        (all > 1 && 2 * numbers > all) || (all > 2 && numbers > 0 && numbers + blanks == all)
    }
}

impl Measures {
    pub fn of(line: &[u8]) -> Self {
        let text = String::from_utf8_lossy(line);
        let list = List::longest(&text);
        let has_words = words(&text).next().is_some();
        let fields = FieldCounts::of(&text);
        let mut lead = 0;
        let width = if text.contains('=') || (has_words && list.repeats_one()) {
            // `8 + 1 + 6 = 15`, or `Sums 15 15 15`.
            None
        } else if fields.are_cells() {
            Some(fields.all)
        } else if fields.all == 1 && fields.numbers == 1 && commas(&text) > 1 {
            // `,9,`
            lead = commas(&text) - commas(text.trim_start_matches(is_gap));
            Some(commas(&text) + 1)
        } else if list.count > 2 && !has_words && list.may_be_cells(list.count.pow(2)) {
            // `8/1/6`
            Some(list.count)
        } else {
            None
        };
        Self { list, width, has_words, alphanumeric: fields.alphanumeric, lead }
    }

    /// As a rule, a bracket or a tag is: `+--+`, `}` or `<tr>`.
    pub fn is_only_marks(&self) -> bool {
        self.list.count == 0 && self.width.is_none() && !self.has_words
    }

    /// `nan nan` next to `nan nan`, or `,9,` over `,,6` with only empty rows between.
    pub fn are_two_rows(a: &Self, b: &Self, adjoin: bool) -> bool {
        let are_as_wide = a.width.is_some() && a.width == b.width;
        are_as_wide && ((a.width == Some(2) && adjoin) || a.lead != b.lead)
    }

    /// Whether three lines in succession may be rows of one square.
    pub fn are_rows(lines: [&Self; 3]) -> bool {
        let [a, b, c] = lines;
        let are_as_wide = a.width.is_some() && a.width == b.width && a.width == c.width;
        are_as_wide || Self::list_cells(lines)
    }

    /// Whether three lines list cells among other text: `8 1 6 is the top`, or `a=8 b=1 c=6`.
    fn list_cells(lines: [&Self; 3]) -> bool {
        let lists = lines.map(|line| &line.list);
        // `15 15 15` is a list of sums.
        let mut counts = lists.map(|list| if list.repeats_one() { 0 } else { list.count });
        counts.sort_unstable();
        let [fewest, middle, most] = counts;

        // Among lines that are alike, one may have a bad cell: `a 8 1 6` over `b 3 y 7`.
        let are_alike = lines.iter().all(|line| line.alphanumeric == lines[0].alphanumeric);
        let least = if are_alike { 2 } else { 3 };
        if fewest < least || middle < 3 || most > fewest + 2 {
            return false;
        }
        // `Step 7: row 1, col 2` and the next steps are no cells, though their numbers are small.
        let are_steps = most < 9 && lists.is_sorted_by(|a, b| (a.first - b.first).abs() == 1.0);
        let are_small = lists.iter().all(|list| list.may_be_cells(most.pow(2))) && !are_steps;
        let are_even = lists.iter().filter(|list| list.is_even).count() > 1;
        (are_even || are_small) && List::are_varied(lists)
    }
}

fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\n' | ',' | ';' | '|' | '"' | '\'')
}

/// What people write for a cell that they do not know.
pub fn is_blank(c: char) -> bool {
    matches!(c, '_' | '?' | '.' | '*' | '-' | 'x' | 'X' | '·' | '□')
}

/// Or semicolons.
fn commas(text: &str) -> usize {
    text.matches([',', ';']).count()
}
