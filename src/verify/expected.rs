//! The sum that a square's lines should have, where its numbers do not say.
//!
//! The verifier holds the lines to row 1, which costs a right square nothing. Only once they have
//! disagreed does it hold a vote, so that its reason blames a line that is wrong.

use super::grid::Grid;

/// A row or a column: the index of its first cell, and the step to the next.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub start: usize,
    pub stride: usize,
}

impl Line {
    pub const ROW_1: Self = Self { start: 0, stride: 1 };
}

/// What is added up along a line.
#[derive(Clone, Copy)]
enum Terms {
    Cells,
    /// For `Bimagic`. Their total may overflow, so their mean is no candidate.
    Squares,
}

/// A sum that may be the right one, a line that has it, and how many do.
#[derive(Clone, Copy)]
struct Candidate {
    sum: i128,
    line: Line,
    votes: usize,
}

impl Candidate {
    /// Takes the vote of a line with this sum.
    const fn count(&mut self, sum: i128) {
        if sum == self.sum {
            self.votes += 1;
        }
    }

    /// The winner. A tie goes to `self`.
    const fn against(self, later: Self) -> Self {
        if later.votes > self.votes { later } else { self }
    }
}

impl Grid<'_> {
    /// Returns the sum that each line most likely should have. A [`Defect`](crate::Defect) expects
    /// this sum when the cells need not be 1 to n². For an empty square, it is 0.
    ///
    /// The result is the true sum after one swap or one typo. From order 5, it is also the true sum
    /// after two typos. After more errors, it is a guess.
    ///
    /// There are four candidates: the mean of the rows' sums, and the sums of rows 1, 2 and 3. The
    /// one that most rows and columns have wins. In a tie, the earliest one wins.
    ///
    /// ```
    /// // 29 and 89 are swapped, so of the rows only the second is right.
    /// let primes = magic_square::Grid::from_u8(&[17, 29, 71, 113, 59, 5, 47, 89, 101]).unwrap();
    /// assert_eq!(primes.expected_sum(), 177);
    /// ```
    #[must_use]
    pub const fn expected_sum(&self) -> i128 {
        self.vote(Terms::Cells).sum
    }

    /// What lines that agree say that a pair must sum to. If that is no whole number, no pair is
    /// right, and the others are held to the corners.
    #[inline(always)]
    pub(crate) const fn expected_pair(&self) -> i128 {
        let n = self.order as i128;
        let line_sum = self.sum(0, 1, self.order);
        // Most squares hold 1 to n², and need no division.
        if line_sum == self.normal_sum() {
            return n * n + 1;
        }
        let pair = 2 * line_sum / n;
        if pair * n == 2 * line_sum { pair } else { self.corner_pair() }
    }

    /// The line to whose squares those of the others are held.
    pub(crate) const fn model_for_squares(&self) -> Line {
        self.vote(Terms::Squares).line
    }

    /// It counts all the votes in one pass, to leave a large square within the compiler's limit.
    const fn vote(&self, terms: Terms) -> Candidate {
        let n = self.order;
        let total = self.sum(0, 1, n * n);
        // A swap leaves the mean alone, and two typos leave one of the rows alone.
        let mut mean = Candidate { sum: 0, line: Line::ROW_1, votes: 0 };
        let mut row_1 = self.row_as_candidate(0, terms);
        let mut row_2 = self.row_as_candidate(1, terms);
        let mut row_3 = self.row_as_candidate(2, terms);
        let mut i = 0;
        while i < 2 * n {
            let line = self.line(i);
            let sum = self.line_sum(line, terms);
            // A mean that no line has cannot win, so it takes no division to find.
            if matches!(terms, Terms::Cells) && sum * n as i128 == total {
                mean = Candidate { sum, line, votes: mean.votes + 1 };
            }
            row_1.count(sum);
            row_2.count(sum);
            row_3.count(sum);
            i += 1;
        }
        mean.against(row_1).against(row_2).against(row_3)
    }

    /// Below order 3, row 1 stands in for a row that is not there.
    const fn row_as_candidate(&self, row: usize, terms: Terms) -> Candidate {
        let line = if row < self.order { self.line(row) } else { Line::ROW_1 };
        Candidate { sum: self.line_sum(line, terms), line, votes: 0 }
    }

    /// The rows count from 0, and the columns on from n.
    pub(crate) const fn line(&self, index: usize) -> Line {
        let n = self.order;
        if index < n {
            Line { start: index * n, stride: 1 }
        } else {
            Line { start: index - n, stride: n }
        }
    }

    const fn line_sum(&self, line: Line, terms: Terms) -> i128 {
        match terms {
            Terms::Cells => self.sum(line.start, line.stride, self.order),
            // The low 128 bits are enough to vote on.
            Terms::Squares => self.sum_of_squares(line.start, line.stride).low as i128,
        }
    }
}
