//! Reads decimal numbers exactly, with no floating point.

use super::tokens::Token;

/// The fast path: the value and length of the digits that start `text`, up to 18, which fit.
#[inline(always)]
pub fn leading_digits(text: &[u8]) -> (i64, usize) {
    let digits = text.iter().take(18).take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, 0), |(value, length), digit| (value * 10 + i64::from(digit - b'0'), length + 1))
}

/// `12`, `+12`, `12.`, `12.0` and `1.2e+01` are all 12. `1.2` is a word.
pub fn parse(token: &[u8]) -> Token {
    let (negative, token) = split_sign(token);
    let (mantissa, exponent) = split_at(token, b'e').unwrap_or((token, b"0"));
    let (whole, fraction) = split_at(mantissa, b'.').unwrap_or((mantissa, b""));
    let (shifts_left, exponent) = split_sign(exponent);
    let digits = || whole.iter().chain(fraction);
    if digits().next().is_none()
        || exponent.is_empty()
        || !digits().chain(exponent).all(u8::is_ascii_digit)
    {
        return Token::Word;
    }

    // No token has this many digits, so a larger shift would change nothing.
    let shift = value(exponent.iter()).min(u16::MAX.into()) as usize;
    let point = if shifts_left { whole.len().saturating_sub(shift) } else { whole.len() + shift };
    if digits().skip(point).any(|&digit| digit != b'0') {
        return Token::Word;
    }
    let zeros = point.saturating_sub(whole.len() + fraction.len()) as u32;
    let magnitude = value(digits().take(point)).saturating_mul(10_i128.saturating_pow(zeros));
    let number = if negative { -magnitude } else { magnitude };
    let token = if zeros > 0 && number != 0 { Token::Rounded } else { Token::Number };
    number.try_into().map_or(Token::OutOfRange, token)
}

/// Saturates, far beyond any `i64`.
fn value<'a>(digits: impl Iterator<Item = &'a u8>) -> i128 {
    digits.fold(0, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()))
}

fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

fn split_at(text: &[u8], mark: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|byte| byte.eq_ignore_ascii_case(&mark))?;
    Some((&text[..at], &text[at + 1..]))
}

/// True of `5.5`, `1/2`, `(8`, `NaN` and `null`, but not of `V1`, `1:`, `[1]` or `n=5`.
pub fn resembles(word: &[u8]) -> bool {
    let word = String::from_utf8_lossy(word);
    let is_label = word.contains(|c: char| c.is_alphabetic() || ":[]".contains(c));
    (word.contains(|c: char| c.is_ascii_digit()) && !is_label)
        || word.parse::<f64>().is_ok()
        || ["NA", "null", "None"].contains(&&*word)
}
