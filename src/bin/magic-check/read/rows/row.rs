//! What a table keeps of a row, besides its cells.

use super::Place;
use crate::leftover::{Leftover, Total};
use crate::read::leftovers::count::Effect;
use crate::read::leftovers::summary;
use crate::read::lines::line::{Gap, Token, has};
use crate::read::tokens::Kind;
use crate::sums::total;

#[derive(Default)]
pub struct Row {
    pub line: u64,
    pub last_line: u64,
    pub gap: Gap,
    pub first_rounded: Option<usize>,
    pub has_loose_dash: bool,
    pub in_comment: bool,
    /// How many separators stand before the cells, and after them: 1 and 2 in `,8,1,6,,`.
    pub lead: usize,
    pub trail: usize,
    pub brackets: Brackets,
    /// How far it stands from the row above, if it belongs under that row.
    pub distance: Option<Distance>,
    pub form: Form,
    pub standing: Standing,
    /// What to tell if it makes no square. A row with only marks around it has none.
    pub summary: Option<Box<Leftover>>,
}

/// The brackets around a row, on its own line or on others.
#[derive(Clone, Copy, Default)]
pub struct Brackets {
    /// How many open just before it.
    pub opens: usize,
    /// How many close just after it.
    pub closes: usize,
    /// Whether it is an element of a list, but not the first: `[null, [8, 1, 6]`.
    pub follows_element: bool,
}

/// What lies between two rows. Distances compare field by field, from the first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    pub brackets: usize,
    /// Whether the lower row gains a label, or differs in having a total.
    pub changes_form: bool,
    pub empty_lines: u64,
    pub lines: u64,
}

/// What the text around a row is like.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub fitness: Fitness,
    /// Whether letters or numbers stand before it.
    pub is_labelled: bool,
    /// Whether the label may be more of its cells: `5.5 8 1 6`.
    pub may_go_on: bool,
    pub label_has_colon: bool,
    pub has_letters: bool,
    /// Whether any number follows it, and whether that is its sum.
    pub has_total: bool,
    pub has_right_total: bool,
    pub is_title: bool,
}

/// Whether a row can be part of a square.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fitness {
    /// It ends its line, or has its right total.
    #[default]
    Clear,
    /// Other text follows it, so it must fill a bracket: `[8, 1, 6] OK`, but not `8 1 6 OK`.
    InBrackets,
    Never,
}

/// What a row means if it is in no square.
#[derive(Clone, Copy, Default)]
pub enum Standing {
    #[default]
    Suspect,
    /// It is only other text, unless a like row stands beside it: `Sizes 3 5 7:` or `[0, 1]`.
    Remark(Effect),
    /// It is only other text: `Nodes: 1,234,567`.
    Text(Effect),
}

impl Row {
    #[inline(always)]
    pub fn new(place: &Place, brackets: Brackets) -> Self {
        let Place { line, run, .. } = *place;
        let mut row = Self {
            line: run.line,
            last_line: line.last_number,
            gap: run.gap,
            first_rounded: run.first_rounded,
            has_loose_dash: run.has_loose_dash,
            in_comment: place.in_comment,
            lead: separators(place.label),
            trail: separators(place.suffix),
            brackets,
            ..Self::default()
        };
        let is_bare = |text: &[Token]| text.iter().all(|token| token.kind.is_frame());
        let is_plain = run.gap == Gap::Plain && run.bad_cell.is_none() && run.width() > 2;
        if run.may_go_on || !(is_plain && is_bare(place.label) && is_bare(place.suffix)) {
            row.read_text(place);
        }
        row
    }

    /// Notes what the label and the suffix say.
    fn read_text(&mut self, place: &Place) {
        let Place { label, run, suffix, .. } = *place;
        let stated = place.stated_total();
        let total = stated.map(|stated| Total { stated, sum: total(place.cells()) });
        self.form = Form {
            fitness: Fitness::Never,
            is_labelled: has(label, Kind::is_content),
            may_go_on: run.may_go_on,
            label_has_colon: place.follows_colon(),
            has_letters: has(label, Kind::has_letters) || has(suffix, Kind::has_letters),
            has_total: total.is_some(),
            has_right_total: total.is_some_and(Total::is_right),
            is_title: place.is_title(),
        };
        self.form.fitness = self.fitness(place);

        let is_listed_pair = run.width() == 2 && self.brackets.opens > 0;
        if place.is_thousands(has(label, Kind::is_word)) {
            self.standing = Standing::Text(Effect::of_row(place));
        } else if self.form.is_title || run.is_worded() || is_listed_pair {
            self.standing = Standing::Remark(Effect::of_row(place));
        }
        self.summary = Some(Box::new(summary::of_row(place, total)));
    }

    fn fitness(&self, place: &Place) -> Fitness {
        let Place { label, run, .. } = *place;
        // `start: [0, 1]` over `step: [-1, 1]` is no square of order 2, though numbered rows may be.
        let is_named_pair = run.width() == 2
            && self.brackets.opens < 2
            && place.line.tokens.get(place.index + 1).is_some_and(|it| it.kind == Kind::Close)
            && has(label, Kind::has_letters)
            && !has(label, Kind::is_run);
        if run.bad_cell.is_some() || run.is_worded() || is_named_pair {
            return Fitness::Never;
        }
        let Some(next) = first_after_frame(place) else { return Fitness::Clear };
        // `Row 1: 8 1 6 sum = 15` is a program's check of a row, but `Row 1: 8 1 6 = 15` is the row.
        let has_total = match self.form.is_labelled {
            true => self.form.has_right_total && matches!(next, Kind::Equals | Kind::Arrow),
            false => self.form.has_right_total || ends_in_total(place.cells()),
        };
        if has_total { Fitness::Clear } else { Fitness::InBrackets }
    }

    pub fn is_clear(&self) -> bool {
        match self.form.fitness {
            Fitness::Clear => true,
            Fitness::InBrackets => self.brackets.opens > 0 && self.brackets.closes > 0,
            Fitness::Never => false,
        }
    }
}

/// The first token after a row that is more than its frame, as the `*` of `* 8 * 1 * 6 *` is not.
fn first_after_frame(place: &Place) -> Option<Kind> {
    let is_passed = |kind| match (kind, place.run.gap) {
        (Kind::Open(_), _) => false,
        (Kind::Nothing(_), _) => true,
        (_, Gap::Single(first) | Gap::Pattern { first, .. }) if kind == first => true,
        _ => kind.is_frame(),
    };
    let text = place.suffix.iter().filter(|token| !place.is_aside(token));
    text.map(|token| token.kind).find(|&kind| !is_passed(kind))
}

/// `8 1 6 15`. Zeros prove nothing, since `0 0 0 0` may be four cells.
pub fn ends_in_total(row: &[i64]) -> bool {
    let [cells @ .., last] = row else { return false };
    cells.len() >= 3 && total(cells) == (*last).into() && cells.iter().any(|&cell| cell != 0)
}

#[inline(always)]
fn separators(text: &[Token]) -> usize {
    text.iter().filter(|token| token.kind.is_separator()).count()
}
