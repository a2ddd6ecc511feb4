//! Reads decimal numbers exactly, with no floating point.

/// The fast path: the value and length of the digits that start `text`, up to 18, which fit.
#[inline(always)]
pub fn leading_digits(text: &[u8]) -> (i64, usize) {
    let digits = text.iter().take(18).take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, 0), |(value, length), digit| (value * 10 + i64::from(digit - b'0'), length + 1))
}

/// The value of `12`, `+12`, `12.`, `12.0` or `1.2e+01`, but not of `1.2`. It saturates far beyond
/// `i64`. With it comes whether the exponent supplies digits that were not printed.
pub fn parse(token: &[u8]) -> Option<(i128, bool)> {
    let (negative, token @ [b'0'..=b'9' | b'.', ..]) = split_sign(token) else { return None };
    let (number, length) = leading_digits(token);
    if length == token.len() {
        return Some((if negative { -number } else { number }.into(), false));
    }
    let (mantissa, exponent) = split_at(token, b'e').unwrap_or((token, b"0"));
    let (whole, fraction) = split_at(mantissa, b'.').unwrap_or((mantissa, b""));
    let (shifts_left, exponent) = split_sign(exponent);
    let digits = || whole.iter().chain(fraction);
    if mantissa == b"." || exponent.is_empty() || !digits().chain(exponent).all(u8::is_ascii_digit)
    {
        return None;
    }

    // No token has this many digits, so a larger shift would change nothing.
    let shift = value(exponent.iter()).min(u16::MAX.into()) as usize;
    let point = if shifts_left { whole.len().saturating_sub(shift) } else { whole.len() + shift };
    let zeros = point.saturating_sub(whole.len() + fraction.len()) as u32;
    let magnitude = value(digits().take(point)).saturating_mul(10_i128.saturating_pow(zeros));
    let number = if negative { -magnitude } else { magnitude };
    digits().skip(point).all(|&digit| digit == b'0').then_some((number, zeros > 0 && number != 0))
}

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
