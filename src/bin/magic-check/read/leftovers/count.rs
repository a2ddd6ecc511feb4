//! The count that other text must pass. It goes up for each number and down for each word, but never
//! below 0. If it reaches 3, the text may be part of a square.

use crate::read::lines::line::{Gap, Line, has};
use crate::read::rows::{Place, ends_title};
use crate::read::tokens::{COMMA, Kind};
use crate::sums::{LineSums, normal_sum};

pub const LIMIT: u8 = 3;

/// What some text makes of the count, for each value below the limit that the count may have before it.
/// A row needs this, since the text above it may not have been counted yet.
#[derive(Clone, Copy)]
pub struct Effect([u8; LIMIT as usize]);

impl Effect {
    const NONE: Self = Self([0, 1, 2]);

    pub fn of_line(line: &Line, sums: &Sums) -> Self {
        Self::of(line, 0, line.tokens.len(), sums)
    }

    /// Of a row with its label and its suffix.
    pub fn of_row(place: &Place) -> Self {
        let span = place.span();
        Self::of(place.line, span.start, span.end, &Sums::default())
    }

    /// The count after the text. Once it has reached the limit, it stays there.
    pub fn after(self, count: u8) -> u8 {
        self.0[usize::from(count)]
    }

    /// Of the line's tokens from `start` to `end`.
    fn of(line: &Line, start: usize, end: usize, sums: &Sums) -> Self {
        let text = &line.tokens[start..end];
        let has_letters = has(text, Kind::has_letters);
        let mut effect = Self::NONE;
        if has_letters && ends_title(text) {
            return effect;
        }
        let may_have_blanks = !has_letters && has(text, Kind::is_run);
        let mut has_word = false;
        let mut has_equals = false;
        let mut is_in_list = false;
        let mut last = None;
        for (index, token) in (start..).zip(text) {
            match token.kind {
                Kind::Word(_) => {
                    has_word = true;
                    effect.lower();
                }
                Kind::Run(_) => {
                    let place = Place::new(line, start, index, end);
                    if place.run.is_arithmetic(place.suffix) {
                        break;
                    }
                    effect.raise(numbers_in(&place, has_word, sums));
                }
                // The rest of `M = n(n^2 + 1)/2 = 15` is arithmetic too.
                Kind::Equals => has_equals = true,
                Kind::Mark('^' | '*' | '×' | '+') if has_equals => break,
                // `. 1 .` is a row with two blanks, and so is `[, 1, ]`.
                Kind::Mark('.') | Kind::Question | Kind::Ellipsis if may_have_blanks => {
                    effect.raise(1)
                }
                COMMA if is_in_list && matches!(last, Some(COMMA | Kind::Open('['))) => {
                    effect.raise(1)
                }
                Kind::Open('[') => is_in_list = true,
                _ => {}
            }
            last = Some(token.kind);
        }
        effect
    }

    fn raise(&mut self, by: usize) {
        for count in &mut self.0 {
            *count = (usize::from(*count) + by).min(LIMIT.into()) as u8;
        }
    }

    fn lower(&mut self) {
        for count in self.0.iter_mut().filter(|count| **count < LIMIT) {
            *count = count.saturating_sub(1);
        }
    }
}

/// How many numbers a run counts as.
fn numbers_in(place: &Place, has_word_before: bool, sums: &Sums) -> usize {
    let run = place.run;
    let is_one = run.gap == Gap::Words || place.is_choices() || place.is_thousands(has_word_before);
    let cells = if is_one { &place.cells()[..1] } else { place.cells() };
    cells.iter().filter(|&&cell| run.bad_cell.is_some() || !sums.has(cell)).count()
}

/// The sums of the last square, in rising order. A program may print them, so they count as nothing.
#[derive(Default)]
pub struct Sums(Vec<i128>);

impl Sums {
    /// `magic_sum` is the one sum of all the square's lines, if they have one.
    #[inline(always)]
    pub fn set(&mut self, cells: &[i64], order: usize, magic_sum: Option<i128>) {
        let sums = &mut self.0;
        sums.clear();
        sums.extend(normal_sum(order));
        match magic_sum {
            Some(sum) => sums.extend([sum, sum * order as i128]),
            None => {
                let lines = LineSums::of(cells);
                sums.extend(lines.all().chain([lines.rows.iter().sum()]));
            }
        }
        sums.sort_unstable();
    }

    pub fn has(&self, number: i64) -> bool {
        self.0.binary_search(&number.into()).is_ok()
    }
}
