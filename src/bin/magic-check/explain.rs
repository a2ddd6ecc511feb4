//! Why text was not read, and what to do about it. Every guess at a format is here.

use crate::common::quote;
use crate::read::tokens::{self, Token};
use crate::read::{border, read, squares};
use crate::request::Request;
use crate::text::{count, resembles_number};
use crate::trouble::{Cause, Excerpt, Misfit, Next};

const FLAT: &str = "; if each row is a whole square, use --flat";
const OCTAVE: &str = "Octave saves an integer type with one cell a line; save it as double";
const TWO_ENCODINGS: &str = "the text is in a second encoding, or in UTF-16 with no byte-order \
                             mark, as PowerShell's >> appends it; save it as UTF-8";

/// `is_skipped` if the text was passed over, and did not end the file.
pub fn explain(cause: &Cause, is_skipped: bool, may_be_flat: bool) -> String {
    let why = describe(cause) + if may_be_flat && is_flat(cause) { FLAT } else { "" };
    match cause {
        _ if is_skipped => format!("skipped: {why}"),
        Cause::Suspect(..) => why + "; --expect skips such text",
        Cause::Likeliest(..) => format!("no square found: {why}"),
        _ => why,
    }
}

fn describe(cause: &Cause) -> String {
    match cause {
        Cause::Certain(cause) => cause.clone(),
        Cause::Colour => "colour codes are not read; print without colour".into(),
        Cause::TwoEncodings => TWO_ENCODINGS.into(),
        Cause::Word(word) => no_cell(word),
        Cause::Misfit(misfit) => not_square(*misfit),
        Cause::Table(_, title, ..) if title.text.starts_with(b"# ndims:") => OCTAVE.into(),
        Cause::Table(misfit @ Misfit { rows, width, .. }, title, _, intruder) => {
            let bad_cell = |word| format!("{}, after {rows} of {width} rows", no_cell(word));
            let cause = culprit(intruder).as_deref().map_or(not_square(*misfit), bad_cell);
            cause + &title_hint(title, *misfit)
        }
        Cause::Suspect(line, numbers) => {
            format!("this may be a square, but {}", obstacle(&line.text, *numbers))
        }
        Cause::Likeliest(line, numbers) => {
            let (text, why) = (quote(line.text.trim_ascii()), obstacle(&line.text, *numbers));
            format!("the likeliest line is {text}, but {why}")
        }
    }
}

fn not_square(Misfit { rows, width, next }: Misfit) -> String {
    let guess = match next {
        Next::End if width == rows + 1 => {
            " (a missing row, or a column of labels or wrong totals?)"
        }
        Next::End if width / 2 == rows && rows > 2 => " (decimal commas, or squares side by side?)",
        Next::Surplus => " (a header of numbers, or two squares with nothing between?)",
        _ => "",
    };
    let fact = match next {
        Next::End => format!("{} of {width} numbers", count(rows, "row")),
        Next::Surplus => format!("a further row under {} rows of {width} numbers", rows.min(width)),
        Next::Width(n) => {
            format!("row {} has {}, and row 1 has {width}", rows + 1, count(n, "number"))
        }
        Next::OtherColumn => "this row starts in another column than the one above".into(),
    };
    format!("not a square: {fact}{guess}")
}

/// What the text above a table says of why it is not square.
fn title_hint(title: &Excerpt, Misfit { rows, width, next }: Misfit) -> String {
    let text = &title.text;
    let is_group = text.trim_ascii().starts_with(b"Columns 1 ") || border::columns(text).is_some();
    if is_group && rows >= width {
        return "; the columns were wrapped into groups, so print wider lines or save as CSV"
            .into();
    }
    // `8 l 6` may be the first row.
    let is_short = if let Next::End = next { rows + 1 == width } else { rows < width };
    let may_be_row = is_short && text.ends_with(b"\n") && text.iter().any(u8::is_ascii_digit);
    culprit(text).filter(|_| may_be_row).map_or(String::new(), |word| {
        format!("; line {} was taken for a title, because of {}", title.line, quote(&word))
    })
}

/// What stops a line that lists so many numbers from being a row of a square.
fn obstacle(line: &[u8], numbers: usize) -> String {
    let has = |part: &[u8]| line.windows(part.len()).any(|it| it.eq_ignore_ascii_case(part));
    if has(b"<t") || has(b"</") {
        return "HTML is not read; copy the table from a browser instead".into();
    }
    let text = quote(line.trim_ascii());
    match (culprit(line), numbers) {
        (Some(word), _) => no_cell(&word),
        (None, 1) if line.split(|it| b",;".contains(it)).count() > 2 => {
            format!("{text} has empty fields")
        }
        (None, 1) => format!("{text} stands alone; write a whole row on each line"),
        (None, _) => format!("{text} has no rows around it that complete one"),
    }
}

/// The word most to blame for `text` not being a row: the first that follows or resembles a
/// number, as `x` does in `Row: 8 x 6`, or else the first.
fn culprit(text: &[u8]) -> Option<Vec<u8>> {
    let text = [text, b"\n"].concat();
    let (mut rest, mut first, mut after_number) = (&text[..], None, false);
    while let Some((token, length @ 1..)) = tokens::next(rest) {
        let word = rest.split_off(..length)?;
        match token {
            Token::Word | Token::Comment if word != b":" => {
                if after_number || resembles_number(&String::from_utf8_lossy(word)) {
                    return Some(word.into());
                }
                first = first.or(Some(word));
            }
            Token::Number(_) | Token::Rounded(_) => after_number = true,
            _ => {}
        }
    }
    first.map(Into::into)
}

fn no_cell(word: &[u8]) -> String {
    let left_out = word == b"..." || word == "…".as_bytes();
    let why = if left_out { ": part of the array was left out when it was printed" } else { "" };
    format!("{} is not a whole number{why}", quote(word))
}

/// Whether `--flat` would read it. A row of 4 numbers is more likely part of a larger square.
fn is_flat(cause: &Cause) -> bool {
    let is_whole = |numbers| numbers >= 9 && squares::is_square(numbers);
    match cause {
        Cause::Table(Misfit { next: Next::Width(next), .. }, ..) if !is_whole(*next) => false,
        // Not a row of a larger square, which would hold larger numbers.
        Cause::Table(Misfit { width, .. }, _, row, _) if is_whole(*width) => {
            row.iter().all(|&cell| cell <= *width as i64) || border::has_magic_sums(row)
        }
        Cause::Suspect(line, 9..) | Cause::Likeliest(line, 9..) => {
            read(&line.text[..], &Request { flat: true, ..Request::default() }, &mut |_| Ok(()))
                .is_ok()
        }
        _ => false,
    }
}
